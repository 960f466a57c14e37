/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/game.h"

#include "games/voyage/career.h"
#include "games/voyage/flight.h"
#include "games/voyage/guns.h"
#include "games/voyage/hazards.h"
#include "games/voyage/market.h"
#include "games/voyage/menu.h"
#include "games/voyage/pirates.h"
#include "games/voyage/view.h"

#include <glib/gi18n.h>

/* A tap of the special button is for the cruise drive, and a hold of this long for the map. */
#define MAP_TICKS 22
/* Keys that were meant for the landing must not work the menu. */
#define SETTLING_TICKS 30
#define RECOVERY_TICKS 170
#define TRIUMPH_TICKS 260

typedef struct
{
  SkVoyage voyage;
  SkStarSystem system;
} State;

static void
set_out (SkVoyage *self)
{
  self->log.contract = SK_CONTRACT_CHAPTER;
  self->log.is_returning = TRUE;
  self->log.port = SK_PAD (SK_WORLD_HOME_MOON, 0);
  self->flight = SK_FLIGHT_LANDED;
}

static SkGameState *
create (const SkSetup *setup)
{
  State *state = g_new0 (State, 1);
  SkVoyage *self = &state->voyage;

  if (!sk_voyage_read_save (self, setup->save))
    {
      *self = (SkVoyage){ .log.seed = setup->seed };
      set_out (self);
    }
  sk_star_system_init (&state->system, self->log.seed);
  self->state =
      (SkGameState){ .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  self->system = &state->system;
  self->job = sk_voyage_look_up_job (self);
  self->waypoint = SK_NOWHERE;
  self->sector.size = SK_SYSTEM_SPACE;
  self->sector.n_ships = 1;
  self->sector.random = sk_random_new (self->log.seed + (guint64) self->log.ticks);
  if (self->flight == SK_FLIGHT_LANDED)
    sk_career_park_ship (self);
  if (self->flight == SK_FLIGHT_LANDED && self->log.chapter > 0)
    sk_menu_open (self, SK_MENU_PORT);
  return &self->state;
}

/* Left and right go through the ports, and back to following the job. */
static void
browse_map (SkVoyage *self, SkButtons pressed)
{
  int step = ((pressed & (SK_BUTTON_RIGHT | SK_BUTTON_DOWN)) != 0)
             - ((pressed & (SK_BUTTON_LEFT | SK_BUTTON_UP)) != 0);

  self->waypoint = (self->waypoint + 1 + step + SK_N_PORTS + 1) % (SK_N_PORTS + 1) - 1;
  self->is_guided |= step != 0;
  if (pressed & (SK_BUTTON_FIRE | SK_BUTTON_SPECIAL))
    self->screen = SK_SCREEN_SPACE;
}

static void
watch_special (SkVoyage *self, SkInput input)
{
  if (input.pressed & SK_BUTTON_SPECIAL)
    self->special_ticks = 1;
  else if (self->special_ticks > 0 && !(input.held & SK_BUTTON_SPECIAL))
    {
      self->special_ticks = 0;
      sk_flight_toggle_cruise (self);
    }
  else if (self->special_ticks > 0 && ++self->special_ticks > MAP_TICKS)
    {
      self->special_ticks = 0;
      self->screen = SK_SCREEN_MAP;
    }
}

static void
stand (SkVoyage *self, SkInput input)
{
  gboolean is_docked = self->system->ports[self->log.port].half_width == 0;

  if (is_docked || (self->log.chapter > 0 && (input.pressed & SK_BUTTON_FIRE)))
    sk_menu_open (self, SK_MENU_PORT);
  else if (input.held & SK_BUTTON_UP)
    {
      sk_voyage_set_flight (self, SK_FLIGHT_FLYING);
      sk_flight_step (self, input.held);
    }
}

static void
await_recovery (SkVoyage *self)
{
  if (self->flight_ticks < RECOVERY_TICKS)
    return;

  sk_career_park_ship (self);
  self->sector.n_rocks = 0;
  sk_sector_report (&self->sector, SK_SPACE_EVENT_SHIP_ARRIVED, self->sector.ships->body.position,
                    0, 0);
}

static void
celebrate (SkVoyage *self)
{
  SkSector *sector = &self->sector;
  const SkWorld *base = &self->system->worlds[SK_WORLD_BASE];
  double bearing = sk_random_between (&sector->random, 0, SK_TURN);
  SkVector blast =
      sk_world_get_point (base, bearing, sk_random_between (&sector->random, 0, base->radius));

  sector->ships->body.velocity = sk_vector_scale (sector->ships->body.velocity, 0.95);
  sk_body_drift (&sector->ships->body, sector->size);
  if (self->flight_ticks % 12 == 0)
    sk_sector_report (sector, SK_SPACE_EVENT_ENEMY_DESTROYED, blast, 0, SK_ENEMY_GUNSHIP);
  if (self->flight_ticks % 30 == 0 && sector->n_enemies > 0)
    sk_pirates_hurt (self, 0, self->pirates[0].hull);
  if (self->flight_ticks >= TRIUMPH_TICKS)
    self->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = 0 };
}

static void
move_ship (SkVoyage *self, SkInput input)
{
  if (self->flight == SK_FLIGHT_FLYING)
    sk_flight_step (self, input.held);
  else if (self->flight == SK_FLIGHT_CRUISING)
    sk_flight_cruise (self, input.held);
  else if (self->flight == SK_FLIGHT_LANDED)
    stand (self, input);
  else if (self->flight == SK_FLIGHT_TRIUMPHANT)
    celebrate (self);
  else
    await_recovery (self);
}

static void
pass_time (SkVoyage *self, SkInput input)
{
  self->sector.tick++;
  self->log.ticks += self->log.ticks < G_MAXINT32;
  if (self->flight <= SK_FLIGHT_LANDED)
    watch_special (self, input);
  move_ship (self, input);
  sk_hazards_step (self, input);
  sk_pirates_spawn (self);
  sk_pirates_step (self);
  sk_guns_step (self);
  sk_career_step (self);
  sk_market_step (self);
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  SkVoyage *self = (SkVoyage *) state;

  self->flight_ticks = MIN (self->flight_ticks + 1, G_MAXUINT16);
  if (self->screen == SK_SCREEN_MAP)
    browse_map (self, inputs->pressed);
  else if (self->screen == SK_SCREEN_SPACE)
    pass_time (self, *inputs);
  else if (self->flight_ticks > SETTLING_TICKS)
    sk_menu_browse (self, inputs->pressed);
}

/* What a pointer does: it closes the map, or picks a page, a row or a port. */
static gboolean
move (SkGameState *state, int seat, JsonObject *message, GError **error)
{
  SkVoyage *self = (SkVoyage *) state;
  int offer = sk_json_get_int (message, "offer", -1);
  int page = sk_json_get_int (message, "page", -1);
  int waypoint = sk_json_get_int (message, "waypoint", SK_N_PORTS);

  if (sk_json_get_int (message, "screen", -1) == SK_SCREEN_SPACE)
    {
      if (self->screen == SK_SCREEN_MAP)
        self->screen = SK_SCREEN_SPACE;
      return TRUE;
    }
  if (offer >= 0 && offer < SK_N_OFFERS)
    {
      /* The second half of a double click finds the menu gone, and that is nobody's mistake. */
      if (self->screen == SK_SCREEN_PORT)
        sk_menu_choose (self, offer);
      return TRUE;
    }
  if (page >= 0 && page < SK_N_MENU_PAGES)
    {
      if (self->screen == SK_SCREEN_PORT)
        sk_menu_open (self, page);
      return TRUE;
    }
  if (waypoint < SK_NOWHERE || waypoint >= SK_N_PORTS)
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("There is no such offer or port."));

  self->waypoint = waypoint;
  self->is_guided = TRUE;
  return TRUE;
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_voyage_write_view ((const SkVoyage *) state, view);
}

static gboolean
check_save (const char *save)
{
  g_autofree SkVoyage *voyage = g_new0 (SkVoyage, 1);

  return sk_voyage_read_save (voyage, save);
}

static const SkMode modes[] = {
  {
      .id = "voyage",
      .title = N_ ("Voyage"),
      .summary = N_ ("Cross a star system as a courier: land on its worlds, improve your ship, and "
                     "track the pirates to their base."),
      .min_seats = 1,
      .max_seats = 1,
  },
};

const SkGame sk_voyage_game = {
  /* Messages, results and saves know the voyage as a mode of Asteroids. */
  .id = "asteroids",
  .title = N_ ("Voyage"),
  .summary = N_ ("A courier’s story in twelve quests, for one player"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .create = create,
  .move = move,
  .step = step,
  .view = write_view,
  .save_format = SK_VOYAGE_FORMAT,
  .check_save = check_save,
};
