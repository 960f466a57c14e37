/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/review-plot.h"

#include "core/object.h"
#include "games/battleship/art/review-art.h"

struct _SkReviewPlot
{
  SkCanvas parent_instance;

  const SkReview *review;
  int turn;
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE (SkReviewPlot, sk_review_plot, SK_TYPE_CANVAS)

static void
sk_review_plot_draw (SkCanvas *canvas, SkDrawing *drawing)
{
  SkReviewPlot *self = SK_REVIEW_PLOT (canvas);

  if (self->review != NULL)
    sk_review_draw_plot (drawing, self->review, self->turn);
}

static void
on_dragged (SkReviewPlot *self, double x, double y, GtkGestureDrag *gesture)
{
  double start_x = 0;
  double offset_x = 0;

  gtk_gesture_drag_get_start_point (gesture, &start_x, NULL);
  gtk_gesture_drag_get_offset (gesture, &offset_x, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->review != NULL)
    sk_review_plot_set_turn (self, (start_x + offset_x) * self->review->n_turns
                                       / MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1));
}

static gboolean
on_key_pressed (SkReviewPlot *self, guint keyval)
{
  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    sk_review_plot_set_turn (self, self->turn + (keyval == GDK_KEY_Left ? -1 : 1));
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    sk_review_plot_set_turn (self, keyval == GDK_KEY_Home ? 0 : SK_MAX_CELLS);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
sk_review_plot_class_init (SkReviewPlotClass *klass)
{
  SK_CANVAS_CLASS (klass)->draw = sk_review_plot_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  moved_signal = sk_signal_new ("moved", G_TYPE_FROM_CLASS (klass), 0);
}

static void
sk_review_plot_init (SkReviewPlot *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
sk_review_plot_set_review (SkReviewPlot *self, const SkReview *review)
{
  self->review = review;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  sk_review_plot_set_turn (self, 0);
}

int
sk_review_plot_get_turn (SkReviewPlot *self)
{
  return self->turn;
}

void
sk_review_plot_set_turn (SkReviewPlot *self, int turn)
{
  if (self->review == NULL)
    return;

  self->turn = CLAMP (turn, 0, self->review->n_turns - 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}
