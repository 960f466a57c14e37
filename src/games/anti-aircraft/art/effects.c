/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/art/effects.h"

#include "games/anti-aircraft/art/sprites.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define RECOIL_SECONDS 0.22
#define PARACHUTE_SECONDS 3.4
#define EXHAUST_RATE 9

static const SkBurst muzzle_blast[] = {
  { SK_PARTICLE_FLASH, 1, 0xfff3c0, 0xff9d2e, .size = 34, .life = 0.12 },
  { SK_PARTICLE_PUFF, 3, 0xf3ead8, 0x9a9aa8, .size = 12, .life = 0.55, .speed = 70,
    .angle = -G_PI_2, .spread = 2.6, .drag = 3 },
  { SK_PARTICLE_SPARK, 4, 0xfff3c0, 0xff9d2e, .size = 2.4, .life = 0.16, .speed = 380,
    .angle = -G_PI_2, .spread = 1.1 },
  { 0 },
};

static const SkBurst casing = {
  SK_PARTICLE_SHARD,     1,           0xffcf5c,    0xd9a441,
  .size = 3.5,           .life = 0.5, .speed = 30, .gravity = 900,
  .drift = { 90, -170 },
};

static const SkBurst flak[] = {
  { SK_PARTICLE_PUFF, 4, 0x5a5668, 0x8a8798, .size = 15, .life = 0.9, .speed = 50, .drag = 3 },
  { SK_PARTICLE_FLASH, 1, 0xffe9a8, 0xff9d2e, .size = 26, .life = 0.15 },
  { 0 },
};

static const SkBurst explosion[] = {
  { SK_PARTICLE_PUFF, 6, 0x4a4458, 0x8a8798, .size = 26, .life = 1.1, .speed = 95, .gravity = -22,
    .drag = 2.6 },
  { SK_PARTICLE_PUFF, 6, 0xffb43a, 0xe8432a, .size = 25, .life = 0.55, .speed = 125, .drag = 4 },
  { SK_PARTICLE_DROP, 3, 0xfffbe0, 0xffc94a, .size = 20, .life = 0.3, .speed = 70 },
  { SK_PARTICLE_RING, 1, 0xffffff, 0xffd98a, .size = 66, .life = 0.32 },
  { SK_PARTICLE_SPARK, 9, 0xfff3c0, 0xff9d2e, .size = 2.6, .life = 0.5, .speed = 400,
    .gravity = 300, .drag = 2 },
  { 0 },
};

static double
get_pan (SkVector position)
{
  return CLAMP (1.6 * position.x / SK_AIR_WIDTH - 0.8, -1, 1);
}

/* Lets the explosion of a plane of @kind loose at @at, in art units. */
static void
explode (SkEffects *effects, SkAirKind kind, SkVector at, SkVector drift)
{
  SkColor color = sk_air_plane_colors[kind];
  SkBurst debris = { SK_PARTICLE_SHARD,
                     8,
                     color,
                     sk_color_mix (color, 0, 0.4),
                     .size = 7.5,
                     .life = 1.25,
                     .speed = 230,
                     .drift = drift,
                     .gravity = 480,
                     .drag = 0.7 };

  sk_effects_play (effects, at, explosion, 1, 0);
  sk_effects_burst (effects, at, &debris);
}

static void
show_shot (SkAirEffects *self, const SkAirLayout *layout, const SkAirBullet *bullet)
{
  SkVector top = sk_air_layout_place (layout, sk_vector (bullet->position.x, SK_AIR_GUN_TOP));

  self->recoils[bullet->seat] = 1;
  sk_effects_play (self->effects, sk_vector (top.x, top.y - 52), muzzle_blast, 1, 0);
  sk_effects_burst (self->effects, sk_vector (top.x + 12, top.y - 8), &casing);
  sk_sound_play (SK_SOUND_CANNON, get_pan (bullet->position));
}

static void
show_miss (SkAirEffects *self, const SkAirLayout *layout, const SkAirBullet *bullet)
{
  sk_effects_play (self->effects, sk_air_layout_place (layout, sk_vector (bullet->position.x, 8)),
                   flak, 1, 0);
  sk_sound_play_softly (SK_SOUND_SMALL_EXPLOSION, get_pan (bullet->position), 0.15);
}

static void
show_hit (SkAirEffects *self, const SkAirLayout *layout, const SkAirPlane *plane, int streak)
{
  SkVector at = sk_air_layout_place (layout, plane->position);
  g_autofree char *points = g_strdup_printf ("+%d", SK_AIR_POINTS);

  explode (self->effects, plane->kind, at, sk_vector (plane->pace * 0.3, -60));
  sk_effects_float_text (self->effects, sk_vector (at.x + 44, MAX (at.y - 14, 64)), points, 26,
                         0xffffff);
  sk_effects_shake (self->effects, 4);
  sk_sound_play (SK_SOUND_SMALL_EXPLOSION, get_pan (plane->position));
  if (self->n_parachutes < SK_AIR_MOST_PARACHUTES)
    self->parachutes[self->n_parachutes++] = (SkAirParachute){ .kind = plane->kind, .start = at };

  if (streak == 3 || (streak > 0 && streak % 5 == 0))
    {
      g_autofree char *praise =
          g_strdup_printf (ngettext ("%d in a row!", "%d in a row!", streak), streak);

      sk_effects_float_text (self->effects,
                             sk_vector (CLAMP (at.x, 100, layout->width - 100), at.y + 76), praise,
                             22, 0xffd75e);
      sk_sound_play (SK_SOUND_REWARD, 0);
    }
}

void
sk_air_effects_react (SkAirEffects *self, const SkAirLayout *layout, const SkAir *before,
                      const SkAir *after)
{
  for (int i = 0; i < after->n_fired; i++)
    {
      if (i >= before->n_fired || before->round != after->round)
        show_shot (self, layout, &after->bullets[i]);
      if (before->bullets[i].status == SK_AIR_FLYING && after->bullets[i].status == SK_AIR_GONE)
        show_miss (self, layout, &after->bullets[i]);
    }

  for (int i = 0; i < after->n_launched; i++)
    {
      const SkAirPlane *plane = &after->planes[i];

      if (before->planes[i].status != SK_AIR_HIT && plane->status == SK_AIR_HIT)
        show_hit (self, layout, plane, after->streak);
      else if (i >= before->n_launched && plane->kind == SK_AIR_JET)
        sk_sound_play_softly (SK_SOUND_WHOOSH, -0.8, 0.6);
    }
}

static void
trail_smoke (SkAirEffects *self, const SkAirLayout *layout, const SkAir *air)
{
  static const SkBurst exhaust = { SK_PARTICLE_DROP, 1,           0xffffff,   0xc9cfe6,
                                   .size = 3.4,      .life = 0.5, .speed = 14 };

  for (const SkAirPlane *plane = air->planes; plane < air->planes + air->n_launched; plane++)
    if (plane->status == SK_AIR_FLYING && plane->kind != SK_AIR_HELICOPTER && plane->pace > 0)
      sk_effects_burst (self->effects,
                        sk_air_layout_place (
                            layout, sk_air_plane_locate (plane, plane->age - 5400.0 / plane->pace)),
                        &exhaust);
}

void
sk_air_effects_advance (SkAirEffects *self, const SkAirLayout *layout, const SkAir *air,
                        double seconds)
{
  for (int seat = 0; seat < SK_AIR_MOST_GUNS; seat++)
    self->recoils[seat] = MAX (self->recoils[seat] - seconds / RECOIL_SECONDS, 0);

  for (int i = self->n_parachutes - 1; i >= 0; i--)
    {
      self->parachutes[i].age += seconds;
      if (self->parachutes[i].age > PARACHUTE_SECONDS)
        self->parachutes[i] = self->parachutes[--self->n_parachutes];
    }

  if (sk_effects_is_due (self->effects, EXHAUST_RATE) && !air->is_over && sk_paint_wants_motion ())
    trail_smoke (self, layout, air);
}

void
sk_air_effects_draw (const SkAirEffects *self, SkDrawing *drawing)
{
  for (int i = 0; i < self->n_parachutes; i++)
    {
      const SkAirParachute *pilot = &self->parachutes[i];
      /* Thrown clear at first, then sinking with the wind. */
      double thrown = 1 - exp (-5 * pilot->age);
      SkVector way = { -26 * thrown - 9 * pilot->age, 42 * pilot->age - 74 * thrown };

      sk_air_draw_parachute (drawing, pilot->kind, sk_vector_add (pilot->start, way), pilot->age,
                             MIN (PARACHUTE_SECONDS - pilot->age, 1));
    }
}
