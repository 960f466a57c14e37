/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/plots.h"

#include "app/pages/progress/axes.h"
#include "app/pages/progress/wording.h"
#include "app/widgets/parts.h"
#include "playfield/paint/paint.h"

#include <glib/gi18n.h>

/* As in progress.css. Each stands out on light and on dark. */
#define WON 0x2ea86b
#define DRAWN 0x9a9996
#define LOST 0xe0555f
#define SCORED 0x3f8ae6

#define WIDEST_BAR 36.0
#define CAPTION_ROOM 72.0

typedef struct
{
  SkSpan span;
  SkOutcomes periods[SK_N_PERIODS];
  GDate starts[SK_N_PERIODS];
} Results;

typedef struct
{
  SkSeries series;
  gboolean is_percent;
} Line;

/* Results over time */

static char *
name_period (const Results *results, int index)
{
  const GDate *start = &results->starts[index];
  g_autoptr (GDateTime) day = g_date_time_new_utc (
      g_date_get_year (start), g_date_get_month (start), g_date_get_day (start), 0, 0, 0);

  /* Translators: a month, and a day, below a plot; in the format of g_date_time_format(). */
  return g_date_time_format (day, results->span == SK_SPAN_MONTH ? _ ("%Ob %Y") : _ ("%-d %b"));
}

/* Returns where the next part begins. */
static int
draw_bar_part (const SkAxes *axes, double x, double width, int from, int count, SkColor color)
{
  double y = sk_axes_get_y (axes, from) + (count < 0);

  sk_paint_box (axes->cr, x, y, width, sk_axes_get_y (axes, from + count) + (count < 0) - y, color);
  return from + count;
}

static void
draw_bar (const SkAxes *axes, double middle, double width, const SkOutcomes *outcomes)
{
  double x = round (middle - width / 2);
  int top = draw_bar_part (axes, x, width, 0, outcomes->wins, WON);

  top = draw_bar_part (axes, x, width, top, outcomes->draws, DRAWN);
  draw_bar_part (axes, x, width, top, outcomes->scored, SCORED);
  draw_bar_part (axes, x, width, 0, -outcomes->losses, LOST);
}

static void
draw_results (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Results *results = user_data;
  int low = 0;
  int high = 0;
  SkAxes axes;
  double pitch;

  for (const SkOutcomes *each = results->periods; each < results->periods + SK_N_PERIODS; each++)
    {
      low = MIN (low, -each->losses);
      high = MAX (high, sk_outcomes_count (each) - each->losses);
    }
  axes = sk_axes_draw (area, cr, low, high, FALSE);
  pitch = MAX ((axes.right - axes.left) / (SK_N_PERIODS + 1), 1);

  for (int i = 0; i < SK_N_PERIODS; i++)
    {
      g_autofree char *caption = name_period (results, i);
      double middle = axes.left + pitch * (i + 1);
      int spacing = (int) ceil (sk_paint_enlarge (CAPTION_ROOM, G_MAXSHORT) / pitch);
      gboolean is_cramped = i == SK_N_PERIODS - 1 && pitch < CAPTION_ROOM / 2;

      draw_bar (&axes, middle, round (MIN (pitch * 0.7, WIDEST_BAR)), &results->periods[i]);
      if ((SK_N_PERIODS - 1 - i) % spacing == 0)
        sk_axes_draw_caption (&axes, caption, is_cramped ? axes.right : middle,
                              is_cramped ? 1 : 0.5);
    }
}

static void
add_to_key (GtkBox *key, const char *title, const char *style, int count)
{
  GtkWidget *entry;
  GtkWidget *swatch;
  GtkWidget *label;

  if (count == 0)
    return;

  entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  swatch = g_object_new (ADW_TYPE_BIN, "css-name", "swatch", "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (swatch, style);
  gtk_box_append (GTK_BOX (entry), swatch);
  label = sk_line_new (title, "small-print");
  /* The key is centred, so it gets no more room than it asks for. */
  gtk_label_set_max_width_chars (GTK_LABEL (label), -1);
  gtk_box_append (GTK_BOX (entry), label);
  gtk_box_append (key, entry);
}

GtkWidget *
sk_results_plot_new (const char *name, const SkStatistics *statistics)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkBox *key = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
  Results results = { .span = statistics->span };

  memcpy (results.periods, statistics->periods, sizeof results.periods);
  memcpy (results.starts, statistics->starts, sizeof results.starts);
  add_to_key (key, _ ("Won"), "won", statistics->total.wins);
  add_to_key (key, _ ("Drawn"), "drawn", statistics->total.draws);
  add_to_key (key, _ ("Lost"), "lost", statistics->total.losses);
  add_to_key (key, _ ("For points"), "scored", statistics->total.scored);
  gtk_box_append (GTK_BOX (box), sk_plot_new (name, draw_results, &results, sizeof results));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (key));
  return box;
}

/* Series */

static SkVector
place_sample (const SkAxes *axes, const SkSeries *series, int index)
{
  return sk_vector (axes->left + (axes->right - axes->left) * (index + 0.5) / series->count,
                    sk_axes_get_y (axes, series->values[index]) + 0.5);
}

static void
trace_series (const SkAxes *axes, const SkSeries *series)
{
  for (int i = 0; i < series->count; i++)
    cairo_line_to (axes->cr, place_sample (axes, series, i).x, place_sample (axes, series, i).y);
}

static void
draw_dates (const SkAxes *axes, const SkSeries *series)
{
  g_autofree char *first = sk_progress_format_date (series->times[0]);
  g_autofree char *last = sk_progress_format_date (series->times[series->count - 1]);

  sk_axes_draw_caption (axes, last, axes->right, 1);
  if (!g_str_equal (first, last))
    sk_axes_draw_caption (axes, first, axes->left, 0);
}

static void
draw_line (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Line *line = user_data;
  const SkSeries *series = &line->series;
  int low = 0;
  int high = line->is_percent ? 100 : 0;
  SkAxes axes;

  for (int i = 0; i < series->count; i++)
    {
      low = MIN (low, series->values[i]);
      high = MAX (high, series->values[i]);
    }
  axes = sk_axes_draw (area, cr, low, high, line->is_percent);
  draw_dates (&axes, series);

  trace_series (&axes, series);
  cairo_line_to (cr, place_sample (&axes, series, series->count - 1).x, sk_axes_get_y (&axes, 0));
  cairo_line_to (cr, place_sample (&axes, series, 0).x, sk_axes_get_y (&axes, 0));
  sk_paint_fill (cr, SCORED, 0.14);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  trace_series (&axes, series);
  sk_paint_stroke (cr, SCORED, 1, 2);
  for (int i = 0; i < series->count; i++)
    sk_path_circle (cr, place_sample (&axes, series, i), series->count * 12 < width ? 3.5 : 2);
  sk_paint_fill (cr, SCORED, 1);
}

GtkWidget *
sk_series_plot_new (const char *name, const SkSeries *series, gboolean is_percent)
{
  return sk_plot_new (name, draw_line, &(Line){ *series, is_percent }, sizeof (Line));
}

/* Shares */

static void
draw_shares (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const SkOutcomes *outcomes = user_data;
  double unit = (double) width / MAX (sk_outcomes_count (outcomes), 1);

  sk_path_rounded (cr, 0, 0, width, height, height / 2.0);
  cairo_clip (cr);
  sk_paint_box (cr, 0, 0, width, height, LOST);
  sk_paint_box (cr, 0, 0, round (unit * (outcomes->wins + outcomes->draws)), height, DRAWN);
  sk_paint_box (cr, 0, 0, round (unit * outcomes->wins), height, WON);
}

GtkWidget *
sk_share_bar_new (const SkOutcomes *outcomes)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 8, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_shares,
                                  g_memdup2 (outcomes, sizeof *outcomes), g_free);
  return area;
}
