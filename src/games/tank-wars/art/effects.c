/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/effects.h"

#include "games/tank-wars/art/weapon-art.h"
#include "games/tank-wars/weapons.h"
#include "playfield/sound/sound.h"

#define PRINT_SPACING 0.24

/* Each is: shape, count, and the colours that it starts and ends in. */
static const SkBurst sparks = { SK_PARTICLE_SPARK, 8,           0xfff6c8,    0xff8a1e,
                                .size = 0.09,      .life = 0.3, .speed = 11, .drag = 5 };
static const SkBurst glint = {
  SK_PARTICLE_FLASH, 1, 0xfff6d8, 0xffa030, .size = 1.1, .life = 0.14
};
static const SkBurst flames = { SK_PARTICLE_PUFF, 4,          0xffe070, 0xe03c0a, .size = 0.5,
                                .life = 0.32,     .speed = 3, .drag = 5 };
static const SkBurst smoke = { SK_PARTICLE_PUFF, 1,         0x34302e,     0x8a8886,
                               .size = 0.42,     .life = 1, .speed = 0.6, .gravity = -1.6 };
static const SkBurst gun_smoke = { SK_PARTICLE_PUFF, 3,           0xf2eee6,   0xa09c98,
                                   .size = 0.32,     .life = 0.5, .speed = 4, .spread = 1.2,
                                   .drag = 6 };
static const SkBurst trail = { SK_PARTICLE_PUFF, 1,           0xfff0d8, 0x9a9a9e, .size = 0.2,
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
  { SK_PARTICLE_PUFF, 9, 0x4a3a30, 0x6e6a68, .size = 1.2, .life = 1.3, .speed = 7, .gravity = -1.5,
    .drag = 3 },
  { SK_PARTICLE_FLASH, 1, 0xfff0c0, 0xff7a1a, .size = 3.6, .life = 0.3 },
  { SK_PARTICLE_PUFF, 10, 0xffb028, 0xc02808, .size = 1.15, .life = 0.7, .speed = 9, .drag = 4 },
  { SK_PARTICLE_PUFF, 5, 0xffffe8, 0xffb020, .size = 1, .life = 0.5, .speed = 5, .drag = 4 },
  { SK_PARTICLE_RING, 1, 0xffffff, 0xffd8a0, .size = 3.6, .life = 0.3 },
  { SK_PARTICLE_SPARK, 16, 0xfff6c8, 0xff6a10, .size = 0.12, .life = 0.6, .speed = 17,
    .drag = 3.5 },
  { 0 },
};

static void
play (SkSound sound, SkVector position, double loudness)
{
  sk_sound_play_softly (sound, (position.x / SK_ARENA_WIDTH - 0.5) * 1.4, loudness);
}

static void
spray (SkTankEffects *self, SkVector position, SkBurst recipe, double angle)
{
  recipe.angle = angle;
  recipe.spread = recipe.spread > 0 ? recipe.spread : 2.4;
  sk_effects_burst (self->effects, position, &recipe);
}

static void
scatter (SkTankEffects *self, SkVector position, SkBurst recipe, SkColor color, double scale)
{
  recipe.color = color;
  recipe.end_color = sk_tank_shade (color, -0.25);
  recipe.count = (int) (recipe.count * scale);
  recipe.size *= sqrt (scale);
  sk_effects_burst (self->effects, position, &recipe);
}

static void
scorch (SkTankEffects *self, SkVector position, double radius)
{
  sk_tank_terrain_mark (self->terrain,
                        (SkTankMark){ SK_MARK_SCORCH, position, position.x * 9, .size = radius });
}

static void
explode (SkTankEffects *self, SkVector position, SkColor color)
{
  SkBurst wreckage = debris;

  wreckage.speed *= 2.6;
  wreckage.life *= 1.6;
  scatter (self, position, wreckage, color, 3);
  sk_effects_play (self->effects, position, explosion, 1, 0);
  scorch (self, position, 2.2);
  sk_effects_shake (self->effects, 0.32);
  play (SK_SOUND_LARGE_EXPLOSION, position, 1);
}

static void
show_wound (SkTankEffects *self, const SkGameEvent *event)
{
  g_autofree char *text = g_strdup_printf ("−%d", event->detail);

  sk_effects_burst (self->effects, event->position, &glint);
  sk_effects_burst (self->effects, event->position, &flames);
  spray (self, event->position, sparks, event->angle + G_PI);
  scatter (self, event->position, debris, sk_tank_theme_get_team (event->seat), 0.75);
  /* Rockets land in a heap, in which no number could be read. */
  if (event->detail > sk_shell_get_model (SK_SHELL_ROCKET)->damage)
    sk_effects_float_text (self->effects, event->position, text, 0.5 + event->detail / 80.0,
                           0xffffff);
  sk_effects_shake (self->effects, MIN (event->detail / 160.0, 0.25));
  self->looks[event->seat].flash = 1;
  play (SK_SOUND_SMALL_EXPLOSION, event->position, 0.9);
}

static void
show_lance (SkTankEffects *self, const SkGameEvent *event)
{
  SkVector point = event->position;

  for (int step = 6; step <= event->detail; step += 6)
    {
      point = sk_vector_add (event->position, sk_vector_polar (event->angle, step / 4.0));
      sk_effects_burst (self->effects, point, &plasma);
    }
  sk_effects_burst (self->effects, point, &halo);
  spray (self, point, sparks, event->angle + G_PI);
  scorch (self, point, 1.3);
  sk_effects_burst (self->effects,
                    sk_vector_add (event->position, sk_vector_polar (event->angle, 1.3)), &halo);
  self->lances[event->seat] = *event;
  self->lance_ages[event->seat] = 0;
  sk_effects_shake (self->effects, 0.3);
  play (SK_SOUND_LASER, event->position, 1);
  play (SK_SOUND_HEAVY_CANNON, event->position, 1);
}

static void
show_event (SkTankEffects *self, const SkGameEvent *event)
{
  switch ((SkBattleEventKind) event->kind)
    {
    case SK_BATTLE_HIT_STEEL:
      sk_effects_burst (self->effects, event->position, &glint);
      spray (self, event->position, sparks, event->angle + G_PI);
      scorch (self, event->position, 0.55);
      play (SK_SOUND_CLANG, event->position, 0.6);
      break;
    case SK_BATTLE_HIT_BRICK:
      sk_effects_burst (self->effects, event->position, &glint);
      sk_effects_burst (self->effects, event->position, &flames);
      scatter (self, event->position, debris, self->theme->brick, 1.5);
      play (SK_SOUND_CRUMBLE, event->position, 0.7);
      break;
    case SK_BATTLE_HIT_TANK:
      show_wound (self, event);
      break;
    case SK_BATTLE_HIT_SHIELD:
      scatter (self, event->position, plasma, SK_TANK_PLASMA, 3);
      play (SK_SOUND_SHIELD, event->position, 0.6);
      break;
    case SK_BATTLE_DRUM_BURST:
      explode (self, event->position, 0xd8352a);
      break;
    case SK_BATTLE_LANCE:
      show_lance (self, event);
      break;
    case SK_BATTLE_DESTROYED:
      explode (self, event->position, sk_tank_theme_get_team (event->seat));
      break;
    case SK_BATTLE_ENTERED:
      sk_effects_burst (self->effects, event->position, &halo);
      scatter (self, event->position, plasma, SK_TANK_PLASMA, 5);
      play (SK_SOUND_SHIELD, event->position, 0.8);
      break;
    case SK_N_BATTLE_EVENTS:
      g_assert_not_reached ();
    }
}

void
sk_tank_effects_reset (SkTankEffects *self, const SkBattle *battle)
{
  self->theme = sk_tank_theme_get (battle->arena.kind);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      self->looks[seat] = (SkTankLook){ .seat = seat };
      self->lance_ages[seat] = SK_LANCE_GLOW_SECONDS;
      self->tanks[seat] = battle->tanks[seat];
      self->prints[seat] = battle->tanks[seat].position;
    }
}

void
sk_tank_effects_show_changes (SkTankEffects *self, const SkBattle *previous, const SkBattle *battle)
{
  const SkEventLog *events = &battle->events;

  for (int i = sk_event_log_find_since (events, previous->tick + 1, SK_EVENT_LOG_SIZE);
       i < events->end; i++)
    show_event (self, sk_event_log_get (events, i));

  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (battle->arena.cells[y][x] == SK_CELL_RUBBLE
          && previous->arena.cells[y][x] != SK_CELL_RUBBLE)
        {
          scatter (self, sk_cell_center (x, y), dust, sk_tank_shade (self->theme->brick, 0.45),
                   2.9);
          scatter (self, sk_cell_center (x, y), debris, self->theme->brick, 0.75);
        }

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      const SkTank *wreck = &previous->tanks[seat];

      if (wreck->health == 0 && battle->tanks[seat].health > 0)
        sk_tank_terrain_mark (self->terrain, (SkTankMark){ SK_MARK_WRECK, wreck->position,
                                                           wreck->heading, 1.3, wreck->kind });
    }
}

static void
roll_treads (SkTankEffects *self, int seat, const SkTank *tank)
{
  const SkTank *before = &self->tanks[seat];
  double run = sk_vector_dot (sk_vector_subtract (tank->position, before->position),
                              sk_vector_polar (tank->heading, 1));
  double turn = sk_angle_between (before->heading, tank->heading);
  SkVector *print = &self->prints[seat];
  double distance = sk_vector_distance (*print, tank->position);

  /* Slower than the truth, at which they would seem to run backwards, as wheels do in a film. */
  self->looks[seat].treads[0] += run * 0.5 + turn * 0.2;
  self->looks[seat].treads[1] += run * 0.5 - turn * 0.2;

  if (distance > 2)
    *print = tank->position;
  for (int i = 0; distance <= 2 && i < (int) (distance / PRINT_SPACING); i++)
    {
      *print =
          sk_vector_mix (*print, tank->position, PRINT_SPACING / (distance - i * PRINT_SPACING));
      sk_tank_terrain_mark (self->terrain,
                            (SkTankMark){ SK_MARK_TREAD, *print, tank->heading, 0.9, tank->kind });
    }
}

/* These follow the tank as it is shown, so on the LAN they answer a key at once. */
static void
show_triggers (SkTankEffects *self, const SkTank *before, const SkTank *tank)
{
  gboolean is_heavy = tank->kind == SK_TANK_HEAVY;

  if (tank->n_shots > before->n_shots)
    {
      spray (self, sk_tank_get_muzzle (tank), gun_smoke, sk_tank_get_aim (tank));
      sk_effects_shake (self->effects, is_heavy ? 0.06 : 0);
      play (is_heavy ? SK_SOUND_HEAVY_CANNON : SK_SOUND_CANNON, tank->position, 0.8);
    }

  if (tank->recharge > before->recharge + SK_TANK_ULTRA_TICKS / 2)
    {
      scatter (self, tank->position, halo, is_heavy ? SK_TANK_PLASMA : SK_TANK_GOLD, 1);
      play (is_heavy ? SK_SOUND_ALARM : SK_SOUND_WHOOSH, tank->position, 0.9);
    }
  else if (tank->recharge == 0 && before->recharge > 0 && tank->health > 0)
    {
      scatter (self, tank->position, halo, SK_TANK_GOLD, 1);
      play (SK_SOUND_RECHARGED, tank->position, 0.7);
    }
}

static void
show_fumes (SkTankEffects *self, const SkTank *tank)
{
  SkVector tail = sk_vector_add (tank->position, sk_vector_polar (tank->heading, -0.8));

  if (sk_vector_length (tank->velocity) > 0.04 && sk_effects_is_due (self->effects, 10))
    {
      scatter (self, tail, dust, self->theme->dust, 1);
      play (SK_SOUND_ENGINE, tank->position, 0.3);
    }
  if (tank->health * 3 < sk_tank_get_full_health (tank) && sk_effects_is_due (self->effects, 7))
    sk_effects_burst (self->effects, tank->health > 0 ? tail : tank->position, &smoke);
  if (tank->health == 0 && sk_effects_is_due (self->effects, 6))
    sk_effects_burst (self->effects, tank->position, &flames);
}

void
sk_tank_effects_advance (SkTankEffects *self, const SkBattle *battle, double seconds)
{
  gboolean is_playing = battle->state.phase == SK_PHASE_PLAYING;

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      const SkTank *tank = &battle->tanks[seat];
      int n_shots = MAX (self->tanks[seat].n_shots, tank->n_shots);

      self->looks[seat].flash = MAX (self->looks[seat].flash - seconds * 6, 0);
      self->lance_ages[seat] += seconds;
      roll_treads (self, seat, tank);
      show_triggers (self, &self->tanks[seat], tank);
      if (is_playing)
        show_fumes (self, tank);
      self->tanks[seat] = *tank;
      /* A predicted shot may be taken back and come again, and is heard only once. */
      self->tanks[seat].n_shots = n_shots;
    }

  for (int i = 0; is_playing && sk_effects_is_due (self->effects, 30) && i < battle->n_shells; i++)
    if (battle->shells[i].kind == SK_SHELL_ROCKET)
      sk_effects_burst (self->effects,
                        sk_vector_add (battle->shells[i].position,
                                       sk_vector_polar (battle->shells[i].angle, -0.6)),
                        &trail);
}
