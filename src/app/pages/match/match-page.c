/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/match-page.h"

#include "app/help.h"
#include "app/navigation/leave-question.h"
#include "app/pages/match/duel-bar.h"
#include "app/pages/match/result-panel.h"
#include "app/pages/progress/rewards.h"
#include "app/wording.h"
#include "client/newcomers.h"
#include "client/progress/daily.h"
#include "client/progress/missions.h"
#include "core/object.h"
#include "core/text.h"
#include "games/game-uis.h"
#include "playfield/action/action-field.h"
#include "playfield/gamepad/gamepads.h"
#include "playfield/input/devices.h"
#include "playfield/input/quiet.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

struct _SkMatchPage
{
  SkPage parent_instance;

  SkDuelBar *duel_bar;
  GtkOverlay *overlay;
  GtkScrolledWindow *veil;
  AdwBin *bar;

  SkSessionManager *sessions;
  SkSession *session;
  SkMatchClient *match;
  SkTableModel *table;
  SkPlayfield *playfield;
  GtkWidget *result_panel;
  SkQuietGuard *guard;
  SkDeviceWatcher *devices;
  SkNewcomers *newcomers;
};

G_DEFINE_FINAL_TYPE (SkMatchPage, sk_match_page, SK_TYPE_PAGE)

static const SkSeating *
get_seating (SkMatchPage *self)
{
  return sk_match_client_get_seating (self->match);
}

/* Around the playfield */

static char *
describe_watchers (SkRoster *roster, gint64 id)
{
  const SkListEntry *entry = sk_roster_find (roster, SK_LIST_MATCHES, id);
  g_autoptr (GString) names = g_string_new (NULL);
  int count = entry != NULL ? entry->match.n_spectators : 0;

  if (count <= 0)
    return NULL;

  for (int i = 0; i < entry->match.n_watchers; i++)
    {
      const SkListEntry *watcher =
          sk_roster_find (roster, SK_LIST_PLAYERS, entry->match.watchers[i]);

      sk_text_append (names, ", ", watcher != NULL ? watcher->player.name : NULL);
    }
  /* Translators: a number of spectators, and then their names. */
  return sk_text_format (ngettext ("%d watching: %s", "%d watching: %s", count), count, names->str);
}

/* The spectators are named there because it moves nothing in the middle of a game. */
static void
update_subtitle (SkMatchPage *self)
{
  int day = get_seating (self)->day;
  g_autofree char *watchers = NULL;
  g_autofree char *mode = NULL;
  g_autoptr (GString) subtitle = NULL;

  if (sk_match_client_get_state (self->match) < SK_MATCH_RUNNING)
    return;

  watchers = describe_watchers (sk_session_get_roster (self->session),
                                sk_match_client_get_id (self->match));
  mode = sk_wording_describe_mode (&get_seating (self)->setup);
  subtitle = g_string_new (watchers);
  sk_wording_append (subtitle, day != 0 ? _ (sk_daily_for_day (day)->task) : mode);
  g_object_set (self, "subtitle", subtitle->str, "details", watchers, NULL);
}

static void
update_duel_bar (SkMatchPage *self)
{
  const SkSeating *seating = get_seating (self);

  gtk_widget_set_visible (GTK_WIDGET (self->duel_bar),
                          seating->is_in_cup && seating->setup.game->keeps_scores);
  sk_duel_bar_show (self->duel_bar, seating->names[0], sk_match_client_get_duel (self->match));
}

/* The result */

static gboolean
is_typing (SkMatchPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL && GTK_IS_EDITABLE (gtk_root_get_focus (root));
}

/* Fire is often still hammered when a game ends, and must not press Play Again. */
static void
guard_result (SkMatchPage *self)
{
  if (sk_match_client_get_state (self->match) == SK_MATCH_OVER
      && sk_seating_count_here (get_seating (self)) > 0)
    sk_quiet_guard_arm (self->guard);
}

static void
on_quiet_changed (SkMatchPage *self)
{
  gboolean is_quiet = sk_quiet_guard_is_quiet (self->guard);

  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, !is_quiet, -1);
  (is_quiet ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self),
                                                                       "guarded");
}

static gboolean
is_success (const SkResult *result)
{
  return result->outcome == SK_OUTCOME_WON || result->outcome == SK_OUTCOME_SHARED
         || (sk_result_get_mission (result) > 0 && result->score > 0);
}

static void
show_result (SkMatchPage *self)
{
  g_autofree char *detail = NULL;

  if (sk_match_client_get_state (self->match) != SK_MATCH_OVER)
    return;

  guard_result (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.review",
                                 sk_playfield_can_review (self->playfield));
  detail = sk_playfield_describe_result (self->playfield);
  self->result_panel =
      sk_result_panel_new (self->session, sk_session_manager_get_store (self->sessions), detail);
  if (sk_result_panel_is_card (&get_seating (self)->setup))
    {
      gtk_scrolled_window_set_child (self->veil, self->result_panel);
      gtk_widget_set_visible (GTK_WIDGET (self->veil), TRUE);
    }
  else
    adw_bin_set_child (self->bar, self->result_panel);

  sk_sound_play (is_success (sk_match_client_get_result (self->match)) ? SK_SOUND_VICTORY
                                                                       : SK_SOUND_DEFEAT,
                 0);
  if (!is_typing (self))
    gtk_widget_grab_focus (self->result_panel);
}

/* A game from a start form shows its own result, and knows nothing of medals. */
static void
show_rewards_of_form_game (SkMatchPage *self)
{
  const SkMatchRequest *request = sk_match_client_get_request (self->match);
  GtkWidget *rewards;

  if (sk_match_client_get_state (self->match) != SK_MATCH_OVER || request == NULL
      || !request->is_free_to_leave || self->result_panel != NULL)
    return;

  rewards = sk_rewards_view_new (sk_session_manager_get_store (self->sessions),
                                 sk_match_client_get_result (self->match), 0, TRUE);
  gtk_widget_set_halign (rewards, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (rewards, "rewards-bar");
  adw_bin_set_child (self->bar, rewards);
}

/* A review takes the result's room, until it is closed. */
static void
set_reviewing (SkMatchPage *self, gboolean is_reviewing)
{
  gtk_widget_set_visible (GTK_WIDGET (self->bar), !is_reviewing);
  gtk_widget_set_visible (GTK_WIDGET (self->veil),
                          !is_reviewing && gtk_scrolled_window_get_child (self->veil) != NULL);
}

static void
on_reviewed (SkMatchPage *self)
{
  set_reviewing (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
hide_result (SkMatchPage *self)
{
  sk_quiet_guard_disarm (self->guard);
  self->result_panel = NULL;
  gtk_scrolled_window_set_child (self->veil, NULL);
  adw_bin_set_child (self->bar, NULL);
  set_reviewing (self, FALSE);
}

/* The playfield */

static void
drop_playfield (SkMatchPage *self)
{
  if (self->playfield == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->match, self->playfield);
  g_signal_handlers_disconnect_by_data (self->playfield, self->match);
  self->playfield = NULL;
}

static void
use_playfield_of (SkMatchPage *self, const SkGame *game)
{
  const SkGameUi *ui = sk_game_ui_for_game (game);

  if (ui == sk_page_get_game (SK_PAGE (self)))
    return;

  drop_playfield (self);
  sk_page_set_game (SK_PAGE (self), ui);
  self->playfield = g_object_new (ui->get_playfield_type (), NULL);
  sk_signal_follow (self->match, "view", sk_playfield_show_view, self->playfield);
  sk_signal_follow (self->playfield, "send", sk_match_client_send, self->match);
  sk_signal_follow (self->playfield, "finished", show_result, self);
  sk_signal_follow (self->playfield, "reviewed", on_reviewed, self);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->playfield));
}

static gboolean
can_restart (SkMatchPage *self)
{
  if (sk_table_model_is_for_party (self->table))
    return sk_table_model_is_all_here (self->table);
  return sk_match_client_get_request (self->match) != NULL
         && !sk_setup_is_saved (&get_seating (self)->setup);
}

static void
on_reseated (SkMatchPage *self)
{
  update_subtitle (self);
  sk_playfield_reseat (self->playfield, get_seating (self));
}

static void
on_began (SkMatchPage *self)
{
  const SkSeating *seating = get_seating (self);

  hide_result (self);
  use_playfield_of (self, seating->setup.game);
  update_subtitle (self);
  update_duel_bar (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "match.restart", can_restart (self));

  sk_playfield_begin (self->playfield, seating);
  if (SK_IS_ACTION_FIELD (self->playfield))
    sk_action_field_set_speed (SK_ACTION_FIELD (self->playfield),
                               seating->is_slow ? SK_SLOW_SPEED / 100.0 : 1);
}

static void
update_link (SkMatchPage *self)
{
  SkClient *client = sk_match_client_get_client (self->match);

  sk_playfield_set_link (self->playfield, sk_client_get_round_trip (client),
                         sk_client_has_poor_link (client));
}

static void
on_refused (SkMatchPage *self, int seat)
{
  if (seat != SK_NO_SEAT)
    sk_playfield_refused (self->playfield, seat);
}

static void
on_state_changed (SkMatchPage *self)
{
  g_object_notify (G_OBJECT (self), "can-leave");
  show_rewards_of_form_game (self);
}

/* Actions */

static void
on_set_up (GtkWidget *widget, const char *action, GVariant *target)
{
  const SkSetup *setup = &get_seating (SK_MATCH_PAGE (widget))->setup;

  gtk_widget_activate_action (widget, "win.choose-mode", "(ss)", setup->game->id, setup->mode->id);
}

/* The opener of a table may start without those who have not said that they are ready. */
static gboolean
has_asked_as_opener (SkMatchPage *self)
{
  int seat = sk_seating_get_own_seat (get_seating (self));

  return sk_table_model_is_for_party (self->table) && sk_table_model_is_opener (self->table)
         && seat != SK_NO_SEAT
         && sk_match_client_get_seat_state (self->match, seat) == SK_SEAT_AGAIN;
}

static void
on_play_again (GtkWidget *widget, const char *action, GVariant *target)
{
  SkMatchPage *self = SK_MATCH_PAGE (widget);

  if (sk_match_client_get_state (self->match) != SK_MATCH_OVER)
    return;

  /* A new match would replace the save. The start page offers to go on with it, and asks first. */
  if (sk_setup_is_saved (&get_seating (self)->setup))
    on_set_up (widget, action, target);
  /* A rematch would have another seed. */
  else if (get_seating (self)->day != 0)
    sk_session_manager_play (self->sessions, sk_match_client_get_request (self->match));
  else if (has_asked_as_opener (self))
    sk_table_model_start (self->table);
  else
    sk_match_client_play_again (self->match);
}

static void
on_restart_anyway (GtkWidget *widget, const char *action, GVariant *target)
{
  SkMatchPage *self = SK_MATCH_PAGE (widget);

  if (sk_table_model_is_for_party (self->table))
    sk_table_model_restart (self->table);
  else if (can_restart (self))
    sk_session_manager_play (self->sessions, sk_match_client_get_request (self->match));
}

static void
on_restart (GtkWidget *widget, const char *action, GVariant *target)
{
  if (!sk_leave_question_ask_to_restart (SK_PAGE (widget), "match.restart-anyway"))
    on_restart_anyway (widget, action, target);
}

static void
on_review (GtkWidget *widget, const char *action, GVariant *target)
{
  SkMatchPage *self = SK_MATCH_PAGE (widget);

  if (self->result_panel == NULL)
    return;

  sk_quiet_guard_disarm (self->guard);
  sk_playfield_review (self->playfield);
  gtk_widget_grab_focus (GTK_WIDGET (self->playfield));
  set_reviewing (self, TRUE);
}

static void
on_leave (GtkWidget *widget, const char *action, GVariant *target)
{
  gtk_widget_activate_action (widget, "win.back", NULL);
}

/* As a page */

static const char *
sk_match_page_get_leave_warning (SkPage *page)
{
  SkMatchPage *self = SK_MATCH_PAGE (page);
  const SkMatchRequest *request = sk_match_client_get_request (self->match);
  const SkSeating *seating = get_seating (self);

  if (!sk_match_client_is_playing (self->match) || sk_setup_is_saved (&seating->setup)
      || (request != NULL && request->is_free_to_leave))
    return NULL;
  if (sk_table_model_is_for_party (self->table) && !sk_table_model_is_all_here (self->table))
    return _ ("The others play on, and you leave the table.");
  if (seating->setup.game->keeps_scores)
    return _ ("The game ends for you, with the score as it stands.");
  if (!seating->is_in_cup
      && !sk_match_client_has_played (self->match, sk_seating_get_own_seat (seating)))
    return _ ("Play has not begun, so it counts as nothing.");
  return _ ("Leaving a game gives it up.");
}

static void
sk_match_page_leave (SkPage *page)
{
  SkMatchPage *self = SK_MATCH_PAGE (page);

  if (!sk_table_model_return (self->table))
    sk_match_client_leave (self->match);
}

static void
sk_match_page_interrupt (SkPage *page)
{
  sk_playfield_interrupt (SK_MATCH_PAGE (page)->playfield);
}

static void
on_gamepad_changed (SkMatchPage *self, int number)
{
  const SkSeating *seating = sk_playfield_get_seating (self->playfield);

  if (sk_gamepads_read (number).kind == SK_GAMEPAD_UNPLUGGED
      && sk_seating_find_seat (seating, (SkDevice){ SK_DEVICE_GAMEPAD, number }) != SK_NO_SEAT)
    sk_playfield_interrupt (self->playfield);
}

static void
sk_match_page_show_help (SkPage *page)
{
  sk_help_show_game (sk_page_get_window (page), sk_page_get_game (page),
                     MAX (sk_seating_count_here (get_seating (SK_MATCH_PAGE (page))), 1));
}

static gboolean
sk_match_page_grab_focus (GtkWidget *widget)
{
  SkMatchPage *self = SK_MATCH_PAGE (widget);
  gboolean shows_result =
      self->result_panel != NULL && gtk_widget_get_visible (GTK_WIDGET (self->bar));

  return gtk_widget_grab_focus (shows_result ? self->result_panel : GTK_WIDGET (self->playfield));
}

/* A dialog may keep the page alive, and the next match must not reach it. */
static void
sk_match_page_unroot (GtkWidget *widget)
{
  SkMatchPage *self = SK_MATCH_PAGE (widget);

  g_signal_handlers_disconnect_by_data (self->match, self);
  g_signal_handlers_disconnect_by_data (self->match, self->playfield);
  GTK_WIDGET_CLASS (sk_match_page_parent_class)->unroot (widget);
}

static void
sk_match_page_dispose (GObject *object)
{
  SkMatchPage *self = SK_MATCH_PAGE (object);

  g_clear_object (&self->guard);
  g_clear_object (&self->devices);
  g_clear_object (&self->newcomers);
  G_OBJECT_CLASS (sk_match_page_parent_class)->dispose (object);
}

static void
sk_match_page_class_init (SkMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SkPageClass *page_class = SK_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_match_page_dispose;
  widget_class->grab_focus = sk_match_page_grab_focus;
  widget_class->unroot = sk_match_page_unroot;
  page_class->get_leave_warning = sk_match_page_get_leave_warning;
  page_class->leave = sk_match_page_leave;
  page_class->interrupt = sk_match_page_interrupt;
  page_class->show_help = sk_match_page_show_help;

  gtk_widget_class_install_action (widget_class, "match.play-again", NULL, on_play_again);
  gtk_widget_class_install_action (widget_class, "match.restart", NULL, on_restart);
  gtk_widget_class_install_action (widget_class, "match.restart-anyway", NULL, on_restart_anyway);
  gtk_widget_class_install_action (widget_class, "match.set-up", NULL, on_set_up);
  gtk_widget_class_install_action (widget_class, "match.leave", NULL, on_leave);
  gtk_widget_class_install_action (widget_class, "match.review", NULL, on_review);

  g_type_ensure (SK_TYPE_DUEL_BAR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/match/match-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkMatchPage, duel_bar);
  gtk_widget_class_bind_template_child (widget_class, SkMatchPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, SkMatchPage, veil);
  gtk_widget_class_bind_template_child (widget_class, SkMatchPage, bar);
}

static void
sk_match_page_init (SkMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->guard = sk_quiet_guard_new (GTK_WIDGET (self));
  sk_signal_follow (self->guard, "notify::quiet", on_quiet_changed, self);
  sk_sound_prepare ();
}

SkPage *
sk_match_page_new (SkSessionManager *sessions, SkSession *session)
{
  SkMatchPage *self = g_object_new (SK_TYPE_MATCH_PAGE, NULL);

  self->sessions = sessions;
  self->session = session;
  self->match = sk_session_get_match (session);
  self->table = sk_session_get_table (session);
  self->newcomers = sk_newcomers_new (sessions, session);
  self->devices = sk_device_watcher_new (GTK_WIDGET (self));
  sk_signal_follow (self->devices, "pressed", sk_newcomers_press_in_match, self->newcomers);
  sk_signal_follow (self->match, "began", on_began, self);
  sk_signal_follow (self->match, "reseated", on_reseated, self);
  sk_signal_follow (self->match, "view", update_link, self);
  sk_signal_follow (self->match, "ended", guard_result, self);
  sk_signal_follow (self->match, "refused", on_refused, self);
  sk_signal_follow (self->match, "duel-changed", update_duel_bar, self);
  sk_signal_follow (self->match, "notify::state", on_state_changed, self);
  sk_signal_follow (sk_session_get_roster (session), "changed", update_subtitle, self);
  sk_signal_follow (sk_gamepads_get (), "changed", on_gamepad_changed, self);

  /* At once, so that keys pressed straight after Start reach the game. */
  use_playfield_of (self, sk_match_client_get_game (self->match));
  if (sk_match_client_get_state (self->match) == SK_MATCH_RUNNING)
    on_began (self);
  return SK_PAGE (self);
}
