/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays seeded matches of the modes for two to eight through the referee, with their default
 * options, and checks the goals for fairness, the computer's levels, traffic and processor time. */

#include "core/referee.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/melee/game.h"

#include <time.h>

#define MOST_TICKS (20 * 60 * SK_TICKS_PER_SECOND)
#define VIEWS_PER_SECOND 30

static int n_matches = 500;
static int n_seats = SK_MAX_SEATS;
static int first_seed;
static char *only_mode;
static char *only_trial;

static const GOptionEntry entries[] = {
  { "matches", 0, 0, G_OPTION_ARG_INT, &n_matches, "Matches in each trial (500)", "N" },
  { "seats", 0, 0, G_OPTION_ARG_INT, &n_seats, "2, 4, 6 or 8 (8)", "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "The seed of the first match (0)", "N" },
  { "mode", 0, 0, G_OPTION_ARG_STRING, &only_mode, "Only this mode", "ID" },
  { "trial", 0, 0, G_OPTION_ARG_STRING, &only_trial, "Only cost, places, levels or idler", "NAME" },
  { NULL },
};

static const SkMelee *
get_melee (SkReferee *referee)
{
  return (const SkMelee *) sk_referee_get_state (referee);
}

/* Even seats, which are team 0, get the first level and odd ones the second. */
static SkSetup
set_up (const SkMode *mode, int number, SkLevel even, SkLevel odd)
{
  SkSetup setup = sk_setup_new_for_mode (&sk_tank_melee_game, mode);

  setup.n_seats = n_seats;
  setup.seed = (guint64) first_seed + number;
  for (int seat = 0; seat < n_seats; seat++)
    setup.levels[seat] = seat % 2 == 0 ? even : odd;
  return setup;
}

static SkReferee *
start (const SkSetup *setup)
{
  SkReferee *referee = sk_referee_new (setup);

  while (sk_referee_play_computer (referee))
    continue;
  return referee;
}

/* Returns FALSE at the end. */
static gboolean
tick (SkReferee *referee)
{
  sk_referee_tick (referee);
  if (get_melee (referee)->tick >= MOST_TICKS)
    g_error ("A match did not end");
  return get_melee (referee)->state.phase == SK_PHASE_PLAYING;
}

static void
finish (SkReferee *referee)
{
  while (tick (referee))
    continue;
}

/* 1 for a seat that alone is first; seats that are first together share that. */
static double
get_credit (const SkMelee *melee, int seat)
{
  int n_first = 0;

  for (int other = 0; other < n_seats; other++)
    n_first += melee->state.ranking[other] == 1;
  return melee->state.ranking[seat] == 1 ? 1.0 / n_first : 0;
}

/* Whether @seat is first, and no enemy is. */
static gboolean
has_won (const SkMelee *melee, int seat)
{
  for (int other = 0; other < n_seats; other++)
    if (melee->state.ranking[other] == 1 && sk_melee_are_enemies (melee, seat, other))
      return FALSE;
  return TRUE;
}

static gboolean
report (gboolean is_met)
{
  g_print ("  %s\n", is_met ? "met" : "MISSED");
  return is_met;
}

static gsize
measure_view (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
  g_autofree char *text = sk_json_to_string (view);

  return strlen (text) + 1;
}

/* Hard computers fire and think the most. Each arena is played twice. */
static gboolean
try_cost (const SkMode *mode)
{
  double most_time = 0;
  double most_bytes = 0;

  for (int number = 0; number < 2 * SK_LAYOUT_MAZE; number++)
    {
      SkSetup setup = set_up (mode, number, SK_LEVEL_HARD, SK_LEVEL_HARD);
      g_autoptr (SkReferee) timed = NULL;
      g_autoptr (SkReferee) weighed = NULL;
      clock_t begin;
      double bytes = 0;
      int n_views = 0;

      setup.choices[0] = mode->n_options > 0 ? 1 + number / 2 : 0;
      timed = start (&setup);
      begin = clock ();
      finish (timed);
      most_time =
          MAX (most_time, 1e3 * (clock () - begin) / CLOCKS_PER_SEC / get_melee (timed)->tick);

      weighed = start (&setup);
      while (tick (weighed))
        if (get_melee (weighed)->tick % 20 == 19)
          {
            bytes += measure_view (weighed);
            n_views++;
          }
      most_bytes = MAX (most_bytes, bytes / n_views * VIEWS_PER_SECOND);
    }
  g_print ("  the costliest match: %.3f ms a tick, %.1f KB of views a second", most_time,
           most_bytes / 1000);
  return report (most_time <= 0.2 && most_bytes <= 30000);
}

/* What matches among equals were like. */
typedef struct
{
  double credits[SK_MAX_SEATS];
  double kind_credits[SK_N_TANK_KINDS];
  int kind_seats[SK_N_TANK_KINDS];
  int deaths;
  int captures;
  int draws;
  gint64 ticks;
  int most_ticks;
  gint64 wrecked_ticks;
} Tally;

static void
play_among_equals (const SkSetup *setup, Tally *tally)
{
  g_autoptr (SkReferee) referee = start (setup);
  const SkMelee *melee = get_melee (referee);
  gboolean is_decided = FALSE;

  while (tick (referee))
    for (int seat = 0; seat < n_seats; seat++)
      tally->wrecked_ticks += !sk_melee_is_alive (melee, seat);

  for (int seat = 0; seat < n_seats; seat++)
    {
      const SkFighter *fighter = &melee->fighters[seat];

      tally->credits[seat] += get_credit (melee, seat);
      tally->kind_credits[fighter->tank.kind] += get_credit (melee, seat);
      tally->kind_seats[fighter->tank.kind]++;
      tally->deaths += fighter->deaths;
      tally->captures += fighter->captures;
      is_decided |= has_won (melee, seat);
    }
  tally->draws += !is_decided;
  tally->ticks += melee->tick;
  tally->most_ticks = MAX (tally->most_ticks, melee->tick);
}

/* Returns how far from its fair share the furthest seat or team is. */
static double
print_shares (const SkMode *mode, const Tally *tally, int count)
{
  double worst = 0;

  g_print ("  wins over the fair share by place, after %d matches:", count);
  for (int seat = 0; seat < (mode->teams != SK_TEAMS_NONE ? SK_MELEE_TEAMS : n_seats); seat++)
    {
      double share = tally->credits[seat] * n_seats / count;

      g_print (" %.2f", share);
      worst = MAX (worst, fabs (share - 1));
    }
  return worst;
}

/* Chance alone puts one of eight places more than a fifth from its share in half of all runs of
 * 500 matches, and in one of 200 runs of 2,000. So seats that play alone play four times as many.
 */
static gboolean
try_places (const SkMode *mode)
{
  int count = mode->teams != SK_TEAMS_NONE ? n_matches : n_matches * n_seats / 2;
  Tally tally = { 0 };

  for (int number = 0; number < count; number++)
    {
      SkSetup setup = set_up (mode, number, SK_LEVEL_NORMAL, SK_LEVEL_NORMAL);

      if (number == n_matches)
        {
          print_shares (mode, &tally, number);
          g_print ("\n");
        }
      play_among_equals (&setup, &tally);
    }

  g_print ("  %d matches: %.0f s on average, %.0f s at most; %d draws; %.1f captures a match\n",
           count, (double) tally.ticks / count / SK_TICKS_PER_SECOND,
           (double) tally.most_ticks / SK_TICKS_PER_SECOND, tally.draws,
           (double) tally.captures / count);
  g_print ("  a tank lives %.1f s and is out for %.1f s\n",
           (double) (tally.ticks * n_seats - tally.wrecked_ticks) / tally.deaths
               / SK_TICKS_PER_SECOND,
           (double) tally.wrecked_ticks / tally.deaths / SK_TICKS_PER_SECOND);
  g_print ("  wins over the fair share: scout %.2f, heavy %.2f\n",
           tally.kind_credits[SK_TANK_SCOUT] * n_seats / tally.kind_seats[SK_TANK_SCOUT],
           tally.kind_credits[SK_TANK_HEAVY] * n_seats / tally.kind_seats[SK_TANK_HEAVY]);
  return report (print_shares (mode, &tally, count) <= 0.2);
}

/* Half the seats have each level, by turns the even and the odd ones. A draw is not a win. */
static gboolean
try_level (const SkMode *mode, SkLevel level)
{
  int wins = 0;

  for (int number = 0; number < n_matches; number++)
    {
      SkSetup setup = set_up (mode, number, level - number % 2, level - 1 + number % 2);
      g_autoptr (SkReferee) referee = start (&setup);
      gboolean is_won = TRUE;

      finish (referee);
      for (int seat = 0; seat < n_seats; seat++)
        is_won &= setup.levels[seat] == level || get_melee (referee)->state.ranking[seat] > 1;
      wins += is_won;
    }
  g_print ("  %s beats %s in %.1f%%", sk_level_to_string (level), sk_level_to_string (level - 1),
           100.0 * wins / n_matches);
  return report (wins >= 0.7 * n_matches);
}

static gboolean
try_levels (const SkMode *mode)
{
  gboolean is_met = try_level (mode, SK_LEVEL_HARD);

  return try_level (mode, SK_LEVEL_NORMAL) && is_met;
}

static void
stand_and_fire (SkReferee *referee, int seat, SkTankKind kind)
{
  g_autoptr (JsonObject) pick = sk_tank_wars_new_pick (kind, 0);
  g_autoptr (JsonObject) fire = sk_json_new_message ("move");

  json_object_set_int_member (fire, "buttons", SK_BUTTON_FIRE);
  if (!sk_referee_move (referee, seat, pick, NULL) || !sk_referee_move (referee, seat, fire, NULL))
    g_error ("The idler's move was refused");
}

/* One seat only stands and fires, in each place and tank by turns. Team-mates can win for it, so in
 * teams the goal is held against the matches that it wins with the most kills of its team. */
static gboolean
try_idler (const SkMode *mode)
{
  int wins = 0;
  int own_wins = 0;

  for (int number = 0; number < n_matches; number++)
    {
      SkSetup setup = set_up (mode, number, SK_LEVEL_NORMAL, SK_LEVEL_NORMAL);
      int idler = number % n_seats;
      g_autoptr (SkReferee) referee = NULL;
      const SkMelee *melee;
      gboolean is_best = TRUE;

      setup.levels[idler] = SK_LEVEL_HUMAN;
      referee = start (&setup);
      melee = get_melee (referee);
      stand_and_fire (referee, idler, number / n_seats % SK_N_TANK_KINDS);
      finish (referee);
      for (int seat = 0; seat < n_seats; seat++)
        is_best &= sk_melee_are_enemies (melee, idler, seat)
                   || melee->fighters[seat].kills <= melee->fighters[idler].kills;
      wins += has_won (melee, idler);
      own_wins += has_won (melee, idler) && is_best;
    }
  g_print ("  one who stands and fires wins %.1f%%", 100.0 * own_wins / n_matches);
  if (mode->teams != SK_TEAMS_NONE)
    g_print (" as the best of a team; that team wins %.1f%%", 100.0 * wins / n_matches);
  return report (own_wins < 0.02 * n_matches);
}

static const struct
{
  const char *name;
  gboolean (*run) (const SkMode *mode);
} trials[] = {
  { "cost", try_cost },
  { "places", try_places },
  { "levels", try_levels },
  { "idler", try_idler },
};

int
main (int argc, char **argv)
{
  const SkGame *game = &sk_tank_melee_game;
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *help = NULL;
  gboolean is_sound;
  gboolean is_met = TRUE;
  int n_run = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  is_sound = g_option_context_parse (context, &argc, &argv, NULL) && argc == 1 && n_matches > 0
             && n_seats >= 2 && n_seats <= SK_MAX_SEATS && n_seats % 2 == 0;
  for (const SkMode *mode = game->modes; is_sound && mode < game->modes + game->n_modes; mode++)
    for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
      if ((only_mode == NULL || g_str_equal (only_mode, mode->id))
          && (only_trial == NULL || g_str_equal (only_trial, trials[i].name)))
        {
          g_print ("%s, %s\n", mode->id, trials[i].name);
          is_met &= trials[i].run (mode);
          n_run++;
        }
  if (n_run > 0)
    return is_met ? 0 : 1;

  help = g_option_context_get_help (context, TRUE, NULL);
  g_printerr ("%s", help);
  return 2;
}
