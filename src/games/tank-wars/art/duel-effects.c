/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/duel-effects.h"

#include "games/tank-wars/art/map.h"
#include "games/tank-wars/art/weapon-art.h"
#include "games/tank-wars/weapons.h"

static void
show_wound (SkDuelEffects *self, const SkGameEvent *event)
{
  SkEffects *particles = self->effects.particles;
  g_autofree char *text = g_strdup_printf ("−%d", event->detail);

  sk_tank_effects_show_wound (&self->effects, event->position, event->angle,
                              self->looks[event->seat].color);
  /* Rockets land in a heap, in which no number could be read. */
  if (event->detail > sk_shell_get_model (SK_SHELL_ROCKET)->damage)
    sk_effects_float_text (particles, event->position, text, 0.5 + event->detail / 80.0, 0xffffff);
  sk_effects_shake (particles, MIN (event->detail / 160.0, 0.25));
  self->looks[event->seat].flash = 1;
}

static void
show_event (SkDuelEffects *self, const SkGameEvent *event)
{
  const SkTankEffects *effects = &self->effects;

  switch ((SkBattleEventKind) event->kind)
    {
    case SK_BATTLE_HIT_STEEL:
      sk_tank_effects_show_steel_hit (effects, event->position, event->angle);
      break;
    case SK_BATTLE_HIT_BRICK:
      sk_tank_effects_show_brick_hit (effects, event->position);
      break;
    case SK_BATTLE_HIT_TANK:
      show_wound (self, event);
      break;
    case SK_BATTLE_HIT_SHIELD:
      sk_tank_effects_show_shield_hit (effects, event->position);
      break;
    case SK_BATTLE_DRUM_BURST:
      sk_tank_effects_show_explosion (effects, event->position, SK_TANK_DRUM_RED);
      break;
    case SK_BATTLE_LANCE:
      sk_tank_effects_show_lance (effects, event->position, event->angle, event->detail / 4.0);
      self->lances[event->seat] = *event;
      self->lance_ages[event->seat] = 0;
      break;
    case SK_BATTLE_DESTROYED:
      sk_tank_effects_show_explosion (effects, event->position, self->looks[event->seat].color);
      break;
    case SK_BATTLE_ENTERED:
      sk_tank_effects_show_entry (effects, event->position);
      break;
    case SK_N_BATTLE_EVENTS:
      g_assert_not_reached ();
    }
}

void
sk_duel_effects_reset (SkDuelEffects *self, const SkBattle *battle)
{
  self->effects.theme = sk_tank_theme_get (sk_arena_get_landscape (battle->arena.kind));
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      SkVector position = battle->tanks[seat].position;

      self->looks[seat] = sk_tank_look_new (seat);
      self->trails[seat] = (SkTankTrail){ position, position, battle->tanks[seat].heading };
      self->lance_ages[seat] = SK_LANCE_GLOW_SECONDS;
      self->tanks[seat] = battle->tanks[seat];
    }
}

void
sk_duel_effects_show_changes (SkDuelEffects *self, const SkBattle *previous, const SkBattle *battle)
{
  const SkEventLog *events = &battle->events;

  for (int i = sk_event_log_find_since (events, previous->tick + 1, SK_EVENT_LOG_SIZE);
       i < events->end; i++)
    show_event (self, sk_event_log_get (events, i));

  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (battle->arena.cells[y][x] == SK_CELL_RUBBLE
          && previous->arena.cells[y][x] != SK_CELL_RUBBLE)
        sk_tank_effects_show_collapse (&self->effects, sk_cell_center (x, y));

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      SkTankFigure before = sk_tank_figure_new (&previous->tanks[seat], &self->looks[seat]);

      if (before.is_wreck && battle->tanks[seat].health > 0)
        sk_tank_leave_scrap (self->effects.marks, &before);
    }
}

static void
show_ultra (const SkTankEffects *effects, const SkTank *before, const SkTank *tank)
{
  gboolean is_heavy = tank->kind == SK_TANK_HEAVY;

  if (tank->recharge > before->recharge + SK_TANK_ULTRA_TICKS / 2)
    {
      sk_tank_effects_show_halo (effects, tank->position, is_heavy ? SK_TANK_PLASMA : SK_TANK_GOLD);
      sk_tank_effects_play (effects, is_heavy ? SK_SOUND_ALARM : SK_SOUND_WHOOSH, tank->position,
                            0.9);
    }
  else if (tank->recharge == 0 && before->recharge > 0 && tank->health > 0)
    {
      sk_tank_effects_show_halo (effects, tank->position, SK_TANK_GOLD);
      sk_tank_effects_play (effects, SK_SOUND_RECHARGED, tank->position, 0.7);
    }
}

/* These follow the tank as it is shown, so on the LAN they answer a key at once. */
static void
follow_tank (SkDuelEffects *self, int seat, const SkTank *tank, gboolean is_playing)
{
  const SkTankEffects *effects = &self->effects;
  SkTankFigure figure = sk_tank_figure_new (tank, &self->looks[seat]);
  SkTank *before = &self->tanks[seat];
  /* A predicted shot may be taken back and come again, and is heard only once. */
  int n_shots = MAX (before->n_shots, tank->n_shots);

  self->looks[seat].run += sk_tank_effects_follow (effects, &figure, &self->trails[seat]);
  if (n_shots > before->n_shots)
    {
      sk_tank_effects_show_shot (effects, &figure);
      sk_effects_shake (effects->particles, tank->kind == SK_TANK_HEAVY ? 0.06 : 0);
    }
  show_ultra (effects, before, tank);
  if (is_playing && sk_vector_length (tank->velocity) > 0.04)
    sk_tank_effects_show_driving (effects, &figure, 0.3);
  if (is_playing && tank->health * 3 < sk_tank_get_full_health (tank))
    sk_tank_effects_show_damage (effects, &figure);

  *before = *tank;
  before->n_shots = n_shots;
}

void
sk_duel_effects_advance (SkDuelEffects *self, const SkBattle *battle, double seconds)
{
  gboolean is_playing = battle->state.phase == SK_PHASE_PLAYING;

  sk_tank_effects_advance (&self->effects, seconds);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      self->looks[seat].flash = MAX (self->looks[seat].flash - seconds * 6, 0);
      self->lance_ages[seat] += seconds;
      follow_tank (self, seat, &battle->tanks[seat], is_playing);
    }

  for (const SkShell *shell = battle->shells; shell < battle->shells + battle->n_shells; shell++)
    if (is_playing && shell->kind == SK_SHELL_ROCKET)
      sk_tank_effects_show_exhaust (&self->effects, shell->position, shell->angle);
}
