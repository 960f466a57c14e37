/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/game.h"

#include "games/anti-aircraft/computer.h"
#include "games/anti-aircraft/crew.h"
#include "games/anti-aircraft/view.h"

#include <glib/gi18n.h>

typedef struct
{
  SkGameState parent;

  SkAir air;
  SkAirCrew *crew;
} Rules;

static const SkMode modes[] = {
  { .id = "classic",
    .title = N_ ("Classic"),
    .summary = N_ ("Twenty planes, thirty bullets. Make each one count.") },
  { .id = "raid",
    .title = N_ ("Raid"),
    .summary = N_ ("Hold out from dawn to night, against ever trickier aircraft.") },
};

static SkGameState *
create (const SkSetup *setup)
{
  Rules *self = g_new0 (Rules, 1);

  self->parent =
      (SkGameState){ .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  self->air = sk_air_new (g_str_equal (setup->mode->id, "raid"), setup->n_seats, setup->seed);
  self->crew = sk_air_crew_new (&self->air, (SkAirDuties){ sk_air_plane_move, sk_air_bullet_move });
  return &self->parent;
}

static void
destroy (SkGameState *rules)
{
  sk_air_crew_free (((Rules *) rules)->crew);
  g_free (rules);
}

static void
step (SkGameState *rules, const SkInput *inputs)
{
  Rules *self = (Rules *) rules;

  sk_air_crew_step (self->crew, inputs);
  if (self->air.is_over)
    rules->phase = SK_PHASE_OVER;
}

static void
write_view (const SkGameState *rules, int seat, JsonObject *view)
{
  sk_air_write_view (&((const Rules *) rules)->air, view);
}

static void
leave (SkGameState *rules, int seat)
{
  Rules *self = (Rules *) rules;

  self->air.guns[seat].is_manned = FALSE;
  if (!self->air.guns[0].is_manned && !self->air.guns[1].is_manned)
    sk_air_crew_dismiss (self->crew);
}

const SkGame sk_anti_aircraft_game = {
  .id = "anti-aircraft",
  .title = N_ ("Anti-Aircraft"),
  .summary = N_ ("Lead your target and guard the valley"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .min_seats = 1,
  .max_seats = SK_AIR_MOST_GUNS,
  .keeps_scores = TRUE,
  .create = create,
  .destroy = destroy,
  .step = step,
  .view = write_view,
  .leave = leave,
  .computer_size = sizeof (SkAirComputer),
  .think = sk_air_computer_think,
};
