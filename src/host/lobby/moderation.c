/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/moderation.h"

#include "core/text.h"
#include "host/lobby/chat.h"
#include "host/lobby/parts.h"
#include "host/lobby/subscribers.h"
#include "protocol/moderation.h"

#include <glib/gi18n.h>

struct SkModeration
{
  SkLobby *lobby;
  SkRestrictions restrictions;
  /* What the lobby's options point to, once the password has been changed. */
  char *password;
  SkSubscribers *subscribers;
};

static JsonObject *
describe_access (SkModeration *self)
{
  return sk_event_access (&(SkAccessEvent){
      .is_closed = self->restrictions.is_closed,
      .is_locked = self->lobby->options.password != NULL,
      .n_bans = (int) g_hash_table_size (self->restrictions.banned),
  });
}

static void
announce_access (SkModeration *self)
{
  sk_subscribers_send (self->subscribers, describe_access (self));
  g_signal_emit_by_name (self->lobby, "access-changed");
}

static void
log_line (SkModeration *self, const char *line)
{
  sk_lobby_log (self->lobby, SK_EVENT_SERVER, "%s", line);
}

static JsonObject *
save (gpointer data, SkSaveScope scope)
{
  return sk_restrictions_save (&((SkModeration *) data)->restrictions, scope == SK_SAVE_PRIVATE);
}

/* Returns TRUE for what is no address, to have it dropped. */
static gboolean
ban_restored_address (gpointer text, gpointer value, gpointer peers)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (text);
  SkPeerAddress *peer;

  if (address == NULL)
    return TRUE;
  peer = sk_peer_address_obtain (peers, address);
  peer->is_banned = TRUE;
  sk_peer_address_release (peer);
  return FALSE;
}

static gboolean
restore (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  SkModeration *self = data;

  sk_restrictions_restore (&self->restrictions, saved);
  if (scope == SK_SAVE_PUBLIC)
    g_hash_table_remove_all (self->restrictions.banned_addresses);
  return g_hash_table_foreach_remove (self->restrictions.banned_addresses, ban_restored_address,
                                      self->lobby->peers)
         == 0;
}

SkModeration *
sk_moderation_new (SkLobby *lobby)
{
  static const SkPart part = { "moderation", SK_RESTORE_FIRST, save, restore };
  SkModeration *self = g_new0 (SkModeration, 1);

  self->lobby = lobby;
  self->restrictions.silenced = g_hash_table_new (NULL, NULL);
  self->restrictions.banned = g_hash_table_new (NULL, NULL);
  self->restrictions.banned_addresses =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->subscribers = sk_subscribers_new ();
  sk_lobby_add_part (lobby, &part, self);
  return self;
}

void
sk_moderation_free (SkModeration *self)
{
  sk_subscribers_free (self->subscribers);
  g_hash_table_unref (self->restrictions.banned_addresses);
  g_hash_table_unref (self->restrictions.banned);
  g_hash_table_unref (self->restrictions.silenced);
  g_free (self->password);
  g_free (self);
}

static gboolean
is_earlier_at_window (gpointer id, gpointer other, gpointer player)
{
  return GPOINTER_TO_INT (id) < SK_PLAYER (player)->id && sk_player_is_beside (player, other);
}

gboolean
sk_moderation_is_host (const SkPlayer *player)
{
  return sk_player_is_local (player) && !player->is_screen
         && g_hash_table_find (player->lobby->players, is_earlier_at_window, (gpointer) player)
                == NULL;
}

gboolean
sk_moderation_is_silenced (SkModeration *self, const SkPlayer *player)
{
  return g_hash_table_contains (self->restrictions.silenced, GINT_TO_POINTER (player->id));
}

gboolean
sk_moderation_check_admission (SkModeration *self, const SkPeerAddress *peer, int id,
                               gboolean is_welcome_back, GError **error)
{
  if (peer->is_banned || g_hash_table_contains (self->restrictions.banned, GINT_TO_POINTER (id)))
    return sk_refuse (error, SK_REFUSAL_BANNED, N_ ("The host has banned you."));
  if (self->restrictions.is_closed && !is_welcome_back)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED,
                      N_ ("The host has closed this party to newcomers."));
  return TRUE;
}

void
sk_moderation_ban (SkModeration *self, SkPlayer *player, gboolean takes_address)
{
  g_autoptr (GList) everyone = g_hash_table_get_values (self->lobby->players);
  g_autoptr (GPtrArray) banned = g_ptr_array_new ();
  SkPeerAddress *peer = player->peer;

  for (const GList *item = everyone; item != NULL; item = item->next)
    if (item->data == player
        || (takes_address && peer != NULL && SK_PLAYER (item->data)->peer == peer))
      g_ptr_array_add (banned, item->data);
  if (peer != NULL)
    {
      peer->is_banned = TRUE;
      g_hash_table_add (self->restrictions.banned_addresses, g_strdup (peer->address));
    }

  for (guint i = 0; i < banned->len; i++)
    {
      SkPlayer *next = g_ptr_array_index (banned, i);

      g_hash_table_add (self->restrictions.banned, GINT_TO_POINTER (next->id));
      sk_lobby_remove_player (self->lobby, next, SK_DEPARTURE_BANNED);
    }
  announce_access (self);
}

void
sk_moderation_lift_bans (SkModeration *self)
{
  g_hash_table_remove_all (self->restrictions.banned);
  g_hash_table_remove_all (self->restrictions.banned_addresses);
  sk_peer_addresses_lift_bans (self->lobby->peers);
  log_line (self, _ ("All bans are lifted"));
  announce_access (self);
}

static void
set_silenced (SkModeration *self, SkPlayer *player, gboolean is_silenced)
{
  g_autofree char *line = sk_text_format (
      is_silenced ? _ ("%s is silenced") : _ ("%s is no longer silenced"), player->name);

  if (is_silenced)
    g_hash_table_add (self->restrictions.silenced, GINT_TO_POINTER (player->id));
  else
    g_hash_table_remove (self->restrictions.silenced, GINT_TO_POINTER (player->id));
  log_line (self, line);
  sk_player_changed (player);
}

static gboolean
rename_player (SkLobby *lobby, SkPlayer *player, const char *wanted, GError **error)
{
  g_autofree char *name = sk_name_clean (wanted, error);

  if (name != NULL)
    sk_lobby_rename_player (lobby, player, name);
  return name != NULL;
}

static gboolean
handle_for_player (SkModeration *self, const SkModerateRequest *request, GError **error)
{
  SkPlayer *player = sk_lobby_find_player (self->lobby, request->player);

  if (player == NULL)
    return sk_refuse (error, SK_REFUSAL_NOT_FOUND, N_ ("That player has left."));
  if (request->command == SK_MODERATE_RENAME)
    return rename_player (self->lobby, player, request->text, error);

  if (request->command == SK_MODERATE_DELETE_LINES)
    sk_chat_delete_lines (self->lobby->chat, player);
  else if (request->command == SK_MODERATE_UNSILENCE)
    set_silenced (self, player, FALSE);
  else if (sk_player_is_local (player))
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("That player is at the host’s window."));
  else if (request->command == SK_MODERATE_SILENCE)
    set_silenced (self, player, TRUE);
  else if (request->command == SK_MODERATE_REMOVE)
    sk_lobby_remove_player (self->lobby, player, SK_DEPARTURE_REMOVED);
  else
    sk_moderation_ban (self, player, request->takes_address);
  return TRUE;
}

static void
set_closed (SkModeration *self, gboolean is_closed)
{
  self->restrictions.is_closed = is_closed;
  log_line (self,
            is_closed ? _ ("The party is closed to newcomers") : _ ("The party is open again"));
  announce_access (self);
}

static void
set_password (SkModeration *self, const char *typed)
{
  g_free (self->password);
  self->password = sk_password_clean (typed);
  self->lobby->options.password = self->password;
  log_line (self,
            self->password != NULL ? _ ("The password is set") : _ ("The password is removed"));
  announce_access (self);
}

/* An address proves nothing: loopback is also other users of the machine, tunnels and phones'
 * proxies. Only this process can make a link that has none. */
gboolean
sk_moderation_handle_command (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  SkModeration *self = lobby->moderation;
  SkModerateRequest request;

  if (sk_link_get_peer (player->link) != NULL)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Only the host can do that."));
  if (!sk_request_read_moderate (message, &request, error))
    return FALSE;
  if (sk_moderate_command_takes_player (request.command))
    return handle_for_player (self, &request, error);
  if (request.command == SK_MODERATE_PIN)
    return sk_chat_pin (lobby->chat, player, request.text, request.number, error);

  if (request.command == SK_MODERATE_UNPIN)
    sk_chat_unpin (lobby->chat);
  else if (request.command == SK_MODERATE_PASSWORD)
    set_password (self, request.text);
  else if (request.command == SK_MODERATE_LIFT_BANS)
    sk_moderation_lift_bans (self);
  else
    set_closed (self, request.command == SK_MODERATE_CLOSE);
  return TRUE;
}

gboolean
sk_moderation_handle_access (SkLobby *lobby, SkPlayer *player, JsonObject *message, GError **error)
{
  sk_subscribers_add (lobby->moderation->subscribers, player);
  sk_player_send (player, describe_access (lobby->moderation));
  return TRUE;
}
