/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-defence [MATCHES [PART]]: the cost and the balance of Anti-Aircraft's defence. It fails if
 * a goal is missed. docs/performance.md says what each figure means. */

#include "anti-aircraft/matches.h"

#include <stdlib.h>
#include <time.h>

/* A player on the LAN is sent every second view. */
#define TICKS_PER_VIEW 2

static gboolean has_missed;

static const char *
judge (gboolean is_met)
{
  has_missed |= !is_met;
  return is_met ? "" : "  MISSED";
}

static double
get_processor_milliseconds (void)
{
  struct timespec time;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static double
time_tick (const SkGame *game)
{
  SkSetup setup = matches_set_up (game, SK_MAX_SEATS, SK_LEVEL_NORMAL, 1);
  double start = get_processor_milliseconds ();
  g_autoptr (SkReferee) referee = matches_play (&setup, SK_BUTTON_NONE);

  return (get_processor_milliseconds () - start) / matches_get_rules (referee)->tick;
}

static void
measure_cost (int n_matches)
{
  SkSetup setup = matches_set_up (matches_get_quick_game (), SK_MAX_SEATS, SK_LEVEL_NORMAL, 1);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  double tick = time_tick (&sk_air_defence_game);
  double total = 0;
  double second = 0;
  double busiest = 0;
  int n_ticks = 0;

  g_print ("A tick: %.3f ms, and %.3f without the threads%s\n", tick,
           time_tick (matches_get_quick_game ()), judge (tick <= 0.2));
  for (; sk_referee_is_ticking (referee); n_ticks += TICKS_PER_VIEW)
    {
      g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
      g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), view);
      g_autofree char *text = json_to_string (node, FALSE);
      double size = (strlen (text) + 1) / 1e3;

      second = size + (n_ticks % SK_TICKS_PER_SECOND == 0 ? 0 : second);
      busiest = MAX (busiest, second);
      total += size;
      for (int i = 0; i < TICKS_PER_VIEW; i++)
        sk_referee_tick (referee);
    }
  g_print ("Views: %.1f KB a second, and %.1f in the busiest%s\n",
           total * SK_TICKS_PER_SECOND / n_ticks, busiest,
           judge (total * SK_TICKS_PER_SECOND / n_ticks <= 30));
}

/* SK_NO_SEAT after a tie. */
static int
find_winner (const SkSetup *setup, SkButtons buttons)
{
  g_autoptr (SkReferee) referee = matches_play (setup, buttons);

  return sk_referee_get_state (referee)->winner;
}

static void
measure_places (int n_matches)
{
  int wins[SK_MAX_SEATS] = { 0 };
  gboolean is_fair = TRUE;

  for (int seed = 1; seed <= n_matches; seed++)
    {
      SkSetup setup =
          matches_set_up (matches_get_quick_game (), SK_MAX_SEATS, SK_LEVEL_NORMAL, seed);
      int winner = find_winner (&setup, SK_BUTTON_NONE);

      if (winner != SK_NO_SEAT)
        wins[winner]++;
    }

  g_print ("Wins of each starting place, over its fair share:");
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      double share = (double) wins[seat] * SK_MAX_SEATS / n_matches;

      is_fair &= fabs (share - 1) <= 0.2;
      g_print (" %.2f", share);
    }
  g_print ("%s\n", judge (is_fair));
}

static void
measure_levels (int n_matches)
{
  for (SkLevel level = SK_LEVEL_NORMAL; level <= SK_LEVEL_HARD; level++)
    {
      int wins = 0;

      for (int seed = 1; seed <= n_matches; seed++)
        {
          SkSetup setup = matches_set_up (matches_get_quick_game (), SK_MAX_SEATS, level, seed);
          int winner;

          for (int seat = seed % 2; seat < SK_MAX_SEATS; seat += 2)
            setup.levels[seat] = level - 1;
          winner = find_winner (&setup, SK_BUTTON_NONE);
          wins += winner != SK_NO_SEAT && setup.levels[winner] == level;
        }
      g_print ("Four %s against four %s: %.1f%%%s\n", sk_level_to_string (level),
               sk_level_to_string (level - 1), 100.0 * wins / n_matches,
               judge (wins >= 0.7 * n_matches));
    }
}

static void
measure_standing (int n_matches)
{
  int wins = 0;

  for (int seed = 1; seed <= n_matches; seed++)
    {
      SkSetup setup =
          matches_set_up (matches_get_quick_game (), SK_MAX_SEATS, SK_LEVEL_NORMAL, seed);

      setup.levels[seed % SK_MAX_SEATS] = SK_LEVEL_HUMAN;
      wins += find_winner (&setup, SK_BUTTON_FIRE) == seed % SK_MAX_SEATS;
    }
  g_print ("One who only stands and fires: %.1f%%%s\n", 100.0 * wins / n_matches,
           judge (wins < 0.02 * n_matches));
}

static void
measure_village (int n_matches)
{
  n_matches = MAX (n_matches / 10, 1);
  for (int n_seats = 1; n_seats <= SK_MAX_SEATS; n_seats *= 2)
    for (SkLevel level = SK_LEVEL_HUMAN; level <= SK_LEVEL_HARD; level++)
      {
        double saved = 0;
        double waves = 0;
        double seconds = 0;

        for (int seed = 1; seed <= n_matches; seed++)
          {
            SkSetup setup = matches_set_up (matches_get_quick_game (), n_seats, level, seed);
            g_autoptr (SkReferee) referee = matches_play (&setup, SK_BUTTON_FIRE);
            const SkDefence *defence = matches_get_rules (referee);

            saved += sk_defence_count_spare_houses (defence) >= 0;
            waves += sk_defence_count_waves_held (defence);
            seconds += (double) defence->tick / SK_TICKS_PER_SECOND;
          }
        g_print ("%d %s: the village is saved in %.0f%%; %.1f waves, %.0f s\n", n_seats,
                 level == SK_LEVEL_HUMAN ? "standing" : sk_level_to_string (level),
                 100 * saved / n_matches, waves / n_matches, seconds / n_matches);
      }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*measure) (int n_matches);
  } parts[] = {
    { "cost", measure_cost },         { "places", measure_places },   { "levels", measure_levels },
    { "standing", measure_standing }, { "village", measure_village },
  };
  int n_matches = argc > 1 ? (int) strtol (argv[1], NULL, 10) : 500;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc < 3 || g_str_equal (argv[2], parts[i].name))
      parts[i].measure (MAX (n_matches, 1));
  return has_missed;
}
