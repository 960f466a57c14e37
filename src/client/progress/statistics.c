/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/progress/statistics.h"

#include "client/cup-model.h"
#include "client/progress/goal.h"
#include "client/progress/missions.h"

#include <string.h>

int
sk_outcomes_count (const SkOutcomes *self)
{
  return self->wins + self->draws + self->losses + self->scored;
}

static void
add_outcome (SkOutcomes *outcomes, SkOutcome outcome)
{
  outcomes->wins += outcome == SK_OUTCOME_WON;
  outcomes->draws += outcome == SK_OUTCOME_DRAWN;
  outcomes->losses += outcome == SK_OUTCOME_LOST;
  outcomes->scored += outcome == SK_OUTCOME_SCORED;
}

static gboolean
counts (const SkResult *result, const char *game)
{
  return result->own_seat != SK_NO_SEAT && result->outcome != SK_OUTCOME_SHARED
         && result->outcome != SK_OUTCOME_WATCHED && !g_str_equal (result->game, SK_CUP_RESULT)
         && (game == NULL || g_str_equal (result->game, game));
}

/* Results over time */

/* A time that no calendar holds, from a file that was edited, counts as long ago. */
static GDate
get_date (const SkResult *result)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (result->finished_at);
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, 1);
  if (moment != NULL)
    g_date_set_dmy (&date, g_date_time_get_day_of_month (moment), g_date_time_get_month (moment),
                    g_date_time_get_year (moment));
  return date;
}

static void
set_periods (SkStatistics *self, SkSpan span, const GDate *today)
{
  GDate start = *today;

  self->span = span;
  if (span == SK_SPAN_WEEK)
    g_date_subtract_days (&start, g_date_get_weekday (today) - G_DATE_MONDAY);
  else if (span == SK_SPAN_MONTH)
    g_date_set_day (&start, 1);

  for (int i = SK_N_PERIODS - 1; i >= 0; i--)
    {
      self->starts[i] = start;
      if (span == SK_SPAN_MONTH)
        g_date_subtract_months (&start, 1);
      else
        g_date_subtract_days (&start, span == SK_SPAN_WEEK ? 7 : 1);
    }
}

static void
fill_periods (SkStatistics *self, const GPtrArray *results, const GDate *today)
{
  GDate first = results->len > 0 ? get_date (results->pdata[results->len - 1]) : *today;

  set_periods (self, SK_SPAN_DAY, today);
  while (self->span < SK_SPAN_MONTH && g_date_compare (&first, &self->starts[0]) < 0)
    set_periods (self, self->span + 1, today);

  for (guint i = 0; i < results->len; i++)
    {
      const SkResult *result = results->pdata[i];
      GDate date = get_date (result);
      int period = SK_N_PERIODS - 1;

      while (period >= 0 && g_date_compare (&date, &self->starts[period]) < 0)
        period--;
      if (period >= 0)
        add_outcome (&self->periods[period], result->outcome);
    }
}

/* Series */

static void
prepend_sample (SkSeries *series, int value, gint64 time)
{
  if (series->count == SK_MOST_SAMPLES)
    return;
  memmove (series->values + 1, series->values, series->count * sizeof *series->values);
  memmove (series->times + 1, series->times, series->count * sizeof *series->times);
  series->values[0] = value;
  series->times[0] = time;
  series->count++;
}

static SkSeries *
ensure_series (GArray *all, const SkResult *result)
{
  const SkSeries fresh = { .game = result->game, .mode = result->mode };

  for (guint i = 0; i < all->len; i++)
    {
      SkSeries *series = &g_array_index (all, SkSeries, i);

      if (g_str_equal (series->game, result->game) && g_str_equal (series->mode, result->mode))
        return series;
    }
  g_array_append_val (all, fresh);
  return &g_array_index (all, SkSeries, all->len - 1);
}

static void
add_samples (SkStatistics *self, const SkResult *result)
{
  int accuracy;

  if (sk_result_find_figure (result, "accuracy", &accuracy))
    prepend_sample (&self->accuracy, accuracy, result->finished_at);
  if (result->outcome == SK_OUTCOME_SCORED && result->n_seats == 1
      && !sk_result_has_variant (result, "slow") && sk_result_get_mission (result) == 0)
    prepend_sample (ensure_series (self->scores, result), result->score, result->finished_at);
}

/* Rivals */

/* @indices has the place in the list, from 1, of each person's name and of each level. */
static SkRival *
ensure_rival (GArray *rivals, GHashTable *indices, const char *name, SkLevel level)
{
  const SkRival fresh = { .name = level == SK_LEVEL_HUMAN ? name : NULL, .level = level };
  g_autofree char *folded = g_utf8_casefold (level == SK_LEVEL_HUMAN ? name : "", -1);
  g_autofree char *key = g_strdup_printf ("%d%s", level, folded);

  if (!g_hash_table_contains (indices, key))
    {
      g_array_append_val (rivals, fresh);
      g_hash_table_insert (indices, g_strdup (key), GUINT_TO_POINTER (rivals->len));
    }
  return &g_array_index (rivals, SkRival,
                         GPOINTER_TO_UINT (g_hash_table_lookup (indices, key)) - 1);
}

/* Of several computers of one level, the best stands for all, so that a match counts once. */
static gboolean
is_outdone (const SkResult *result, int seat)
{
  for (int other = 0; other < result->n_seats; other++)
    if (result->levels[seat] != SK_LEVEL_HUMAN && result->levels[other] == result->levels[seat]
        && sk_result_is_rival (result, other)
        && result->places[other] * SK_MAX_SEATS + other
               < result->places[seat] * SK_MAX_SEATS + seat)
      return TRUE;
  return FALSE;
}

static void
add_rivals (GArray *rivals, GHashTable *indices, const SkResult *result)
{
  int own = result->places[result->own_seat];

  for (int seat = 0; seat < result->n_seats && result->outcome != SK_OUTCOME_SCORED; seat++)
    if (sk_result_is_rival (result, seat) && !is_outdone (result, seat))
      add_outcome (
          &ensure_rival (rivals, indices, result->names[seat], result->levels[seat])->outcomes,
          own < result->places[seat]   ? SK_OUTCOME_WON
          : own > result->places[seat] ? SK_OUTCOME_LOST
                                       : SK_OUTCOME_DRAWN);
}

static int
compare_rivals (gconstpointer a, gconstpointer b)
{
  return sk_outcomes_count (&((const SkRival *) b)->outcomes)
         - sk_outcomes_count (&((const SkRival *) a)->outcomes);
}

SkStatistics *
sk_statistics_new (const GPtrArray *history, const char *game, const GDate *today)
{
  SkStatistics *self = g_new0 (SkStatistics, 1);
  g_autoptr (GPtrArray) results = g_ptr_array_new ();
  g_autoptr (GHashTable) indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int run = 0;

  self->scores = g_array_new (FALSE, FALSE, sizeof (SkSeries));
  self->rivals = g_array_new (FALSE, FALSE, sizeof (SkRival));
  for (guint i = 0; i < history->len; i++)
    {
      const SkResult *result = history->pdata[i];

      if (!counts (result, game))
        continue;
      g_ptr_array_add (results, history->pdata[i]);
      add_outcome (&self->total, result->outcome);
      add_samples (self, result);
      add_rivals (self->rivals, indices, result);
      self->seconds += result->seconds;
      if (result->outcome != SK_OUTCOME_SCORED)
        run = result->outcome == SK_OUTCOME_WON ? run + 1 : 0;
      self->longest_run = MAX (self->longest_run, run);
    }
  fill_periods (self, results, today);
  g_array_sort (self->rivals, compare_rivals);
  return self;
}

void
sk_statistics_free (SkStatistics *self)
{
  g_array_unref (self->scores);
  g_array_unref (self->rivals);
  g_free (self);
}
