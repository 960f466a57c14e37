/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/result-panel.h"

#include "app/pages/match/outcome.h"
#include "app/pages/match/score-list.h"
#include "app/pages/progress/rewards.h"
#include "app/pages/table/party-modes.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "app/widgets/ranking-view.h"
#include "app/widgets/stars.h"
#include "client/progress/missions.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define SCORES_SHOWN 5
#define STAR_SIZE 52

struct _SkResultPanel
{
  AdwBin parent_instance;

  GtkWidget *columns;
  GtkBox *texts;
  GtkBox *heading;
  GtkLabel *title;
  GtkLabel *score;
  GtkLabel *detail;
  GtkLabel *tally;
  AdwBin *ranking;
  GtkLabel *status;
  GtkWidget *next_button;
  GtkWidget *again_button;
  GtkWidget *review_button;
  GtkWidget *keep_button;
  GtkWidget *lobby_button;
  GtkWidget *quit_button;

  SkMatchClient *match;
  SkTableModel *table;
  SkMatchRecorder *recorder;
};

G_DEFINE_FINAL_TYPE (SkResultPanel, sk_result_panel, ADW_TYPE_BIN)

static int
find_other_seat (SkMatchClient *match, SkSeatState state)
{
  const SkSeating *seating = sk_match_client_get_seating (match);

  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    if (!seating->is_here[seat] && seating->setup.levels[seat] == SK_LEVEL_HUMAN
        && sk_match_client_get_seat_state (match, seat) == state)
      return seat;
  return SK_NO_SEAT;
}

static char *
describe_seats (SkResultPanel *self, gboolean wants_again)
{
  SkMatchClient *match = self->match;
  char *const *names = sk_match_client_get_seating (match)->names;
  int undecided = find_other_seat (match, SK_SEAT_PRESENT);
  int eager = find_other_seat (match, SK_SEAT_AGAIN);

  if (wants_again && undecided != SK_NO_SEAT)
    return sk_text_format (_ ("Waiting for %s to choose…"), names[undecided]);
  if (eager != SK_NO_SEAT)
    return sk_text_format (_ ("%s wants to play again"), names[eager]);
  if (find_other_seat (match, SK_SEAT_LEFT) != SK_NO_SEAT && undecided == SK_NO_SEAT
      && !sk_table_model_is_for_party (self->table))
    return g_strdup (_ ("Play Again finds you the next free player"));
  return NULL;
}

static void
update_seats (SkResultPanel *self)
{
  SkMatchClient *match = self->match;
  int own_seat = sk_seating_get_own_seat (sk_match_client_get_seating (match));
  gboolean wants_again;
  g_autofree char *status = NULL;

  gtk_widget_set_visible (self->again_button, own_seat != SK_NO_SEAT);
  if (own_seat == SK_NO_SEAT)
    return;

  wants_again = sk_match_client_get_seat_state (match, own_seat) == SK_SEAT_AGAIN;
  status = describe_seats (self, wants_again);
  sk_label_show (self->status, status);
  if (wants_again && sk_table_model_is_for_party (self->table)
      && sk_table_model_is_opener (self->table))
    gtk_button_set_label (GTK_BUTTON (self->again_button), _ ("_Start Now"));
  else if (wants_again)
    gtk_widget_remove_css_class (self->again_button, "suggested-action");
}

/* NULL until the table's tally has this match in it, and once its seats have changed. */
static const SkTableEvent *
get_tallied_table (SkResultPanel *self)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);

  if (table == NULL || table->stage != SK_TABLE_FINISHED
      || table->match != sk_match_client_get_id (self->match)
      || table->setup.n_seats != sk_match_client_get_seating (self->match)->setup.n_seats)
    return NULL;
  return table;
}

static void
show_tally (SkResultPanel *self, const SkTableEvent *table)
{
  const SkSeating *seating = sk_match_client_get_seating (self->match);
  g_autofree char *text = NULL;

  if (seating->setup.n_seats != 2 || seating->setup.game->keeps_scores || table->n_matches < 2)
    return;

  /* Translators: two players, and between them how many matches each has won. */
  text = sk_text_format (_ ("%s %d – %d %s"), seating->names[0], table->seats[0].n_wins,
                         table->seats[1].n_wins, seating->names[1]);
  sk_label_show (self->tally, text);
}

/* The first tally is kept, since people may then leave and others take their seats. */
static void
update_tally (SkResultPanel *self)
{
  const SkTableEvent *table = get_tallied_table (self);
  const SkResult *result = sk_match_client_get_result (self->match);
  /* The stars for wins would be taken for a mission's. */
  const SkTableEvent *tally = sk_result_get_mission (result) == 0 ? table : NULL;

  if (gtk_widget_get_visible (GTK_WIDGET (self->ranking))
      && (table != NULL || adw_bin_get_child (self->ranking) == NULL))
    adw_bin_set_child (
        self->ranking,
        sk_ranking_view_new_for_window (result, tally, sk_match_client_get_seating (self->match)));
  else if (table != NULL)
    show_tally (self, table);
  if (table != NULL)
    g_signal_handlers_disconnect_by_func (self->table, update_tally, self);
}

static void
keep_replay (SkResultPanel *self)
{
  sk_match_recorder_keep (self->recorder);
  gtk_widget_grab_focus (self->lobby_button);
  gtk_widget_set_visible (self->keep_button, FALSE);
  sk_label_show (self->status, _ ("The replay is in your History."));
}

static void
play_next_mission (SkResultPanel *self)
{
  SkSetup setup = sk_match_client_get_seating (self->match)->setup;

  sk_mission_advance (&setup, sk_match_client_get_result (self->match));
  sk_table_model_set_up (self->table, &setup);
  sk_table_model_start (self->table);
}

static gboolean
sk_result_panel_grab_focus (GtkWidget *widget)
{
  SkResultPanel *self = SK_RESULT_PANEL (widget);
  gboolean can_play = gtk_widget_get_visible (self->again_button);
  GtkWidget *button = can_play ? self->again_button : self->lobby_button;
  g_autofree char *summary =
      g_strjoin (" ", gtk_label_get_text (self->title), gtk_label_get_text (self->score),
                 gtk_label_get_text (self->detail), NULL);

  if (gtk_widget_get_visible (self->next_button))
    button = self->next_button;
  sk_compat_announce (button, summary);
  return gtk_widget_grab_focus (button);
}

static void
sk_result_panel_class_init (SkResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_result_panel_grab_focus;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/match/result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, columns);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, texts);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, review_button);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, score);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, tally);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, ranking);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, status);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, again_button);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, keep_button);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, lobby_button);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, quit_button);
  gtk_widget_class_bind_template_callback (widget_class, play_next_mission);
  gtk_widget_class_bind_template_callback (widget_class, keep_replay);
}

static void
sk_result_panel_init (SkResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Beside the title it would push that off the middle, and the other buttons fill a narrow window.
 */
static void
give_review_a_row (SkResultPanel *self)
{
  g_autoptr (GtkWidget) button = g_object_ref (self->review_button);

  gtk_box_remove (self->heading, button);
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), TRUE);
  gtk_box_append (self->texts, button);
  g_object_set (button, "halign", GTK_ALIGN_CENTER, "margin-top", 10, NULL);
}

static void
shape_as_card (SkResultPanel *self)
{
  GtkLabel *labels[] = { self->title, self->score, self->detail, self->tally, self->status };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    g_object_set (labels[i], "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  give_review_a_row (self);
  g_object_set (self->columns, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, NULL);
  /* Wide enough for a list of scores, and no wider for a long sentence. */
  g_object_set (self->detail, "max-width-chars", 40, NULL);
}

static void
shape_as_bar (SkResultPanel *self)
{
  /* One line each, so that the board keeps its room. */
  g_object_set (self->title, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (self->detail, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (self->status, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "result-bar");
  sk_box_make_pair (self->columns, 280, 8);
}

static void
show_score (SkResultPanel *self, SkStore *store, const SkSeating *seating, int score)
{
  g_autofree char *text = g_strdup_printf ("%d", score);
  GtkWidget *list =
      sk_score_list_new (store, seating, seating->setup.mode->is_new ? 1 : SCORES_SHOWN, TRUE);

  sk_label_show (self->score, text);
  gtk_widget_set_margin_top (list, 12);
  gtk_box_insert_child_after (self->texts, list, GTK_WIDGET (self->ranking));
}

/* The next mission is also the one that a table opens on from now on. */
static void
offer_next_mission (SkResultPanel *self, const SkResult *result)
{
  SkSetup setup = sk_match_client_get_seating (self->match)->setup;

  if (!sk_table_model_is_for_party (self->table) || !sk_table_model_is_opener (self->table)
      || !sk_mission_advance (&setup, result))
    return;

  sk_party_remember (&setup);
  gtk_widget_set_visible (self->next_button, TRUE);
  gtk_widget_remove_css_class (self->again_button, "suggested-action");
  /* A narrow window has room for three buttons. */
  gtk_widget_set_visible (self->quit_button, FALSE);
}

static void
show_stars (SkResultPanel *self, const SkResult *result)
{
  GtkWidget *stars = sk_stars_new (result->score, STAR_SIZE);

  gtk_label_set_text (self->title,
                      result->score > 0 ? _ ("Mission Cleared") : _ ("Mission Failed"));
  g_object_set (stars, "margin-top", 6, "margin-bottom", 6, NULL);
  gtk_box_insert_child_after (self->texts, stars, GTK_WIDGET (self->score));
  offer_next_mission (self, result);
}

static void
show_result (SkResultPanel *self, SkStore *store, const char *detail)
{
  const SkResult *result = sk_match_client_get_result (self->match);
  const SkSeating *seating = sk_match_client_get_seating (self->match);
  g_autofree char *title = sk_outcome_get_title (result);
  g_autofree char *reason = sk_outcome_explain (result);
  g_autofree char *place = sk_outcome_describe_place (result);

  /* Such a game may have been won, which the detail then says. */
  if (result->outcome == SK_OUTCOME_SCORED && seating->setup.mode->is_new)
    gtk_label_set_text (self->title, _ ("Final Score"));
  else
    gtk_label_set_text (self->title, title);
  sk_label_show (self->detail, reason != NULL ? reason : detail != NULL ? detail : place);
  gtk_widget_set_visible (GTK_WIDGET (self->ranking), seating->setup.mode->is_new);
  if (sk_mode_count_missions (seating->setup.mode) > 0)
    show_stars (self, result);
  else if (result->outcome == SK_OUTCOME_SCORED)
    show_score (self, store, seating, result->score);
  if (result->outcome == SK_OUTCOME_WON)
    gtk_widget_add_css_class (GTK_WIDGET (self->title), "success");
  gtk_box_insert_child_after (
      self->texts,
      sk_rewards_view_new (store, result, seating->day, !sk_result_panel_is_card (&seating->setup)),
      GTK_WIDGET (self->detail));
}

GtkWidget *
sk_result_panel_new (SkSession *session, SkStore *store, const char *detail)
{
  SkResultPanel *self = g_object_new (SK_TYPE_RESULT_PANEL, NULL);
  const SkSeating *seating = sk_match_client_get_seating (sk_session_get_match (session));

  self->match = sk_session_get_match (session);
  self->table = sk_session_get_table (session);
  self->recorder = sk_session_get_recorder (session);
  gtk_widget_set_visible (self->keep_button, sk_match_recorder_can_keep (self->recorder));
  if (sk_result_panel_is_card (&seating->setup))
    shape_as_card (self);
  else
    shape_as_bar (self);
  show_result (self, store, detail);

  if (seating->is_in_cup)
    {
      g_object_set (self->again_button, "label", _ ("_Continue"), "action-name", "win.cup-continue",
                    NULL);
      update_tally (self);
      return GTK_WIDGET (self);
    }

  if (sk_table_model_is_for_party (self->table))
    g_object_set (self->lobby_button, "label", _ ("_Table"), "action-name", "match.leave", NULL);
  sk_signal_follow (self->match, "seat-changed", update_seats, self);
  sk_signal_follow (self->table, "changed", update_tally, self);
  update_seats (self);
  update_tally (self);
  return GTK_WIDGET (self);
}

gboolean
sk_result_panel_is_card (const SkSetup *setup)
{
  return sk_game_is_real_time (setup->game) || setup->mode->is_new;
}
