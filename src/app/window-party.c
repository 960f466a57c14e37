/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/help.h"
#include "app/naval/naval-notices.h"
#include "app/notifier.h"
#include "app/pages/join/join-page.h"
#include "app/pages/start/waiting-page.h"
#include "app/wording.h"
#include "games/game-uis.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

static void
on_joined (SkWindow *self, SkClient *client)
{
  sk_banners_hide (self->banners, "lost");
  sk_party_join (self->party, client);
  if (self->launch->ui != NULL && !self->has_followed_play_option)
    sk_window_follow_play_option (self);
  else
    sk_window_show_lobby (self);
}

void
sk_window_join (SkWindow *self, const char *address)
{
  if (!SK_IS_JOIN_PAGE (self->page))
    {
      SkJoinPage *page = sk_join_page_new (self->found_hosts);

      sk_window_leave_play (self);
      g_signal_connect_swapped (page, "joined", G_CALLBACK (on_joined), self);
      sk_window_show_page (self, GTK_WIDGET (page), _ ("Join a Host"), NULL, NULL);
    }
  if (address != NULL)
    sk_join_page_connect (SK_JOIN_PAGE (self->page), address);
}

static void
on_party_changed (SkWindow *self)
{
  SkClient *client = sk_party_get_client (self->party);

  if (client != NULL && sk_client_get_state (client) == SK_CLIENT_RECONNECTING)
    {
      sk_banners_show (self->banners, "link", _ ("The host does not answer. Reconnecting…"));
      sk_banners_add_countdown (self->banners, SK_SECONDS_TO_RESUME);
      self->awaits_resume = TRUE;
    }
  else
    sk_banners_hide (self->banners, "link");

  /* After a resume the host tells again of whatever still stands. */
  if (client == NULL || sk_client_get_state (client) != SK_CLIENT_ONLINE)
    {
      sk_banners_hide_all (self->banners, "challenge:");
      sk_banners_hide_all (self->banners, "seat:");
    }
  sk_window_update (self);
}

static gboolean
shows_remote_match (SkWindow *self)
{
  return SK_IS_MATCH_PAGE (self->page) && sk_match_page_is_remote (SK_MATCH_PAGE (self->page));
}

static void
on_lost (SkWindow *self, const char *explanation)
{
  if (shows_remote_match (self) || SK_IS_WAITING_PAGE (self->page))
    sk_window_show_lobby (self);
  sk_banners_show (self->banners, "lost", explanation);
  sk_banners_add_close_button (self->banners);
}

static void
on_queued (SkWindow *self, JsonObject *queued)
{
  const SkGameUi *ui = sk_game_ui_find (sk_json_get_string (queued, "game"), NULL);
  SkClient *client = sk_party_get_client (self->party);
  gboolean is_host = sk_client_get_certificate (client) == NULL && !sk_naval_is_host_of (client);
  g_autofree char *address = is_host ? sk_hosting_dup_address (self->hosting) : NULL;

  if (ui == NULL || self->local_sitting != NULL)
    {
      sk_client_say (sk_party_get_client (self->party), "leave");
      return;
    }

  sk_party_forget_match (self->party);
  sk_window_show_page (self, sk_waiting_page_new (self->party, queued, address),
                       _ (ui->game->title), NULL, ui);
}

static char *
dup_challenge_id (const char *name)
{
  return g_strconcat ("challenge:", name, NULL);
}

static void
on_challenged (SkWindow *self, JsonObject *challenge)
{
  g_autofree char *from = sk_wording_read_name (challenge, "from");
  g_autofree char *game = sk_wording_describe_entry (challenge);
  g_autofree char *id = dup_challenge_id (from);
  /* Translators: a player's name, then a game with its options. */
  g_autofree char *text = g_strdup_printf (_ ("%s challenges you to %s"), from, game);
  const char *game_id = sk_json_get_string (challenge, "game");
  const char *mode_id = sk_json_get_string (challenge, "mode");

  if (game_id == NULL || mode_id == NULL)
    return;

  sk_banners_show (self->banners, id, text);
  sk_banners_add_button (self->banners, _ ("_Decline"), "win.decline", g_variant_new_string (from));
  sk_banners_add_main_button (self->banners, _ ("_Accept"), "win.accept",
                              g_variant_new ("(sss)", from, game_id, mode_id));
  sk_notifier_call (GTK_WINDOW (self), text, _ ("Accept or decline in Skirmish."));
  sk_sound_play (SK_SOUND_CHALLENGE, 0);
}

static void
hide_challenge (SkWindow *self, const char *name)
{
  g_autofree char *id = dup_challenge_id (name);

  sk_banners_hide (self->banners, id);
}

static void
on_withdrawn (SkWindow *self, JsonObject *message)
{
  g_autofree char *from = sk_wording_read_name (message, "from");

  hide_challenge (self, from);
}

static void
on_declined (SkWindow *self, JsonObject *message)
{
  g_autofree char *name = sk_wording_read_name (message, "by");
  g_autofree char *text = sk_json_get_string (message, "reason") != NULL
                              ? g_strdup_printf (_ ("%s is no longer free."), name)
                              : g_strdup_printf (_ ("%s has declined your challenge."), name);

  if (SK_IS_WAITING_PAGE (self->page))
    sk_window_show_lobby (self);
  sk_window_toast (self, text);
  sk_party_note (self->party, "%s", text);
}

static void
on_seat (SkWindow *self, JsonObject *message)
{
  SkSitting *sitting = sk_party_get_sitting (self->party);
  const SkSeating *seating = sk_sitting_get_seating (sitting);
  int seat = sk_view_get_seat (message, "seat", seating->setup.n_seats);
  int seconds = sk_json_get_int (message, "seconds", SK_SECONDS_TO_RESUME);
  g_autofree char *id = g_strdup_printf ("seat:%d", seat);
  g_autofree char *text = NULL;

  sk_banners_hide (self->banners, id);
  if (seat == SK_NO_SEAT || !sk_sitting_is_under_way (sitting)
      || g_strcmp0 (sk_json_get_string (message, "state"), "away") != 0)
    return;

  if (seating->setup.game->keeps_scores || sk_seating_count_here (seating) == 0)
    text = g_strdup_printf (_ ("%s has lost the connection. The game waits for them."),
                            seating->names[seat]);
  else
    text = g_strdup_printf (_ ("%s has lost the connection. You win unless they come back."),
                            seating->names[seat]);
  sk_banners_show (self->banners, id, text);
  sk_banners_add_countdown (self->banners, CLAMP (seconds, 0, 3600));
}

static void
on_clock (SkWindow *self, JsonObject *clock)
{
  SkSitting *sitting = sk_party_get_sitting (self->party);
  const SkSeating *seating = sk_sitting_get_seating (sitting);
  g_autofree char *text = NULL;

  for (guint i = 0; i < sk_json_get_length (clock, "seats") && sk_sitting_is_running (sitting); i++)
    {
      int seat = sk_json_get_int_at (clock, "seats", i, SK_NO_SEAT);

      if (seat < 0 || seat >= seating->setup.n_seats || (text != NULL && !seating->is_here[seat]))
        continue;
      g_free (text);
      text = seating->is_here[seat]
                 ? g_strdup (_ ("Make your move, or lose on time."))
                 : g_strdup_printf (_ ("%s must move, or lose on time."), seating->names[seat]);
    }

  sk_banners_hide (self->banners, "seat:clock");
  if (text == NULL)
    return;
  sk_banners_show (self->banners, "seat:clock", text);
  sk_banners_add_countdown (self->banners, CLAMP (sk_json_get_int (clock, "seconds", 0), 0, 3600));
}

/* Unless this window asked to leave, the match or table went while its link was down. */
static void
on_left (SkWindow *self)
{
  if (self->awaits_resume && (shows_remote_match (self) || SK_IS_WAITING_PAGE (self->page)))
    {
      sk_party_forget_match (self->party);
      on_lost (self, _ ("The game ended while you were away."));
    }
}

static void
on_any_message (SkWindow *self, JsonObject *message)
{
  if (sk_json_is_type (message, "match") || sk_json_is_type (message, "queued")
      || sk_json_is_type (message, "left"))
    self->awaits_resume = FALSE;
}

static void
on_join (GSimpleAction *action, GVariant *address, gpointer self)
{
  sk_window_join (self, address != NULL ? g_variant_get_string (address, NULL) : NULL);
}

static void
on_log_off (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_party_log_off (SK_WINDOW (self)->party);
}

static void
send_with_id (SkWindow *self, const char *type, const char *member, GVariant *id)
{
  g_autoptr (JsonObject) message = sk_json_new_message (type);

  json_object_set_int_member (message, member, g_variant_get_int64 (id));
  sk_party_send (self->party, message);
}

static void
on_join_table (GSimpleAction *action, GVariant *id, gpointer self)
{
  send_with_id (self, "queue", "table", id);
}

static void
on_watch (GSimpleAction *action, GVariant *id, gpointer self)
{
  send_with_id (self, "watch", "id", id);
}

static void
on_start_table (GSimpleAction *action, GVariant *target, gpointer self)
{
  g_autoptr (JsonObject) message = sk_json_new_message ("start");

  sk_party_send (SK_WINDOW (self)->party, message);
}

static void
on_accept (GSimpleAction *action, GVariant *target, gpointer self)
{
  g_autoptr (JsonObject) message = sk_json_new_message ("queue");
  const char *name;
  const char *game;
  const char *mode;

  g_variant_get (target, "(&s&s&s)", &name, &game, &mode);
  json_object_set_string_member (message, "opponent", name);
  json_object_set_string_member (message, "game", game);
  json_object_set_string_member (message, "mode", mode);
  sk_party_send (SK_WINDOW (self)->party, message);
  hide_challenge (self, name);
}

static void
on_decline (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (JsonObject) message = sk_json_new_message ("decline");

  json_object_set_string_member (message, "opponent", g_variant_get_string (name, NULL));
  sk_party_send (SK_WINDOW (self)->party, message);
  hide_challenge (self, g_variant_get_string (name, NULL));
}

static void
on_toggle_mute (GSimpleAction *action, GVariant *target, gpointer self)
{
  SkParty *party = SK_WINDOW (self)->party;
  const char *name = g_variant_get_string (target, NULL);

  sk_party_set_muted (party, name, !sk_party_is_muted (party, name));
  hide_challenge (self, name);
}

static void
on_network_help (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_help_show_network (self);
}

static const GActionEntry actions[] = {
  { .name = "join", .activate = on_join },
  { .name = "join-address", .activate = on_join, .parameter_type = "s" },
  { .name = "log-off", .activate = on_log_off },
  { .name = "join-table", .activate = on_join_table, .parameter_type = "x" },
  { .name = "watch", .activate = on_watch, .parameter_type = "x" },
  { .name = "start-table", .activate = on_start_table },
  { .name = "accept", .activate = on_accept, .parameter_type = "(sss)" },
  { .name = "decline", .activate = on_decline, .parameter_type = "s" },
  { .name = "toggle-mute", .activate = on_toggle_mute, .parameter_type = "s" },
  { .name = "network-help", .activate = on_network_help },
};

void
sk_window_set_up_party (SkWindow *self)
{
  static const struct
  {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "changed", G_CALLBACK (on_party_changed) },
    { "lost", G_CALLBACK (on_lost) },
    { "message::queued", G_CALLBACK (on_queued) },
    { "message::challenge", G_CALLBACK (on_challenged) },
    { "message::withdrawn", G_CALLBACK (on_withdrawn) },
    { "message::declined", G_CALLBACK (on_declined) },
    { "message::seat", G_CALLBACK (on_seat) },
    { "message::clock", G_CALLBACK (on_clock) },
    { "message::left", G_CALLBACK (on_left) },
    { "message", G_CALLBACK (on_any_message) },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  sk_naval_warn_in_matches (self->party, self->banners);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (self->party, handlers[i].signal, handlers[i].handler, self,
                             G_CONNECT_SWAPPED);
}
