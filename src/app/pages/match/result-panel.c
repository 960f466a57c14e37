/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/result-panel.h"

#include "app/pages/match/outcome.h"
#include "app/pages/match/score-list.h"
#include "app/widgets/columns.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define SCORES_SHOWN 5

struct _SkResultPanel
{
  AdwBin parent_instance;

  GtkWidget *columns;
  GtkBox *texts;
  GtkLabel *title;
  GtkLabel *score;
  GtkLabel *detail;
  GtkLabel *status;
  GtkWidget *again_button;
  GtkWidget *lobby_button;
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
describe_seats (SkMatchClient *match, gboolean wants_again)
{
  char *const *names = sk_match_client_get_seating (match)->names;
  int undecided = find_other_seat (match, SK_SEAT_PRESENT);
  int eager = find_other_seat (match, SK_SEAT_AGAIN);

  if (wants_again && undecided != SK_NO_SEAT)
    return sk_text_format (_ ("Waiting for %s to choose…"), names[undecided]);
  if (eager != SK_NO_SEAT)
    return sk_text_format (_ ("%s wants to play again"), names[eager]);
  if (find_other_seat (match, SK_SEAT_LEFT) != SK_NO_SEAT && undecided == SK_NO_SEAT)
    return g_strdup (_ ("Play Again finds you the next free player"));
  return NULL;
}

static void
update_seats (SkResultPanel *self, int changed_seat, SkMatchClient *match)
{
  int own_seat = sk_seating_get_own_seat (sk_match_client_get_seating (match));
  gboolean wants_again;
  g_autofree char *status = NULL;

  gtk_widget_set_visible (self->again_button, own_seat != SK_NO_SEAT);
  if (own_seat == SK_NO_SEAT)
    return;

  wants_again = sk_match_client_get_seat_state (match, own_seat) == SK_SEAT_AGAIN;
  status = describe_seats (match, wants_again);
  sk_label_show (self->status, status);
  if (wants_again)
    gtk_widget_remove_css_class (self->again_button, "suggested-action");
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

  sk_compat_announce (button, summary);
  return gtk_widget_grab_focus (button);
}

static void
sk_result_panel_class_init (SkResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_result_panel_grab_focus;
  g_type_ensure (SK_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/match/result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, columns);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, texts);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, score);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, status);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, again_button);
  gtk_widget_class_bind_template_child (widget_class, SkResultPanel, lobby_button);
}

static void
sk_result_panel_init (SkResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
shape_as_card (SkResultPanel *self)
{
  GtkLabel *labels[] = { self->title, self->score, self->detail, self->status };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    g_object_set (labels[i], "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  g_object_set (self->columns, "column-width", 360, "most-columns", 1, "spacing", 18, NULL);
}

static void
shape_as_bar (SkResultPanel *self)
{
  /* One line each, so that the board keeps its room. */
  g_object_set (self->title, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (self->detail, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (self->status, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "result-bar");
}

static void
show_score (SkResultPanel *self, SkStore *store, const SkSeating *seating, int score)
{
  g_autofree char *text = g_strdup_printf ("%d", score);
  GtkWidget *list = sk_score_list_new (store, seating, SCORES_SHOWN, TRUE);

  sk_label_show (self->score, text);
  gtk_widget_set_margin_top (list, 12);
  gtk_box_insert_child_after (self->texts, list, GTK_WIDGET (self->detail));
}

GtkWidget *
sk_result_panel_new (SkMatchClient *match, SkStore *store, const char *detail)
{
  const SkResult *result = sk_match_client_get_result (match);
  SkResultPanel *self = g_object_new (SK_TYPE_RESULT_PANEL, NULL);
  const SkSeating *seating = sk_match_client_get_seating (match);
  g_autofree char *title = sk_outcome_get_title (result);
  g_autofree char *reason = sk_outcome_explain (result);

  if (sk_game_is_real_time (seating->setup.game))
    shape_as_card (self);
  else
    shape_as_bar (self);

  gtk_label_set_text (self->title, title);
  sk_label_show (self->detail, reason != NULL ? reason : detail);
  if (result->outcome == SK_OUTCOME_SCORED)
    show_score (self, store, seating, result->score);
  if (result->outcome == SK_OUTCOME_WON)
    gtk_widget_add_css_class (GTK_WIDGET (self->title), "success");

  if (seating->is_in_cup)
    {
      g_object_set (self->again_button, "label", _ ("_Continue"), "action-name", "win.cup-continue",
                    NULL);
      return GTK_WIDGET (self);
    }
  sk_signal_follow (match, "seat-changed", update_seats, self);
  update_seats (self, SK_NO_SEAT, match);
  return GTK_WIDGET (self);
}
