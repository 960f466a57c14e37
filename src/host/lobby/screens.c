/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/screens.h"

#include "core/message.h"
#include "host/lobby/chat.h"
#include "host/lobby/moderation.h"
#include "protocol/requests.h"
#include "protocol/screen.h"

#include <glib/gi18n.h>

struct SkScreens
{
  SkLobby *lobby;
  /* Of SkPlayer. */
  GPtrArray *screens;
  /* What everyone was last told. */
  int count;
  /* Who shows a replay, or NULL. */
  SkPlayer *presenter;
  char *bound;
};

static void
pass_on (SkScreens *self, const SkShowMessage *show)
{
  g_autoptr (JsonObject) message = sk_show_write (show);
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  for (guint i = 0; i < self->screens->len; i++)
    sk_player_send_line (self->screens->pdata[i], line, SK_DELIVERY_CERTAIN);
}

static void
end_show_of (SkScreens *self, const SkPlayer *player)
{
  if (player != self->presenter)
    return;
  self->presenter = NULL;
  pass_on (self, &(SkShowMessage){ .is_over = TRUE });
}

static void
tell_count (gpointer id, gpointer player, gpointer user_data)
{
  const SkScreens *self = user_data;

  if (SK_PLAYER (player)->knows_tables)
    sk_player_send (
        player, sk_event_screens (self->count, SK_PLAYER (player)->is_screen ? self->bound : NULL));
}

/* Returns whether everyone had to be told. */
static gboolean
recount (SkScreens *self)
{
  int count = 0;

  for (guint i = 0; i < self->screens->len; i++)
    count += !sk_player_is_away (self->screens->pdata[i]);
  if (count == self->count)
    return FALSE;
  self->count = count;
  g_hash_table_foreach (self->lobby->players, tell_count, self);
  return TRUE;
}

static void
on_player_back (SkPlayer *player, SkScreens *self)
{
  if (!recount (self) && self->count > 0)
    tell_count (NULL, player, self);
}

static void
on_player_dropped (SkPlayer *player, const char *cause, SkScreens *self)
{
  end_show_of (self, player);
  recount (self);
}

static void
on_player_left (SkPlayer *player, SkDeparture departure, SkScreens *self)
{
  g_signal_handlers_disconnect_by_data (player, self);
  g_ptr_array_remove (self->screens, player);
  on_player_dropped (player, NULL, self);
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkScreens *self)
{
  if (player->is_screen)
    g_ptr_array_add (self->screens, player);
  g_signal_connect (player, "dropped", G_CALLBACK (on_player_dropped), self);
  g_signal_connect (player, "resumed", G_CALLBACK (on_player_back), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
  on_player_back (player, self);
}

SkScreens *
sk_screens_new (SkLobby *lobby)
{
  SkScreens *self = g_new0 (SkScreens, 1);

  self->lobby = lobby;
  self->screens = g_ptr_array_new ();
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  return self;
}

void
sk_screens_free (SkScreens *self)
{
  g_ptr_array_unref (self->screens);
  g_free (self->bound);
  g_free (self);
}

void
sk_screens_set_bound (SkScreens *self, GInetSocketAddress *bound)
{
  g_free (self->bound);
  self->bound = g_inet_address_to_string (g_inet_socket_address_get_address (bound));
}

guint
sk_screens_count_people (SkScreens *self)
{
  return g_hash_table_size (self->lobby->players) - self->screens->len;
}

gboolean
sk_screens_check_request (const SkPlayer *player, JsonObject *message, GError **error)
{
  static const char *const for_players[] = {
    "queue", "join", "table", "chat", "solo", "show", NULL
  };
  const char *type = sk_protocol_read_type (message);

  if (!player->is_screen || type == NULL)
    return TRUE;
  if (g_strv_contains (for_players, type)
      || (g_str_equal (type, "cup") && g_strcmp0 (sk_request_read_cup (message), "follow") != 0))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("A big screen can only watch."));
  return TRUE;
}

static gboolean
check_may_show (SkScreens *self, const SkPlayer *player, GError **error)
{
  if (self->count == 0)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("This party has no big screen."));
  if (sk_moderation_is_silenced (self->lobby->moderation, player))
    return sk_refuse (error, SK_REFUSAL_CHAT_OFF, N_ ("The host has silenced you."));
  /* Whoever hosts may take the screen from anyone. */
  if (self->presenter != NULL && self->presenter != player && !sk_player_is_local (player))
    return sk_refuse (error, SK_REFUSAL_BUSY, N_ ("Someone else is showing a replay."));
  return TRUE;
}

gboolean
sk_screens_handle_show (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkScreens *self = lobby->screens;
  SkShowMessage show = sk_show_read (message);

  if (show.is_over)
    {
      end_show_of (self, player);
      return TRUE;
    }
  if (!check_may_show (self, player, error))
    return FALSE;
  self->presenter = player;
  g_strlcpy (show.from, player->name, sizeof show.from);
  pass_on (self, &show);
  return TRUE;
}
