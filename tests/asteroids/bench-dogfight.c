/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fairness, the computer's levels, the cost of a tick and the size of views in a dogfight.
 * docs/performance.md says what each figure means. It fails if a goal is missed.
 *
 * Arguments, both optional: the matches in each series, and a word in the names of those to run. */

#include "core/message.h"
#include "core/referee.h"
#include "games/asteroids/arena/dogfight.h"
#include "games/asteroids/arena/game.h"

#include <string.h>
#include <time.h>

#define VIEWS_PER_SECOND 30

static int n_matches = 500;
static gboolean has_missed;

static const char *
judge (gboolean is_met)
{
  has_missed |= !is_met;
  return is_met ? "" : "  MISSED";
}

/* The seeds go through the arenas in turn. */
static SkSetup
make_setup (int seed, int n_seats, SkLevel level)
{
  SkSetup setup = sk_setup_new (&sk_dogfight_game);

  setup.seed = seed;
  setup.n_seats = n_seats;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = level;
  return setup;
}

/* Adds to @wins each seat's share of the first place. A person only holds fire. */
static void
play (const SkSetup *setup, double *wins)
{
  g_autoptr (SkReferee) referee = sk_referee_new (setup);
  g_autoptr (JsonObject) fire = sk_json_new_message ("move");
  const int *places = sk_referee_get_state (referee)->ranking;
  int n_first = 0;

  json_object_set_int_member (fire, "buttons", SK_BUTTON_FIRE);
  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->levels[seat] == SK_LEVEL_HUMAN)
      sk_referee_move (referee, seat, fire, NULL);
  while (sk_referee_is_ticking (referee))
    sk_referee_tick (referee);

  for (int seat = 0; seat < setup->n_seats; seat++)
    n_first += places[seat] == 1;
  for (int seat = 0; seat < setup->n_seats; seat++)
    wins[seat] += places[seat] == 1 ? 1.0 / n_first : 0;
}

static void
report_places (const char *name, int n_seats, int n_teams)
{
  double wins[SK_MAX_SEATS] = { 0 };
  double worst = 0;

  for (int i = 0; i < n_matches; i++)
    {
      SkSetup setup = make_setup (i, n_seats, SK_LEVEL_NORMAL);

      sk_setup_deal_teams (&setup, n_teams);
      play (&setup, wins);
    }
  g_print ("%s, wins as a share of the fair one:", name);
  for (int seat = 0; seat < (n_teams > 0 ? n_teams : n_seats); seat++)
    {
      double share = wins[seat] * n_seats / n_matches;

      g_print (" %.2f", share);
      worst = fmax (worst, fabs (share - 1));
    }
  g_print ("%s\n", judge (worst <= 0.2));
}

static void
measure_places (void)
{
  report_places ("Eight alone", 8, 0);
}

static void
measure_teams (void)
{
  report_places ("Four against four", 8, 2);
}

/* Half of the seats have each level, and change over from match to match. */
static void
report_level (SkLevel level, int n_seats)
{
  double won = 0;

  for (int i = 0; i < n_matches; i++)
    {
      SkSetup setup = make_setup (i, n_seats, level - 1);
      double wins[SK_MAX_SEATS] = { 0 };

      for (int seat = i % 2; seat < n_seats; seat += 2)
        setup.levels[seat] = level;
      play (&setup, wins);
      for (int seat = i % 2; seat < n_seats; seat += 2)
        won += wins[seat];
    }
  g_print ("%s beats %s among %d in %.1f%%%s\n", sk_level_to_string (level),
           sk_level_to_string (level - 1), n_seats, 100 * won / n_matches,
           judge (won >= 0.7 * n_matches));
}

static void
measure_levels (void)
{
  for (int n_seats = 2; n_seats <= SK_MAX_SEATS; n_seats *= 4)
    {
      report_level (SK_LEVEL_NORMAL, n_seats);
      report_level (SK_LEVEL_HARD, n_seats);
    }
}

static void
measure_standing (void)
{
  for (int n_seats = 2; n_seats <= SK_MAX_SEATS; n_seats *= 4)
    {
      double won = 0;

      for (int i = 0; i < n_matches; i++)
        {
          SkSetup setup = make_setup (i, n_seats, SK_LEVEL_NORMAL);
          double wins[SK_MAX_SEATS] = { 0 };

          setup.levels[i % n_seats] = SK_LEVEL_HUMAN;
          play (&setup, wins);
          won += wins[i % n_seats];
        }
      g_print ("Standing and firing wins among %d in %.1f%%%s\n", n_seats, 100 * won / n_matches,
               judge (won < 0.02 * n_matches));
    }
}

static gsize
weigh_view (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, SK_NO_SEAT);
  g_autoptr (GBytes) line = sk_message_to_bytes (view);

  return g_bytes_get_size (line);
}

static void
report_match (const SkSetup *setup)
{
  g_autoptr (SkReferee) referee = sk_referee_new (setup);
  const SkDogfight *dogfight = (SkDogfight *) sk_referee_get_state (referee);
  const SkSpaceArena *arena = &dogfight->arena;
  double n_bytes = 0;
  gsize largest = 0;
  clock_t used = 0;
  int n_kills = 0;
  int n_deaths = 0;
  double rate;
  double cost;

  while (sk_referee_is_ticking (referee))
    {
      clock_t start = clock ();
      gsize size;

      for (int i = 0; i < SK_TICKS_PER_SECOND / VIEWS_PER_SECOND; i++)
        sk_referee_tick (referee);
      used += clock () - start;
      size = arena->tick > 0 ? weigh_view (referee) : 0;
      n_bytes += size;
      largest = MAX (largest, size);
    }
  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      n_kills += dogfight->kills[seat];
      n_deaths += dogfight->deaths[seat];
    }

  rate = n_bytes / 1000 / (arena->tick * SK_SPACE_TICK);
  cost = 1e3 * used / CLOCKS_PER_SEC / arena->tick;
  g_print ("%-6s %-16s %.3f ms a tick, %.1f KB/s, largest view %zu B, %d kills, %d accidents%s\n",
           sk_level_to_string (setup->levels[0]), sk_dogfight_get_arena_title (arena->layout.kind),
           cost, rate, largest, n_kills, n_deaths - n_kills, judge (cost <= 0.2 && rate <= 30));
}

static void
measure_cost (void)
{
  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    for (int seed = 0; seed < SK_N_LAYOUTS; seed++)
      {
        SkSetup setup = make_setup (seed, SK_MAX_SEATS, level);

        report_match (&setup);
      }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*measure) (void);
  } series[] = {
    { "cost", measure_cost },     { "places", measure_places },     { "teams", measure_teams },
    { "levels", measure_levels }, { "standing", measure_standing },
  };

  if (argc > 1)
    n_matches = MAX ((int) g_ascii_strtoll (argv[1], NULL, 10), 1);
  for (guint i = 0; i < G_N_ELEMENTS (series); i++)
    if (argc < 3 || strstr (series[i].name, argv[2]) != NULL)
      series[i].measure ();
  return has_missed;
}
