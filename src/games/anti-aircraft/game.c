/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/game.h"

#include "core/pad.h"
#include "games/anti-aircraft/computer.h"
#include "games/anti-aircraft/entity-threads.h"
#include "games/anti-aircraft/view.h"

#include <glib/gi18n.h>

typedef struct
{
  SkGameState parent;

  SkAir air;
  SkEntityThreads *threads;
} State;

static const SkMode modes[] = {
  { .id = "classic",
    .title = N_ ("Classic"),
    .summary = N_ ("Twenty planes, thirty bullets. Make each one count."),
    .min_seats = 1,
    .max_seats = SK_AIR_MOST_GUNS,
    .shares_view = TRUE },
  { .id = "raid",
    .title = N_ ("Raid"),
    .summary = N_ ("Hold out from dawn to night, against ever trickier aircraft."),
    .min_seats = 1,
    .max_seats = SK_AIR_MOST_GUNS,
    .shares_view = TRUE },
};

SkAir *
sk_anti_aircraft_get_rules (SkGameState *state)
{
  return &((State *) state)->air;
}

static SkGameState *
create (const SkSetup *setup)
{
  State *self = g_new0 (State, 1);

  self->parent =
      (SkGameState){ .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  self->air = sk_air_new (g_str_equal (setup->mode->id, "raid"), setup->n_seats, setup->seed);
  self->threads = sk_entity_threads_new (SK_ENTITIES (self->air.planes, sk_air_plane_move),
                                         SK_ENTITIES (self->air.bullets, sk_air_bullet_move));
  return &self->parent;
}

static void
destroy (SkGameState *state)
{
  sk_entity_threads_free (((State *) state)->threads);
  g_free (state);
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  State *self = (State *) state;

  sk_air_begin_tick (&self->air, inputs);
  sk_entity_threads_move (self->threads);
  sk_air_end_tick (&self->air);
  sk_entity_threads_join_finished (self->threads);
  if (!self->air.is_over)
    return;

  sk_entity_threads_join (self->threads);
  state->phase = SK_PHASE_OVER;
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_air_write_view (&((const State *) state)->air, view);
}

static void
leave (SkGameState *state, int seat)
{
  State *self = (State *) state;

  self->air.guns[seat].is_manned = FALSE;
  if (!self->air.guns[0].is_manned && !self->air.guns[1].is_manned)
    sk_entity_threads_join (self->threads);
}

static SkGauges
read_gauges (const SkGameState *state, int seat)
{
  return (SkGauges){
    .health = SK_NO_GAUGE,
    .score = SK_AIR_POINTS * ((const State *) state)->air.guns[seat].hits,
    .special = SK_NO_GAUGE,
    .lives = SK_NO_GAUGE,
  };
}

static const SkPad pad = {
  .sideways = N_ ("Move"),
  .read_gauges = read_gauges,
};

static SkMeasures
measure (JsonObject *view, int viewer)
{
  SkMeasures measures = { .ids = { "accuracy", "round" } };
  SkAir air;

  if (!sk_air_read_view (&air, view))
    return (SkMeasures){ 0 };
  for (int seat = 0; seat < air.n_guns; seat++)
    {
      measures.values[seat][0] =
          MIN (100 * air.guns[seat].hits / MAX (air.guns[seat].shots, 1), 100);
      measures.values[seat][1] = air.round;
    }
  return measures;
}

const SkGame sk_anti_aircraft_game = {
  .id = "anti-aircraft",
  .title = N_ ("Anti-Aircraft"),
  .summary = N_ ("Lead your target and guard the valley"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .keeps_scores = TRUE,
  .create = create,
  .destroy = destroy,
  .step = step,
  .view = write_view,
  .measure = measure,
  .leave = leave,
  .computer_size = sizeof (SkAirComputer),
  .think = sk_air_computer_think,
  .pad = &pad,
};
