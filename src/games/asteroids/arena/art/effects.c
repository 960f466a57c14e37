/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/art/effects.h"

#include "games/asteroids/arena/art/emblems.h"
#include "games/space/art/effects.h"
#include "playfield/paint/players.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define FLASH_SECONDS 0.22
/* How often in a second. Eight engines must leave particles for the explosions. */
#define TRAIL_RATE 18
#define SMOKE_RATE 9
/* What others do is quieter, so that a player hears their own shots among eight. */
#define OTHERS_LOUDNESS 0.35

static const SkBurst blast[] = {
  { SK_PARTICLE_FLASH, 1, 0xffffff, 0xff7a2f, .size = 1.5 * SK_MINE_BLAST_RADIUS, .life = 0.35 },
  { SK_PARTICLE_RING, 1, 0xffffff, 0xff7a2f, .size = SK_MINE_BLAST_RADIUS, .life = 0.3 },
  { SK_PARTICLE_PUFF, 10, 0xfff0a0, 0xd9361e, .size = 30, .life = 0.5, .speed = 300, .drag = 3 },
  { 0 },
};

SkColor
sk_arena_get_color (const SkSeating *seating, int seat)
{
  return seat != SK_NO_SEAT ? sk_player_get_color (&seating->setup, seat) : SK_ENEMY_COLOR;
}

static gboolean
is_here (const SkSeating *seating, int seat)
{
  return seat != SK_NO_SEAT && seating->is_here[seat];
}

static void
spark (SkEffects *effects, SkVector at, int count, SkColor color, double speed)
{
  sk_effects_burst (effects, at,
                    &(SkBurst){ SK_PARTICLE_SPARK, count, 0xffffff, color, .size = 3, .life = 0.32,
                                .speed = speed, .drag = 2.2 });
}

static void
ripple (SkEffects *effects, SkVector at, double size, SkColor color)
{
  sk_effects_burst (effects, at,
                    &(SkBurst){ SK_PARTICLE_RING, 1, 0xffffff, color, .size = size, .life = 0.28 });
}

void
sk_arena_effects_float_text (SkArenaEffects *self, const SkArenaCamera *camera, SkVector position,
                             const char *text, double size, SkColor color)
{
  sk_effects_float_text (self->texts, sk_arena_camera_project (camera, position), text,
                         MAX (size * camera->scale, 0.55 * size),
                         sk_color_mix (color, 0xffffff, 0.35));
}

static void
show_damage (SkArenaEffects *self, const SkGameEvent *event, const SkSeating *seating)
{
  int victim = sk_arena_event_get_victim (event);
  SkColor color = sk_arena_get_color (seating, victim);

  if (event->kind == SK_ARENA_EVENT_DESTROYED)
    {
      sk_space_effects_blow_up (self->particles, event->position, color, 1.4);
      sk_effects_shake (self->particles, is_here (seating, victim) ? 11 : 4);
      return;
    }

  self->hits[victim] = 1;
  spark (self->particles, event->position, 7, color, 460);
  if (is_here (seating, victim))
    sk_effects_shake (self->particles, 3);
}

static void
show (SkArenaEffects *self, const SkGameEvent *event, const SkArenaCamera *camera,
      const SkSeating *seating)
{
  SkColor color = sk_arena_get_color (seating, event->seat);
  SkVector at = event->position;
  const SkPickupLook *look;

  switch (event->kind)
    {
    case SK_ARENA_EVENT_SHOT_STOPPED:
      spark (self->particles, at, 4, color, 280);
      break;
    case SK_ARENA_EVENT_REFLECTED:
      ripple (self->particles, at, 46, color);
      break;
    case SK_ARENA_EVENT_BOUNCED:
      spark (self->particles, at, 3, 0xffd9a0, 260);
      if (event->detail > 0)
        self->bumps[event->detail - 1] = 1;
      break;
    case SK_ARENA_EVENT_BLAST:
      sk_effects_play (self->particles, at, blast, 1, 0);
      sk_effects_shake (self->particles, 7);
      break;
    case SK_ARENA_EVENT_ROCK_BROKEN:
      sk_space_effects_shatter_rock (self->particles, at, event->detail);
      break;
    case SK_ARENA_EVENT_HURT:
    case SK_ARENA_EVENT_DESTROYED:
      show_damage (self, event, seating);
      break;
    case SK_ARENA_EVENT_ARRIVED:
      self->ages[event->seat] = 0;
      sk_space_effects_shimmer (self->particles, at, color);
      break;
    case SK_ARENA_EVENT_PICKUP_TAKEN:
      look = sk_supply_get_look (event->detail);
      sk_space_effects_shimmer (self->particles, at, look->color);
      sk_arena_effects_float_text (self, camera, at, _ (look->title), 22, look->color);
      break;
    case SK_ARENA_EVENT_MOTHERSHIP_HURT:
      self->mothership_hit = 1;
      spark (self->particles, at, 4, 0xff8a3d, 380);
      break;
    case SK_ARENA_EVENT_MOTHERSHIP_DESTROYED:
      sk_space_effects_blow_up (self->particles, at, SK_ENEMY_COLOR, 3.6);
      sk_effects_shake (self->particles, 24);
      break;
    default:
      break;
    }
}

static SkSound
choose_sound (const SkGameEvent *event)
{
  static const SkSound guns[SK_N_GUNS] = {
    [SK_GUN_LASER] = SK_SOUND_LASER,        [SK_GUN_TRIPLE] = SK_SOUND_ENEMY_LASER,
    [SK_GUN_RAPID] = SK_SOUND_LASER,        [SK_GUN_SEEKERS] = SK_SOUND_WHOOSH,
    [SK_GUN_LANCE] = SK_SOUND_HEAVY_CANNON, [SK_GUN_MINES] = SK_SOUND_PLACE,
  };
  static const SkSound sounds[SK_N_ARENA_EVENTS] = {
    [SK_ARENA_EVENT_SHOT_STOPPED] = SK_SOUND_CLICK,
    [SK_ARENA_EVENT_REFLECTED] = SK_SOUND_CLANG,
    [SK_ARENA_EVENT_BOUNCED] = SK_SOUND_PLACE,
    [SK_ARENA_EVENT_BLAST] = SK_SOUND_LARGE_EXPLOSION,
    [SK_ARENA_EVENT_ROCK_BROKEN] = SK_SOUND_CRUMBLE,
    [SK_ARENA_EVENT_HURT] = SK_SOUND_SMALL_EXPLOSION,
    [SK_ARENA_EVENT_DESTROYED] = SK_SOUND_LARGE_EXPLOSION,
    [SK_ARENA_EVENT_ARRIVED] = SK_SOUND_SHIELD,
    [SK_ARENA_EVENT_PICKUP_TAKEN] = SK_SOUND_RECHARGED,
    [SK_ARENA_EVENT_COMET_COMING] = SK_SOUND_WHOOSH,
    [SK_ARENA_EVENT_MOTHERSHIP_FIRED] = SK_SOUND_CANNON,
    [SK_ARENA_EVENT_MOTHERSHIP_HURT] = SK_SOUND_CLANG,
    [SK_ARENA_EVENT_MOTHERSHIP_DESTROYED] = SK_SOUND_LARGE_EXPLOSION,
  };

  return event->kind == SK_ARENA_EVENT_FIRED ? guns[event->detail] : sounds[event->kind];
}

void
sk_arena_effects_show (SkArenaEffects *self, const SkGameEvent *event, const SkArenaCamera *camera,
                       const SkSeating *seating)
{
  gboolean is_damage =
      event->kind == SK_ARENA_EVENT_HURT || event->kind == SK_ARENA_EVENT_DESTROYED;
  gboolean matters = is_here (seating, event->seat) || event->kind == SK_ARENA_EVENT_COMET_COMING
                     || event->kind == SK_ARENA_EVENT_MOTHERSHIP_FIRED
                     || event->kind == SK_ARENA_EVENT_MOTHERSHIP_DESTROYED
                     || (is_damage && is_here (seating, sk_arena_event_get_victim (event)));
  double pan = sk_arena_camera_project (camera, event->position).x / camera->middle.x - 1;

  show (self, event, camera, seating);
  sk_sound_play_softly (choose_sound (event), CLAMP (0.8 * pan, -1, 1),
                        matters ? 1 : OTHERS_LOUDNESS);
}

void
sk_arena_effects_advance (SkArenaEffects *self, double seconds)
{
  sk_effects_advance (self->texts, seconds);
  self->mothership_hit = MAX (self->mothership_hit - seconds / FLASH_SECONDS, 0);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      self->hits[seat] = MAX (self->hits[seat] - seconds / FLASH_SECONDS, 0);
      self->ages[seat] += seconds;
    }
  for (int i = 0; i < SK_MOST_FIXTURES; i++)
    self->bumps[i] = MAX (self->bumps[i] - seconds / FLASH_SECONDS, 0);
}

static void
smoke (SkEffects *effects, SkVector at, SkColor color, double size)
{
  sk_effects_burst (
      effects, at,
      &(SkBurst){ SK_PARTICLE_PUFF, 1, color, 0x4b4358, .size = size, .life = 0.5, .speed = 40 });
}

static void
trail_fighter (SkEffects *effects, const SkFighter *fighter, SkColor color)
{
  const SkStarship *ship = &fighter->ship;
  SkBurst ember = { SK_PARTICLE_DROP,
                    1,
                    sk_color_mix (color, 0xffffff, 0.5),
                    color,
                    .size = 4.5,
                    .life = 0.4,
                    .speed = 120,
                    .angle = ship->angle + G_PI,
                    .spread = 0.4,
                    .drag = 3 };

  if (ship->buttons & SK_BUTTON_UP && sk_effects_is_due (effects, TRAIL_RATE))
    sk_effects_burst (
        effects, sk_vector_add (ship->body.position, sk_vector_polar (ship->angle, -44)), &ember);
  if (fighter->hull == 1 && sk_effects_is_due (effects, SMOKE_RATE))
    smoke (effects, ship->body.position, 0xff9a4d, 14);
}

void
sk_arena_effects_trail (SkArenaEffects *self, const SkSpaceArena *arena, const SkSeating *seating)
{
  gboolean rumbles = FALSE;

  for (int seat = 0; seat < arena->n_fighters; seat++)
    if (sk_fighter_is_flying (&arena->fighters[seat]))
      {
        trail_fighter (self->particles, &arena->fighters[seat], sk_arena_get_color (seating, seat));
        rumbles |= seating->is_here[seat] && arena->fighters[seat].ship.buttons & SK_BUTTON_UP;
      }
  for (int i = 0; i < arena->n_shots; i++)
    if (arena->shots[i].kind == SK_SHOT_SEEKER && sk_effects_is_due (self->particles, TRAIL_RATE))
      smoke (self->particles, arena->shots[i].body.position, 0xdfe9ff, 7);
  if (rumbles && sk_effects_is_due (self->particles, SK_RUMBLE_RATE))
    sk_sound_play_softly (SK_SOUND_ENGINE, 0, 0.7);
}
