/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"
#include "protocol/listing.h"

/* Keeps the lists of players, tables and matches, and sends their changes in batches to those who
 * have asked. It observes players and matches by itself. */
SkListing *sk_listing_new (SkLobby *lobby);

/* Frees @self. */
void sk_listing_free (SkListing *self);

/* Puts @entry in the place of the one with its id in @list, or removes that if @entry is gone. */
void sk_listing_set (SkListing *self, SkList list, const SkListEntry *entry);

/* The whole listing, as a line to send. */
GBytes *sk_listing_dup_whole (SkListing *self);

/* Sends @player the whole listing, and its changes for as long as their link lasts. */
void sk_listing_subscribe (SkListing *self, SkPlayer *player);

/* Makes sure that @recipient, or with NULL everyone, has heard of @player before hearing from them.
 */
void sk_listing_send_newcomer (SkListing *self, const SkPlayer *player, SkPlayer *recipient);
