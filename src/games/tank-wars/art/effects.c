/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/effects.h"

#include "games/tank-wars/art/fireball.h"
#include "games/tank-wars/art/terrain.h"

/* Prints are left a few at a time, under the hull, so that the ground changes in fewer frames. */
#define PRINT_SPACING 0.24
#define PRINTS_AT_ONCE 3

/* A tank that has come further than this in a frame did not drive. */
#define LONGEST_STRIDE 2

#define FIREBALL_RADIUS 2.5
#define MOST_FIREBALLS 16

typedef struct
{
  SkVector center;
  double age;
} Fireball;

/* Each is: shape, count, and the colours that it starts and ends in. */
static const SkBurst sparks = { SK_PARTICLE_SPARK, 8,           0xfff6c8,    0xff8a1e,
                                .size = 0.09,      .life = 0.3, .speed = 11, .drag = 5 };
static const SkBurst glint = {
  SK_PARTICLE_FLASH, 1, 0xfff6d8, 0xffa030, .size = 1.1, .life = 0.14
};
static const SkBurst flames = { SK_PARTICLE_PUFF, 4,          0xffe070, 0xe03c0a, .size = 0.5,
                                .life = 0.32,     .speed = 3, .drag = 5 };
static const SkBurst embers = { SK_PARTICLE_DROP, 3,           0xffe070,     0xe03c0a,
                                .size = 0.2,      .life = 0.5, .speed = 1.2, .gravity = -4 };
static const SkBurst smoke = { SK_PARTICLE_PUFF, 1,         0x34302e,     0x8a8886,
                               .size = 0.42,     .life = 1, .speed = 0.6, .gravity = -1.6 };
static const SkBurst gun_smoke = { SK_PARTICLE_PUFF, 3,           0xf2eee6,   0xa09c98,
                                   .size = 0.32,     .life = 0.5, .speed = 4, .spread = 1.2,
                                   .drag = 6 };
static const SkBurst exhaust = { SK_PARTICLE_PUFF, 1,           0xfff0d8, 0x9a9a9e, .size = 0.2,
                                 .life = 0.36,     .speed = 0.3 };
static const SkBurst dust = { SK_PARTICLE_PUFF, 1,        0, 0, .size = 0.3, .life = 0.45,
                              .speed = 0.7,     .drag = 2 };
static const SkBurst debris = { SK_PARTICLE_SHARD, 4,          0,        0, .size = 0.15,
                                .life = 0.55,      .speed = 7, .drag = 5 };
static const SkBurst plasma = { SK_PARTICLE_DROP, 2,           0xffffff,     0x38b8ff,
                                .size = 0.13,     .life = 0.7, .speed = 3.5, .drag = 3 };
static const SkBurst halo = {
  SK_PARTICLE_RING, 1, 0xffffff, SK_TANK_PLASMA, .size = 2, .life = 0.45
};
static const SkBurst explosion[] = {
  { SK_PARTICLE_PUFF, 4, 0x4a3a30, 0x6e6a68, .size = 0.6, .life = 1.3, .speed = 6, .gravity = -2.5,
    .drag = 3 },
  { SK_PARTICLE_FLASH, 1, 0xfff0c0, 0xff7a1a, .size = 4, .life = 0.2 },
  { SK_PARTICLE_RING, 1, 0xffffff, 0xffd8a0, .size = 3.6, .life = 0.3 },
  { SK_PARTICLE_SPARK, 16, 0xfff6c8, 0xff6a10, .size = 0.12, .life = 0.6, .speed = 17,
    .drag = 3.5 },
  { 0 },
};

SkTankEffects
sk_tank_effects_new (SkEffects *particles)
{
  return (SkTankEffects){
    .particles = particles,
    .marks = sk_sheet_new (),
    .fireballs = g_array_new (FALSE, FALSE, sizeof (Fireball)),
    .size = 1,
    .loudness = 1,
    .dirt = 1,
  };
}

void
sk_tank_effects_clear (SkTankEffects *self)
{
  g_clear_pointer (&self->marks, sk_sheet_free);
  g_clear_pointer (&self->fireballs, g_array_unref);
}

void
sk_tank_effects_reset (SkTankEffects *self)
{
  sk_sheet_clear (self->marks);
  g_array_set_size (self->fireballs, 0);
}

void
sk_tank_effects_advance (SkTankEffects *self, double seconds)
{
  for (guint i = self->fireballs->len; i-- > 0;)
    {
      Fireball *fireball = &g_array_index (self->fireballs, Fireball, i);

      fireball->age += seconds;
      if (fireball->age >= SK_FIREBALL_SECONDS)
        g_array_remove_index (self->fireballs, i);
    }
}

void
sk_tank_effects_draw (const SkTankEffects *self, SkDrawing *drawing)
{
  sk_effects_draw (self->particles, drawing);
  for (guint i = 0; i < self->fireballs->len; i++)
    {
      const Fireball *fireball = &g_array_index (self->fireballs, Fireball, i);

      sk_tank_draw_fireball (drawing, fireball->center, FIREBALL_RADIUS * self->size,
                             fireball->age);
    }
}

void
sk_tank_effects_play (const SkTankEffects *self, SkSound sound, SkVector position, double loudness)
{
  sk_sound_play_softly (sound, (position.x / SK_ARENA_WIDTH - 0.5) * 1.4,
                        loudness * self->loudness);
}

static void
spray (const SkTankEffects *self, SkVector position, SkBurst recipe, double angle)
{
  recipe.angle = angle;
  recipe.spread = recipe.spread > 0 ? recipe.spread : 2.4;
  sk_effects_burst (self->particles, position, &recipe);
}

static void
scatter (const SkTankEffects *self, SkVector position, SkBurst recipe, SkColor color, double scale)
{
  recipe.color = color;
  recipe.end_color = sk_tank_shade (color, -0.25);
  recipe.count = (int) (recipe.count * scale);
  recipe.size *= sqrt (scale);
  sk_effects_burst (self->particles, position, &recipe);
}

void
sk_tank_effects_show_shot (const SkTankEffects *self, const SkTankFigure *tank)
{
  spray (self, sk_tank_get_muzzle (tank), gun_smoke, tank->aim);
  sk_tank_effects_play (self, tank->kind == SK_TANK_HEAVY ? SK_SOUND_HEAVY_CANNON : SK_SOUND_CANNON,
                        tank->position, 0.8);
}

void
sk_tank_effects_show_steel_hit (const SkTankEffects *self, SkVector position, double angle)
{
  sk_effects_burst (self->particles, position, &glint);
  spray (self, position, sparks, angle + G_PI);
  sk_tank_leave_scorch (self->marks, position, 0.55, self->dirt);
  sk_tank_effects_play (self, SK_SOUND_CLANG, position, 0.6);
}

void
sk_tank_effects_show_brick_hit (const SkTankEffects *self, SkVector position)
{
  sk_effects_burst (self->particles, position, &glint);
  sk_effects_burst (self->particles, position, &flames);
  scatter (self, position, debris, self->theme->brick, 1.5);
  sk_tank_effects_play (self, SK_SOUND_CRUMBLE, position, 0.7);
}

void
sk_tank_effects_show_wound (const SkTankEffects *self, SkVector position, double angle,
                            SkColor color)
{
  sk_effects_burst (self->particles, position, &glint);
  sk_effects_burst (self->particles, position, &flames);
  spray (self, position, sparks, angle + G_PI);
  scatter (self, position, debris, color, 0.75);
  sk_tank_effects_play (self, SK_SOUND_SMALL_EXPLOSION, position, 0.9);
}

void
sk_tank_effects_show_shield_hit (const SkTankEffects *self, SkVector position)
{
  scatter (self, position, plasma, SK_TANK_PLASMA, 3);
  sk_tank_effects_play (self, SK_SOUND_SHIELD, position, 0.6);
}

void
sk_tank_effects_show_ricochet (const SkTankEffects *self, SkVector position, double angle,
                               SkColor color)
{
  SkBurst few = sparks;
  SkBurst ping = halo;

  few.count = 4;
  few.spread = 1.4;
  spray (self, position, few, angle);
  ping.size = 0.7;
  ping.life = 0.22;
  ping.end_color = color;
  sk_effects_burst (self->particles, position, &ping);
  sk_tank_effects_play (self, SK_SOUND_RICOCHET, position, 0.7);
}

void
sk_tank_effects_show_dud (const SkTankEffects *self, SkVector position)
{
  scatter (self, position, dust, 0xc8c4c0, 2);
}

void
sk_tank_effects_show_collapse (const SkTankEffects *self, SkVector center)
{
  scatter (self, center, dust, sk_tank_shade (self->theme->brick, 0.45), 2.9);
  scatter (self, center, debris, self->theme->brick, 0.75);
}

void
sk_tank_effects_show_explosion (const SkTankEffects *self, SkVector position, SkColor color)
{
  SkBurst wreckage = debris;

  wreckage.speed *= 2.6;
  wreckage.life *= 1.6;
  scatter (self, position, wreckage, color, 3);
  sk_effects_play (self->particles, position, explosion, self->size, 0);
  if (self->fireballs->len < MOST_FIREBALLS)
    g_array_append_vals (self->fireballs, &(Fireball){ .center = position }, 1);
  sk_tank_leave_scorch (self->marks, position, 2.2 * self->size * self->size, self->dirt);
  sk_effects_shake (self->particles, 0.32 * self->loudness * self->size);
  sk_tank_effects_play (self, SK_SOUND_LARGE_EXPLOSION, position, 1);
}

void
sk_tank_effects_show_entry (const SkTankEffects *self, SkVector position)
{
  sk_effects_burst (self->particles, position, &halo);
  scatter (self, position, plasma, SK_TANK_PLASMA, 5);
  sk_tank_effects_play (self, SK_SOUND_SHIELD, position, 0.8);
}

void
sk_tank_effects_show_halo (const SkTankEffects *self, SkVector position, SkColor color)
{
  scatter (self, position, halo, color, 1);
}

void
sk_tank_effects_show_lance (const SkTankEffects *self, SkVector position, double angle,
                            double length)
{
  SkVector point = position;

  for (int step = 1; step * 1.5 <= length; step++)
    {
      point = sk_vector_add (position, sk_vector_polar (angle, step * 1.5));
      sk_effects_burst (self->particles, point, &plasma);
    }
  sk_effects_burst (self->particles, point, &halo);
  spray (self, point, sparks, angle + G_PI);
  sk_tank_leave_scorch (self->marks, point, 1.3, self->dirt);
  sk_effects_burst (self->particles, sk_vector_add (position, sk_vector_polar (angle, 1.3)), &halo);
  sk_effects_shake (self->particles, 0.3);
  sk_tank_effects_play (self, SK_SOUND_LASER, position, 1);
  sk_tank_effects_play (self, SK_SOUND_HEAVY_CANNON, position, 1);
}

static void
leave_prints (const SkTankEffects *self, const SkTankFigure *tank, SkTankTrail *trail)
{
  SkTankFigure earlier = *tank;
  double distance;

  while ((distance = sk_vector_distance (trail->print, tank->position)) >= PRINT_SPACING)
    {
      double share = PRINT_SPACING / distance;

      trail->print = sk_vector_mix (trail->print, tank->position, share);
      trail->print_heading += share * sk_angle_between (trail->print_heading, tank->heading);
      earlier.position = trail->print;
      earlier.heading = trail->print_heading;
      sk_tank_leave_print (self->marks, &earlier, self->theme->dirt);
    }
}

double
sk_tank_effects_follow (const SkTankEffects *self, const SkTankFigure *tank, SkTankTrail *trail)
{
  SkVector stride = sk_vector_subtract (tank->position, trail->position);
  double distance = sk_vector_distance (trail->print, tank->position);

  trail->position = tank->position;
  if (distance > LONGEST_STRIDE)
    *trail = (SkTankTrail){ tank->position, tank->position, tank->heading };
  else if (distance >= PRINTS_AT_ONCE * PRINT_SPACING)
    leave_prints (self, tank, trail);

  /* Slower than the truth, at which they would seem to run backwards, as wheels do in a film. */
  return sk_vector_dot (stride, sk_vector_polar (tank->heading, 0.5));
}

static SkVector
get_tail (const SkTankFigure *tank)
{
  return sk_vector_add (tank->position, sk_vector_polar (tank->heading, -0.8 * tank->look.size));
}

void
sk_tank_effects_show_driving (const SkTankEffects *self, const SkTankFigure *tank, double loudness)
{
  if (sk_effects_is_due (self->particles, 10 * self->dirt))
    scatter (self, get_tail (tank), dust, self->theme->dust, 1);
  if (loudness > 0 && sk_effects_is_due (self->particles, 10))
    sk_tank_effects_play (self, SK_SOUND_ENGINE, tank->position, loudness);
}

void
sk_tank_effects_show_damage (const SkTankEffects *self, const SkTankFigure *tank)
{
  if (sk_effects_is_due (self->particles, 7 * self->dirt))
    sk_effects_burst (self->particles, tank->is_wreck ? tank->position : get_tail (tank), &smoke);
  if (tank->is_wreck && sk_effects_is_due (self->particles, 6))
    sk_effects_burst (self->particles, tank->position, &embers);
}

void
sk_tank_effects_show_exhaust (const SkTankEffects *self, SkVector position, double angle)
{
  if (sk_effects_is_due (self->particles, 30))
    sk_effects_burst (self->particles, sk_vector_add (position, sk_vector_polar (angle, -0.6)),
                      &exhaust);
}
