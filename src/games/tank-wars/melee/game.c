/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/game.h"

#include "core/ranking.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/melee/callbacks.h"
#include "games/tank-wars/melee/computer/computer.h"
#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/view.h"

#include <glib/gi18n.h>

/* More than there can be kills in one match. */
#define TIEBREAK_RANGE 10000

enum
{
  OPTION_ARENA,
  OPTION_TIME,
};

enum
{
  /* Captures, or rounds won. The other two modes go by kills, and begin with the next. */
  FIGURE_GOAL,
  FIGURE_KILLS,
  FIGURE_DEATHS,
  FIGURE_ACCURACY,
  FIGURE_STREAK,
  N_FIGURES,
};

/* After the first, in the order of SkLayout. */
static const SkChoice arenas[1 + SK_LAYOUT_MAZE] = {
  { "random", N_ ("Random Arena") },   { "courtyard", N_ ("Courtyard") },
  { "bridges", N_ ("Three Bridges") }, { "pinball", N_ ("Pinball") },
  { "depot", N_ ("Fuel Depot") },      { "old-town", N_ ("Old Town") },
  { "lagoon", N_ ("Lagoon") },         { "forts", N_ ("Twin Forts") },
};

static const SkOption options[] = {
  [OPTION_ARENA] = { "arena", N_ ("Arena"), arenas, G_N_ELEMENTS (arenas) },
  [OPTION_TIME] = { "time", N_ ("Time"), sk_tank_wars_times, SK_TANK_WARS_N_TIMES },
};

/* clang-format off */
#define ANY_MODE .min_seats = 2, .max_seats = SK_MAX_SEATS, .is_new = TRUE, .shares_view = TRUE

#define FIGHTING_FIGURES \
  { "kills", N_ ("Kills"), SK_FIGURE_COUNT }, \
  { "deaths", N_ ("Deaths"), SK_FIGURE_COUNT }, \
  { "accuracy", N_ ("Accuracy"), SK_FIGURE_PERCENT }, \
  { "streak", N_ ("Best Streak"), SK_FIGURE_COUNT }

#define TIMED_MODE \
  ANY_MODE, .options = options, .n_options = G_N_ELEMENTS (options), .admits_latecomers = TRUE
/* clang-format on */

static const SkFigure kill_figures[N_FIGURES - 1] = { FIGHTING_FIGURES };
static const SkFigure flag_figures[N_FIGURES] = {
  { "captures", N_ ("Captures"), SK_FIGURE_COUNT },
  FIGHTING_FIGURES,
};
static const SkFigure round_figures[N_FIGURES] = {
  { "rounds", N_ ("Rounds Won"), SK_FIGURE_COUNT },
  FIGHTING_FIGURES,
};

static const SkMode modes[SK_N_MELEE_MODES] = {
  [SK_MELEE_FREE_FOR_ALL] = { .id = "free-for-all",
                              .title = N_ ("Free-for-All"),
                              .summary = N_ ("Every tank for itself: the most kills win."),
                              .figures = kill_figures,
                              .n_figures = G_N_ELEMENTS (kill_figures),
                              TIMED_MODE },
  [SK_MELEE_TEAM_BATTLE] = { .id = "teams",
                             .title = N_ ("Team Battle"),
                             .summary = N_ ("Two teams, and the one with more kills wins."),
                             .teams = SK_TEAMS_TWO,
                             .figures = kill_figures,
                             .n_figures = G_N_ELEMENTS (kill_figures),
                             TIMED_MODE },
  [SK_MELEE_FLAG] = { .id = "flag",
                      .title = N_ ("Capture the Flag"),
                      .summary = N_ ("Bring the other team’s flag home, and guard your own."),
                      .teams = SK_TEAMS_TWO,
                      .figures = flag_figures,
                      .n_figures = G_N_ELEMENTS (flag_figures),
                      TIMED_MODE },
  [SK_MELEE_LAST_TANK] = { .id = "last-tank",
                           .title = N_ ("Last Tank"),
                           .summary = N_ ("One hit kills in a closing maze: survive five rounds."),
                           .figures = round_figures,
                           .n_figures = G_N_ELEMENTS (round_figures),
                           ANY_MODE },
};

const char *
sk_tank_melee_get_layout_title (SkLayout layout)
{
  return layout == SK_LAYOUT_MAZE ? _ ("Maze") : _ (arenas[1 + layout].title);
}

static SkGameState *
create (const SkSetup *setup)
{
  SkMelee *melee = g_new (SkMelee, 1);
  SkRandom random = sk_random_new (setup->seed);
  int arena = setup->choices[OPTION_ARENA];

  sk_melee_init (melee, setup, setup->mode - modes,
                 arena > 0 ? arena - 1 : sk_random_below (&random, SK_LAYOUT_MAZE),
                 sk_tank_wars_get_seconds (setup->choices[OPTION_TIME]));
  return &melee->state;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  sk_melee_step ((SkMelee *) state, inputs);
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_melee_write ((const SkMelee *) state, view);
}

static void
join (SkGameState *state, const SkSetup *setup, int seat)
{
  sk_melee_join ((SkMelee *) state, setup, seat);
}

/* More kills decide between teams with equal captures. */
static void
rank_teams (SkMelee *melee)
{
  int scores[SK_MAX_TEAMS] = { 0 };

  for (int team = 0; team < SK_MELEE_TEAMS; team++)
    scores[team] = melee->team_scores[team] * TIEBREAK_RANGE + melee->team_kills[team];
  sk_rank_by_team_scores (melee->state.ranking, &melee->setup, scores);
}

/* Fewer deaths decide between equal kills. Equal rounds share a place. */
static void
rank_seats (SkMelee *melee)
{
  int scores[SK_MAX_SEATS];

  for (int seat = 0; seat < melee->n_seats; seat++)
    scores[seat] = melee->fighters[seat].tank.score * TIEBREAK_RANGE
                   - (melee->mode == SK_MELEE_LAST_TANK ? 0 : melee->fighters[seat].deaths);
  sk_rank_by_scores (melee->state.ranking, scores, melee->n_seats);
}

static void
rank (SkGameState *state)
{
  SkMelee *melee = (SkMelee *) state;

  if (sk_melee_has_teams (melee))
    rank_teams (melee);
  else
    rank_seats (melee);
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  const SkMelee *melee = (const SkMelee *) state;
  const SkFighter *fighter = &melee->fighters[seat];
  const SkTank *tank = &fighter->tank;
  const int figures[N_FIGURES] = {
    [FIGURE_GOAL] = melee->mode == SK_MELEE_FLAG ? fighter->captures : tank->score,
    [FIGURE_KILLS] = fighter->kills,
    [FIGURE_DEATHS] = fighter->deaths,
    [FIGURE_ACCURACY] = sk_fighter_get_accuracy (fighter),
    [FIGURE_STREAK] = fighter->best_streak,
  };

  return figures[index + N_FIGURES - modes[melee->mode].n_figures];
}

const SkGame sk_tank_melee_game = {
  .id = "tank-wars",
  .title = N_ ("Tank Wars"),
  .summary = N_ ("Up to eight tanks in one arena, with shells that bounce"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .rematch = SK_REMATCH_SAME,
  .create = create,
  .move = sk_melee_move,
  .step = step,
  .view = write_view,
  .join = join,
  .rank = rank,
  .get_figure = get_figure,
  .computer_size = sizeof (SkMeleeComputer),
  .think = sk_melee_think,
  .decoded_size = sizeof (SkMelee),
  .decode = sk_melee_decode,
  .steer = sk_melee_steer,
  .pad = &sk_melee_pad,
};
