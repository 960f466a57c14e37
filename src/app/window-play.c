/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/help.h"
#include "app/notifier.h"
#include "app/pages/match/saver.h"
#include "app/pages/start/start-page.h"
#include "app/pages/start/waiting-page.h"
#include "app/wording.h"
#include "games/game-uis.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

static void start (SkWindow *self, const SkPlan *wanted);

SkSitting *
sk_window_get_sitting (SkWindow *self)
{
  if (!SK_IS_MATCH_PAGE (self->page))
    return NULL;
  return self->local_sitting != NULL ? self->local_sitting : sk_party_get_sitting (self->party);
}

/* So that the others see why this player does not answer at once. */
static void
tell_of_solo_game (SkWindow *self, const SkGame *game)
{
  g_autoptr (JsonObject) solo = sk_json_new_message ("solo");

  json_object_set_string_member (solo, "game", game != NULL ? game->id : NULL);
  sk_party_send (self->party, solo);
}

static void
drop_local_sitting (SkWindow *self)
{
  if (self->local_sitting == NULL)
    return;

  sk_sitting_leave (self->local_sitting);
  g_signal_handlers_disconnect_by_data (self->local_sitting, self);
  g_clear_object (&self->local_sitting);
  tell_of_solo_game (self, NULL);
}

void
sk_window_leave_play (SkWindow *self)
{
  SkSitting *remote = sk_party_get_sitting (self->party);

  drop_local_sitting (self);
  if (remote != NULL && (sk_sitting_has_match (remote) || SK_IS_WAITING_PAGE (self->page)))
    sk_sitting_leave (remote);
  sk_banners_hide_all (self->banners, "seat:");
}

static void
on_form_start (SkWindow *self, const char *name, SkLevel level)
{
  const SkPlan plan = {
    .setup = sk_setup_new (self->ui->game),
    .way = SK_WAY_SOLO,
    .level = level,
    .name = name,
  };

  start (self, &plan);
}

static void
show_match_page (SkWindow *self, const SkGameUi *ui, const char *subtitle)
{
  GtkWidget *page = GTK_WIDGET (sk_match_page_new (ui, self->store));

  g_signal_connect_swapped (page, "start", G_CALLBACK (on_form_start), self);
  g_signal_connect_swapped (page, "abandon", G_CALLBACK (drop_local_sitting), self);
  sk_window_show_page (self, page, _ (ui->game->title), subtitle, ui);
}

static gboolean
has_own_form (SkWindow *self)
{
  return SK_IS_MATCH_PAGE (self->page) && sk_match_page_has_own_form (SK_MATCH_PAGE (self->page));
}

static gboolean
can_reuse_page (SkWindow *self, SkSitting *sitting, const SkGameUi *ui)
{
  if (!SK_IS_MATCH_PAGE (self->page) || self->ui != ui)
    return FALSE;
  return sitting == self->local_sitting || !ui->has_own_form;
}

static void
on_began (SkWindow *self, SkSitting *sitting)
{
  const SkSetup *setup = &sk_sitting_get_seating (sitting)->setup;
  const SkGameUi *ui = sk_game_ui_for_game (setup->game);
  g_autofree char *subtitle = sk_wording_describe_mode (setup);

  if (sitting != self->local_sitting)
    {
      drop_local_sitting (self);
      sk_banners_hide_all (self->banners, "challenge:");
      sk_notifier_call (GTK_WINDOW (self), _ ("Your match has begun"), _ (ui->game->title));
    }
  sk_banners_hide_all (self->banners, "seat:");
  self->was_own_turn = FALSE;

  if (can_reuse_page (self, sitting, ui))
    adw_window_title_set_subtitle (self->window_title, subtitle);
  else
    show_match_page (self, ui, subtitle);
  sk_match_page_begin (SK_MATCH_PAGE (self->page), sitting);

  /* A board can wait for the end of a sentence in the chat. A real-time game cannot. */
  if (sk_game_is_real_time (setup->game) || !sk_sidebar_is_composing (self->sidebar))
    gtk_widget_grab_focus (self->page);
  sk_window_update (self);
}

static void
on_ended (SkWindow *self)
{
  /* It would lie over Play Again. */
  sk_window_dismiss_toast (self);
  sk_banners_hide_all (self->banners, "seat:");
  sk_window_update (self);
}

static void
on_refused (SkWindow *self, int seat, const char *explanation)
{
  sk_window_toast (self, explanation);
  sk_sound_play (SK_SOUND_REFUSED, 0);
}

static void
on_remote_view (SkWindow *self, int seat, JsonObject *view)
{
  gboolean is_own_turn =
      seat != SK_NO_SEAT && sk_view_get_seat (view, "turn", SK_MAX_SEATS) == seat;

  if (is_own_turn && !self->was_own_turn && self->ui != NULL)
    sk_notifier_call (GTK_WINDOW (self), _ ("Your turn"), _ (self->ui->game->title));
  self->was_own_turn = is_own_turn;
}

void
sk_window_sit_down (SkWindow *self, SkSitting *sitting)
{
  drop_local_sitting (self);
  self->local_sitting = sitting;
  g_object_connect (self->local_sitting, "swapped-signal::began", on_began, self,
                    "swapped-signal::ended", on_ended, self, "swapped-signal::refused", on_refused,
                    self, NULL);
}

static void
start_local (SkWindow *self, const SkPlan *plan)
{
  sk_window_sit_down (self, sk_sitting_new_local (plan));
  sk_saver_attach (self->local_sitting, self);
  tell_of_solo_game (self, plan->setup.game);

  /* At once, so that keys pressed straight after Start reach the game and not that button. */
  if (!SK_IS_MATCH_PAGE (self->page))
    show_match_page (self, self->ui, NULL);
}

static void
start (SkWindow *self, const SkPlan *wanted)
{
  SkPlan plan = *wanted;
  g_autoptr (JsonObject) request = sk_plan_to_message (&plan);

  plan.has_seed = self->launch->has_seed;
  plan.setup.seed = self->launch->seed;

  if (plan.way == SK_WAY_SOLO && self->ui->has_own_form && !SK_IS_MATCH_PAGE (self->page))
    show_match_page (self, self->ui, NULL);
  else if (plan.way != SK_WAY_NETWORK)
    start_local (self, &plan);
  else if (sk_party_get_client (self->party) != NULL)
    sk_party_send (self->party, request);
  else
    sk_window_host (self, request);
}

static void
show_start_page (SkWindow *self, const SkGameUi *ui, SkStartChoices choices)
{
  gboolean is_solo = choices.way == NULL || g_str_equal (choices.way, sk_ways[SK_WAY_SOLO].id);
  GtkWidget *page;

  sk_window_leave_play (self);
  if (ui->has_own_form && is_solo && choices.opponent == NULL)
    {
      show_match_page (self, ui, NULL);
      return;
    }

  choices.is_online = sk_party_get_client (self->party) != NULL || self->joins_own_host;
  page = sk_start_page_new (ui, self->store, &choices);
  g_signal_connect_swapped (page, "start", G_CALLBACK (start), self);
  sk_window_show_page (self, page, _ (ui->game->title), NULL, ui);
}

void
sk_window_follow_play_option (SkWindow *self)
{
  const SkLaunch *launch = self->launch;
  gboolean is_on_network = launch->host || launch->join != NULL;

  self->has_followed_play_option = TRUE;
  show_start_page (self, launch->ui,
                   (SkStartChoices){
                       .way = sk_ways[is_on_network ? SK_WAY_NETWORK : SK_WAY_SOLO].id,
                       .mode = launch->mode != NULL ? launch->mode->id : NULL,
                   });
}

static void
on_choose_game (GSimpleAction *action, GVariant *target, gpointer self)
{
  const char *game;
  const char *way;

  g_variant_get (target, "(&s&s)", &game, &way);
  if (sk_game_ui_find (game, NULL) != NULL)
    show_start_page (self, sk_game_ui_find (game, NULL),
                     (SkStartChoices){ .way = *way ? way : NULL });
}

static void
on_choose_mode (GSimpleAction *action, GVariant *target, gpointer self)
{
  const char *game;
  const char *mode;

  g_variant_get (target, "(&s&s)", &game, &mode);
  if (sk_game_ui_find (game, mode) != NULL)
    show_start_page (self, sk_game_ui_find (game, mode), (SkStartChoices){ .mode = mode });
}

static void
on_challenge (GSimpleAction *action, GVariant *target, gpointer self)
{
  const char *game;
  const char *opponent;

  g_variant_get (target, "(&s&s)", &game, &opponent);
  if (sk_game_ui_find (game, NULL) != NULL)
    show_start_page (self, sk_game_ui_find (game, NULL), (SkStartChoices){ .opponent = opponent });
}

static void
on_leave (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_window_leave_play (self);
  sk_window_show_lobby (self);
}

static void
on_back (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;
  SkSitting *sitting = sk_window_get_sitting (self);

  if (sitting == NULL || !sk_sitting_is_running (sitting) || has_own_form (self)
      || sk_setup_is_saved (&sk_sitting_get_seating (sitting)->setup))
    {
      on_leave (action, target, self);
      return;
    }

  sk_match_page_interrupt (SK_MATCH_PAGE (self->page));
  sk_compat_confirm (GTK_WIDGET (self), _ ("Leave This Game?"),
                     self->ui->game->keeps_scores
                         ? _ ("The game ends for you, with the score as it stands.")
                         : _ ("Leaving a game gives it up."),
                     _ ("_Leave"), "win.leave");
}

static void
on_play_again (GSimpleAction *action, GVariant *target, gpointer self)
{
  SkSitting *sitting = sk_window_get_sitting (self);
  const SkSetup *setup = &sk_sitting_get_seating (sitting)->setup;

  /* A new match would replace the save. The start page offers to go on with it, and asks first. */
  if (sk_setup_is_saved (setup))
    show_start_page (self, sk_game_ui_for_game (setup->game),
                     (SkStartChoices){ .mode = setup->mode->id });
  else
    sk_sitting_play_again (sitting);
}

/* At a host this logs off, and the window stays for the chat and for any guests. */
static void
on_quit (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;
  gboolean is_hosting = sk_hosting_get_host (self->hosting) != NULL;

  if (!is_hosting && sk_party_get_client (self->party) == NULL)
    {
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  on_leave (action, target, self);
  sk_party_log_off (self->party);
  if (is_hosting)
    g_action_group_activate_action (G_ACTION_GROUP (self), "monitor", NULL);
}

static void
on_help (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;
  SkSitting *sitting = sk_window_get_sitting (self);
  int n_here = sitting != NULL ? sk_seating_count_here (sk_sitting_get_seating (sitting)) : 1;
  const SkGameUi *ui =
      SK_IS_START_PAGE (self->page) ? sk_start_page_get_ui (SK_START_PAGE (self->page)) : self->ui;

  if (SK_IS_MATCH_PAGE (self->page))
    sk_match_page_interrupt (SK_MATCH_PAGE (self->page));
  sk_help_show_game (GTK_WINDOW (self), ui, MAX (n_here, 1));
}

static const GActionEntry actions[] = {
  { .name = "choose-game", .activate = on_choose_game, .parameter_type = "(ss)" },
  { .name = "choose-mode", .activate = on_choose_mode, .parameter_type = "(ss)" },
  { .name = "challenge", .activate = on_challenge, .parameter_type = "(ss)" },
  { .name = "back", .activate = on_back },
  { .name = "leave", .activate = on_leave },
  { .name = "play-again", .activate = on_play_again },
  { .name = "quit", .activate = on_quit },
  { .name = "help", .activate = on_help },
};

static void
follow_party_sitting (SkWindow *self)
{
  g_signal_group_set_target (self->party_sitting_signals, sk_party_get_sitting (self->party));
}

void
sk_window_set_up_play (SkWindow *self)
{
  GSignalGroup *signals = self->party_sitting_signals = g_signal_group_new (SK_TYPE_SITTING);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_group_connect_swapped (signals, "began", G_CALLBACK (on_began), self);
  g_signal_group_connect_swapped (signals, "ended", G_CALLBACK (on_ended), self);
  g_signal_group_connect_swapped (signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (signals, "view", G_CALLBACK (on_remote_view), self);
  g_signal_connect_object (self->party, "changed", G_CALLBACK (follow_party_sitting), self,
                           G_CONNECT_SWAPPED);
}
