/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/space/art/effects.h"

#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define EFFECT_REACH 120.0
#define LARGEST_TEXT 32.0

static SkVector
locate (const SkSpaceCamera *camera, SkVector position)
{
  return sk_vector_add (camera->center, sk_space_camera_offset (camera, position));
}

static void
burst (SkEffects *effects, SkVector at, SkParticleShape shape, int count, SkColor color,
       SkColor end_color, double size, double life, double speed)
{
  SkBurst recipe = {
    .shape = shape,
    .count = count,
    .color = color,
    .end_color = end_color,
    .size = size,
    .life = life,
    .speed = speed,
    .drag = 2.2,
  };

  sk_effects_burst (effects, at, &recipe);
}

void
sk_space_effects_shatter_rock (SkEffects *effects, SkVector at, SkRockSize size)
{
  double radius = sk_rock_radius (size);
  int bulk = (int) size + 1;

  burst (effects, at, SK_PARTICLE_FLASH, 1, 0xfff0c8, 0xff8a3d, 22 + 0.7 * radius, 0.18, 0);
  burst (effects, at, SK_PARTICLE_SHARD, 3 + 3 * bulk, 0xcdb9a0, 0x4b4350, 3 + 1.6 * bulk, 0.85,
         150 + 2.4 * radius);
  burst (effects, at, SK_PARTICLE_SPARK, 4 + 2 * bulk, 0xfff3c4, 0xff6a1f, 2.4, 0.42, 430);
  burst (effects, at, SK_PARTICLE_PUFF, 2 * bulk, 0xe8c79a, 0x4b4358, 5 + 0.2 * radius, 0.5,
         60 + 2 * radius);
}

void
sk_space_effects_blow_up (SkEffects *effects, SkVector at, SkColor color, double force)
{
  burst (effects, at, SK_PARTICLE_FLASH, 1, 0xffffff, 0xff7a2f, 70 * force, 0.3, 0);
  burst (effects, at, SK_PARTICLE_PUFF, 9, 0xfff0a0, 0xd9361e, 21 * force, 0.55, 150 * force);
  burst (effects, at, SK_PARTICLE_RING, 1, 0xffd9a0, color, 95 * force, 0.3, 0);
  burst (effects, at, SK_PARTICLE_SHARD, 9, color, 0x3a3550, 6.5, 1, 260 * force);
  burst (effects, at, SK_PARTICLE_SPARK, (int) (14 * force), 0xffffff, 0xff8a1f, 3, 0.7,
         520 * force);
}

void
sk_space_effects_shimmer (SkEffects *effects, SkVector at, SkColor color)
{
  burst (effects, at, SK_PARTICLE_FLASH, 1, 0xffffff, color, 55, 0.3, 0);
  burst (effects, at, SK_PARTICLE_RING, 1, 0xffffff, color, 80, 0.5, 0);
  burst (effects, at, SK_PARTICLE_DROP, 10, 0xffffff, color, 3, 0.6, 230);
}

void
sk_space_effects_show_points (SkEffects *effects, const SkSpaceCamera *camera,
                              const SkGameEvent *event)
{
  g_autofree char *text = g_strdup_printf ("%d", event->points);
  gboolean is_big = event->points >= 300;

  if (event->points > 0 && sk_space_camera_sees (camera, event->position, EFFECT_REACH))
    sk_effects_float_text (
        effects, locate (camera, event->position), text,
        sk_paint_enlarge (MAX (is_big ? 22 : 17, 11 / camera->scale), LARGEST_TEXT),
        is_big ? 0xffe066 : 0xffffff);
}

void
sk_space_effects_show (SkEffects *effects, const SkSpaceCamera *camera, const SkGameEvent *event)
{
  SkVector at = locate (camera, event->position);
  SkColor color = event->seat == SK_NO_SEAT ? SK_ENEMY_COLOR : sk_starship_color (event->seat);

  if (!sk_space_camera_sees (camera, event->position, EFFECT_REACH))
    return;

  switch (event->kind)
    {
    case SK_SPACE_EVENT_SHOT_STOPPED:
      burst (effects, at, SK_PARTICLE_SPARK, 6, 0xfff3d6, color, 2.2, 0.3, 280);
      break;
    case SK_SPACE_EVENT_ROCK_BROKEN:
      sk_space_effects_shatter_rock (effects, at, event->detail);
      sk_effects_shake (effects, 2.5 * event->detail);
      break;
    case SK_SPACE_EVENT_ENEMY_DESTROYED:
      sk_space_effects_blow_up (effects, at, SK_ENEMY_COLOR, 1);
      sk_effects_shake (effects, 7);
      break;
    case SK_SPACE_EVENT_SHIP_DESTROYED:
      sk_space_effects_blow_up (effects, at, color, 1.6);
      sk_effects_shake (effects, 18);
      break;
    case SK_SPACE_EVENT_SHIP_ARRIVED:
    case SK_SPACE_EVENT_ENEMY_ARRIVED:
      sk_space_effects_shimmer (effects, at, color);
      break;
    case SK_SPACE_EVENT_PICKUP_TAKEN:
      color = sk_pickup_looks[event->detail].color;
      sk_space_effects_shimmer (effects, at, color);
      sk_effects_float_text (effects, sk_vector (at.x, at.y - 36),
                             _ (sk_pickup_looks[event->detail].title),
                             sk_paint_enlarge (MAX (20, 12 / camera->scale), LARGEST_TEXT), color);
      break;
    default:
      break;
    }
}

void
sk_space_effects_play (const SkSpaceCamera *camera, const SkGameEvent *event)
{
  static const SkSound sounds[SK_N_SPACE_EVENT_KINDS] = {
    [SK_SPACE_EVENT_SHIP_FIRED] = SK_SOUND_LASER,
    [SK_SPACE_EVENT_ENEMY_FIRED] = SK_SOUND_ENEMY_LASER,
    [SK_SPACE_EVENT_SHOT_STOPPED] = SK_SOUND_CLANG,
    [SK_SPACE_EVENT_ROCK_BROKEN] = SK_SOUND_CRUMBLE,
    [SK_SPACE_EVENT_ENEMY_DESTROYED] = SK_SOUND_SMALL_EXPLOSION,
    [SK_SPACE_EVENT_SHIP_DESTROYED] = SK_SOUND_LARGE_EXPLOSION,
    [SK_SPACE_EVENT_SHIP_ARRIVED] = SK_SOUND_SHIELD,
    [SK_SPACE_EVENT_ENEMY_ARRIVED] = SK_SOUND_ALARM,
    [SK_SPACE_EVENT_PICKUP_TAKEN] = SK_SOUND_RECHARGED,
    [SK_SPACE_EVENT_EXTRA_LIFE] = SK_SOUND_REWARD,
  };
  SkVector offset = sk_space_camera_offset (camera, event->position);
  gboolean is_boulder = event->kind == SK_SPACE_EVENT_ROCK_BROKEN && event->detail == SK_ROCK_LARGE;

  if (event->kind == SK_SPACE_EVENT_EXTRA_LIFE)
    offset = sk_vector (0, 0);
  sk_sound_play_softly (is_boulder ? SK_SOUND_SMALL_EXPLOSION : sounds[event->kind],
                        CLAMP (offset.x / 700, -1, 1),
                        CLAMP (1.15 - sk_vector_length (offset) / 900, 0.15, 1));
}

void
sk_space_effects_trail (SkEffects *effects, const SkSpaceCamera *camera, const SkStarship *ship)
{
  SkVector nozzle = sk_vector_polar (ship->angle, -30);
  SkBurst ember = {
    .shape = SK_PARTICLE_DROP,
    .count = 1,
    .color = 0xffd98a,
    .end_color = 0xc22d2d,
    .size = 3,
    .life = 0.42,
    .speed = 300,
    .angle = ship->angle + G_PI,
    .spread = 0.5,
    .drift = ship->body.velocity,
    .drag = 3,
  };

  if (sk_space_camera_sees (camera, ship->body.position, EFFECT_REACH))
    sk_effects_burst (effects, sk_vector_add (locate (camera, ship->body.position), nozzle),
                      &ember);
}

void
sk_space_effects_draw (const SkEffects *effects, SkDrawing *drawing, const SkSpaceCamera *camera)
{
  sk_draw_save (drawing);
  sk_space_camera_enter (camera, drawing, sk_vector (camera->width / 2.0, camera->height / 2.0));
  sk_draw_translate (drawing, sk_vector_scale (camera->center, -1));
  sk_effects_draw (effects, drawing);
  sk_draw_restore (drawing);
}
