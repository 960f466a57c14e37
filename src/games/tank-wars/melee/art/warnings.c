/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/warnings.h"

#include "games/tank-wars/melee/art/enemy-art.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/shell.h"
#include "games/tank-wars/melee/weapons.h"

/* How far up the screen a bomb rises. */
#define BOMB_HEIGHT 3.5
#define N_PUFFS 5

static void
draw_line_of_fire (SkDrawing *drawing, const SkMelee *melee, int number)
{
  const SkTank *tank = &melee->fighters[number].tank;
  double share =
      1 - (double) tank->charge / sk_melee_enemy_get_model (SK_ENEMY_SENTRY)->charge_ticks;
  SkMeleeShell shell = sk_melee_shell_new (melee, number, sk_tank_get_aim (tank));
  gboolean goes_on = TRUE;

  while (goes_on)
    {
      SkTrace wall = sk_melee_shell_trace (&shell, melee, SK_MELEE_SHELL_TICKS);
      SkVector from = shell.position;

      goes_on = sk_melee_shell_follow (&shell, melee, &wall);
      sk_draw_line (drawing, from, shell.position, 0.36 - 0.2 * share, SK_ENEMY_FIRE_COLOR,
                    0.12 + 0.25 * share);
      sk_draw_line (drawing, from, shell.position, 0.06, SK_ENEMY_FIRE_COLOR, 0.5 + 0.5 * share);
      sk_draw_glow (drawing, shell.position, 0.45, SK_ENEMY_FIRE_COLOR, 0.9);
    }
}

/* How much of its flight @bomb has behind it. */
static double
get_progress (const SkMeleePicture *picture, const SkMine *bomb)
{
  return CLAMP ((bomb->age - picture->shell_leads[bomb->seat]) / SK_BOMB_TICKS, 0, 1);
}

static void
draw_landing (SkDrawing *drawing, SkVector place, double progress)
{
  sk_draw_ring (drawing, place, SK_MELEE_BLAST_RADIUS, 0.18, SK_TANK_INK, 0.4);
  sk_draw_ring (drawing, place, SK_MELEE_BLAST_RADIUS, 0.1, SK_ENEMY_FIRE_COLOR, 1);
  sk_draw_disc (drawing, place, SK_MELEE_BLAST_RADIUS * progress, SK_ENEMY_FIRE_COLOR, 0.28);
}

void
sk_melee_draw_warnings (SkDrawing *drawing, const SkMeleePicture *picture)
{
  const SkMelee *melee = picture->melee;

  for (const SkMine *mine = melee->mines; mine < melee->mines + melee->n_mines; mine++)
    if (sk_mine_is_bomb (mine, melee))
      draw_landing (drawing, mine->position, get_progress (picture, mine));
  for (int number = melee->n_seats; number < sk_melee_count_tanks (melee); number++)
    if (melee->fighters[number].enemy == SK_ENEMY_SENTRY && melee->fighters[number].tank.charge > 0)
      draw_line_of_fire (drawing, melee, number);
}

static double
get_height (double progress)
{
  return 4 * progress * (1 - progress);
}

static SkVector
locate_bomb (SkVector from, SkVector to, double progress)
{
  return sk_vector_add (sk_vector_mix (from, to, progress),
                        sk_vector (0, -BOMB_HEIGHT * get_height (progress)));
}

static void
draw_bomb (SkDrawing *drawing, SkVector from, SkVector to, double progress)
{
  SkVector at = locate_bomb (from, to, progress);
  double radius = 0.2 + 0.16 * get_height (progress);

  sk_draw_disc (drawing, sk_vector_mix (from, to, progress), 0.22, SK_TANK_INK, 0.3);
  for (int puff = 1; puff <= N_PUFFS; puff++)
    sk_draw_disc (drawing, locate_bomb (from, to, MAX (progress - 0.022 * puff, 0)),
                  radius * (1 - 0.13 * puff), 0xffffff, 0.45 - 0.07 * puff);
  sk_draw_disc (drawing, at, radius, SK_TANK_INK, 1);
  sk_draw_disc (drawing, at, 0.6 * radius, sk_melee_enemy_get_color (SK_ENEMY_MORTAR), 1);
}

void
sk_melee_draw_bombs (SkDrawing *drawing, const SkMeleePicture *picture)
{
  const SkMelee *melee = picture->melee;

  for (const SkMine *mine = melee->mines; mine < melee->mines + melee->n_mines; mine++)
    if (sk_mine_is_bomb (mine, melee))
      draw_bomb (drawing, melee->fighters[mine->seat].tank.position, mine->position,
                 get_progress (picture, mine));
}
