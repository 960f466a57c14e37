/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/review-page.h"

#include "core/object.h"
#include "games/battleship/widget/commentary.h"
#include "games/battleship/widget/map.h"
#include "games/battleship/widget/review-plot.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define GAP 6
#define LEAST_WIDTH 300
#define LEAST_HEIGHT 170
#define PANEL_WIDTH 360

struct _SkReviewPage
{
  GtkWidget parent_instance;

  SkMap *map;
  GtkWidget *panel;
  GtkToggleButton *first_button;
  GtkToggleButton *second_button;
  GtkLabel *summary;
  SkReviewPlot *plot;
  GtkLabel *title;
  GtkLabel *detail;

  /* By the seat that was fired at. */
  SkBoard boards[2];
  /* Of the shooter who is chosen; NULL while it is being worked out. */
  SkReview *review;
  GCancellable *cancellable;
};

static guint closed_signal;

G_DEFINE_FINAL_TYPE (SkReviewPage, sk_review_page, GTK_TYPE_WIDGET)

/* Words */

static int
to_percent (double share)
{
  return round (100 * share);
}

static char *
describe_game (const SkReview *review)
{
  int n_hits = sk_board_count_marks (&review->target, "x#");

  /* Translators: how near the best squares a player fired; the hits that they scored; and how
   * many their squares would have given on average. */
  return g_strdup_printf (
      ngettext ("Aim %d%% · %d hit, %.1f expected", "Aim %d%% · %d hits, %.1f expected", n_hits),
      to_percent (review->aim), n_hits, review->expected_hits);
}

static char *
name_turn (const SkReview *review, int index)
{
  static const char *const grades[] = {
    [SK_GRADE_BEST] = NC_ ("shot", "Best"),
    [SK_GRADE_GOOD] = NC_ ("shot", "Good"),
    [SK_GRADE_WEAK] = NC_ ("shot", "Weak"),
    [SK_GRADE_MISTAKE] = NC_ ("shot", "Mistake"),
  };

  /* Translators: %s judges the turn, as in "Good". */
  return g_strdup_printf (
      _ ("Turn %d of %d: %s"), index + 1, review->n_turns,
      g_dpgettext2 (GETTEXT_PACKAGE, "shot", grades[review->turns[index].grade]));
}

static char *
describe_turn (const SkReviewTurn *turn)
{
  g_autofree char *fired = sk_commentary_name_salvo (turn->known.fleet.side, &turn->fired);
  g_autofree char *best = sk_commentary_name_salvo (turn->known.fleet.side, &turn->likeliest);

  if (turn->grade == SK_GRADE_BEST)
    /* Translators: %s is one or more squares. */
    return g_strdup_printf (_ ("%s: %d%% chance to hit."), fired, to_percent (turn->chance));
  /* Translators: each %s is one or more squares. The map shows the latter in green rings. */
  return g_strdup_printf (_ ("%s: %d%% chance to hit. Best, ringed, was %s: %d%%."), fired,
                          to_percent (turn->chance), best, to_percent (turn->best_chance));
}

static void
name_map (SkReviewPage *self)
{
  int cell = sk_grid_view_get_cursor (SK_GRID_VIEW (self->map));
  const SkReviewTurn *turn;
  g_autofree char *place = NULL;
  g_autofree char *label = NULL;

  if (self->review == NULL)
    return;

  turn = &self->review->turns[sk_review_plot_get_turn (self->plot)];
  place = sk_commentary_describe_cell (&turn->known, cell);
  label = g_strdup_printf (_ ("%s: %d%% chance to hit."), place, to_percent (turn->chances[cell]));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->map), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
show_turn (SkReviewPage *self)
{
  int index = sk_review_plot_get_turn (self->plot);
  g_autofree char *title = name_turn (self->review, index);
  g_autofree char *detail = describe_turn (&self->review->turns[index]);
  g_autofree char *both = g_strjoin (". ", title, detail, NULL);

  sk_map_show_odds (self->map, self->review, index);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  name_map (self);
  sk_compat_announce (GTK_WIDGET (self->plot), both);
}

/* Working it out */

static void
compute (GTask *task, gpointer source, gpointer board, GCancellable *cancellable)
{
  g_task_return_pointer (task, sk_review_new (board), g_free);
}

/* The task holds no reference to the page, which cancels it before it goes. */
static void
on_computed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SkReview *review = g_task_propagate_pointer (G_TASK (result), NULL);
  SkReviewPage *self = user_data;
  g_autofree char *summary = NULL;

  if (review == NULL)
    return;

  self->review = review;
  summary = describe_game (review);
  gtk_label_set_text (self->summary, summary);
  sk_review_plot_set_review (self->plot, review);
}

static void
start_review (SkReviewPage *self)
{
  const SkBoard *target = &self->boards[gtk_toggle_button_get_active (self->first_button) ? 1 : 0];
  g_autoptr (GTask) task = NULL;

  sk_review_page_clear (self);
  if (!sk_review_is_possible (target))
    return;

  gtk_label_set_text (self->title, _ ("Working out the odds…"));
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_computed, self);
  g_task_set_task_data (task, g_memdup2 (target, sizeof *target), g_free);
  g_task_run_in_thread (task, compute);
}

/* Buttons and keys */

static void
go_back (SkReviewPage *self)
{
  sk_review_plot_set_turn (self->plot, sk_review_plot_get_turn (self->plot) - 1);
}

static void
go_on (SkReviewPage *self)
{
  sk_review_plot_set_turn (self->plot, sk_review_plot_get_turn (self->plot) + 1);
}

/* Goes round past the end. */
static void
go_to_mistake (SkReviewPage *self)
{
  for (int step = 1; self->review != NULL && step <= self->review->n_turns; step++)
    {
      int index = (sk_review_plot_get_turn (self->plot) + step) % self->review->n_turns;

      if (self->review->turns[index].grade >= SK_GRADE_WEAK)
        {
          sk_review_plot_set_turn (self->plot, index);
          return;
        }
    }
  gtk_label_set_text (self->detail, _ ("No turn was weak or a mistake."));
}

static void
close_page (SkReviewPage *self)
{
  g_signal_emit (self, closed_signal, 0);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  close_page (SK_REVIEW_PAGE (widget));
  return TRUE;
}

/* As a widget */

static int
measure_panel (SkReviewPage *self, int width)
{
  int height = 0;

  gtk_widget_measure (self->panel, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

/* The panel goes beside the map or under it, whichever leaves the map larger. It scrolls if it has
 * to. */
static void
sk_review_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SkReviewPage *self = SK_REVIEW_PAGE (widget);
  int panel_width = MIN (width >= 2 * PANEL_WIDTH ? PANEL_WIDTH : LEAST_WIDTH, width);
  int full_width = MIN (width, 2 * PANEL_WIDTH);
  int below = MIN (measure_panel (self, full_width), height * 0.55);
  int beside = MIN (width - panel_width - GAP, height - 2 * GAP);
  int above = MIN (width, height - below);
  GtkAllocation map = { (width - above) / 2, (height - below - above) / 2, above, above };
  GtkAllocation panel = { (width - full_width) / 2, map.y + above, full_width, below };

  if (beside > above)
    {
      int panel_height = MIN (measure_panel (self, panel_width), height);

      map = (GtkAllocation){ (width - beside - panel_width) / 2, (height - beside) / 2, beside,
                             beside };
      panel =
          (GtkAllocation){ map.x + beside, (height - panel_height) / 2, panel_width, panel_height };
    }
  gtk_widget_measure (GTK_WIDGET (self->map), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (GTK_WIDGET (self->map), &map, -1);
  gtk_widget_size_allocate (self->panel, &panel, -1);
}

static void
sk_review_page_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static gboolean
sk_review_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_REVIEW_PAGE (widget)->plot));
}

static void
sk_review_page_dispose (GObject *object)
{
  SkReviewPage *self = SK_REVIEW_PAGE (object);

  if (self->map != NULL)
    sk_review_page_clear (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), SK_TYPE_REVIEW_PAGE);
  G_OBJECT_CLASS (sk_review_page_parent_class)->dispose (object);
}

static void
sk_review_page_class_init (SkReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_review_page_dispose;
  widget_class->measure = sk_review_page_measure;
  widget_class->size_allocate = sk_review_page_size_allocate;
  widget_class->grab_focus = sk_review_page_grab_focus;
  closed_signal = sk_signal_new ("closed", G_TYPE_FROM_CLASS (klass), 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  g_type_ensure (SK_TYPE_MAP);
  g_type_ensure (SK_TYPE_REVIEW_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/battleship/review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, map);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, first_button);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, second_button);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, plot);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPage, detail);
  gtk_widget_class_bind_template_callback (widget_class, name_map);
  gtk_widget_class_bind_template_callback (widget_class, show_turn);
  gtk_widget_class_bind_template_callback (widget_class, start_review);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, go_to_mistake);
  gtk_widget_class_bind_template_callback (widget_class, close_page);
}

static void
sk_review_page_init (SkReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_map_set_hostile (self->map);
}

gboolean
sk_review_page_can_show (const SkBattleshipView *view)
{
  return view->phase == SK_PHASE_OVER
         && (sk_review_is_possible (&view->boards[0]) || sk_review_is_possible (&view->boards[1]));
}

void
sk_review_page_show (SkReviewPage *self, const SkBattleshipView *view, const SkSeating *seating,
                     int shooter)
{
  GtkToggleButton *buttons[] = { self->first_button, self->second_button };

  if (!sk_review_is_possible (&view->boards[1 - shooter]))
    shooter = 1 - shooter;
  for (int seat = 0; seat < 2; seat++)
    {
      self->boards[seat] = view->boards[seat];
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (buttons[seat]))),
                          seating->names[seat]);
      gtk_widget_set_sensitive (GTK_WIDGET (buttons[seat]),
                                sk_review_is_possible (&view->boards[1 - seat]));
    }
  if (gtk_toggle_button_get_active (buttons[shooter]))
    start_review (self);
  else
    gtk_toggle_button_set_active (buttons[shooter], TRUE);
}

void
sk_review_page_clear (SkReviewPage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  sk_map_reset (self->map);
  sk_review_plot_set_review (self->plot, NULL);
  g_clear_pointer (&self->review, g_free);
  gtk_label_set_text (self->summary, "");
  gtk_label_set_text (self->detail, "");
}
