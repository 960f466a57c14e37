/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/weapons.h"

/* Rockets fan out, then home for a while, then fly straight on. */
#define SWARM_SPREAD 1.5
#define HOMING_FROM 6
#define HOMING_UNTIL 70
#define HOMING_RATE 0.06

static const SkShellModel models[SK_N_SHELL_KINDS] = {
  [SK_SHELL_LIGHT] = { .speed = 0.26, .damage = 9, .stages = 1, .splash = 0.7 },
  [SK_SHELL_HEAVY] = { .speed = 0.35, .damage = 16, .stages = 2, .splash = 1.05 },
  [SK_SHELL_ROCKET] = { .speed = 0.2, .damage = 4, .stages = 1, .splash = 0.7 },
};

const SkShellModel *
sk_shell_get_model (SkShellKind kind)
{
  return &models[kind];
}

/* Returns whether it did any harm. */
static gboolean
hurt (SkBattle *battle, int seat, int damage, SkVector position, double angle)
{
  SkTank *tank = &battle->tanks[seat];

  if (tank->health == 0)
    return FALSE;

  sk_battle_report (battle,
                    (SkGameEvent){
                        .kind = tank->shield > 0 ? SK_BATTLE_HIT_SHIELD : SK_BATTLE_HIT_TANK,
                        .seat = seat,
                        .detail = damage,
                        .position = position,
                        .angle = angle,
                    });
  if (tank->shield == 0)
    tank->health = MAX (tank->health - damage, 0);
  return tank->shield == 0;
}

/* Bursts the drum in this cell, if there is one, and those next to it. */
static void
burst_drum (SkBattle *battle, int x, int y)
{
  SkVector center = sk_cell_center (x, y);

  if (sk_arena_get (&battle->arena, x, y) != SK_CELL_DRUM)
    return;

  battle->arena.cells[y][x] = SK_CELL_GROUND;
  sk_battle_report (battle, (SkGameEvent){ .kind = SK_BATTLE_DRUM_BURST, .position = center });
  sk_arena_crumble (&battle->arena, center, SK_DRUM_REACH - 0.6, SK_CELL_BRICK);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      const SkTank *tank = &battle->tanks[seat];
      SkVector away = sk_vector_subtract (tank->position, center);

      if (sk_vector_length (away) < SK_DRUM_REACH + sk_tank_get_model (tank->kind)->radius
          && sk_arena_is_clear (&battle->arena, center, tank->position, SK_CELLS_STEEL))
        hurt (battle, seat, SK_DRUM_DAMAGE, tank->position, sk_vector_angle (away));
    }

  for (int i = 0; i < 9; i++)
    burst_drum (battle, x + i % 3 - 1, y + i / 3 - 1);
}

static void
launch (SkBattle *battle, int seat, SkShellKind kind, double angle)
{
  /* From within the hull, so that a barrel which pokes over a wall does not shoot past it. */
  SkVector start = sk_vector_add (battle->tanks[seat].position, sk_vector_polar (angle, 0.6));

  if (battle->n_shells < SK_BATTLE_MOST_SHELLS)
    battle->shells[battle->n_shells++] =
        (SkShell){ .kind = kind, .seat = seat, .position = start, .angle = angle };
}

double
sk_lance_get_length (const SkTank *tank, const SkArena *arena)
{
  return sk_arena_trace (arena, tank->position, sk_vector_polar (sk_tank_get_aim (tank), 1),
                         SK_ARENA_WIDTH + SK_ARENA_HEIGHT, SK_CELLS_STEEL)
      .distance;
}

static void
fire_lance (SkBattle *battle, int seat)
{
  const SkTank *tank = &battle->tanks[seat];
  const SkTank *enemy = &battle->tanks[1 - seat];
  double angle = sk_tank_get_aim (tank);
  double length = sk_lance_get_length (tank, &battle->arena);

  sk_battle_report (battle, (SkGameEvent){ .kind = SK_BATTLE_LANCE,
                                           .seat = seat,
                                           .detail = (int) lround (length * 4),
                                           .position = tank->position,
                                           .angle = angle });
  for (int step = 0; step < length * 4; step++)
    {
      SkVector point = sk_vector_add (tank->position, sk_vector_polar (angle, step / 4.0));

      burst_drum (battle, (int) point.x, (int) point.y);
      sk_arena_crumble (&battle->arena, point, SK_LANCE_RADIUS, SK_CELL_BRICK);
    }

  if (sk_sweep_circle (sk_vector_subtract (tank->position, enemy->position),
                       sk_vector_polar (angle, MAX (length - SK_LANCE_RADIUS, 0)),
                       sk_tank_get_model (enemy->kind)->radius + SK_LANCE_RADIUS, NULL))
    hurt (battle, 1 - seat, SK_LANCE_DAMAGE, enemy->position, angle);
}

static void
set_off (SkBattle *battle, int seat, SkTankActions actions)
{
  const SkTank *tank = &battle->tanks[seat];
  gboolean is_scout = tank->kind == SK_TANK_SCOUT;

  if (actions & SK_TANK_FIRED)
    launch (battle, seat, is_scout ? SK_SHELL_LIGHT : SK_SHELL_HEAVY, sk_tank_get_aim (tank));

  if ((actions & SK_TANK_USED_ULTRA) && is_scout)
    for (int i = 0; i < SK_SWARM_ROCKETS; i++)
      launch (battle, seat, SK_SHELL_ROCKET,
              sk_tank_get_aim (tank) + SWARM_SPREAD * (i / (SK_SWARM_ROCKETS - 1.0) - 0.5));
  else if (actions & SK_TANK_USED_ULTRA)
    fire_lance (battle, seat);
}

static void
home (SkShell *rocket, const SkTank *enemy)
{
  SkVector line = sk_vector_subtract (enemy->position, rocket->position);
  double turn = sk_angle_between (rocket->angle, sk_vector_angle (line));

  if (enemy->health > 0 && rocket->age >= HOMING_FROM && rocket->age < HOMING_UNTIL)
    rocket->angle += CLAMP (turn, -HOMING_RATE, HOMING_RATE);
}

static void
hit_wall (SkBattle *battle, const SkShell *shell, const SkTrace *wall)
{
  const SkShellModel *model = &models[shell->kind];
  gboolean is_brick = sk_cell_is (wall->cell, SK_CELLS_BRICK);

  if (wall->cell == SK_CELL_DRUM)
    {
      burst_drum (battle, wall->x, wall->y);
      return;
    }

  if (is_brick)
    sk_arena_crumble (&battle->arena, shell->position, model->splash, model->stages);
  sk_battle_report (battle, (SkGameEvent){
                                .kind = is_brick ? SK_BATTLE_HIT_BRICK : SK_BATTLE_HIT_STEEL,
                                .seat = shell->seat,
                                .detail = model->damage,
                                .position = shell->position,
                                .angle = shell->angle,
                            });
}

/* Returns whether @shell is still in the air. */
static gboolean
fly (SkBattle *battle, SkShell *shell)
{
  const SkShellModel *model = &models[shell->kind];
  const SkTank *enemy = &battle->tanks[1 - shell->seat];
  SkVector direction = sk_vector_polar (shell->angle, 1);
  SkTrace wall = sk_arena_trace (&battle->arena, shell->position, direction, model->speed,
                                 SK_CELLS_STOP_SHELLS);
  SkVector travel = sk_vector_scale (direction, wall.distance);
  double share = 1;
  gboolean hits =
      enemy->health > 0
      && sk_sweep_circle (sk_vector_subtract (shell->position, enemy->position), travel,
                          sk_tank_get_model (enemy->kind)->radius + SK_SHELL_RADIUS, &share);

  shell->position = sk_vector_add (shell->position, sk_vector_scale (travel, share));
  shell->age++;
  if (hits)
    {
      if (hurt (battle, 1 - shell->seat, model->damage, shell->position, shell->angle)
          && shell->kind != SK_SHELL_ROCKET)
        battle->tanks[shell->seat].n_hits++;
    }
  else if (wall.cell != SK_CELL_GROUND)
    hit_wall (battle, shell, &wall);
  else if (shell->kind == SK_SHELL_ROCKET)
    home (shell, enemy);
  return !hits && wall.cell == SK_CELL_GROUND;
}

static void
wreck (SkBattle *battle, int seat)
{
  SkTank *tank = &battle->tanks[seat];

  tank->velocity = sk_vector (0, 0);
  tank->charge = 0;
  sk_battle_report (battle, (SkGameEvent){ .kind = SK_BATTLE_DESTROYED,
                                           .seat = seat,
                                           .position = tank->position,
                                           .angle = tank->heading });
}

void
sk_weapons_step (SkBattle *battle, const SkTankActions *actions, gboolean *destroyed)
{
  const gboolean was_alive[] = { battle->tanks[0].health > 0, battle->tanks[1].health > 0 };
  int kept = 0;

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    set_off (battle, seat, actions[seat]);

  for (int i = 0; i < battle->n_shells; i++)
    if (fly (battle, &battle->shells[i]))
      battle->shells[kept++] = battle->shells[i];
  battle->n_shells = kept;

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      destroyed[seat] = was_alive[seat] && battle->tanks[seat].health == 0;
      if (destroyed[seat])
        wreck (battle, seat);
    }
}
