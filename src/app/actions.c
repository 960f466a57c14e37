/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/actions.h"

#include "app/help.h"
#include "app/navigation/leave-question.h"
#include "app/pages/cup/cup-page.h"
#include "app/pages/cup/questions.h"
#include "app/pages/match/match-page.h"
#include "app/pages/replay/replay-export.h"
#include "app/pages/table/party-modes.h"
#include "app/phones/invite-dialog.h"
#include "client/progress/daily.h"
#include "games/game-uis.h"
#include "playfield/compat.h"
#include "store/replay-store.h"

#include <glib/gi18n.h>

/* The group in which each action goes ahead without a question. It is not exported. */
#define CONFIRMED "confirmed"

typedef struct
{
  const char *name;
  const char *target_type;
  void (*run) (SkNavigator *navigator, GVariant *target);
  SkLeaves leaves;
} Action;

static SkSessionManager *
get_sessions (SkNavigator *navigator)
{
  return sk_navigator_get_sessions (navigator);
}

static SkSession *
get_party (SkNavigator *navigator)
{
  return sk_session_manager_get_party (get_sessions (navigator));
}

static SkPage *
get_page (SkNavigator *navigator)
{
  return sk_page_stack_get_visible_page (sk_navigator_get_stack (navigator));
}

static GtkWindow *
get_window (SkNavigator *navigator)
{
  return sk_page_get_window (get_page (navigator));
}

static const char *
get_string (GVariant *target)
{
  return target != NULL ? g_variant_get_string (target, NULL) : NULL;
}

/* Pages */

static void
go_back (SkNavigator *navigator, GVariant *target)
{
  sk_page_stack_pop (sk_navigator_get_stack (navigator));
}

static void
show_lobby (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_lobby (navigator);
}

static void
show_medals (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_medals (navigator);
}

static void
show_statistics (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_statistics (navigator);
}

static void
show_history (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_history (navigator);
}

static void
show_standings (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_standings (navigator);
}

static void
show_past_party (SkNavigator *navigator, GVariant *name)
{
  sk_navigator_show_past_party (navigator, get_string (name));
}

static void
show_help (SkNavigator *navigator, GVariant *target)
{
  sk_page_show_help (get_page (navigator));
}

static void
show_network_help (SkNavigator *navigator, GVariant *target)
{
  sk_help_show_network (get_window (navigator));
}

/* At a host this logs off, and the window stays for the chat and for any guests. */
static void
quit (SkNavigator *navigator, GVariant *target)
{
  gboolean is_hosting =
      sk_embedded_server_is_running (sk_session_manager_get_server (get_sessions (navigator)));
  gboolean is_at_party = sk_session_is_connected (get_party (navigator));

  if (!is_hosting && !is_at_party && sk_page_can_leave (get_page (navigator)))
    {
      gtk_window_close (get_window (navigator));
      return;
    }

  sk_navigator_show_lobby (navigator);
  sk_session_log_off (get_party (navigator));
  if (is_hosting)
    sk_navigator_show_monitor (navigator);
  else if (!is_at_party)
    gtk_window_close (get_window (navigator));
}

/* Games */

static void
show_start (SkNavigator *navigator, const char *game, const SkStartChoices *choices)
{
  const SkGameUi *ui = sk_game_ui_find (game, choices->mode);

  if (ui != NULL)
    sk_navigator_show_start (navigator, ui, choices);
}

static void
choose_game (SkNavigator *navigator, GVariant *target)
{
  const char *game;
  const char *play_mode;

  g_variant_get (target, "(&s&s)", &game, &play_mode);
  show_start (navigator, game, &(SkStartChoices){ .play_mode = *play_mode ? play_mode : NULL });
}

static void
choose_mode (SkNavigator *navigator, GVariant *target)
{
  SkStartChoices choices = { 0 };
  const char *game;

  g_variant_get (target, "(&s&s)", &game, &choices.mode);
  show_start (navigator, game, &choices);
}

static void
open_table (SkNavigator *navigator, GVariant *id)
{
  const SkGame *game = sk_party_find_game (get_string (id));

  if (game != NULL)
    sk_navigator_open_table (navigator, sk_party_recall_mode (game));
}

static void
challenge (SkNavigator *navigator, GVariant *target)
{
  SkStartChoices choices = { 0 };
  const char *game;

  g_variant_get (target, "(&s&s)", &game, &choices.opponent);
  show_start (navigator, game, &choices);
}

static void
play_daily (SkNavigator *navigator, GVariant *target)
{
  SkMatchRequest request = sk_daily_make_request (sk_day_today ());

  sk_navigator_show_lobby (navigator);
  sk_session_manager_play (get_sessions (navigator), &request);
}

static void
play_again (SkNavigator *navigator, GVariant *target)
{
  SkPage *page = sk_page_stack_find (sk_navigator_get_stack (navigator), SK_TYPE_MATCH_PAGE);

  if (page != NULL)
    gtk_widget_activate_action (GTK_WIDGET (page), "match.play-again", NULL);
}

/* The party */

static void
join (SkNavigator *navigator, GVariant *address)
{
  sk_navigator_show_join (navigator, get_string (address));
}

static void
log_off (SkNavigator *navigator, GVariant *target)
{
  sk_session_log_off (get_party (navigator));
}

/* The host seats nobody who is in a running match, and a window has one match at a time. */
static SkSession *
get_party_when_free (SkNavigator *navigator)
{
  SkSession *playing = sk_session_manager_get_playing (get_sessions (navigator));
  SkMatchClient *match = playing != NULL ? sk_session_get_match (playing) : NULL;

  if (match != NULL
      && (playing != get_party (navigator) || sk_match_client_is_playing (match)
          || sk_table_model_is_for_party (sk_session_get_table (playing))))
    sk_match_client_leave (match);
  return get_party (navigator);
}

static void
join_table (SkNavigator *navigator, GVariant *id)
{
  sk_session_join_table (get_party_when_free (navigator), g_variant_get_int64 (id));
}

static void
join_match (SkNavigator *navigator, GVariant *id)
{
  sk_session_join_match (get_party_when_free (navigator), g_variant_get_int64 (id));
}

static void
start_table (SkNavigator *navigator, GVariant *target)
{
  sk_session_start_table (get_party (navigator));
}

static void
watch (SkNavigator *navigator, GVariant *id)
{
  sk_session_watch (get_party_when_free (navigator), g_variant_get_int64 (id));
}

static void
accept_challenge (SkNavigator *navigator, GVariant *target)
{
  const char *name;
  const char *game;
  const char *mode;

  g_variant_get (target, "(&s&s&s)", &name, &game, &mode);
  sk_session_accept (get_party_when_free (navigator), name, game, mode);
}

static void
decline_challenge (SkNavigator *navigator, GVariant *name)
{
  sk_session_decline (get_party (navigator), get_string (name));
}

static void
toggle_mute (SkNavigator *navigator, GVariant *name)
{
  SkSession *party = get_party (navigator);

  sk_session_set_muted (party, get_string (name),
                        !sk_chat_model_is_muted (sk_session_get_chat (party), get_string (name)));
}

/* Hosting */

static void
host (SkNavigator *navigator, GVariant *target)
{
  sk_session_manager_host (get_sessions (navigator));
}

static void
host_on_free_port (SkNavigator *navigator, GVariant *target)
{
  sk_embedded_server_start_on_free_port (sk_session_manager_get_server (get_sessions (navigator)));
}

static void
join_own (SkNavigator *navigator, GVariant *target)
{
  sk_session_manager_host (get_sessions (navigator));
  sk_navigator_show_lobby (navigator);
}

static void
show_monitor (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_monitor (navigator);
}

static void
invite_phones (SkNavigator *navigator, GVariant *target)
{
  sk_invite_dialog_present (get_window (navigator), get_sessions (navigator));
}

static void
stop_hosting (SkNavigator *navigator, GVariant *target)
{
  sk_session_manager_stop_hosting (get_sessions (navigator));
}

/* What goes on from a journal */

static SkSavedSessions *
get_saved (SkNavigator *navigator)
{
  return sk_session_manager_get_saved (get_sessions (navigator));
}

static void
go_on (SkNavigator *navigator, GVariant *name)
{
  g_autoptr (SkSavedSession) saved =
      sk_saved_sessions_take (get_saved (navigator), get_string (name));
  const SkGame *game = saved != NULL ? saved->summary->setup.game : NULL;
  const SkGameUi *ui =
      game != NULL ? sk_game_ui_find (game->id, saved->summary->setup.mode->id) : NULL;

  if (saved != NULL && saved->is_party)
    sk_session_manager_resume_party (get_sessions (navigator), saved);
  else if (saved != NULL)
    sk_session_manager_continue (get_sessions (navigator), saved,
                                 ui != NULL && ui->get_start_form_type != NULL);
}

static void
discard_saved (SkNavigator *navigator, GVariant *name)
{
  sk_saved_sessions_delete (get_saved (navigator), get_string (name));
}

static void
ask_to_discard_saved (SkNavigator *navigator, GVariant *name)
{
  g_autofree char *action = g_action_print_detailed_name ("win.discard-saved-anyway", name);

  sk_compat_confirm (GTK_WIDGET (get_window (navigator)), _ ("Discard It?"),
                     _ ("You cannot go on with it afterwards. Results in your History stay."),
                     _ ("_Discard"), action);
}

/* Cups */

static void
show_new_cup (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_new_cup (navigator);
}

static void
show_party_cup (SkNavigator *navigator, GVariant *target)
{
  sk_navigator_show_cup (navigator, get_party (navigator));
  sk_cup_page_show_current (
      SK_CUP_PAGE (sk_page_stack_get_visible_page (sk_navigator_get_stack (navigator))));
}

static void
show_any_cup (SkNavigator *navigator, GVariant *target)
{
  SkSession *local = sk_session_manager_get_local (get_sessions (navigator));
  SkCupModel *party_cup = sk_session_get_cup (get_party (navigator));

  if (!sk_cup_model_is_running (party_cup) && sk_cup_model_is_running (sk_session_get_cup (local)))
    sk_navigator_show_cup (navigator, local);
  else if (sk_cup_model_get_cup (party_cup)->stage != SK_CUP_NONE
           || sk_cup_model_get_news (party_cup)->n_past > 0)
    show_party_cup (navigator, target);
  else
    show_new_cup (navigator, target);
}

static void
show_cup_of_match (SkNavigator *navigator, GVariant *target)
{
  SkSession *playing = sk_session_manager_get_playing (get_sessions (navigator));

  sk_navigator_show_cup (navigator, playing != NULL ? playing : get_party (navigator));
}

/* The cup's page has actions of its own. These are their released names, which need no page. */

static SkCupModel *
get_cup (SkNavigator *navigator)
{
  return sk_session_get_cup (sk_navigator_get_cup_session (navigator));
}

static void
ask_cup (SkNavigator *navigator, GVariant *command)
{
  sk_cup_model_ask (get_cup (navigator), get_string (command));
}

static void
set_ready (SkNavigator *navigator, GVariant *is_ready)
{
  sk_cup_model_set_ready (get_cup (navigator), g_variant_get_boolean (is_ready));
}

static void
fill_cup (SkNavigator *navigator, GVariant *count)
{
  sk_cup_model_add_computers (get_cup (navigator), g_variant_get_int32 (count));
}

static void
withdraw (SkNavigator *navigator, GVariant *target)
{
  sk_cup_model_ask (get_cup (navigator), "withdraw");
}

static void
cancel_cup (SkNavigator *navigator, GVariant *target)
{
  sk_cup_model_ask (get_cup (navigator), "cancel");
}

static void
ask_to_withdraw (SkNavigator *navigator, GVariant *target)
{
  sk_cup_ask_to_withdraw (get_cup (navigator), GTK_WIDGET (get_window (navigator)),
                          "win.cup-withdraw-anyway");
}

static void
ask_to_cancel_cup (SkNavigator *navigator, GVariant *target)
{
  sk_cup_ask_to_cancel (GTK_WIDGET (get_window (navigator)), "win.cup-cancel-anyway");
}

/* Replays */

static GFile *
find_replay (SkNavigator *navigator, GVariant *name)
{
  SkStore *store = sk_session_manager_get_store (get_sessions (navigator));

  return sk_replay_store_find (sk_store_get_replays (store), get_string (name));
}

static void
show_replay (SkNavigator *navigator, GVariant *name)
{
  g_autoptr (GFile) file = find_replay (navigator, name);

  if (file != NULL)
    sk_navigator_show_replay (navigator, file);
}

static void
on_replay_chosen (GtkWindow *window, GFile *file, GObject *navigator)
{
  sk_navigator_show_replay (SK_NAVIGATOR (navigator), file);
}

static void
open_replay (SkNavigator *navigator, GVariant *target)
{
  sk_compat_choose_file (get_window (navigator), _ ("Open Replay"), NULL, on_replay_chosen,
                         G_OBJECT (navigator));
}

static void
export_replay (SkNavigator *navigator, GVariant *name)
{
  g_autoptr (GFile) file = find_replay (navigator, name);

  if (file != NULL)
    sk_replay_export (file, sk_navigator_get_alerts (navigator));
}

static const Action actions[] = {
  { "back", NULL, go_back, SK_LEAVES_TOP_PAGE },
  { "leave", NULL, show_lobby, SK_LEAVES_NOTHING },
  { "quit", NULL, quit, SK_LEAVES_PAGES | SK_LEAVES_PARTY },
  { "history", NULL, show_history, SK_LEAVES_NOTHING },
  { "medals", NULL, show_medals, SK_LEAVES_NOTHING },
  { "statistics", NULL, show_statistics, SK_LEAVES_NOTHING },
  { "standings", NULL, show_standings, SK_LEAVES_NOTHING },
  { "past-party", "s", show_past_party, SK_LEAVES_NOTHING },
  { "help", NULL, show_help, SK_LEAVES_NOTHING },
  { "network-help", NULL, show_network_help, SK_LEAVES_NOTHING },

  { "choose-game", "(ss)", choose_game, SK_LEAVES_PAGES },
  { "choose-mode", "(ss)", choose_mode, SK_LEAVES_PAGES },
  { "open-table", "s", open_table, SK_LEAVES_PAGES },
  { "challenge", "(ss)", challenge, SK_LEAVES_PAGES },
  { "daily", NULL, play_daily, SK_LEAVES_PAGES },
  { "play-again", NULL, play_again, SK_LEAVES_NOTHING },

  { "join", NULL, join, SK_LEAVES_PAGES | SK_LEAVES_PARTY },
  { "join-address", "s", join, SK_LEAVES_PAGES | SK_LEAVES_PARTY },
  { "log-off", NULL, log_off, SK_LEAVES_PARTY },
  { "join-table", "x", join_table, SK_LEAVES_PAGES },
  { "join-match", "x", join_match, SK_LEAVES_PAGES },
  { "start-table", NULL, start_table, SK_LEAVES_NOTHING },
  { "watch", "x", watch, SK_LEAVES_PAGES },
  { "accept", "(sss)", accept_challenge, SK_LEAVES_PAGES },
  { "decline", "s", decline_challenge, SK_LEAVES_NOTHING },
  { "toggle-mute", "s", toggle_mute, SK_LEAVES_NOTHING },

  { "host", NULL, host, SK_LEAVES_NOTHING },
  { "host-on-free-port", NULL, host_on_free_port, SK_LEAVES_NOTHING },
  { "join-own", NULL, join_own, SK_LEAVES_PAGES },
  { "monitor", NULL, show_monitor, SK_LEAVES_NOTHING },
  { "invite-phones", NULL, invite_phones, SK_LEAVES_NOTHING },
  { "stop-hosting", NULL, stop_hosting, SK_LEAVES_SERVER },
  { "stop-hosting-anyway", NULL, stop_hosting, SK_LEAVES_NOTHING },

  { "resume-party", "s", go_on, SK_LEAVES_PAGES | SK_LEAVES_PARTY },
  { "continue", "s", go_on, SK_LEAVES_PAGES | SK_LEAVES_LOCAL_CUP },
  { "discard-saved", "s", ask_to_discard_saved, SK_LEAVES_NOTHING },
  { "discard-saved-anyway", "s", discard_saved, SK_LEAVES_NOTHING },

  { "cup", NULL, show_any_cup, SK_LEAVES_PAGES },
  { "new-cup", NULL, show_new_cup, SK_LEAVES_PAGES },
  { "party-cup", NULL, show_party_cup, SK_LEAVES_PAGES },
  { "party-cup-anyway", NULL, show_party_cup, SK_LEAVES_NOTHING },
  { "cup-continue", NULL, show_cup_of_match, SK_LEAVES_PAGES },
  { "cup-ask", "s", ask_cup, SK_LEAVES_NOTHING },
  { "cup-ready", "b", set_ready, SK_LEAVES_NOTHING },
  { "cup-fill", "i", fill_cup, SK_LEAVES_NOTHING },
  { "cup-withdraw", NULL, ask_to_withdraw, SK_LEAVES_NOTHING },
  { "cup-withdraw-anyway", NULL, withdraw, SK_LEAVES_NOTHING },
  { "cup-cancel", NULL, ask_to_cancel_cup, SK_LEAVES_NOTHING },
  { "cup-cancel-anyway", NULL, cancel_cup, SK_LEAVES_NOTHING },

  { "replay", "s", show_replay, SK_LEAVES_NOTHING },
  { "open-replay", NULL, open_replay, SK_LEAVES_NOTHING },
  { "export-replay", "s", export_replay, SK_LEAVES_NOTHING },
};

static const Action *
look_up (GSimpleAction *fired)
{
  const Action *action = actions;

  while (!g_str_equal (action->name, g_action_get_name (G_ACTION (fired))))
    action++;
  return action;
}

static void
on_confirmed (GSimpleAction *fired, GVariant *target, SkNavigator *navigator)
{
  look_up (fired)->run (navigator, target);
}

static void
on_activated (GSimpleAction *fired, GVariant *target, SkNavigator *navigator)
{
  const Action *action = look_up (fired);
  g_autofree char *name = g_strconcat (CONFIRMED ".", action->name, NULL);
  g_autofree char *confirmed = g_action_print_detailed_name (name, target);

  if (!sk_leave_question_ask (navigator, action->leaves, confirmed))
    action->run (navigator, target);
}

static void
add_actions (GActionMap *map, GCallback handler, SkNavigator *navigator)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      const char *type = actions[i].target_type;
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (actions[i].name, type != NULL ? G_VARIANT_TYPE (type) : NULL);

      g_signal_connect_object (action, "activate", handler, navigator, 0);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

static void
enable (SkNavigator *navigator, const char *name, gboolean is_enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (get_window (navigator)), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), is_enabled);
}

static void
update_enabled (SkNavigator *navigator)
{
  gboolean is_free = !sk_page_stack_is_busy (sk_navigator_get_stack (navigator));

  enable (navigator, "join", is_free);
  enable (navigator, "monitor", is_free);
  enable (navigator, "open-replay", is_free);
  enable (navigator, "join-own", !sk_session_is_connected (get_party (navigator)));
}

void
sk_actions_install (GtkApplicationWindow *window, SkNavigator *navigator)
{
  g_autoptr (GSimpleActionGroup) confirmed = g_simple_action_group_new ();

  add_actions (G_ACTION_MAP (window), G_CALLBACK (on_activated), navigator);
  add_actions (G_ACTION_MAP (confirmed), G_CALLBACK (on_confirmed), navigator);
  gtk_widget_insert_action_group (GTK_WIDGET (window), CONFIRMED, G_ACTION_GROUP (confirmed));

  g_signal_connect_object (sk_navigator_get_stack (navigator), "notify::visible-page",
                           G_CALLBACK (update_enabled), navigator, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_party (navigator), "notify::connected", G_CALLBACK (update_enabled),
                           navigator, G_CONNECT_SWAPPED);
}
