/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/history/history-row.h"

#include "app/pages/cup/entries.h"
#include "app/pages/history/past-party.h"
#include "app/pages/match/outcome.h"
#include "app/pages/replay/replay-button.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/widgets/ranking-view.h"
#include "app/widgets/stars.h"
#include "app/wording.h"
#include "client/progress/daily.h"
#include "client/progress/missions.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

#define STAR_SIZE 16

static char *
describe_time (gint64 time)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (time);

  /* Translators: when a match ended, in the format of g_date_time_format(). */
  return moment != NULL ? g_date_time_format (moment, _ ("%-d %b %Y, %H:%M")) : NULL;
}

static char *
describe_match (const SkResult *result, const SkMode *mode)
{
  g_autofree char *time = describe_time (result->finished_at);
  g_autofree char *reason = sk_outcome_explain (result);
  GString *line = g_string_new (NULL);

  /* The ranking of a party lists its computers. */
  for (int seat = 0; seat < result->n_seats; seat++)
    if (mode == NULL || !mode->is_new || result->levels[seat] == SK_LEVEL_HUMAN)
      sk_text_append (line, ", ", result->names[seat]);
  sk_wording_append (line, reason);
  sk_wording_append (line, sk_daily_get_day (result) != 0 ? _ ("Daily Challenge") : NULL);
  sk_wording_append (line, result->outcome == SK_OUTCOME_WATCHED ? _ ("You watched") : NULL);
  sk_wording_append (line, time);
  return g_string_free (line, FALSE);
}

static GtkWidget *
create_outcome (const SkResult *result, const SkGameUi *ui)
{
  g_autofree char *place = sk_outcome_describe_place (result);
  g_autofree char *text =
      result->outcome == SK_OUTCOME_SCORED
              || (result->outcome == SK_OUTCOME_WATCHED && ui != NULL && ui->game->keeps_scores)
          ? g_strdup_printf (ngettext ("%d Point", "%d Points", result->score), result->score)
          : sk_outcome_get_title (result);
  GtkWidget *label = sk_label_new (place != NULL ? place : text, "heading");

  if (result->outcome == SK_OUTCOME_WON)
    gtk_widget_add_css_class (label, "success");
  return label;
}

/* The name of the mission of @result, which @mode has, and its stars. */
static GtkWidget *
create_mission_outcome (const SkResult *result, const SkMode *mode)
{
  const SkChoice *mission = &mode->options[0].choices[sk_result_get_mission (result) - 1];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), sk_stars_new (result->score, STAR_SIZE));
  gtk_box_append (GTK_BOX (box), sk_label_new (_ (mission->title), "heading"));
  return box;
}

/* Its rows are made when it is first opened. */
static void
on_ranking_expanded (GtkExpander *expander, GParamSpec *property, const SkResult *result)
{
  if (gtk_expander_get_child (expander) == NULL)
    gtk_expander_set_child (expander, sk_ranking_view_new (result, NULL));
}

static void
free_result (gpointer result, GClosure *closure)
{
  sk_result_unref (result);
}

static GtkWidget *
add_ranking (GtkWidget *row, const SkResult *result)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *expander = sk_expander_new (_ ("Ranking"), NULL);

  g_signal_connect_data (expander, "notify::expanded", G_CALLBACK (on_ranking_expanded),
                         sk_result_copy (result), free_result, 0);
  gtk_widget_add_css_class (expander, "history-ranking");
  gtk_box_append (GTK_BOX (box), row);
  gtk_box_append (GTK_BOX (box), expander);
  return box;
}

static GtkWidget *
create_match_row (SkReplayStore *replays, const SkResult *result)
{
  const SkGameUi *ui = sk_game_ui_find (result->game, result->mode);
  const SkMode *mode = ui != NULL ? sk_game_find_mode (ui->game, result->mode) : NULL;
  int mission = sk_result_get_mission (result);
  g_autofree char *title = sk_wording_name_mode (result->game, result->mode);
  g_autofree char *subtitle = describe_match (result, mode);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  if (mission > 0 && mode != NULL && mission <= sk_mode_count_missions (mode))
    gtk_box_append (texts, create_mission_outcome (result, mode));
  else
    gtk_box_append (texts, create_outcome (result, ui));
  gtk_box_append (texts, sk_label_new (title, NULL));
  gtk_box_append (texts, sk_label_new (subtitle, "small-print"));
  gtk_box_append (row, sk_cover_thumbnail_new (ui, mode));
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_box_append (row, sk_replay_button_new (replays, result));
  gtk_widget_add_css_class (GTK_WIDGET (row), "history-row");
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                       mode != NULL && mode->is_new ? add_ranking (GTK_WIDGET (row), result)
                                                    : GTK_WIDGET (row),
                       "activatable", FALSE, NULL);
}

GtkWidget *
sk_history_row_new (SkReplayStore *replays, const SkResult *result)
{
  g_autofree char *time = describe_time (result->finished_at);

  if (g_str_equal (result->game, SK_CUP_RESULT))
    return sk_cup_result_row_new (result, time);
  return create_match_row (replays, result);
}

GtkWidget *
sk_history_row_new_for_entry (const SkArchiveEntry *entry)
{
  g_autofree char *time = describe_time (entry->time);

  return sk_past_party_row_new (entry, time);
}
