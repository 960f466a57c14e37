/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/link.h"

#include "core/message.h"
#include "core/refusal.h"

#include <glib/gi18n.h>

typedef struct
{
  SkPeerAddress *peer;
  gint64 last_heard;
  gboolean is_closed;
  gboolean is_phone;
  char *cause;
} SkLinkPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SkLink, sk_link, G_TYPE_OBJECT)

static guint line_signal;
static guint ended_signal;

static SkLinkPrivate *
get_private (SkLink *self)
{
  return sk_link_get_instance_private (self);
}

static void
sk_link_finalize (GObject *object)
{
  SkLinkPrivate *private = get_private (SK_LINK (object));

  g_clear_pointer (&private->peer, sk_peer_address_release);
  g_free (private->cause);
  G_OBJECT_CLASS (sk_link_parent_class)->finalize (object);
}

static void
sk_link_class_init (SkLinkClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_link_finalize;
  line_signal = g_signal_new ("line", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                              G_TYPE_POINTER, G_TYPE_UINT);
  ended_signal = g_signal_new ("ended", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, G_TYPE_STRING);
}

static void
sk_link_init (SkLink *self)
{
  sk_link_mark_heard (self);
}

void
sk_link_send_line (SkLink *self, GBytes *line, SkDelivery delivery)
{
  if (!sk_link_is_closed (self))
    SK_LINK_GET_CLASS (self)->send (self, line, delivery);
}

void
sk_link_send (SkLink *self, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  json_object_unref (message);
  sk_link_send_line (self, line, SK_DELIVERY_CERTAIN);
}

void
sk_link_send_error (SkLink *self, const char *request, const GError *error)
{
  SkErrorEvent event = { .code = error->code, .sentence = error->message, .request = request };

  sk_link_send (self, sk_event_error (&event));
}

void
sk_link_close (SkLink *self)
{
  if (sk_link_is_closed (self))
    return;
  get_private (self)->is_closed = TRUE;
  SK_LINK_GET_CLASS (self)->close (self);
}

void
sk_link_refuse (SkLink *self, const char *request, const GError *error)
{
  if (sk_link_is_closed (self))
    return;
  get_private (self)->cause = g_strdup (_ (error->message));
  sk_link_send_error (self, request, error);
  sk_link_close (self);
}

void
sk_link_say_bye (SkLink *self, SkByeReason reason)
{
  sk_link_send (self, sk_event_bye (reason));
  sk_link_close (self);
}

gboolean
sk_link_is_closed (SkLink *self)
{
  return get_private (self)->is_closed;
}

gboolean
sk_link_is_behind (SkLink *self)
{
  return SK_LINK_GET_CLASS (self)->is_behind (self);
}

gboolean
sk_link_has_unread_input (SkLink *self)
{
  const SkLinkClass *klass = SK_LINK_GET_CLASS (self);

  return klass->has_unread_input != NULL && klass->has_unread_input (self);
}

gboolean
sk_link_filter (SkLink *self, JsonObject *message)
{
  const SkLinkClass *klass = SK_LINK_GET_CLASS (self);

  return klass->filter != NULL && klass->filter (self, message);
}

SkPeerAddress *
sk_link_get_peer (SkLink *self)
{
  return get_private (self)->peer;
}

gboolean
sk_link_is_phone (SkLink *self)
{
  return get_private (self)->is_phone;
}

void
sk_link_mark_phone (SkLink *self)
{
  get_private (self)->is_phone = TRUE;
}

gint64
sk_link_get_last_heard (SkLink *self)
{
  return get_private (self)->last_heard;
}

void
sk_link_set_peer (SkLink *self, SkPeerAddress *peer)
{
  get_private (self)->peer = sk_peer_address_hold (peer);
}

void
sk_link_mark_heard (SkLink *self)
{
  get_private (self)->last_heard = g_get_monotonic_time ();
}

void
sk_link_emit_line (SkLink *self, const char *line, gsize length)
{
  if (!sk_link_is_closed (self))
    g_signal_emit (self, line_signal, 0, line, (guint) length);
}

void
sk_link_emit_ended (SkLink *self, const char *cause)
{
  SkLinkPrivate *private = get_private (self);

  if (private->is_closed)
    cause = private->cause;
  private->is_closed = TRUE;
  g_signal_emit (self, ended_signal, 0, cause);
}
