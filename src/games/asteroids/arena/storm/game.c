/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/storm/game.h"

#include "core/pad.h"
#include "core/ranking.h"
#include "games/asteroids/arena/computer.h"
#include "games/asteroids/arena/storm/view.h"

#include <glib/gi18n.h>

enum
{
  FIGURE_POINTS,
  FIGURE_ROCKS,
  FIGURE_DEATHS,
  FIGURE_ACCURACY,
};

static const SkFigure figures[] = {
  [FIGURE_POINTS] = { "points", N_ ("Points"), SK_FIGURE_COUNT },
  [FIGURE_ROCKS] = { "rocks", N_ ("Rocks"), SK_FIGURE_COUNT },
  [FIGURE_DEATHS] = { "deaths", N_ ("Deaths"), SK_FIGURE_COUNT },
  [FIGURE_ACCURACY] = { "accuracy", N_ ("Accuracy"), SK_FIGURE_PERCENT },
};

static SkGameState *
create (const SkSetup *setup)
{
  SkStorm *storm = g_new (SkStorm, 1);

  sk_storm_init (storm, setup->n_seats, setup->seed);
  return &storm->state;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  sk_storm_step ((SkStorm *) state, inputs);
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_storm_view_write ((const SkStorm *) state, view);
}

static void
rank (SkGameState *state)
{
  const SkStorm *self = (const SkStorm *) state;

  sk_rank_by_scores (state->ranking, self->tally.points, self->arena.n_fighters);
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  const SkStorm *self = (const SkStorm *) state;
  const int values[] = {
    [FIGURE_POINTS] = self->tally.points[seat],
    [FIGURE_ROCKS] = self->n_broken[seat],
    [FIGURE_DEATHS] = self->deaths[seat],
    [FIGURE_ACCURACY] = sk_space_arena_get_accuracy (&self->arena, seat),
  };

  return values[index];
}

static gboolean
decode (gpointer decoded, JsonObject *view)
{
  return sk_storm_view_read (decoded, view);
}

static SkButtons
steer (SkComputer *computer, gconstpointer decoded)
{
  const SkStormView *view = decoded;

  return sk_arena_computer_steer ((SkArenaComputer *) computer, &view->arena, SK_NO_SEAT);
}

static const SkMode modes[] = {
  {
      .id = "storm",
      .title = N_ ("Storm"),
      .summary = N_ ("Race the bonus through rocks, comets and mines, up to the mothership."),
      .min_seats = 1,
      .max_seats = SK_MAX_SEATS,
      .is_new = TRUE,
      .shares_view = TRUE,
      .figures = figures,
      .n_figures = G_N_ELEMENTS (figures),
  },
};

static SkGauges
read_gauges (const SkGameState *state, int seat)
{
  const SkStorm *self = (const SkStorm *) state;
  const SkFighter *fighter = &self->arena.fighters[seat];

  return (SkGauges){
    .health = sk_gauge_from_share (fighter->hull, SK_FIGHTER_HULL),
    .score = self->tally.points[seat],
    .special = sk_gauge_from_share (fighter->energy, SK_FIGHTER_ENERGY),
    .lives = self->tally.lives,
  };
}

static const SkPad pad = {
  .up = N_ ("Thrust"),
  .down = N_ ("Brake"),
  .sideways = N_ ("Turn"),
  .special = N_ ("Shield"),
  .read_gauges = read_gauges,
};

const SkGame sk_storm_game = {
  .id = "asteroids",
  .title = N_ ("Asteroids"),
  .summary = N_ ("Weather the storm, alone or with up to seven friends"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .keeps_scores = TRUE,
  .rematch = SK_REMATCH_SAME,
  .create = create,
  .step = step,
  .view = write_view,
  .rank = rank,
  .get_figure = get_figure,
  .computer_size = sizeof (SkArenaComputer),
  .decoded_size = sizeof (SkStormView),
  .decode = decode,
  .steer = steer,
  .pad = &pad,
};
