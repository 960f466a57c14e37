/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/result-summary.h"

struct SkResultSummary
{
  /* From a game to its SkRecord. */
  GHashTable *records;
  /* From the name of a ranking to its results, the best first. */
  GHashTable *rankings;
  GQueue history;
};

SkResultSummary *
sk_result_summary_new (void)
{
  SkResultSummary *self = g_new0 (SkResultSummary, 1);

  self->records = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->rankings =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  return self;
}

void
sk_result_summary_free (SkResultSummary *self)
{
  g_hash_table_unref (self->records);
  g_hash_table_unref (self->rankings);
  g_queue_clear_full (&self->history, (GDestroyNotify) sk_result_unref);
  g_free (self);
}

static void
add_to_record (SkResultSummary *self, const SkResult *result)
{
  SkRecord *record = g_hash_table_lookup (self->records, result->game);

  if (record == NULL)
    {
      record = g_new0 (SkRecord, 1);
      g_hash_table_insert (self->records, g_strdup (result->game), record);
    }
  record->played++;
  record->wins += result->outcome == SK_OUTCOME_WON;
  record->losses += result->outcome == SK_OUTCOME_LOST;
  record->draws += result->outcome == SK_OUTCOME_DRAWN;
  if (result->outcome == SK_OUTCOME_SCORED && *result->variant == '\0')
    record->best_score = MAX (record->best_score, result->score);
}

static char *
name_ranking (const char *game, const char *mode, const char *variant)
{
  return g_strjoin ("\n", game, mode, variant != NULL ? variant : "", NULL);
}

static gboolean
beats (const SkResult *result, const SkResult *other)
{
  if (result->score != other->score)
    return result->score > other->score;
  return result->tiebreak < other->tiebreak;
}

static void
add_to_ranking (SkResultSummary *self, SkResult *result)
{
  g_autofree char *name = name_ranking (result->game, result->mode, result->variant);
  GPtrArray *ranking = g_hash_table_lookup (self->rankings, name);
  guint place = 0;

  if (ranking == NULL)
    {
      ranking = sk_result_list_new ();
      g_hash_table_insert (self->rankings, g_steal_pointer (&name), ranking);
    }
  while (place < ranking->len && !beats (result, ranking->pdata[place]))
    place++;
  g_ptr_array_insert (ranking, place, g_atomic_rc_box_acquire (result));
  g_ptr_array_set_size (ranking, MIN (ranking->len, SK_BEST_SCORES));
}

void
sk_result_summary_add (SkResultSummary *self, const GPtrArray *results)
{
  for (guint i = 0; i < results->len; i++)
    {
      SkResult *result = results->pdata[i];

      if (result->outcome != SK_OUTCOME_SHARED && result->outcome != SK_OUTCOME_WATCHED)
        add_to_record (self, result);
      if (result->outcome == SK_OUTCOME_SCORED)
        add_to_ranking (self, result);
      g_queue_push_head (&self->history, g_atomic_rc_box_acquire (result));
    }
}

SkRecord
sk_result_summary_get_record (const SkResultSummary *self, const char *game)
{
  const SkRecord *record = g_hash_table_lookup (self->records, game);

  return record != NULL ? *record : (SkRecord){ 0 };
}

GPtrArray *
sk_result_summary_list_best (const SkResultSummary *self, const char *game, const char *mode,
                             const char *variant)
{
  g_autofree char *name = name_ranking (game, mode, variant);
  const GPtrArray *ranking = g_hash_table_lookup (self->rankings, name);
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; ranking != NULL && i < ranking->len; i++)
    g_ptr_array_add (list, ranking->pdata[i]);
  return list;
}

GPtrArray *
sk_result_summary_list_history (const SkResultSummary *self)
{
  GPtrArray *list = g_ptr_array_sized_new (self->history.length);

  for (const GList *link = self->history.head; link != NULL; link = link->next)
    g_ptr_array_add (list, link->data);
  return list;
}
