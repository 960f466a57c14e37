/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/player.h"

#include "host/lobby/lobby.h"
#include "protocol/sign-on.h"

G_DEFINE_FINAL_TYPE (SkPlayer, sk_player, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_peer (SkPlayer *self, SkPeerAddress *peer)
{
  if (peer != NULL)
    sk_peer_address_hold (peer)->n_players++;
  if (self->peer != NULL)
    {
      self->peer->n_players--;
      sk_peer_address_release (self->peer);
    }
  self->peer = peer;
}

static void
sk_player_finalize (GObject *object)
{
  SkPlayer *self = SK_PLAYER (object);

  set_peer (self, NULL);
  g_clear_object (&self->link);
  g_free (self->name);
  g_free (self->token);
  g_free (self->window);
  g_ptr_array_unref (self->new_modes);
  G_OBJECT_CLASS (sk_player_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, SK_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       parameter != G_TYPE_NONE ? 1 : 0, parameter);
}

static void
sk_player_class_init (SkPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_player_finalize;
  changed_signal = add_signal ("changed", G_TYPE_NONE);
  add_signal ("renamed", G_TYPE_STRING);
  add_signal ("dropped", G_TYPE_STRING);
  add_signal ("resumed", G_TYPE_NONE);
  add_signal ("refused", G_TYPE_ERROR);
  add_signal ("left", G_TYPE_INT);
}

static void
sk_player_init (SkPlayer *self)
{
  self->seat = SK_NO_SEAT;
  self->new_modes = g_ptr_array_new ();
}

SkPlayer *
sk_player_new (int id)
{
  SkPlayer *self = g_object_new (SK_TYPE_PLAYER, NULL);

  self->id = id;
  return self;
}

void
sk_player_set_link (SkPlayer *self, SkLink *link)
{
  g_set_object (&self->link, link);
  if (link == NULL)
    return;
  set_peer (self, sk_link_get_peer (link));
  self->is_local = self->peer == NULL;
  self->is_phone = sk_link_is_phone (link);
}

gboolean
sk_player_is_away (const SkPlayer *self)
{
  return self->link == NULL;
}

gboolean
sk_player_is_local (const SkPlayer *self)
{
  return self->is_local;
}

static void
add_mode (SkPlayer *self, const SkMode *mode)
{
  if ((mode->is_new || mode->has_house_rules) && !g_ptr_array_find (self->new_modes, mode, NULL))
    g_ptr_array_add (self->new_modes, (gpointer) mode);
  self->knows_tables |= mode->is_new;
}

void
sk_player_add_mode (SkPlayer *self, const SkSetup *setup)
{
  if (sk_setup_is_new (setup))
    add_mode (self, setup->mode);
}

void
sk_player_add_listed_modes (SkPlayer *self, JsonObject *hello)
{
  for (const SkGame *const *game = self->lobby->games; *game != NULL; game++)
    for (int i = 0; i < (*game)->n_modes + (*game)->n_unlisted_modes; i++)
      if (sk_request_lists_mode (hello, *game, &(*game)->modes[i]))
        add_mode (self, &(*game)->modes[i]);
}

gboolean
sk_player_can_play (const SkPlayer *self, const SkSetup *setup)
{
  return !sk_setup_is_new (setup) || g_ptr_array_find (self->new_modes, setup->mode, NULL);
}

gboolean
sk_player_is_beside (const SkPlayer *self, const SkPlayer *other)
{
  return self == other || (self->window != NULL && g_strcmp0 (self->window, other->window) == 0);
}

void
sk_player_send_line (SkPlayer *self, GBytes *line, SkDelivery delivery)
{
  if (self->link != NULL)
    sk_link_send_line (self->link, line, delivery);
}

void
sk_player_send (SkPlayer *self, JsonObject *message)
{
  if (self->link != NULL)
    sk_link_send (self->link, message);
  else
    json_object_unref (message);
}

void
sk_player_refuse (SkPlayer *self, const char *request, const GError *error)
{
  if (self->link != NULL)
    sk_link_send_error (self->link, request, error);
  g_signal_emit_by_name (self, "refused", error);
}

void
sk_player_changed (SkPlayer *self)
{
  g_signal_emit (self, changed_signal, 0);
}
