/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/statistics-view.h"

#include "app/pages/progress/plots.h"
#include "app/widgets/columns.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define SPACING 10
#define MOST_RIVALS 60

/* It takes the focus, so that keys and gamepads can go through the page. */
static GtkBox *
create_card (const char *name, const char *description, const char *style)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_GROUP, "focusable", TRUE, NULL);

  gtk_widget_add_css_class (card, "statistic");
  gtk_widget_add_css_class (card, style);
  sk_widget_set_name (card, name);
  sk_compat_set_description (card, description);
  return GTK_BOX (card);
}

static void
add_total (SkColumns *totals, const char *title, char *owned_value)
{
  g_autofree char *value = owned_value;
  GtkBox *card = create_card (title, value, "total");
  GtkWidget *caption = sk_label_new (title, "small-print");

  gtk_label_set_max_width_chars (GTK_LABEL (caption), 10);
  gtk_box_append (card, sk_line_new (value, "value"));
  gtk_box_append (card, caption);
  sk_columns_append (totals, GTK_WIDGET (card));
}

static char *
describe_duration (gint64 seconds)
{
  int minutes = (int) MIN ((seconds + 30) / 60, G_MAXINT);

  /* Translators: hours and minutes; then minutes alone. */
  return minutes >= 60 ? g_strdup_printf (_ ("%d h %d min"), minutes / 60, minutes % 60)
                       : g_strdup_printf (_ ("%d min"), minutes);
}

static GtkWidget *
create_totals (const SkStatistics *statistics, int longest_daily_streak)
{
  const SkOutcomes *total = &statistics->total;
  int n_decided = sk_outcomes_count (total) - total->scored;
  SkColumns *totals = sk_columns_new (120, 5, SPACING);

  add_total (totals, _ ("Played"), g_strdup_printf ("%d", sk_outcomes_count (total)));
  add_total (totals, _ ("Time Played"), describe_duration (statistics->seconds));
  if (n_decided > 0)
    {
      add_total (totals, _ ("Won"),
                 g_strdup_printf (_ ("%d%%"), (int) (100.0 * total->wins / n_decided + 0.5)));
      add_total (totals, _ ("Most Wins in a Row"), g_strdup_printf ("%d", statistics->longest_run));
    }
  if (longest_daily_streak > 0)
    add_total (totals, _ ("Longest Daily Streak"), g_strdup_printf ("%d", longest_daily_streak));
  return GTK_WIDGET (totals);
}

static GtkWidget *
frame_plot (const char *title, const char *summary, GtkWidget *plot)
{
  GtkBox *card = create_card (title, summary, "framed");

  gtk_box_append (card, sk_line_new (title, "heading"));
  gtk_box_append (card, sk_line_new (summary, "small-print"));
  gtk_box_append (card, plot);
  return GTK_WIDGET (card);
}

static GtkWidget *
create_results (const SkStatistics *statistics)
{
  const char *const titles[] = {
    [SK_SPAN_DAY] = _ ("Results by Day"),
    [SK_SPAN_WEEK] = _ ("Results by Week"),
    [SK_SPAN_MONTH] = _ ("Results by Month"),
  };
  const SkOutcomes *total = &statistics->total;
  g_autofree char *summary =
      total->scored < sk_outcomes_count (total)
          ? sk_wording_describe_record (total->wins, total->losses, total->draws)
          : g_strdup_printf (ngettext ("%d game", "%d games", total->scored), total->scored);

  return frame_plot (titles[statistics->span], summary,
                     sk_results_plot_new (titles[statistics->span], statistics));
}

static GtkWidget *
create_series (const char *title, const SkSeries *series, gboolean is_percent)
{
  double sum = 0;
  int best = G_MININT;
  g_autofree char *count =
      g_strdup_printf (ngettext ("Last %d game", "Last %d games", series->count), series->count);
  g_autofree char *figures = NULL;
  g_autoptr (GString) summary = g_string_new (count);

  for (int i = 0; i < series->count; i++)
    {
      sum += series->values[i];
      best = MAX (best, series->values[i]);
    }
  figures = g_strdup_printf (is_percent ? _ ("average %d%%, best %d%%") : _ ("average %d, best %d"),
                             (int) (sum / series->count + 0.5), best);
  sk_wording_append (summary, figures);
  return frame_plot (title, summary->str, sk_series_plot_new (title, series, is_percent));
}

static GtkWidget *
create_all_series (const SkStatistics *statistics)
{
  guint count = statistics->scores->len + (statistics->accuracy.count > 0);
  SkColumns *plots = sk_columns_new (340, count > 1 ? 2 : 1, SPACING);

  if (statistics->accuracy.count > 0)
    sk_columns_append (plots, create_series (_ ("Accuracy"), &statistics->accuracy, TRUE));
  for (guint i = 0; i < statistics->scores->len; i++)
    {
      const SkSeries *series = &g_array_index (statistics->scores, SkSeries, i);
      g_autofree char *title = sk_wording_name_mode (series->game, series->mode);

      sk_columns_append (plots, create_series (title, series, FALSE));
    }
  gtk_widget_set_visible (GTK_WIDGET (plots), count > 0);
  return GTK_WIDGET (plots);
}

static GtkWidget *
create_rival (const SkRival *rival)
{
  const SkOutcomes *outcomes = &rival->outcomes;
  g_autofree char *name = rival->name != NULL ? g_strdup (rival->name)
                                              : g_strdup_printf (_ ("Computer (%s)"),
                                                                 sk_level_get_title (rival->level));
  g_autofree char *record =
      sk_wording_describe_record (outcomes->wins, outcomes->losses, outcomes->draws);
  GtkBox *card = create_card (name, record, "rival");

  gtk_box_set_spacing (card, 3);
  gtk_box_append (card, sk_line_new (name, "heading"));
  gtk_box_append (card, sk_share_bar_new (outcomes));
  gtk_box_append (card, sk_line_new (record, "small-print"));
  return GTK_WIDGET (card);
}

static void
add_rivals (GtkBox *view, const GArray *rivals)
{
  SkColumns *cards;

  if (rivals->len == 0)
    return;

  cards = sk_columns_new (220, 4, SPACING);
  for (guint i = 0; i < MIN (rivals->len, MOST_RIVALS); i++)
    sk_columns_append (cards, create_rival (&g_array_index (rivals, SkRival, i)));
  gtk_box_append (view, sk_label_new (_ ("Rivals"), "title-4"));
  gtk_box_append (view, sk_label_new (_ ("In a match of many, you beat whoever came after you."),
                                      "small-print"));
  gtk_box_append (view, GTK_WIDGET (cards));
}

GtkWidget *
sk_statistics_view_new (const SkStatistics *statistics, int longest_daily_streak)
{
  GtkBox *view = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));

  gtk_box_append (view, create_totals (statistics, longest_daily_streak));
  gtk_box_append (view, create_results (statistics));
  add_rivals (view, statistics->rivals);
  gtk_box_append (view, create_all_series (statistics));
  return GTK_WIDGET (view);
}
