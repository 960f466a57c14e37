/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/view.h"

#include "core/packing.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/flags.h"
#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/missions/mission.h"
#include "games/tank-wars/melee/pickups.h"
#include "games/tank-wars/melee/rounds.h"
#include "games/tank-wars/melee/shell.h"

#define VERSION 1
#define N_CELLS (SK_ARENA_WIDTH * SK_ARENA_HEIGHT)
#define ANGLE_STEPS 256
#define STEPS_PER_RADIAN 10000.0

G_STATIC_ASSERT (SK_MISSION_MOST_SEATS + SK_MELEE_MOST_ENEMIES <= SK_MELEE_MOST_TANKS);

/* Two numbers below 16 share a byte. */
static void
pack_pair (GByteArray *bytes, int high, int low)
{
  sk_pack_uint8 (bytes, high << 4 | low);
}

/* Returns the first of such a pair, and sets @low to the second. Each must be below its limit. */
static int
unpack_pair (SkUnpacker *bytes, int high_limit, int *low, int low_limit)
{
  int pair = sk_unpack_uint8 (bytes);

  bytes->failed |= pair >> 4 >= high_limit || pair % 16 >= low_limit;
  *low = bytes->failed ? 0 : pair % 16;
  return bytes->failed ? 0 : pair >> 4;
}

static void
pack_position (GByteArray *bytes, SkVector position)
{
  sk_pack_uint16 (bytes, (int) (position.x * SK_MELEE_STEPS));
  sk_pack_uint16 (bytes, (int) (position.y * SK_MELEE_STEPS));
}

static SkVector
unpack_position (SkUnpacker *bytes)
{
  double x = sk_unpack_uint16 (bytes) / SK_MELEE_STEPS;
  double y = sk_unpack_uint16 (bytes) / SK_MELEE_STEPS;

  bytes->failed |= x > SK_ARENA_WIDTH || y > SK_ARENA_HEIGHT;
  return sk_vector (x, y);
}

static void
pack_fighter (GByteArray *bytes, const SkFighter *fighter)
{
  const SkTank *tank = &fighter->tank;
  const int counts[] = { tank->reload,    tank->shield,    tank->respawn,    tank->score,
                         fighter->streak, fighter->deaths, fighter->captures };
  const double numbers[] = { tank->position.x, tank->position.y, tank->velocity.x, tank->velocity.y,
                             tank->heading };

  pack_pair (bytes, tank->kind, fighter->next_kind);
  pack_pair (bytes, tank->has_picked, fighter->team + 1);
  pack_pair (bytes, tank->health, fighter->barrier);
  pack_pair (bytes, tank->course, tank->wavering);
  pack_pair (bytes, tank->windup, tank->trigger);
  pack_pair (bytes, fighter->mines, fighter->spread);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    sk_pack_uint8 (bytes, counts[i]);
  sk_pack_uint16 (bytes, fighter->boost);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    sk_pack_float (bytes, numbers[i]);
}

static void
unpack_fighter (SkUnpacker *bytes, const SkMelee *self, SkFighter *fighter)
{
  SkTank *tank = &fighter->tank;
  int *const counts[] = { &tank->reload,    &tank->shield,    &tank->respawn,    &tank->score,
                          &fighter->streak, &fighter->deaths, &fighter->captures };
  int next_kind;

  tank->kind = unpack_pair (bytes, SK_N_TANK_KINDS, &next_kind, SK_N_TANK_KINDS);
  fighter->next_kind = next_kind;
  tank->has_picked = unpack_pair (bytes, 2, &fighter->team, SK_MELEE_TEAMS + 1);
  fighter->team--;
  tank->health = unpack_pair (bytes, sk_melee_get_full_health (self, tank->kind) + 1,
                              &fighter->barrier, SK_PICKUP_BARRIER_HITS + 1);
  tank->course = unpack_pair (bytes, SK_TANK_N_COURSES, &tank->wavering, 16);
  tank->windup = unpack_pair (bytes, SK_FIGHTER_WINDUP_TICKS + 1, &tank->trigger, 16);
  fighter->mines =
      unpack_pair (bytes, SK_PICKUP_N_MINES + 1, &fighter->spread, SK_PICKUP_N_SPREAD_SHOTS + 1);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    *counts[i] = sk_unpack_uint8 (bytes);
  fighter->boost = sk_unpack_uint16 (bytes);
  tank->position.x = sk_unpack_float_between (bytes, 0, SK_ARENA_WIDTH);
  tank->position.y = sk_unpack_float_between (bytes, 0, SK_ARENA_HEIGHT);
  tank->velocity.x = sk_unpack_float_between (bytes, -1, 1);
  tank->velocity.y = sk_unpack_float_between (bytes, -1, 1);
  tank->heading = sk_unpack_float_between (bytes, -SK_TURN, SK_TURN);
  bytes->failed |= (fighter->team != SK_NO_TEAM) != sk_melee_has_teams (self);
}

static void
pack_angle (GByteArray *bytes, double angle)
{
  sk_pack_int16 (bytes, (int) lround (angle * STEPS_PER_RADIAN));
}

/* Nobody predicts an enemy, so it need not be exact. */
static void
pack_enemies (GByteArray *bytes, const SkMelee *self)
{
  pack_pair (bytes, self->spares, self->n_enemies);
  for (int number = self->n_seats; number < sk_melee_count_tanks (self); number++)
    {
      const SkTank *tank = &self->fighters[number].tank;

      pack_pair (bytes, self->fighters[number].enemy, tank->health);
      sk_pack_uint8 (bytes, tank->reload);
      sk_pack_uint8 (bytes, tank->charge);
      pack_position (bytes, tank->position);
      sk_pack_int16 (bytes, (int) (tank->velocity.x * SK_MELEE_STEPS));
      sk_pack_int16 (bytes, (int) (tank->velocity.y * SK_MELEE_STEPS));
      pack_angle (bytes, tank->heading);
      pack_angle (bytes, tank->turret);
    }
}

static void
unpack_enemies (SkUnpacker *bytes, SkMelee *self)
{
  self->spares =
      unpack_pair (bytes, SK_MISSION_MOST_SEATS + 1, &self->n_enemies, SK_MELEE_MOST_ENEMIES + 1);
  for (int number = self->n_seats; number < sk_melee_count_tanks (self); number++)
    {
      SkFighter *fighter = &self->fighters[number];
      SkTank *tank = &fighter->tank;

      fighter->team = SK_NO_TEAM;
      fighter->enemy = unpack_pair (bytes, SK_N_MELEE_ENEMIES, &tank->health, 16);
      tank->reload = sk_unpack_uint8 (bytes);
      tank->charge = sk_unpack_uint8 (bytes);
      tank->position = unpack_position (bytes);
      tank->velocity.x = sk_unpack_int16 (bytes) / SK_MELEE_STEPS;
      tank->velocity.y = sk_unpack_int16 (bytes) / SK_MELEE_STEPS;
      tank->heading = sk_unpack_int16 (bytes) / STEPS_PER_RADIAN;
      tank->turret = sk_unpack_int16 (bytes) / STEPS_PER_RADIAN;
      bytes->failed |= fighter->enemy == SK_ENEMY_NONE || sk_vector_length (tank->velocity) > 1
                       || tank->health > sk_fighter_get_own_model (fighter)->armor
                       || tank->reload > sk_fighter_get_own_model (fighter)->reload_ticks
                       || tank->charge > sk_melee_enemy_get_model (fighter->enemy)->charge_ticks;
    }
}

/* A mission has too many tanks to leave room for the kind of a shell, which is then its tank's. */
static int
count_shell_kinds (const SkMelee *self)
{
  return self->mode == SK_MELEE_MISSION ? 1 : SK_N_TANK_KINDS;
}

static void
pack_shells (GByteArray *bytes, const SkMelee *self)
{
  int n_kinds = count_shell_kinds (self);

  sk_pack_uint8 (bytes, self->n_shells);
  for (const SkMeleeShell *shell = self->shells; shell < self->shells + self->n_shells; shell++)
    {
      pack_pair (bytes, shell->seat * n_kinds + (int) shell->kind % n_kinds, shell->bounces);
      sk_pack_uint16 (bytes, shell->age);
      pack_position (bytes, shell->position);
      sk_pack_int16 (bytes, (int) (shell->velocity.x * SK_MELEE_STEPS));
      sk_pack_int16 (bytes, (int) (shell->velocity.y * SK_MELEE_STEPS));
    }
}

static void
unpack_shells (SkUnpacker *bytes, SkMelee *self)
{
  int n_kinds = count_shell_kinds (self);

  self->n_shells = sk_unpack_below (bytes, SK_MELEE_MOST_SHELLS + 1);
  for (SkMeleeShell *shell = self->shells; shell < self->shells + self->n_shells; shell++)
    {
      int source = unpack_pair (bytes, sk_melee_count_tanks (self) * n_kinds, &shell->bounces, 16);

      shell->seat = source / n_kinds;
      shell->kind =
          n_kinds > 1 ? (SkTankKind) (source % n_kinds) : self->fighters[source].tank.kind;
      shell->age = sk_unpack_uint16 (bytes);
      shell->position = unpack_position (bytes);
      shell->velocity.x = sk_unpack_int16 (bytes) / SK_MELEE_STEPS;
      shell->velocity.y = sk_unpack_int16 (bytes) / SK_MELEE_STEPS;
      bytes->failed |= sk_vector_length (shell->velocity) > 1;
    }
}

/* Mines, pickups and flags. */
static void
pack_items (GByteArray *bytes, const SkMelee *self)
{
  sk_pack_uint8 (bytes, self->n_mines);
  for (const SkMine *mine = self->mines; mine < self->mines + self->n_mines; mine++)
    {
      sk_pack_uint8 (bytes, mine->seat);
      sk_pack_uint16 (bytes, mine->age);
      pack_position (bytes, mine->position);
    }

  for (int spot = 0; spot < self->map.n_spots; spot++)
    sk_pack_uint8 (bytes, self->pickups[spot]);

  for (int team = 0; self->mode == SK_MELEE_FLAG && team < SK_MELEE_TEAMS; team++)
    {
      sk_pack_uint8 (bytes, self->flags[team].carrier + 1);
      sk_pack_uint16 (bytes, self->flags[team].timer);
      pack_position (bytes, self->flags[team].position);
    }
}

static void
unpack_items (SkUnpacker *bytes, SkMelee *self)
{
  self->n_mines = sk_unpack_below (bytes, SK_MELEE_MOST_MINES + 1);
  for (SkMine *mine = self->mines; mine < self->mines + self->n_mines; mine++)
    {
      mine->seat = sk_unpack_below (bytes, sk_melee_count_tanks (self));
      mine->age = sk_unpack_uint16 (bytes);
      mine->position = unpack_position (bytes);
    }

  for (int spot = 0; spot < SK_MELEE_MOST_SPOTS; spot++)
    self->pickups[spot] =
        spot < self->map.n_spots ? sk_unpack_below (bytes, SK_N_PICKUPS) : SK_PICKUP_NONE;

  for (int team = 0; team < SK_MELEE_TEAMS; team++)
    {
      sk_melee_reset_flag (self, team);
      if (self->mode != SK_MELEE_FLAG)
        continue;
      self->flags[team].carrier = sk_unpack_below (bytes, self->n_seats + 1) - 1;
      self->flags[team].timer = sk_unpack_uint16 (bytes);
      self->flags[team].position = unpack_position (bytes);
    }
}

static void
pack_events (GByteArray *bytes, const SkMelee *self)
{
  int first = sk_event_log_find_since (&self->events, self->tick - SK_MELEE_EVENT_TICKS + 1,
                                       SK_MELEE_VIEW_EVENTS);

  sk_pack_int32 (bytes, first);
  sk_pack_uint8 (bytes, self->events.end - first);
  for (int i = first; i < self->events.end; i++)
    {
      const SkGameEvent *event = sk_event_log_get (&self->events, i);

      sk_pack_uint8 (bytes, event->kind);
      pack_pair (bytes, event->seat + 1, self->tick - event->tick);
      sk_pack_uint8 (bytes, event->detail);
      pack_position (bytes, event->position);
      sk_pack_uint8 (bytes,
                     (int) lround (event->angle * ANGLE_STEPS / SK_TURN) & (ANGLE_STEPS - 1));
    }
}

static gboolean
is_event_sound (const SkMelee *self, const SkGameEvent *event)
{
  gboolean has_seat = event->seat != SK_NO_SEAT;

  switch (event->kind)
    {
    case SK_MELEE_HIT_TANK:
    case SK_MELEE_HIT_SHIELD:
    case SK_MELEE_KILL:
      return has_seat && sk_melee_event_get_attacker (event) < sk_melee_count_tanks (self);
    case SK_MELEE_PICKUP_APPEARED:
    case SK_MELEE_PICKUP_TAKEN:
      return has_seat == (event->kind == SK_MELEE_PICKUP_TAKEN) && event->detail > SK_PICKUP_NONE
             && event->detail < SK_N_PICKUPS;
    case SK_MELEE_FLAG_TAKEN:
    case SK_MELEE_FLAG_DROPPED:
    case SK_MELEE_FLAG_RETURNED:
    case SK_MELEE_FLAG_CAPTURED:
      return (has_seat || event->kind == SK_MELEE_FLAG_RETURNED) && self->mode == SK_MELEE_FLAG
             && event->detail < SK_MELEE_TEAMS;
    case SK_MELEE_ROUND_WON:
    case SK_MELEE_ROUND_BEGUN:
    case SK_MELEE_CLOSING:
      return self->mode == SK_MELEE_LAST_TANK;
    default:
      return has_seat;
    }
}

static void
unpack_events (SkUnpacker *bytes, SkMelee *self)
{
  int first = sk_unpack_int32 (bytes);

  /* With room for a prediction to count on from it. */
  self->events.first = CLAMP (first, 0, G_MAXINT / 2);
  self->events.end = self->events.first + sk_unpack_below (bytes, SK_MELEE_VIEW_EVENTS + 1);
  for (int i = self->events.first; i < self->events.end; i++)
    {
      SkGameEvent *event = sk_event_log_edit (&self->events, i);
      int age;

      *event = (SkGameEvent){ .kind = sk_unpack_below (bytes, SK_N_MELEE_EVENTS) };
      event->seat =
          unpack_pair (bytes, sk_melee_count_tanks (self) + 1, &age, SK_MELEE_EVENT_TICKS) - 1;
      event->tick = self->tick - age;
      event->detail = sk_unpack_uint8 (bytes);
      event->position = unpack_position (bytes);
      event->angle = sk_unpack_uint8 (bytes) * SK_TURN / ANGLE_STEPS;
      bytes->failed |= !is_event_sound (self, event);
    }
}

static gboolean
is_breakable (SkCell cell)
{
  return cell == SK_CELL_BRICK || cell == SK_CELL_DRUM;
}

/* Two bits for each cell that can break: the stages that brick has lost, or 1 for a burst drum. */
static void
pack_damage (GByteArray *bytes, const SkMelee *self)
{
  const guint8 *whole = (const guint8 *) self->map.arena.cells;
  const guint8 *cells = (const guint8 *) self->arena.cells;
  guint8 damage[N_CELLS / 4] = { 0 };
  int count = 0;

  for (int i = 0; i < N_CELLS; i++)
    if (is_breakable (whole[i]))
      {
        int stages = whole[i] == SK_CELL_DRUM ? cells[i] != whole[i] : whole[i] - cells[i];

        damage[count / 4] |= stages << count % 4 * 2;
        count++;
      }
  g_byte_array_append (bytes, damage, (count + 3) / 4);
}

static void
unpack_damage (SkUnpacker *bytes, SkMelee *self)
{
  guint8 *cells = (guint8 *) self->arena.cells;
  int damage = 0;
  int count = 0;

  self->arena = self->map.arena;
  for (int i = 0; i < N_CELLS; i++)
    if (is_breakable (cells[i]))
      {
        damage = count++ % 4 == 0 ? sk_unpack_uint8 (bytes) : damage >> 2;
        if (damage % 4 > 0)
          cells[i] = cells[i] == SK_CELL_DRUM ? SK_CELL_GROUND : cells[i] - damage % 4;
      }
  sk_melee_collapse_walls (self);
}

static void
pack_head (GByteArray *bytes, const SkMelee *self)
{
  pack_pair (bytes, self->mode, self->n_seats);
  sk_pack_uint8 (bytes, self->map.layout);
  sk_pack_uint16 (bytes, self->map.seed);
  sk_pack_uint16 (bytes, self->clock);
  sk_pack_uint16 (bytes, self->team_scores[0]);
  sk_pack_uint16 (bytes, self->team_scores[1]);
  sk_pack_uint16 (bytes, self->closing);
  sk_pack_uint8 (bytes, self->round);
  sk_pack_uint8 (bytes, self->warmup);
  sk_pack_uint8 (bytes, self->interval);
}

static void
unpack_map (SkUnpacker *bytes, SkMelee *self)
{
  SkLayout layout = sk_unpack_below (bytes, SK_LAYOUT_MISSION + 1);
  int seed = sk_unpack_uint16 (bytes);
  gboolean is_mission = layout == SK_LAYOUT_MISSION;

  bytes->failed |=
      (layout == SK_LAYOUT_MAZE) != (self->mode == SK_MELEE_LAST_TANK)
      || is_mission != (self->mode == SK_MELEE_MISSION)
      || (is_mission && (seed >= SK_N_MISSIONS || self->n_seats > SK_MISSION_MOST_SEATS));
  if (bytes->failed
      || (self->map.layout == layout && self->map.seed == seed
          && (is_mission || self->map.n_spots > 0)))
    return;

  if (is_mission)
    sk_mission_map_init (&self->map, seed);
  else
    sk_melee_map_init (&self->map, layout, seed);
}

static void
unpack_head (SkUnpacker *bytes, SkMelee *self)
{
  self->mode = unpack_pair (bytes, SK_MELEE_MISSION + 1, &self->n_seats, SK_MAX_SEATS + 1);
  self->n_enemies = self->spares = 0;
  unpack_map (bytes, self);
  self->clock = sk_unpack_uint16 (bytes);
  self->team_scores[0] = sk_unpack_uint16 (bytes);
  self->team_scores[1] = sk_unpack_uint16 (bytes);
  self->closing = sk_unpack_uint16 (bytes);
  self->round = sk_unpack_uint8 (bytes);
  self->warmup = sk_unpack_uint8 (bytes);
  self->interval = sk_unpack_uint8 (bytes);
  bytes->failed |= self->n_seats == 0;
}

void
sk_melee_write (const SkMelee *self, JsonObject *view)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (1024);

  sk_pack_uint8 (bytes, VERSION);
  pack_head (bytes, self);
  for (int seat = 0; seat < self->n_seats; seat++)
    pack_fighter (bytes, &self->fighters[seat]);
  if (self->mode == SK_MELEE_MISSION)
    pack_enemies (bytes, self);
  pack_shells (bytes, self);
  pack_items (bytes, self);
  pack_events (bytes, self);
  pack_damage (bytes, self);
  sk_pack_into (bytes, view, "melee");
}

gboolean
sk_melee_read (SkMelee *self, JsonObject *view)
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, "melee");

  if (sk_unpack_uint8 (&bytes) != VERSION)
    return FALSE;

  unpack_head (&bytes, self);
  if (bytes.failed)
    return FALSE;

  self->state = (SkGameState){ .phase = sk_view_get_phase (view),
                               .turn = SK_NO_SEAT,
                               .winner = sk_view_get_seat (view, "winner", self->n_seats) };
  /* With room for a prediction to count on from it. */
  self->tick = CLAMP (sk_json_get_int (view, "tick", 0), 0, G_MAXINT / 2);
  memset (self->fighters, 0, sizeof self->fighters);
  for (int seat = 0; seat < self->n_seats; seat++)
    unpack_fighter (&bytes, self, &self->fighters[seat]);
  if (self->mode == SK_MELEE_MISSION)
    unpack_enemies (&bytes, self);
  unpack_shells (&bytes, self);
  unpack_items (&bytes, self);
  unpack_events (&bytes, self);
  unpack_damage (&bytes, self);
  return !bytes.failed;
}
