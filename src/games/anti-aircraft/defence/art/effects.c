/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/art/effects.h"

#include "games/anti-aircraft/defence/art/attackers.h"
#include "games/anti-aircraft/defence/art/houses.h"
#include "playfield/paint/players.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define RECOIL_SECONDS 0.18
#define SMOKE_RATE 4
#define FIREWORK_RATE 6
#define GOLD 0xffd75e

/* A chain is praised from this many links on. */
#define NOTABLE_CHAIN 3
#define PRAISE_SECONDS 0.8

/* How loud another's gun is, beside one that is played here. */
#define OTHERS_LOUDNESS 0.3

static const SkBurst muzzle_blast[] = {
  { SK_PARTICLE_FLASH, 1, 0xfff3c0, 0xff9d2e, .size = 32, .life = 0.11 },
  { SK_PARTICLE_PUFF, 1, 0xf3ead8, 0x9a9aa8, .size = 11, .life = 0.4, .speed = 70, .spread = 0.8,
    .drag = 3 },
  { 0 },
};

static const SkBurst sparks[] = {
  { SK_PARTICLE_FLASH, 1, 0xffffff, 0xffc94a, .size = 40, .life = 0.14 },
  { SK_PARTICLE_SPARK, 4, 0xfff3c0, 0xff9d2e, .size = 2.6, .life = 0.35, .speed = 380,
    .gravity = 300, .drag = 2 },
  { 0 },
};

static const SkBurst thrown_earth[] = {
  { SK_PARTICLE_SHARD, 5, 0x6b4c3b, 0x2a2230, .size = 6, .life = 0.9, .speed = 420,
    .angle = -G_PI_2, .spread = 1.6, .gravity = 900 },
  { 0 },
};

static const SkBurst collapse[] = {
  { SK_PARTICLE_PUFF, 9, 0xb8a998, 0x6f6878, .size = 40, .life = 1.5, .speed = 130, .gravity = -24,
    .drag = 2 },
  { SK_PARTICLE_SHARD, 10, 0xb5573f, 0x56403a, .size = 9, .life = 1.2, .speed = 380,
    .angle = -G_PI_2, .spread = 2.2, .gravity = 700 },
  { 0 },
};

static const SkBurst mending[] = {
  { SK_PARTICLE_DROP, 7, 0xffffff, 0x3ec46d, .size = 6, .life = 0.9, .speed = 110, .gravity = -90,
    .drag = 2 },
  { SK_PARTICLE_RING, 1, 0xffffff, 0x3ec46d, .size = 80, .life = 0.5 },
  { 0 },
};

static const SkBurst smoke = { SK_PARTICLE_PUFF, 1,           0x4a4458,    0x8a8798,
                               .size = 17,       .life = 1.3, .speed = 16, .drift = { -12, -44 } };

static double
get_pan (SkVector position)
{
  return CLAMP (1.6 * position.x / SK_DEFENCE_WIDTH - 0.8, -1, 1);
}

static SkColor
get_color (const SkDefenceEffects *self, int seat)
{
  return seat == SK_NO_SEAT ? 0xffffff : sk_seat_get_color (seat);
}

/* Whether the deeds of @seat are spelt out. A spectator follows everyone. */
static gboolean
is_followed (const SkDefenceEffects *self, int seat)
{
  return seat != SK_NO_SEAT
         && (self->seating->is_here[seat] || sk_seating_count_here (self->seating) == 0);
}

static void
play (const SkDefenceEffects *self, SkSound sound, int seat, SkVector position, double loudness)
{
  gboolean is_own = seat == SK_NO_SEAT || self->seating->is_here[seat];

  sk_sound_play_softly (sound, get_pan (position), loudness * (is_own ? 1 : OTHERS_LOUDNESS));
}

static void
float_text (SkDefenceEffects *self, const SkDefenceLayout *layout, SkVector at, const char *text,
            double size, SkColor color)
{
  double margin;
  double top = sk_defence_layout_place (layout, sk_vector (0, 0)).y;

  size = MAX (size, 0.5 * size / layout->scale);
  margin = MIN (sk_text_measure (text, &(SkTextStyle){ .size = size }), layout->width) / 2;
  sk_effects_float_text (
      self->effects,
      sk_vector (CLAMP (at.x, margin, layout->width - margin), MAX (at.y, top + 2.5 * size)), text,
      size, sk_color_mix (color, 0xffffff, 0.35));
}

static void
scatter (SkDefenceEffects *self, SkVector at, SkColor color, int count, double speed)
{
  SkBurst debris = { SK_PARTICLE_SHARD, count,       color,          sk_color_mix (color, 0, 0.4),
                     .size = 7.5,       .life = 1.1, .speed = speed, .gravity = 480,
                     .drag = 0.7 };

  sk_effects_burst (self->effects, at, &debris);
}

/* Events */

static void
show_points (SkDefenceEffects *self, const SkDefenceLayout *layout, const SkGameEvent *event,
             SkVector at)
{
  g_autofree char *text = g_strdup_printf ("+%d", event->points);

  if (is_followed (self, event->seat))
    float_text (self, layout, sk_vector (at.x, at.y - 22), text, event->points >= 50 ? 34 : 26,
                get_color (self, event->seat));
}

static void
show_downing (SkDefenceEffects *self, const SkGameEvent *event, SkVector at)
{
  gboolean is_airship = event->detail == SK_DEFENCE_AIRSHIP;
  gboolean is_large = event->detail >= SK_DEFENCE_BOMBER;

  scatter (self, at, sk_defence_get_plane_color (event->detail), is_airship ? 30 : 6,
           is_airship ? 560 : 280);
  if (is_large || is_followed (self, event->seat))
    sk_effects_shake (self->effects, is_airship ? 16 : is_large ? 5 : 2);
  play (self, is_large ? SK_SOUND_LARGE_EXPLOSION : SK_SOUND_SMALL_EXPLOSION,
        is_airship ? SK_NO_SEAT : event->seat, event->position, 0.9);
}

static void
show_stop (SkDefenceEffects *self, const SkDefenceLayout *layout, const SkGameEvent *event,
           SkVector at)
{
  if (event->detail == SK_DEFENCE_BOMB)
    {
      play (self, SK_SOUND_SMALL_EXPLOSION, event->seat, event->position, 0.7);
      return;
    }

  sk_effects_play (self->effects, at, sparks, 1, 0);
  scatter (self, at, event->detail <= SK_DEFENCE_SABOTEUR ? 0xee4540 : GOLD, 4, 180);
  play (self, event->detail <= SK_DEFENCE_SABOTEUR ? SK_SOUND_PLACE : SK_SOUND_REWARD, event->seat,
        event->position, 1);
  if (event->detail == SK_DEFENCE_TRIPLE_SHOT)
    float_text (self, layout, sk_vector (at.x, at.y + 34), _ ("Triple shot!"), 24,
                get_color (self, event->seat));
}

static void
show_chain (SkDefenceEffects *self, const SkDefenceLayout *layout, const SkGameEvent *event,
            SkVector at)
{
  /* Translators: so many planes and bombs have set each other off. */
  g_autofree char *text = g_strdup_printf (_ ("Chain of %d!"), event->detail);

  if (event->detail < NOTABLE_CHAIN || self->praise_delay > 0 || !is_followed (self, event->seat))
    return;

  self->praise_delay = PRAISE_SECONDS;
  float_text (self, layout, sk_vector (at.x, at.y + 90), text, 28, GOLD);
  play (self, SK_SOUND_REWARD, event->seat, event->position, 0.7);
}

static void
show_detonation (SkDefenceEffects *self, const SkGameEvent *event, SkVector at)
{
  int index = self->n_fireballs++ % SK_DEFENCE_MOST_FIREBALLS;

  self->fireballs[index].position = event->position;
  self->fireballs[index].ticks_left = SK_DEFENCE_BLAST_TICKS;
  sk_effects_play (self->effects, at, thrown_earth, 1, 0);
  sk_effects_shake (self->effects, 4);
  play (self, SK_SOUND_HEAVY_CANNON, SK_NO_SEAT, event->position, 0.7);
}

static void
show_house_hit (SkDefenceEffects *self, const SkGameEvent *event, SkVector at, int health)
{
  SkVector middle = { at.x, at.y - 40 };

  if (health == 0)
    sk_effects_play (self->effects, middle, collapse, 1, 0);
  else
    scatter (self, sk_vector (at.x, at.y - 70), 0xb5573f, 5, 260);
  sk_effects_shake (self->effects, health == 0 ? 10 : 5);
  play (self, SK_SOUND_CRUMBLE, SK_NO_SEAT, event->position, health == 0 ? 1 : 0.6);
}

static void
show_event (SkDefenceEffects *self, const SkDefenceLayout *layout, const SkDefence *defence,
            const SkGameEvent *event)
{
  SkVector at = sk_defence_layout_place (layout, event->position);

  switch (event->kind)
    {
    case SK_DEFENCE_EVENT_DAMAGED:
      sk_effects_play (self->effects, at, sparks, 1, 0);
      play (self, SK_SOUND_CLANG, event->seat, event->position, 0.6);
      break;
    case SK_DEFENCE_EVENT_DOWNED:
      show_downing (self, event, at);
      show_points (self, layout, event, at);
      break;
    case SK_DEFENCE_EVENT_STOPPED:
      show_stop (self, layout, event, at);
      show_points (self, layout, event, at);
      break;
    case SK_DEFENCE_EVENT_CHAINED:
      show_chain (self, layout, event, at);
      break;
    case SK_DEFENCE_EVENT_DETONATED:
      show_detonation (self, event, at);
      break;
    case SK_DEFENCE_EVENT_HOUSE_HIT:
      show_house_hit (self, event, at, defence->houses[event->detail]);
      break;
    case SK_DEFENCE_EVENT_HOUSE_MENDED:
      sk_effects_play (self->effects, sk_vector (at.x, at.y - 50), mending, 1, 0);
      break;
    default:
      scatter (self, at, get_color (self, event->seat), 9, 380);
      play (self, SK_SOUND_LARGE_EXPLOSION, event->seat, event->position, 1);
      break;
    }
}

/* Guns */

static SkDefenceGunPose
get_pose (const SkDefenceLayout *layout, const SkDefenceGun *gun)
{
  return (SkDefenceGunPose){
    .foot = sk_defence_layout_place_on_rail (layout, sk_defence_gun_get_x (gun)),
    .lean = sk_defence_layout_lean (layout, sk_defence_tilt_to_angle (gun->tilt)),
  };
}

static void
show_shot (SkDefenceEffects *self, const SkDefenceLayout *layout, const SkDefence *defence,
           int seat)
{
  SkDefenceGunPose pose = get_pose (layout, &defence->guns[seat]);

  self->recoils[seat] = 1;
  sk_effects_play (self->effects, sk_defence_gun_pose_along (&pose, SK_DEFENCE_BARREL + 8),
                   muzzle_blast, 1, pose.lean - G_PI_2);
  play (self, SK_SOUND_CANNON, seat, sk_vector (sk_defence_gun_get_x (&defence->guns[seat]), 0),
        0.6);
}

static void
show_gun_changes (SkDefenceEffects *self, const SkDefenceLayout *layout, int seat,
                  const SkDefenceGun *before, const SkDefenceGun *after)
{
  SkVector foot = get_pose (layout, after).foot;
  SkVector position = { sk_defence_gun_get_x (after), SK_DEFENCE_GROUND };
  int multiplier = sk_defence_gun_get_multiplier (after);

  if (before->out > 0 && after->out == 0)
    play (self, SK_SOUND_SHIELD, seat, position, 0.8);
  if (multiplier > sk_defence_gun_get_multiplier (before) && self->seating->is_here[seat])
    {
      /* Translators: a run of hits now multiplies a player's points by this number. */
      g_autofree char *text = g_strdup_printf (_ ("Streak ×%d"), multiplier);

      float_text (self, layout, sk_vector (foot.x, foot.y - 100), text, 26, get_color (self, seat));
      play (self, SK_SOUND_RECHARGED, seat, position, 1);
    }
}

static void
note_airship (SkDefenceEffects *self, const SkDefence *defence)
{
  int health = 0;

  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    if (defence->planes[i].kind == SK_DEFENCE_AIRSHIP)
      health = defence->planes[i].health;
  if (health > 0 && self->airship_health == 0)
    sk_sound_play (SK_SOUND_ALARM, 0);
  self->airship_health = health > 0 ? MAX (health, self->airship_health) : 0;
}

void
sk_defence_effects_react (SkDefenceEffects *self, const SkDefenceLayout *layout,
                          const SkDefence *before, const SkDefence *after)
{
  for (int i = 0; i < SK_DEFENCE_MOST_BULLETS; i++)
    {
      const SkDefenceBullet *bullet = &after->bullets[i];

      if (bullet->status == SK_AIR_FLYING && !bullet->is_extra
          && bullet->age <= (gint64) after->tick - before->tick)
        show_shot (self, layout, after, bullet->seat);
    }
  for (int seat = 0; seat < MIN (before->n_guns, after->n_guns); seat++)
    show_gun_changes (self, layout, seat, &before->guns[seat], &after->guns[seat]);
  for (int i = sk_event_log_find_new (&after->events, &before->events); i < after->events.end; i++)
    show_event (self, layout, after, sk_event_log_get (&after->events, i));
  note_airship (self, after);
}

/* Time */

static void
raise_smoke (SkDefenceEffects *self, const SkDefenceLayout *layout, const SkDefence *defence)
{
  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    if (defence->houses[house] < SK_DEFENCE_HOUSE_HEALTH - 1)
      sk_effects_burst (
          self->effects,
          sk_vector_add (sk_defence_layout_place_on_rail (layout, sk_defence_locate_house (house)),
                         sk_defence_locate_fire (house, defence->houses[house])),
          &smoke);

  for (int seat = 0; seat < defence->n_guns; seat++)
    if (defence->guns[seat].out > SK_DEFENCE_OUT_TICKS / 2)
      {
        SkDefenceGunPose pose = get_pose (layout, &defence->guns[seat]);

        sk_effects_burst (self->effects, sk_defence_gun_pose_along (&pose, 0), &smoke);
      }

  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    {
      const SkDefencePlane *plane = &defence->planes[i];

      if (plane->health == 1 && sk_defence_builds[plane->kind].health > 1)
        sk_effects_burst (self->effects, sk_defence_layout_place (layout, plane->position), &smoke);
    }
}

static void
set_off_firework (SkDefenceEffects *self, const SkDefenceLayout *layout)
{
  SkColor color = sk_seat_get_color (g_random_int_range (0, SK_MAX_SEATS));
  SkVector position = { g_random_double_range (0.1, 0.9) * SK_DEFENCE_WIDTH,
                        g_random_double_range (80, 380) };
  const SkBurst bursts[] = {
    { SK_PARTICLE_FLASH, 1, 0xffffff, color, .size = 120, .life = 0.4 },
    { SK_PARTICLE_SPARK, 30, color, color, .size = 4, .life = 1.1, .speed = 460, .gravity = 160,
      .drag = 2.2 },
    { 0 },
  };

  sk_effects_play (self->effects, sk_defence_layout_place (layout, position), bursts, 1, 0);
}

void
sk_defence_effects_advance (SkDefenceEffects *self, const SkDefenceLayout *layout,
                            const SkDefence *defence, double seconds)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    self->recoils[seat] = MAX (self->recoils[seat] - seconds / RECOIL_SECONDS, 0);
  for (int i = 0; i < SK_DEFENCE_MOST_FIREBALLS; i++)
    self->fireballs[i].ticks_left -= seconds * SK_TICKS_PER_SECOND;
  self->praise_delay -= seconds;

  if (!sk_paint_wants_motion ())
    return;
  if (sk_effects_is_due (self->effects, SMOKE_RATE))
    raise_smoke (self, layout, defence);
  if (sk_effects_is_due (self->effects, FIREWORK_RATE)
      && sk_defence_count_waves_held (defence) == SK_DEFENCE_N_WAVES)
    set_off_firework (self, layout);
}

void
sk_defence_effects_draw (const SkDefenceEffects *self, SkDrawing *drawing,
                         const SkDefenceLayout *layout)
{
  for (int i = 0; i < SK_DEFENCE_MOST_FIREBALLS; i++)
    sk_defence_draw_fireball (
        drawing, sk_defence_layout_place (layout, self->fireballs[i].position),
        SK_DEFENCE_BOMB_REACH, SK_DEFENCE_BLAST_TICKS - self->fireballs[i].ticks_left);
  sk_effects_draw (self->effects, drawing);
}
