/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/progress/daily.h"

#include "games/games.h"

#include <glib/gi18n.h>

#define PREFIX "daily-"

#define POINTS(game_id, mode_id, limit)                                                            \
  {                                                                                                \
    .game = game_id, .mode = mode_id, .is_alone = TRUE, .limits = { limit }                        \
  }
#define WIN(game_id, mode_id, rivals)                                                              \
  {                                                                                                \
    .game = game_id, .mode = mode_id, .needs_win = TRUE, .n_rivals = rivals,                       \
    .level = SK_LEVEL_NORMAL                                                                       \
  }

/* All are real-time games: of a board game, one could learn the seed's answer by heart. Eight, so
 * that none is tied to a day of the week. A mode may stand here only once. */
static const SkDaily dailies[] = {
  { POINTS ("anti-aircraft", "raid", SK_AT_LEAST ("score", 400)),
    N_ ("Score 400 points in a raid") },
  { POINTS ("asteroids", "storm", SK_AT_LEAST ("score", 12000)),
    N_ ("Score 12,000 points in the storm") },
  { WIN ("tank-wars", "free-for-all", 5), N_ ("Win a free-for-all against 5 tanks") },
  { POINTS ("anti-aircraft", "defence", SK_AT_LEAST ("score", 5000)),
    N_ ("Score 5,000 points defending the village") },
  { POINTS ("asteroids", "classic", SK_AT_LEAST ("score", 15000)),
    N_ ("Score 15,000 points in classic Asteroids") },
  { WIN ("asteroids", "dogfight", 3), N_ ("Win a dogfight against 3 ships") },
  { POINTS ("anti-aircraft", "classic", SK_AT_LEAST ("score", 150)),
    N_ ("Score 150 points with thirty bullets") },
  { WIN ("tank-wars", "last-tank", 3), N_ ("Outlast 3 tanks, and win the match") },
};

/* The days since the year 1, or 0 for a @day that is no date. */
static guint
count_days (int day)
{
  GDate date;

  if (day < 0 || day / 10000 > G_MAXUINT16
      || !g_date_valid_dmy (day % 100, day / 100 % 100, day / 10000))
    return 0;
  g_date_clear (&date, 1);
  g_date_set_dmy (&date, day % 100, day / 100 % 100, day / 10000);
  return g_date_get_julian (&date);
}

int
sk_day_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_get_year (now) * 10000 + g_date_time_get_month (now) * 100
         + g_date_time_get_day_of_month (now);
}

const SkDaily *
sk_daily_for_day (int day)
{
  return &dailies[count_days (day) % G_N_ELEMENTS (dailies)];
}

SkMatchRequest
sk_daily_make_request (int day)
{
  const SkGoal *goal = &sk_daily_for_day (day)->goal;
  const SkGame *game = sk_game_find (sk_games, goal->game, goal->mode);
  SkMatchRequest request = {
    .setup = sk_setup_new_for_mode (game, sk_game_find_mode (game, goal->mode)),
    .has_seed = TRUE,
    .play_mode = SK_PLAY_SOLO,
    .day = day,
    .level = goal->level,
  };

  request.setup.seed = (guint64) day;
  request.setup.n_seats = 1 + goal->n_rivals;
  return request;
}

int
sk_daily_get_day (const SkResult *result)
{
  const char *word = strstr (result->variant, PREFIX);
  gint64 day = word != NULL ? g_ascii_strtoll (word + strlen (PREFIX), NULL, 10) : 0;

  return day > 0 && day <= G_MAXINT ? (int) day : 0;
}

/* The day whose challenge @result met, or 0. It goes by the result's own mode, so that a later
 * release may change the order and break no streak. */
static int
find_day_met (const SkResult *result)
{
  int day = sk_daily_get_day (result);

  for (gsize i = 0; i < G_N_ELEMENTS (dailies) && day > 0; i++)
    if (sk_goal_is_met (&dailies[i].goal, result))
      return day;
  return 0;
}

static void
add_day (GHashTable *days, const SkResult *result)
{
  guint day = result != NULL ? count_days (find_day_met (result)) : 0;

  if (day > 0)
    g_hash_table_add (days, GUINT_TO_POINTER (day));
}

static int
count_back (GHashTable *days, guint last)
{
  guint count = 0;

  while (g_hash_table_contains (days, GUINT_TO_POINTER (last - count)))
    count++;
  return (int) count;
}

SkDailyRecord
sk_daily_get_record (const GPtrArray *history, const SkResult *result, int day)
{
  g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);
  guint today = count_days (day);
  SkDailyRecord record = { 0 };
  GHashTableIter iter;
  gpointer done;

  add_day (days, result);
  for (guint i = 0; i < history->len; i++)
    add_day (days, history->pdata[i]);

  record.is_done = g_hash_table_contains (days, GUINT_TO_POINTER (today));
  record.streak = count_back (days, record.is_done ? today : today - 1);
  g_hash_table_iter_init (&iter, days);
  while (g_hash_table_iter_next (&iter, &done, NULL))
    if (!g_hash_table_contains (days, GUINT_TO_POINTER (GPOINTER_TO_UINT (done) + 1)))
      record.longest_streak =
          MAX (record.longest_streak, count_back (days, GPOINTER_TO_UINT (done)));
  return record;
}
