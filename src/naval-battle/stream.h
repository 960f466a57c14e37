/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "naval-battle/xml.h"

#include <gio/gio.h>

/* A socket with KDE Naval Battle at its other end. It greets, bounds what arrives, and paces what
 * it sends. It belongs to the main thread, never emits from inside a call, and closes when it is
 * disposed.
 *
 * Signals:
 *   "greeted" ()                              once, first: the nickname and the fleet are known
 *   "message" (const SkNavalMessage *message as a pointer)
 *   "closed" (const char *explanation)        once, last, and not after sk_naval_stream_close()
 */
#define SK_TYPE_NAVAL_STREAM (sk_naval_stream_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalStream, sk_naval_stream, SK, NAVAL_STREAM, GObject)

/* Greets the other side, which is at @peer, as @nickname. A host gives its @fleet, an index into
 * sk_reporting_fleets, and a guest SK_NAVAL_UNKNOWN_FLEET. */
SkNavalStream *sk_naval_stream_new (GSocketConnection *connection, GInetSocketAddress *peer,
                                    const char *nickname, int fleet);

/* Whether the other side is the host. */
gboolean sk_naval_stream_leads_to_host (SkNavalStream *self);

/* Where the other side is. */
GInetAddress *sk_naval_stream_get_address (SkNavalStream *self);

/* Once it is greeted: what the other player is called, and the host's fleet. */
const char *sk_naval_stream_get_nickname (SkNavalStream *self);
int sk_naval_stream_get_fleet (SkNavalStream *self);

/* Queues @message. Does nothing once @self is closed. */
void sk_naval_stream_send (SkNavalStream *self, const SkNavalMessage *message);

/* Says @text in the chat, as the player called @from, or as the program if that is NULL. */
void sk_naval_stream_say (SkNavalStream *self, const char *from, const char *text);

/* Sends what is queued, and hangs up. */
void sk_naval_stream_close (SkNavalStream *self);
