/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/notifier.h"
#include "app/pages/cup/cup-page.h"
#include "app/pages/cup/setup-page.h"
#include "app/pages/cup/wording.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

static void
show_cup (SkWindow *self, SkCupVisit *visit)
{
  sk_window_leave_play (self);
  self->shown_cup = visit;
  sk_banners_hide (self->banners, "cup:news");
  sk_window_show_page (self, sk_cup_page_new (visit), _ ("Party Cup"), NULL, NULL);
}

static gboolean
shows_cup (SkWindow *self, SkCupVisit *visit)
{
  return SK_IS_CUP_PAGE (self->page) && self->shown_cup == visit;
}

/* The "match" message of the cup's match that is on the page, or NULL. */
static JsonObject *
get_cup_match (SkWindow *self)
{
  SkSitting *sitting = sk_window_get_sitting (self);
  JsonObject *match = sitting != NULL ? sk_sitting_get_match (sitting) : NULL;

  return sk_json_get_int (match, "cup", 0) != 0 ? match : NULL;
}

static SkCupVisit *
get_visit_of_match (SkWindow *self)
{
  return self->local_sitting != NULL ? self->private_cup : self->party_cup;
}

static void
on_duel (SkWindow *self, JsonObject *duel, SkCupVisit *visit)
{
  JsonObject *match = get_cup_match (self);

  if (match != NULL && visit == get_visit_of_match (self)
      && sk_json_get_int (duel, "match", 0) == sk_json_get_int (match, "id", 0))
    sk_duel_bar_show (self->duel_bar,
                      sk_sitting_get_seating (sk_window_get_sitting (self))->names[0], duel);
}

static void
update_duel_bar (SkWindow *self)
{
  gboolean is_duel = get_cup_match (self) != NULL && self->ui->game->keeps_scores;

  if (!is_duel)
    sk_duel_bar_show (self->duel_bar, "", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->duel_bar), is_duel);
}

/* Whoever is elsewhere when their match is up must hear of it before they lose it. */
static void
update_summons (SkWindow *self)
{
  const SkFixture *fixture = sk_cup_visit_get_own_fixture (self->party_cup);
  const SkCup *cup = sk_cup_visit_get_cup (self->party_cup);
  int seconds = sk_cup_visit_get_seconds_left (self->party_cup);
  gboolean is_up = fixture != NULL && fixture->state == SK_FIXTURE_WAITING
                   && !cup->entrants[sk_cup_visit_get_own (self->party_cup)].is_ready;
  gboolean needs_banner =
      is_up && !shows_cup (self, self->party_cup) && (seconds >= 0 || get_cup_match (self) == NULL);
  SkSummons summons = is_up ? SK_SUMMONS_QUIET : SK_SUMMONS_NONE;
  const char *text = _ ("Your match in the cup is up.");

  if (needs_banner)
    summons = seconds >= 0 ? SK_SUMMONS_URGENT : SK_SUMMONS_SHOWN;
  if (summons == self->summons)
    return;
  if (self->summons == SK_SUMMONS_NONE)
    sk_notifier_call (GTK_WINDOW (self), text, _ ("Say that you are ready in Skirmish."));
  self->summons = summons;
  sk_banners_hide (self->banners, "cup:summons");
  if (!needs_banner)
    return;
  sk_banners_show (self->banners, "cup:summons", text);
  if (seconds >= 0)
    sk_banners_add_countdown (self->banners, seconds);
  sk_banners_add_main_button (self->banners, _ ("_Go to the Cup"), "win.party-cup", NULL);
}

void
sk_window_update_cup (SkWindow *self)
{
  if (self->party_cup == NULL)
    return;
  update_duel_bar (self);
  update_summons (self);
}

static void
announce (SkWindow *self, const char *text)
{
  sk_party_note (self->party, "%s", text);
  if (shows_cup (self, self->party_cup) || get_cup_match (self) != NULL)
    return;
  sk_banners_show (self->banners, "cup:news", text);
  sk_banners_add_main_button (self->banners, _ ("_Go to the Cup"), "win.party-cup", NULL);
  sk_banners_add_close_button (self->banners);
}

static void
on_party_cup_staged (SkWindow *self, SkCupStage before, SkCupVisit *visit)
{
  SkCupStage stage = sk_cup_visit_get_cup (visit)->stage;
  g_autofree char *title = sk_cup_words_get_title (visit);

  sk_banners_hide (self->banners, "cup:news");
  if (stage == SK_CUP_GATHERING && SK_IS_CUP_SETUP_PAGE (self->page)
      && sk_cup_visit_is_in_charge (visit))
    show_cup (self, visit);
  else if (stage == SK_CUP_GATHERING)
    {
      announce (self, _ ("A Party Cup is open to join."));
      sk_sound_play (SK_SOUND_CHALLENGE, 0);
    }
  else if (stage == SK_CUP_OVER && before == SK_CUP_PLAYING)
    announce (self, title);
  else if (stage == SK_CUP_NONE && before != SK_CUP_OVER && sk_cup_visit_get_client (visit) != NULL)
    sk_party_note (self->party, "%s", _ ("The cup has been called off."));
  if (stage == SK_CUP_NONE && shows_cup (self, visit) && sk_cup_visit_get_client (visit) == NULL)
    sk_window_show_lobby (self);
}

static void
on_private_cup_staged (SkWindow *self, SkCupStage before, SkCupVisit *visit)
{
  SkCupStage stage = sk_cup_visit_get_cup (visit)->stage;

  if (stage >= SK_CUP_PLAYING && SK_IS_CUP_SETUP_PAGE (self->page))
    show_cup (self, visit);
  else if (stage == SK_CUP_NONE && shows_cup (self, visit))
    sk_window_show_lobby (self);
}

static void
open_cup (SkWindow *self, JsonObject *request, gboolean is_on_network)
{
  if (!is_on_network)
    {
      sk_cup_visit_send (self->private_cup, request);
      sk_cup_visit_ask (self->private_cup, "start");
    }
  else if (sk_party_get_client (self->party) != NULL)
    sk_cup_visit_send (self->party_cup, request);
  else
    sk_window_host (self, request);
}

static void
on_new_cup (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;
  GtkWidget *page = sk_cup_setup_page_new (sk_party_get_client (self->party) != NULL);

  g_signal_connect_swapped (page, "open", G_CALLBACK (open_cup), self);
  sk_window_show_page (self, page, _ ("Party Cup"), NULL, NULL);
}

static void
on_cup (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;
  gboolean has_private_cup = sk_cup_visit_is_running (self->private_cup);
  SkCupStage stage = sk_cup_visit_get_cup (self->party_cup)->stage;

  if (sk_cup_visit_is_running (self->party_cup) || (stage == SK_CUP_OVER && !has_private_cup))
    show_cup (self, self->party_cup);
  else if (has_private_cup)
    show_cup (self, self->private_cup);
  else
    on_new_cup (action, target, self);
}

static void
on_party_cup_anyway (GSimpleAction *action, GVariant *target, gpointer self)
{
  show_cup (self, SK_WINDOW (self)->party_cup);
}

static void
on_party_cup (GSimpleAction *action, GVariant *target, gpointer self)
{
  SkSitting *sitting = sk_window_get_sitting (self);

  if (sitting == NULL || !sk_sitting_is_running (sitting))
    {
      on_party_cup_anyway (action, target, self);
      return;
    }
  sk_match_page_interrupt (SK_MATCH_PAGE (SK_WINDOW (self)->page));
  sk_compat_confirm (self, _ ("Leave This Game?"), _ ("Leaving a game gives it up."), _ ("_Leave"),
                     "win.party-cup-anyway");
}

static void
on_continue (GSimpleAction *action, GVariant *target, gpointer self)
{
  show_cup (self, get_visit_of_match (self));
}

static void
on_ask (GSimpleAction *action, GVariant *deed, gpointer self)
{
  sk_cup_visit_ask (SK_WINDOW (self)->shown_cup, g_variant_get_string (deed, NULL));
}

static void
on_ready (GSimpleAction *action, GVariant *is_ready, gpointer user_data)
{
  SkWindow *self = user_data;
  g_autoptr (JsonObject) request = sk_cup_request_new ("ready");

  if (self->shown_cup == self->private_cup && self->local_sitting == NULL)
    sk_window_sit_down (self, sk_sitting_new_private (sk_cup_visit_get_client (self->shown_cup)));
  json_object_set_boolean_member (request, "ready", g_variant_get_boolean (is_ready));
  sk_cup_visit_send (self->shown_cup, request);
}

static void
on_fill (GSimpleAction *action, GVariant *change, gpointer user_data)
{
  SkWindow *self = user_data;
  g_autoptr (JsonObject) request = sk_cup_request_new ("fill");
  int count = sk_cup_count_computers (sk_cup_visit_get_cup (self->shown_cup));

  json_object_set_int_member (request, "computers", count + g_variant_get_int32 (change));
  sk_cup_visit_send (self->shown_cup, request);
}

static void
on_withdraw_anyway (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_cup_visit_ask (SK_WINDOW (self)->shown_cup, "withdraw");
}

static void
on_withdraw (GSimpleAction *action, GVariant *target, gpointer self)
{
  if (sk_cup_visit_get_cup (SK_WINDOW (self)->shown_cup)->stage == SK_CUP_GATHERING)
    on_withdraw_anyway (action, target, self);
  else
    sk_compat_confirm (self, _ ("Withdraw From the Cup?"),
                       _ ("You lose the rest of your matches, and the cup goes on without you."),
                       _ ("_Withdraw"), "win.cup-withdraw-anyway");
}

static void
on_cancel_anyway (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_cup_visit_ask (SK_WINDOW (self)->shown_cup, "cancel");
}

static void
on_cancel (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_compat_confirm (self, _ ("Call Off the Cup?"), _ ("It ends for everyone, with no winner."),
                     _ ("Call _Off"), "win.cup-cancel-anyway");
}

static const GActionEntry actions[] = {
  { .name = "cup", .activate = on_cup },
  { .name = "new-cup", .activate = on_new_cup },
  { .name = "party-cup", .activate = on_party_cup },
  { .name = "party-cup-anyway", .activate = on_party_cup_anyway },
  { .name = "cup-continue", .activate = on_continue },
  { .name = "cup-ask", .activate = on_ask, .parameter_type = "s" },
  { .name = "cup-ready", .activate = on_ready, .parameter_type = "b" },
  { .name = "cup-fill", .activate = on_fill, .parameter_type = "i" },
  { .name = "cup-withdraw", .activate = on_withdraw },
  { .name = "cup-withdraw-anyway", .activate = on_withdraw_anyway },
  { .name = "cup-cancel", .activate = on_cancel },
  { .name = "cup-cancel-anyway", .activate = on_cancel_anyway },
};

void
sk_window_set_up_cup (SkWindow *self)
{
  GtkWidget *banners = GTK_WIDGET (self->banners);

  sk_compat_add_style_sheet ("/games/skirmish/Skirmish/pages/cup/cup.css");
  self->shown_cup = self->party_cup = sk_cup_visit_new_with (self->party, self->store);
  self->private_cup = sk_cup_visit_new_private (self->store);
  self->duel_bar = g_object_new (SK_TYPE_DUEL_BAR, NULL);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (banners)),
                              GTK_WIDGET (self->duel_bar), banners);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_object_connect (self->party_cup, "swapped-object-signal::changed", sk_window_update_cup, self,
                    "swapped-object-signal::staged", on_party_cup_staged, self,
                    "swapped-object-signal::duel", on_duel, self, NULL);
  g_object_connect (self->private_cup, "swapped-object-signal::staged", on_private_cup_staged, self,
                    "swapped-object-signal::duel", on_duel, self, NULL);
}
