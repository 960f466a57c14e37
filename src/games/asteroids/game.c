/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/game.h"

#include "core/pad.h"
#include "games/asteroids/computer.h"
#include "games/asteroids/view.h"

#include <glib/gi18n.h>

static SkGameState *
create (const SkSetup *setup)
{
  SkClassic *classic = g_new (SkClassic, 1);

  sk_classic_init (classic, setup->n_seats, setup->seed);
  return &classic->state;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  sk_classic_step ((SkClassic *) state, inputs);
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_asteroids_view_write ((const SkClassic *) state, view);
}

static void
leave (SkGameState *state, int seat)
{
  sk_classic_leave ((SkClassic *) state, seat);
}

static const SkMode modes[] = {
  {
      .id = "classic",
      .title = N_ ("Classic"),
      .summary = N_ ("Clear wave after wave of rocks, while enemy ships hunt you."),
      .min_seats = 1,
      .max_seats = SK_CLASSIC_MAX_SEATS,
      .shares_view = TRUE,
  },
};

static SkGauges
read_gauges (const SkGameState *state, int seat)
{
  const SkClassic *self = (const SkClassic *) state;

  return (SkGauges){
    .health = self->sector.ships[seat].state == SK_STARSHIP_FLYING ? 100 : 0,
    .score = self->tally.score,
    .special = SK_NO_GAUGE,
    .lives = MAX (self->tally.lives, 0),
  };
}

static const SkPad pad = {
  .up = N_ ("Thrust"),
  .down = N_ ("Brake"),
  .sideways = N_ ("Turn"),
  .read_gauges = read_gauges,
};

static SkMeasures
measure (JsonObject *json, int viewer)
{
  g_autofree SkAsteroidsView *view = g_new0 (SkAsteroidsView, 1);
  SkMeasures measures = { .ids = { "wave" } };

  if (!sk_asteroids_view_read (view, json))
    return (SkMeasures){ 0 };
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    measures.values[seat][0] = view->tally.wave;
  return measures;
}

const SkGame sk_asteroids_game = {
  .id = "asteroids",
  .title = N_ ("Asteroids"),
  .summary = N_ ("Blast rocks and outfly raiders, alone or with up to three friends"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .keeps_scores = TRUE,
  .rematch = SK_REMATCH_SAME,
  .create = create,
  .step = step,
  .view = write_view,
  .measure = measure,
  .leave = leave,
  .computer_size = sizeof (SkAsteroidsComputer),
  .think = sk_asteroids_computer_think,
  .pad = &pad,
};
