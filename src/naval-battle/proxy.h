/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"
#include "naval-battle/stream.h"

/* Stands in at a host for the KDE Naval Battle player at the end of a stream. To the host it is a
 * client like any other, which plays Battleship on trust and keeps its fleet to itself.
 *
 * Signals:
 *   "ended" (const char *explanation)   once, when it has left both sides
 */
#define SK_TYPE_NAVAL_PROXY (sk_naval_proxy_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalProxy, sk_naval_proxy, SK, NAVAL_PROXY, GObject)

/* Joins @host for the greeted @stream, and opens a table. Two proxies cannot play each other, as
 * each would wait for the other's first shot. So all at one host take turns to look for an
 * opponent, in one @queue, which starts empty and must outlive them. */
SkNavalProxy *sk_naval_proxy_new (SkNavalStream *stream, SkHost *host, GQueue *queue);

/* The "queue" message that pairs a player with @self. */
JsonObject *sk_naval_proxy_new_request (SkNavalProxy *self);

/* Between games, asks the KDE Naval Battle player for another. */
void sk_naval_proxy_invite (SkNavalProxy *self);
