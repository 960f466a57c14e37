/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/view.h"

#include "core/packing.h"

#define VERSION 1
#define N_CELLS (SK_ARENA_WIDTH * SK_ARENA_HEIGHT)
#define LONGEST_RUN 32
#define STEPS_PER_CELL 1024.0
#define STEPS_PER_RADIAN 10000.0

/* Rounded down, or an angle of half a turn would change its sign when it is packed again. */
#define HALF_TURN_STEPS 31415

static void
pack_place (GByteArray *bytes, SkVector position, double angle)
{
  int steps = (int) lround (sk_angle_between (0, angle) * STEPS_PER_RADIAN);

  sk_pack_uint16 (bytes, (int) lround (position.x * STEPS_PER_CELL));
  sk_pack_uint16 (bytes, (int) lround (position.y * STEPS_PER_CELL));
  sk_pack_int16 (bytes, CLAMP (steps, -HALF_TURN_STEPS, HALF_TURN_STEPS));
}

static void
unpack_place (SkUnpacker *bytes, SkVector *position, double *angle)
{
  position->x = sk_unpack_uint16 (bytes) / STEPS_PER_CELL;
  position->y = sk_unpack_uint16 (bytes) / STEPS_PER_CELL;
  *angle = sk_unpack_int16 (bytes) / STEPS_PER_RADIAN;
}

static void
pack_arena (GByteArray *bytes, const SkArena *arena)
{
  const guint8 *cells = (const guint8 *) arena->cells;
  guint8 runs[N_CELLS];
  int n_runs = 0;

  for (int start = 0, end = 0; start < N_CELLS; start = end)
    {
      while (end < N_CELLS && end - start < LONGEST_RUN && cells[end] == cells[start])
        end++;
      runs[n_runs++] = cells[start] * LONGEST_RUN + end - start - 1;
    }
  sk_pack_uint8 (bytes, arena->kind);
  g_byte_array_append (bytes, runs, n_runs);
}

static void
unpack_arena (SkUnpacker *bytes, SkArena *arena)
{
  arena->kind = sk_unpack_below (bytes, SK_N_ARENAS);
  for (int start = 0; start < N_CELLS && !bytes->failed;)
    {
      int run = sk_unpack_uint8 (bytes);
      int length = run % LONGEST_RUN + 1;

      bytes->failed |= start + length > N_CELLS;
      if (!bytes->failed)
        memset ((guint8 *) arena->cells + start, run / LONGEST_RUN, length);
      start += length;
    }
}

static void
pack_tank (GByteArray *bytes, const SkTank *tank)
{
  const int small[] = { tank->kind,   tank->handicap, tank->has_picked, tank->health,
                        tank->course, tank->wavering, tank->reload,     tank->trigger,
                        tank->charge, tank->shield,   tank->respawn };
  const int large[] = { tank->recharge, tank->score, tank->n_shots, tank->n_hits };
  const double numbers[] = { tank->position.x, tank->position.y, tank->velocity.x,
                             tank->velocity.y, tank->heading,    tank->turret };

  for (guint i = 0; i < G_N_ELEMENTS (small); i++)
    sk_pack_uint8 (bytes, small[i]);
  for (guint i = 0; i < G_N_ELEMENTS (large); i++)
    sk_pack_uint16 (bytes, large[i]);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    sk_pack_float (bytes, numbers[i]);
}

static void
unpack_tank (SkUnpacker *bytes, SkTank *tank)
{
  tank->kind = sk_unpack_below (bytes, SK_N_TANK_KINDS);
  tank->handicap = sk_unpack_below (bytes, SK_TANK_N_HANDICAPS);
  tank->has_picked = sk_unpack_below (bytes, 2);
  tank->health = sk_unpack_uint8 (bytes);
  tank->course = sk_unpack_below (bytes, SK_TANK_N_COURSES);
  tank->wavering = sk_unpack_uint8 (bytes);
  tank->reload = sk_unpack_uint8 (bytes);
  tank->trigger = sk_unpack_uint8 (bytes);
  tank->charge = sk_unpack_uint8 (bytes);
  tank->shield = sk_unpack_uint8 (bytes);
  tank->respawn = sk_unpack_uint8 (bytes);
  tank->recharge = sk_unpack_uint16 (bytes);
  tank->score = sk_unpack_uint16 (bytes);
  tank->n_shots = sk_unpack_uint16 (bytes);
  tank->n_hits = sk_unpack_uint16 (bytes);
  tank->position.x = sk_unpack_float_between (bytes, 0, SK_ARENA_WIDTH);
  tank->position.y = sk_unpack_float_between (bytes, 0, SK_ARENA_HEIGHT);
  tank->velocity.x = sk_unpack_float_between (bytes, -1, 1);
  tank->velocity.y = sk_unpack_float_between (bytes, -1, 1);
  tank->heading = sk_unpack_float_between (bytes, -SK_TURN, SK_TURN);
  tank->turret = sk_unpack_float_between (bytes, -SK_TURN, SK_TURN);
}

static void
pack_shells (GByteArray *bytes, const SkBattle *self)
{
  sk_pack_uint8 (bytes, self->n_shells);
  for (const SkShell *shell = self->shells; shell < self->shells + self->n_shells; shell++)
    {
      sk_pack_uint8 (bytes, shell->kind);
      sk_pack_uint8 (bytes, shell->seat);
      sk_pack_uint8 (bytes, shell->age);
      pack_place (bytes, shell->position, shell->angle);
    }
}

static void
unpack_shells (SkUnpacker *bytes, SkBattle *self)
{
  self->n_shells = sk_unpack_below (bytes, SK_BATTLE_MOST_SHELLS + 1);
  for (SkShell *shell = self->shells; shell < self->shells + self->n_shells; shell++)
    {
      shell->kind = sk_unpack_below (bytes, SK_N_SHELL_KINDS);
      shell->seat = sk_unpack_below (bytes, SK_BATTLE_SEATS);
      shell->age = sk_unpack_uint8 (bytes);
      unpack_place (bytes, &shell->position, &shell->angle);
    }
}

static void
pack_events (GByteArray *bytes, const SkBattle *self)
{
  int first = sk_event_log_find_since (&self->events, self->tick - SK_BATTLE_EVENT_TICKS + 1,
                                       SK_BATTLE_VIEW_EVENTS);

  sk_pack_uint8 (bytes, self->events.end - first);
  for (int i = first; i < self->events.end; i++)
    {
      const SkGameEvent *event = sk_event_log_get (&self->events, i);

      sk_pack_uint8 (bytes, event->kind);
      sk_pack_uint8 (bytes, event->seat);
      sk_pack_uint8 (bytes, self->tick - event->tick);
      sk_pack_uint8 (bytes, event->detail);
      pack_place (bytes, event->position, event->angle);
    }
}

static void
unpack_events (SkUnpacker *bytes, SkBattle *self)
{
  self->events.first = 0;
  self->events.end = sk_unpack_below (bytes, SK_BATTLE_VIEW_EVENTS + 1);
  for (int i = 0; i < self->events.end; i++)
    {
      SkGameEvent *event = sk_event_log_edit (&self->events, i);

      event->kind = sk_unpack_below (bytes, SK_N_BATTLE_EVENTS);
      event->seat = sk_unpack_below (bytes, SK_BATTLE_SEATS);
      event->tick = self->tick - sk_unpack_uint8 (bytes);
      event->detail = sk_unpack_uint8 (bytes);
      unpack_place (bytes, &event->position, &event->angle);
    }
}

void
sk_battle_write (const SkBattle *self, JsonObject *view)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (512);

  sk_pack_uint8 (bytes, VERSION);
  sk_pack_uint8 (bytes, self->is_deathmatch);
  sk_pack_uint16 (bytes, self->clock);
  sk_pack_uint8 (bytes, self->round);
  sk_pack_uint8 (bytes, self->interval);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    pack_tank (bytes, &self->tanks[seat]);
  pack_shells (bytes, self);
  pack_events (bytes, self);
  pack_arena (bytes, &self->arena);
  sk_pack_into (bytes, view, "battle");
}

gboolean
sk_battle_read (SkBattle *self, JsonObject *view)
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, "battle");

  if (sk_unpack_uint8 (&bytes) != VERSION)
    return FALSE;

  self->state = (SkGameState){ .phase = sk_view_get_phase (view),
                               .turn = SK_NO_SEAT,
                               .winner = sk_view_get_seat (view, "winner", SK_BATTLE_SEATS) };
  /* With room for a prediction to count on from it. */
  self->tick = CLAMP (sk_json_get_int (view, "tick", 0), 0, G_MAXINT / 2);
  self->is_deathmatch = sk_unpack_below (&bytes, 2);
  self->clock = sk_unpack_uint16 (&bytes);
  self->round = sk_unpack_uint8 (&bytes);
  self->interval = sk_unpack_uint8 (&bytes);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    unpack_tank (&bytes, &self->tanks[seat]);
  unpack_shells (&bytes, self);
  unpack_events (&bytes, self);
  unpack_arena (&bytes, &self->arena);
  return !bytes.failed;
}
