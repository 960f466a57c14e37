/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/game.h"

#include "core/pad.h"
#include "games/asteroids/arena/computer.h"
#include "games/asteroids/arena/view.h"

#include <glib/gi18n.h>

enum
{
  OPTION_ARENA,
  OPTION_TIME,
};

enum
{
  FIGURE_POINTS,
  FIGURE_KILLS,
  FIGURE_DEATHS,
  FIGURE_STREAK,
  FIGURE_ACCURACY,
};

/* After the first, in the order of SkLayoutKind. */
static const SkChoice arenas[1 + SK_N_LAYOUTS] = {
  { "random", N_ ("Random Arena") },  { "belt", N_ ("Asteroid Belt") },
  { "sun", N_ ("Close to the Sun") }, { "pinball", N_ ("Pinball") },
  { "comets", N_ ("Comet Alley") },   { "twins", N_ ("Twin Black Holes") },
};

/* Each is named by its seconds. */
static const SkChoice times[] = {
  { "120", N_ ("2 Minutes") },
  { "180", N_ ("3 Minutes") },
  { "300", N_ ("5 Minutes") },
  { "20", N_ ("20-Second Blitz") },
};

static const SkOption options[] = {
  [OPTION_ARENA] = { "arena", N_ ("Arena"), arenas, G_N_ELEMENTS (arenas) },
  [OPTION_TIME] = { "time", N_ ("Time"), times, G_N_ELEMENTS (times) },
};

static const SkFigure figures[] = {
  [FIGURE_POINTS] = { "points", N_ ("Points"), SK_FIGURE_COUNT },
  [FIGURE_KILLS] = { "kills", N_ ("Kills"), SK_FIGURE_COUNT },
  [FIGURE_DEATHS] = { "deaths", N_ ("Deaths"), SK_FIGURE_COUNT },
  [FIGURE_STREAK] = { "streak", N_ ("Best Streak"), SK_FIGURE_COUNT },
  [FIGURE_ACCURACY] = { "accuracy", N_ ("Accuracy"), SK_FIGURE_PERCENT },
};

const char *
sk_dogfight_get_arena_title (SkLayoutKind kind)
{
  return _ (arenas[1 + kind].title);
}

static SkGameState *
create (const SkSetup *setup)
{
  SkDogfight *dogfight = g_new (SkDogfight, 1);
  int arena = setup->choices[OPTION_ARENA];

  sk_dogfight_init (dogfight, setup, arena > 0 ? arena - 1 : (int) (setup->seed % SK_N_LAYOUTS),
                    (int) g_ascii_strtoll (times[setup->choices[OPTION_TIME]].id, NULL, 10));
  return &dogfight->state;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  sk_dogfight_step ((SkDogfight *) state, inputs);
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_dogfight_view_write ((const SkDogfight *) state, view);
}

static void
join (SkGameState *state, const SkSetup *setup, int seat)
{
  sk_dogfight_join ((SkDogfight *) state, setup, seat);
}

static void
rank (SkGameState *state)
{
  sk_dogfight_rank ((SkDogfight *) state, state->ranking);
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  const SkDogfight *self = (const SkDogfight *) state;
  const int values[] = {
    [FIGURE_POINTS] = self->tally.scores[seat],
    [FIGURE_KILLS] = self->kills[seat],
    [FIGURE_DEATHS] = self->deaths[seat],
    [FIGURE_STREAK] = self->best_streaks[seat],
    [FIGURE_ACCURACY] = sk_space_arena_get_accuracy (&self->arena, seat),
  };

  return values[index];
}

static gboolean
decode (gpointer decoded, JsonObject *view)
{
  return sk_dogfight_view_read (decoded, view);
}

static SkButtons
steer (SkComputer *computer, gconstpointer decoded)
{
  const SkDogfightView *view = decoded;

  return sk_arena_computer_steer ((SkArenaComputer *) computer, &view->arena, view->tally.crowned);
}

static const SkMode modes[] = {
  {
      .id = "dogfight",
      .title = N_ ("Dogfight"),
      .summary = N_ ("Ship against ship among the rocks, alone or in teams."),
      .options = options,
      .n_options = G_N_ELEMENTS (options),
      .min_seats = 2,
      .max_seats = SK_MAX_SEATS,
      .teams = SK_TEAMS_OPTIONAL,
      .is_new = TRUE,
      .admits_latecomers = TRUE,
      .shares_view = TRUE,
      .figures = figures,
      .n_figures = G_N_ELEMENTS (figures),
  },
};

static SkGauges
read_gauges (const SkGameState *state, int seat)
{
  const SkDogfight *self = (const SkDogfight *) state;
  const SkFighter *fighter = &self->arena.fighters[seat];

  return (SkGauges){
    .health = sk_gauge_from_share (fighter->hull, SK_FIGHTER_HULL),
    .score = self->tally.scores[seat],
    .special = sk_gauge_from_share (fighter->energy, SK_FIGHTER_ENERGY),
    .lives = SK_NO_GAUGE,
  };
}

static const SkPad pad = {
  .up = N_ ("Thrust"),
  .down = N_ ("Brake"),
  .sideways = N_ ("Turn"),
  .special = N_ ("Shield"),
  .read_gauges = read_gauges,
};

const SkGame sk_dogfight_game = {
  .id = "asteroids",
  .title = N_ ("Asteroids"),
  .summary = N_ ("Outfly up to seven rivals on one screen"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .rematch = SK_REMATCH_SAME,
  .create = create,
  .step = step,
  .view = write_view,
  .join = join,
  .rank = rank,
  .get_figure = get_figure,
  .computer_size = sizeof (SkArenaComputer),
  .decoded_size = sizeof (SkDogfightView),
  .decode = decode,
  .steer = steer,
  .pad = &pad,
};
