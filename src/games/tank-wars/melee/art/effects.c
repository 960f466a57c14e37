/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/effects.h"

#include "games/tank-wars/melee/art/items.h"
#include "games/tank-wars/melee/art/picture.h"
#include "games/tank-wars/melee/art/scenery.h"
#include "games/tank-wars/melee/fighter.h"

#define EXPLOSION_SIZE 0.8
/* With a kill every second, the ground would soon be black and the air thick. */
#define DIRT 0.45
#define DISTANT_LOUDNESS 0.5

/* Sooner than any gun reloads. A predicted shot may be taken back and come again. */
#define REPEAT_SECONDS 0.25

/* While a tank waits to start, its age goes round this many seconds, which is a whole number of the
 * pulses of sk_draw_own_marker(). */
#define WAITING_SECONDS (2 / 1.5)

/* A whole wall of a maze falls at once, and would use up all particles. */
#define MOST_COLLAPSES 10

static const SkBurst confetti = { SK_PARTICLE_SHARD, 18,           .size = 0.2, .life = 1.2,
                                  .speed = 13,       .gravity = 5, .drag = 3 };

static gboolean
is_here (const SkMeleeEffects *self, int seat)
{
  return seat != SK_NO_SEAT && seat < SK_MAX_SEATS && self->seating->is_here[seat];
}

/* The effects for something between two seats, either of which may be SK_NO_SEAT. */
static SkTankEffects
adjust (const SkMeleeEffects *self, int seat, int other)
{
  SkTankEffects effects = self->shared;

  effects.loudness = is_here (self, seat) || is_here (self, other) ? 0.9 : DISTANT_LOUDNESS;
  return effects;
}

/* Keeps the text within the arena. */
static void
float_text (const SkMeleeEffects *self, SkVector at, const char *text, double size, SkColor color)
{
  double margin = MIN (sk_text_measure (text, &(SkTextStyle){ .size = size }) / 2, 8);

  at = sk_vector (CLAMP (at.x, margin, SK_ARENA_WIDTH - margin), MAX (at.y, 2 * size));
  sk_effects_float_text (self->shared.particles, at, text, size, color);
}

static void
celebrate (const SkMeleeEffects *self, SkVector at, SkColor color)
{
  SkBurst burst = confetti;

  sk_tank_effects_show_halo (&self->shared, at, color);
  burst.color = burst.end_color = color;
  sk_effects_burst (self->shared.particles, at, &burst);
  burst.color = 0xffffff;
  burst.end_color = SK_TANK_GOLD;
  sk_effects_burst (self->shared.particles, at, &burst);
  float_text (self, at, "+1", 1.3, SK_TANK_GOLD);
}

static void
show_blow (SkMeleeEffects *self, const SkMelee *melee, const SkGameEvent *event)
{
  int attacker = sk_melee_event_get_attacker (event);
  SkTankEffects effects = adjust (self, event->seat, attacker);
  SkTankLook *look = &self->looks[event->seat];

  if (event->kind == SK_MELEE_HIT_SHIELD)
    sk_tank_effects_show_shield_hit (&effects, event->position);
  else if (event->kind == SK_MELEE_HIT_TANK)
    {
      sk_tank_effects_show_wound (&effects, event->position, event->angle, look->color);
      sk_effects_shake (effects.particles, is_here (self, event->seat) ? 0.1 : 0);
      look->flash = 1;
    }
  else
    {
      sk_tank_effects_show_explosion (&effects, event->position, look->color);
      if (attacker != SK_NO_SEAT && attacker != event->seat
          && (melee->mode == SK_MELEE_FREE_FOR_ALL || melee->mode == SK_MELEE_TEAM_BATTLE))
        float_text (self,
                    sk_vector_add (melee->fighters[attacker].tank.position, sk_vector (1.2, 0)),
                    "+1", 0.9, SK_TANK_GOLD);
    }
}

static void
show_pickup (const SkMeleeEffects *self, const SkTankEffects *effects, const SkGameEvent *event)
{
  SkColor color = sk_melee_pickup_get_color (event->detail);
  gboolean is_taken = event->kind == SK_MELEE_PICKUP_TAKEN;

  sk_tank_effects_show_halo (effects, event->position, color);
  sk_tank_effects_play (effects, is_taken ? SK_SOUND_REWARD : SK_SOUND_RECHARGED, event->position,
                        is_taken ? 1 : 0.6);
  if (is_here (self, event->seat))
    float_text (self, event->position, sk_melee_pickup_get_title (event->detail), 0.6, color);
}

static void
show_flag (const SkMeleeEffects *self, const SkGameEvent *event)
{
  static const SkSound sounds[SK_N_MELEE_EVENTS] = {
    [SK_MELEE_FLAG_TAKEN] = SK_SOUND_CHALLENGE,
    [SK_MELEE_FLAG_DROPPED] = SK_SOUND_PLACE,
    [SK_MELEE_FLAG_RETURNED] = SK_SOUND_RECHARGED,
    [SK_MELEE_FLAG_CAPTURED] = SK_SOUND_LEVEL_UP,
  };

  sk_tank_effects_play (&self->shared, sounds[event->kind], event->position, 1);
  if (event->kind == SK_MELEE_FLAG_CAPTURED)
    celebrate (self, event->position, self->looks[event->seat].color);
  else
    sk_tank_effects_show_halo (&self->shared, event->position, sk_team_get_color (event->detail));
}

static void
show_event (SkMeleeEffects *self, const SkMelee *melee, const SkGameEvent *event)
{
  SkTankEffects effects = adjust (self, event->seat, SK_NO_SEAT);
  SkColor color = event->seat != SK_NO_SEAT ? self->looks[event->seat].color : 0xffffff;

  switch ((SkMeleeEventKind) event->kind)
    {
    case SK_MELEE_BOUNCE:
      sk_tank_effects_show_ricochet (&effects, event->position, event->angle, color);
      break;
    case SK_MELEE_HIT_STEEL:
      sk_tank_effects_show_steel_hit (&effects, event->position, event->angle);
      break;
    case SK_MELEE_HIT_BRICK:
      sk_tank_effects_show_brick_hit (&effects, event->position);
      break;
    case SK_MELEE_SHELL_SPENT:
      sk_tank_effects_show_dud (&effects, event->position);
      break;
    case SK_MELEE_HIT_TANK:
    case SK_MELEE_HIT_SHIELD:
    case SK_MELEE_KILL:
      show_blow (self, melee, event);
      break;
    case SK_MELEE_ENTERED:
      sk_tank_effects_show_entry (&effects, event->position);
      break;
    case SK_MELEE_DRUM_BURST:
    case SK_MELEE_MINE_BURST:
      sk_tank_effects_show_explosion (
          &effects, event->position, event->kind == SK_MELEE_DRUM_BURST ? SK_TANK_DRUM_RED : color);
      break;
    case SK_MELEE_PICKUP_APPEARED:
    case SK_MELEE_PICKUP_TAKEN:
      show_pickup (self, &effects, event);
      break;
    case SK_MELEE_MINE_LAID:
      sk_tank_effects_play (&effects, SK_SOUND_PLACE, event->position, 1);
      break;
    case SK_MELEE_FLAG_TAKEN:
    case SK_MELEE_FLAG_DROPPED:
    case SK_MELEE_FLAG_RETURNED:
    case SK_MELEE_FLAG_CAPTURED:
      show_flag (self, event);
      break;
    case SK_MELEE_ROUND_WON:
      sk_sound_play (event->seat != SK_NO_SEAT ? SK_SOUND_LEVEL_UP : SK_SOUND_REFUSED, 0);
      if (event->seat != SK_NO_SEAT)
        celebrate (self, event->position, color);
      break;
    case SK_MELEE_CLOSING:
      sk_sound_play (SK_SOUND_ALARM, 0);
      break;
    /* A shot is shown when its tank is seen to fire. */
    case SK_MELEE_SHOT:
    case SK_MELEE_ROUND_BEGUN:
    case SK_N_MELEE_EVENTS:
      break;
    }
}

static void
show_walls (const SkMeleeEffects *self, const SkArena *before, const SkArena *after)
{
  int count = 0;

  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (after->cells[y][x] == SK_CELL_RUBBLE && before->cells[y][x] != SK_CELL_RUBBLE)
        {
          if (before->cells[y][x] == SK_CELL_STEEL && count == 0)
            sk_tank_effects_play (&self->shared, SK_SOUND_CRUMBLE, sk_cell_center (x, y), 0.6);
          if (count++ < MOST_COLLAPSES)
            sk_tank_effects_show_collapse (&self->shared, sk_cell_center (x, y));
        }
      else if (after->cells[y][x] > before->cells[y][x])
        sk_tank_effects_show_dud (&self->shared, sk_cell_center (x, y));
}

static void
begin_round (SkMeleeEffects *self, const SkMelee *melee)
{
  sk_tank_effects_reset (&self->shared);
  self->shared.theme = sk_tank_theme_get (sk_melee_get_landscape (melee));
  self->shared.size = EXPLOSION_SIZE;
  self->shared.dirt = DIRT;
  for (int seat = 0; seat < SK_MELEE_MOST_TANKS; seat++)
    {
      const SkTank *tank = &melee->fighters[seat].tank;

      self->trails[seat] = (SkTankTrail){ tank->position, tank->position, tank->heading };
      self->reloads[seat] = tank->reload;
      self->looks[seat].flash = 0;
      self->ages[seat] = 0;
    }
}

void
sk_melee_effects_show_changes (SkMeleeEffects *self, const SkMelee *previous, const SkMelee *melee)
{
  for (int seat = 0; seat < sk_melee_count_tanks (melee); seat++)
    {
      SkTankLook look = sk_melee_get_look (melee, seat);

      if (look.color != self->looks[seat].color)
        self->looks[seat] = look;
    }

  if (previous == NULL || previous->round != melee->round)
    begin_round (self, melee);
  else
    show_walls (self, &previous->arena, &melee->arena);
  if (previous == NULL)
    return;

  for (int seat = 0; seat < sk_melee_count_tanks (melee); seat++)
    if (sk_melee_is_alive (melee, seat) != sk_melee_is_alive (previous, seat)
        || melee->fighters[seat].next_kind != previous->fighters[seat].next_kind)
      self->ages[seat] = 0;
  for (int i = sk_event_log_find_new (&melee->events, &previous->events); i < melee->events.end;
       i++)
    show_event (self, melee, sk_event_log_get (&melee->events, i));
  if (previous->warmup > 0 && melee->warmup == 0)
    sk_sound_play (SK_SOUND_GO, 0);
}

/* These follow the tank as it is shown, so on the LAN they answer a key at once. */
static void
follow_tank (SkMeleeEffects *self, const SkMelee *melee, int seat)
{
  const SkTank *tank = &melee->fighters[seat].tank;
  SkTankEffects effects = adjust (self, seat, SK_NO_SEAT);
  SkTankFigure figure = sk_fighter_get_figure (&melee->fighters[seat], &self->looks[seat]);
  gboolean is_heard = seat == sk_seating_get_own_seat (self->seating);

  /* A ghost's tracks are all that there is to go by, so they are larger and darker. */
  if (melee->fighters[seat].enemy == SK_ENEMY_GHOST)
    figure.look.size = 1;
  self->looks[seat].run += sk_tank_effects_follow (&effects, &figure, &self->trails[seat]);
  if (tank->reload > self->reloads[seat] && self->shot_ages[seat] > REPEAT_SECONDS)
    {
      sk_tank_effects_show_shot (&effects, &figure);
      self->shot_ages[seat] = 0;
    }
  self->reloads[seat] = tank->reload;

  if (sk_vector_length (tank->velocity) > 0.04)
    sk_tank_effects_show_driving (&effects, &figure, is_heard ? 0.3 : 0);
  if (figure.is_wreck ? self->ages[seat] < SK_MELEE_WRECK_SECONDS
                      : seat < melee->n_seats && tank->health == 1
                            && sk_melee_get_full_health (melee, tank->kind) > 1)
    sk_tank_effects_show_damage (&effects, &figure);
}

void
sk_melee_effects_advance (SkMeleeEffects *self, const SkMelee *melee, double seconds,
                          gboolean is_waiting)
{
  for (int seat = 0; seat < sk_melee_count_tanks (melee); seat++)
    {
      double *age = &self->ages[seat];

      *age += seconds;
      if (is_waiting)
        *age = fmod (*age, WAITING_SECONDS);
      self->shot_ages[seat] += seconds;
      self->looks[seat].flash = MAX (self->looks[seat].flash - seconds * 6, 0);
      if (melee->state.phase == SK_PHASE_PLAYING)
        follow_tank (self, melee, seat);
    }

  sk_tank_effects_advance (&self->shared, seconds);
  if (sk_effects_is_due (self->shared.particles, 60))
    sk_sheet_weather (self->shared.marks);
}
