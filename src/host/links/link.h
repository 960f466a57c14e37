/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/links/peer-address.h"
#include "protocol/sign-on.h"

/* The host's end of a connection, on the lobby's thread. It never emits from inside a call.
 *
 * Signals:
 *   "line" (const char *line as a pointer, guint length)
 *       Without its line break or a NUL. Not after sk_link_close().
 *   "ended" (const char *cause)
 *       Once and last, whoever ended it. @cause is translated, and NULL if there is nothing to say.
 */
#define SK_TYPE_LINK (sk_link_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkLink, sk_link, SK, LINK, GObject)

typedef enum
{
  SK_DELIVERY_CERTAIN,
  /* As certain, and written at once, not with whatever else this turn of the loop sends. */
  SK_DELIVERY_URGENT,
  /* A view that the next will replace, so a slow reader may go without it. */
  SK_DELIVERY_LATEST,
} SkDelivery;

struct _SkLinkClass
{
  GObjectClass parent_class;

  void (*send) (SkLink *self, GBytes *line, SkDelivery delivery);
  void (*close) (SkLink *self);
  gboolean (*is_behind) (SkLink *self);
  /* These may be NULL. */
  gboolean (*has_unread_input) (SkLink *self);
  gboolean (*filter) (SkLink *self, JsonObject *message);
};

/* Queues @line, which ends in its line break. Does nothing once @self is closed. */
void sk_link_send_line (SkLink *self, GBytes *line, SkDelivery delivery);

/* Queues @message, and frees it. */
void sk_link_send (SkLink *self, JsonObject *message);

/* Sends the SK_REFUSAL @error as the answer to a message of the type @request, which may be NULL.
 */
void sk_link_send_error (SkLink *self, const char *request, const GError *error);

/* Ends the link once what is queued has gone out. */
void sk_link_close (SkLink *self);

/* Sends @error and closes, with that as the cause. */
void sk_link_refuse (SkLink *self, const char *request, const GError *error);

/* Says "bye" with @reason, and closes. */
void sk_link_say_bye (SkLink *self, SkByeReason reason);

/* Whether sk_link_close() has been called, or the link has ended. */
gboolean sk_link_is_closed (SkLink *self);

/* Whether the client has stopped keeping up with what it is sent. */
gboolean sk_link_is_behind (SkLink *self);

/* Whether something has arrived that the host has not got round to. */
gboolean sk_link_has_unread_input (SkLink *self);

/* Shows @self the @message that one of its lines held. Returns TRUE if that needs no more handling:
 * it was about the link itself, or it is buttons that have come another way already. */
gboolean sk_link_filter (SkLink *self, JsonObject *message);

/* Where the client is; NULL if it is in this process. */
SkPeerAddress *sk_link_get_peer (SkLink *self);

/* Whether the client came through the web port, and the call that says so. */
gboolean sk_link_is_phone (SkLink *self);
void sk_link_mark_phone (SkLink *self);

/* The monotonic time at which the link was made, or anything last arrived on it. */
gint64 sk_link_get_last_heard (SkLink *self);

/* For subclasses: the client is at @peer; something has arrived; a whole line has; it is over. */
void sk_link_set_peer (SkLink *self, SkPeerAddress *peer);
void sk_link_mark_heard (SkLink *self);
void sk_link_emit_line (SkLink *self, const char *line, gsize length);
void sk_link_emit_ended (SkLink *self, const char *cause);
