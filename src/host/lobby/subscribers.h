/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/player.h"

/* The players who have asked to be told of some change. A player is forgotten on leaving, and on
 * resuming, since the client on the new link asks again if it wants to. */
typedef struct SkSubscribers SkSubscribers;

SkSubscribers *sk_subscribers_new (void);
void sk_subscribers_free (SkSubscribers *self);

/* Adds @player, unless they are there. */
void sk_subscribers_add (SkSubscribers *self, SkPlayer *player);

guint sk_subscribers_count (SkSubscribers *self);

/* Sends @message to all, and frees it. */
void sk_subscribers_send (SkSubscribers *self, JsonObject *message);
