/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/navigation/navigator.h"

#include "app/pages/cup/cup-page.h"
#include "app/pages/cup/setup-page.h"
#include "app/pages/history/history-page.h"
#include "app/pages/history/past-party.h"
#include "app/pages/join/join-page.h"
#include "app/pages/lobby/lobby-page.h"
#include "app/pages/match/match-page.h"
#include "app/pages/monitor/monitor-page.h"
#include "app/pages/progress/medals-page.h"
#include "app/pages/progress/statistics-page.h"
#include "app/pages/replay/replay-page.h"
#include "app/pages/standings/standings-page.h"
#include "app/pages/start/form-page.h"
#include "app/pages/start/waiting-page.h"
#include "app/pages/table/party-modes.h"
#include "app/pages/table/table-page.h"
#include "core/object.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define USUAL_SEATS 4

struct _SkNavigator
{
  GObject parent_instance;

  SkPageStack *stack;
  SkSessionManager *sessions;
  SkAlerts *alerts;

  /* Whose match, waiting or table page, and whose cup page, is or was last on the stack. */
  SkSession *match_session;
  SkSession *cup_session;
  /* Cancelled when the player goes elsewhere. */
  GCancellable *loading;
  const SkGameUi *game_after_join;
  SkStartChoices choices_after_join;
};

G_DEFINE_FINAL_TYPE (SkNavigator, sk_navigator, G_TYPE_OBJECT)

static SkPage *
find (SkNavigator *self, GType type)
{
  return sk_page_stack_find (self->stack, type);
}

static SkPage *
get_lobby (SkNavigator *self)
{
  return sk_page_stack_get_page (self->stack, 0);
}

static SkPage *
get_top (SkNavigator *self)
{
  return sk_page_stack_get_visible_page (self->stack);
}

static void
show_above_lobby (SkNavigator *self, SkPage *page)
{
  sk_page_stack_replace_above (self->stack, get_lobby (self), page);
}

static SkSession *
get_party (SkNavigator *self)
{
  return sk_session_manager_get_party (self->sessions);
}

/* Following the sessions */

static void
remove_match_pages (SkNavigator *self)
{
  sk_page_stack_remove (self->stack, find (self, SK_TYPE_MATCH_PAGE));
  sk_page_stack_remove (self->stack, find (self, SK_TYPE_WAITING_PAGE));
  sk_page_stack_remove (self->stack, find (self, SK_TYPE_TABLE_PAGE));
}

static SkPage *
find_table_page (SkNavigator *self, SkSession *session)
{
  return self->match_session == session ? find (self, SK_TYPE_TABLE_PAGE) : NULL;
}

static SkPage *
open_table_page (SkNavigator *self, SkSession *session)
{
  SkPage *page = find_table_page (self, session);

  if (page != NULL)
    return page;

  remove_match_pages (self);
  self->match_session = session;
  page = sk_table_page_new (self->sessions, session);
  show_above_lobby (self, page);
  return page;
}

/* A table of a new mode gets its page once the host has described it. */
static void
show_waiting (SkNavigator *self, SkSession *session)
{
  const SkQueuedEvent *wait = sk_match_client_get_wait (sk_session_get_match (session));

  if (sk_table_model_is_for_party (sk_session_get_table (session)) && *wait->opponent == '\0')
    {
      sk_page_stack_remove (self->stack, find (self, SK_TYPE_MATCH_PAGE));
      open_table_page (self, session);
    }
  else if (!wait->setup.mode->is_new || *wait->opponent != '\0')
    {
      remove_match_pages (self);
      self->match_session = session;
      show_above_lobby (self, sk_waiting_page_new (self->sessions, session));
    }
}

/* From a cup's match, the way back leads to the cup, and from a table's to the table. */
static void
show_match (SkNavigator *self, SkSession *session)
{
  SkMatchClient *match = sk_session_get_match (session);
  SkPage *page = self->match_session == session ? find (self, SK_TYPE_MATCH_PAGE) : NULL;
  SkPage *cup_page = self->cup_session == session ? find (self, SK_TYPE_CUP_PAGE) : NULL;
  gboolean is_in_cup = sk_match_client_get_state (match) == SK_MATCH_RUNNING
                       && sk_match_client_get_seating (match)->is_in_cup;
  SkPage *base = is_in_cup && cup_page != NULL ? cup_page : get_lobby (self);

  if (page != NULL)
    {
      sk_page_stack_replace_above (self->stack, page, NULL);
      return;
    }

  if (sk_table_model_is_for_party (sk_session_get_table (session))
      && sk_match_client_is_playing (match))
    base = open_table_page (self, session);
  else
    remove_match_pages (self);
  self->match_session = session;
  sk_page_stack_replace_above (self->stack, base, sk_match_page_new (self->sessions, session));
}

static void
on_match_changed (SkNavigator *self, GParamSpec *property, SkMatchClient *match)
{
  SkSession *session = match == sk_session_get_match (get_party (self))
                           ? get_party (self)
                           : sk_session_manager_get_local (self->sessions);

  switch (sk_match_client_get_state (match))
    {
    case SK_MATCH_NONE:
      if (self->match_session == session)
        remove_match_pages (self);
      break;
    case SK_MATCH_WAITING:
      if (sk_match_client_get_game (match) != NULL)
        show_waiting (self, session);
      break;
    case SK_MATCH_STARTING:
    case SK_MATCH_RUNNING:
      show_match (self, session);
      break;
    case SK_MATCH_OVER:
      break;
    }
}

/* A cup at the party that is called off keeps its page, which says so. */
static void
on_party_cup_changed (SkNavigator *self, SkCupStage before, SkCupModel *cup)
{
  SkSession *party = get_party (self);

  if (sk_cup_model_get_cup (cup)->stage == SK_CUP_GATHERING && SK_IS_CUP_SETUP_PAGE (get_top (self))
      && sk_cup_model_is_in_charge (cup))
    sk_navigator_show_cup (self, party);
}

static void
on_local_cup_changed (SkNavigator *self, SkCupStage before, SkCupModel *cup)
{
  SkSession *local = sk_session_manager_get_local (self->sessions);
  SkCupStage stage = sk_cup_model_get_cup (cup)->stage;
  gboolean is_from_journal =
      before == SK_CUP_NONE && stage == SK_CUP_PLAYING && get_top (self) == get_lobby (self);

  if (is_from_journal || (stage != SK_CUP_NONE && SK_IS_CUP_SETUP_PAGE (get_top (self))))
    sk_navigator_show_cup (self, local);
  else if (stage == SK_CUP_NONE && self->cup_session == local)
    sk_page_stack_remove (self->stack, find (self, SK_TYPE_CUP_PAGE));
}

static void
on_party_connected (SkNavigator *self, GParamSpec *property, SkSession *party)
{
  if (!sk_session_is_connected (party))
    {
      if (self->cup_session == party)
        sk_page_stack_remove (self->stack, find (self, SK_TYPE_CUP_PAGE));
    }
  else if (find (self, SK_TYPE_JOIN_PAGE) != NULL && self->game_after_join != NULL)
    sk_navigator_show_start (self, g_steal_pointer (&self->game_after_join),
                             &self->choices_after_join);
  else if (find (self, SK_TYPE_JOIN_PAGE) != NULL)
    sk_navigator_show_lobby (self);
}

static void
cancel_loading (SkNavigator *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
sk_navigator_finalize (GObject *object)
{
  SkNavigator *self = SK_NAVIGATOR (object);

  cancel_loading (self);
  g_object_unref (self->stack);
  g_object_unref (self->alerts);
  g_object_unref (self->sessions);
  G_OBJECT_CLASS (sk_navigator_parent_class)->finalize (object);
}

static void
sk_navigator_class_init (SkNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_navigator_finalize;
}

static void
sk_navigator_init (SkNavigator *self)
{
}

SkNavigator *
sk_navigator_new (SkPageStack *stack, SkSessionManager *sessions, SkAlerts *alerts)
{
  SkNavigator *self = g_object_new (SK_TYPE_NAVIGATOR, NULL);
  SkSession *party = sk_session_manager_get_party (sessions);
  SkSession *local = sk_session_manager_get_local (sessions);

  self->stack = g_object_ref (stack);
  self->sessions = g_object_ref (sessions);
  self->alerts = g_object_ref (alerts);
  self->cup_session = party;

  sk_signal_follow (sk_session_get_match (party), "notify::state", on_match_changed, self);
  sk_signal_follow (sk_session_get_match (local), "notify::state", on_match_changed, self);
  sk_signal_follow (sk_session_get_cup (party), "stage-changed", on_party_cup_changed, self);
  sk_signal_follow (sk_session_get_cup (local), "stage-changed", on_local_cup_changed, self);
  sk_signal_follow (party, "notify::connected", on_party_connected, self);
  sk_signal_follow (stack, "notify::visible-page", cancel_loading, self);

  sk_page_stack_push (stack, sk_lobby_page_new (sessions));
  return self;
}

SkPageStack *
sk_navigator_get_stack (SkNavigator *self)
{
  return self->stack;
}

SkSessionManager *
sk_navigator_get_sessions (SkNavigator *self)
{
  return self->sessions;
}

SkAlerts *
sk_navigator_get_alerts (SkNavigator *self)
{
  return self->alerts;
}

SkSession *
sk_navigator_get_cup_session (SkNavigator *self)
{
  return self->cup_session;
}

/* What the player asks for */

void
sk_navigator_show_lobby (SkNavigator *self)
{
  show_above_lobby (self, NULL);
}

/* A start page reads the saved game, which leaving a match writes. So that comes first. */
static void
leave_match (SkNavigator *self)
{
  SkSession *session = sk_session_manager_get_playing (self->sessions);

  if (session != NULL)
    sk_match_client_leave (sk_session_get_match (session));
}

/* A player who is alone and needs rivals gets computers, so that only Start is left to press. */
void
sk_navigator_open_table (SkNavigator *self, SkSetup setup)
{
  gboolean has_company =
      sk_roster_count (sk_session_get_roster (get_party (self)), SK_LIST_PLAYERS) > 1;

  setup.n_seats = has_company || setup.mode->min_seats == 1
                      ? 1
                      : CLAMP (USUAL_SEATS, setup.mode->min_seats, setup.mode->max_seats);
  for (int seat = 1; seat < setup.n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_NORMAL;
  sk_session_manager_open_table (self->sessions, &setup);
}

void
sk_navigator_show_start (SkNavigator *self, const SkGameUi *ui, const SkStartChoices *choices)
{
  gboolean is_solo = choices->opponent == NULL
                     && (choices->play_mode == NULL
                         || g_str_equal (choices->play_mode, sk_play_modes[SK_PLAY_SOLO].id));
  const SkMode *mode = sk_game_find_mode (ui->game, choices->mode);

  if (mode != NULL && mode->is_new)
    {
      sk_navigator_open_table (self, sk_party_recall_setup (ui->game, mode));
      return;
    }

  leave_match (self);
  show_above_lobby (self, is_solo && ui->get_start_form_type != NULL
                              ? sk_form_page_new (self->sessions, ui)
                              : sk_start_page_new (self->sessions, ui, choices));
}

void
sk_navigator_show_cup (SkNavigator *self, SkSession *session)
{
  SkPage *page = self->cup_session == session ? find (self, SK_TYPE_CUP_PAGE) : NULL;

  self->cup_session = session;
  if (page != NULL)
    sk_page_stack_replace_above (self->stack, page, NULL);
  else
    show_above_lobby (self, sk_cup_page_new (self->sessions, session));
}

void
sk_navigator_show_new_cup (SkNavigator *self)
{
  show_above_lobby (self, sk_cup_setup_page_new (self->sessions));
}

void
sk_navigator_show_join (SkNavigator *self, const char *address)
{
  if (!SK_IS_JOIN_PAGE (get_top (self)))
    show_above_lobby (self, sk_join_page_new (self->sessions));
  if (address != NULL)
    sk_join_page_connect (SK_JOIN_PAGE (get_top (self)), address);
}

void
sk_navigator_start_after_join (SkNavigator *self, const SkGameUi *ui, const SkStartChoices *choices)
{
  self->game_after_join = ui;
  self->choices_after_join = *choices;
}

/* There is only one page of each type, so that the stack cannot grow without end. */
static gboolean
return_to (SkNavigator *self, GType type)
{
  SkPage *page = find (self, type);

  if (page != NULL)
    sk_page_stack_replace_above (self->stack, page, NULL);
  return page != NULL;
}

static void
show_from_store (SkNavigator *self, GType type, SkPage *(*create) (SkStore *store))
{
  if (!return_to (self, type))
    sk_page_stack_push (self->stack, create (sk_session_manager_get_store (self->sessions)));
}

void
sk_navigator_show_history (SkNavigator *self)
{
  show_from_store (self, SK_TYPE_HISTORY_PAGE, sk_history_page_new);
}

void
sk_navigator_show_medals (SkNavigator *self)
{
  show_from_store (self, SK_TYPE_MEDALS_PAGE, sk_medals_page_new);
}

void
sk_navigator_show_statistics (SkNavigator *self)
{
  show_from_store (self, SK_TYPE_STATISTICS_PAGE, sk_statistics_page_new);
}

void
sk_navigator_show_standings (SkNavigator *self)
{
  SkPage *page = sk_page_stack_get_visible_page (self->stack);

  if (!SK_IS_STANDINGS_PAGE (page) || sk_standings_page_is_past (SK_STANDINGS_PAGE (page)))
    sk_page_stack_push (
        self->stack,
        sk_standings_page_new (sk_session_manager_get_party (self->sessions), self->alerts));
}

void
sk_navigator_show_past_party (SkNavigator *self, const char *name)
{
  SkArchive *archive = sk_store_get_archive (sk_session_manager_get_store (self->sessions));
  const SkArchiveEntry *entry = sk_archive_find (archive, name);

  if (entry != NULL)
    sk_page_stack_push (self->stack, sk_past_party_page_new (entry, self->alerts));
}

void
sk_navigator_show_monitor (SkNavigator *self)
{
  if (!return_to (self, SK_TYPE_MONITOR_PAGE))
    sk_page_stack_push (self->stack, sk_monitor_page_new (self->sessions));
}

static void
report_unplayable (SkNavigator *self, GFile *file, const GError *error)
{
  g_autofree char *name = sk_replay_store_name_file (file);
  g_autofree char *shown = sk_text_clean (name, 100);
  /* Translators: a file's name, then a sentence that gives the cause. */
  g_autofree char *message =
      sk_text_format (_ ("“%s” cannot be played. %s"), shown, error->message);

  sk_alerts_report (self->alerts, "replay", message);
}

static void
on_replay_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  SkReplay *replay = sk_replay_load_finish (result, &error);
  g_autoptr (SkReplayPlayer) player = replay != NULL ? sk_replay_player_new (replay, &error) : NULL;
  SkNavigator *self = user_data;
  SkReplayStore *replays;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (player == NULL)
    {
      report_unplayable (self, G_FILE (file), error);
      return;
    }

  replays = sk_store_get_replays (sk_session_manager_get_store (self->sessions));
  sk_banners_hide (sk_alerts_get_banners (self->alerts), "replay");
  sk_page_stack_remove (self->stack, find (self, SK_TYPE_REPLAY_PAGE));
  sk_page_stack_push (self->stack,
                      sk_replay_page_new (player, G_FILE (file), replays, get_party (self)));
}

void
sk_navigator_show_replay (SkNavigator *self, GFile *file)
{
  cancel_loading (self);
  self->loading = g_cancellable_new ();
  sk_replay_load_async (file, self->loading, on_replay_loaded, self);
}
