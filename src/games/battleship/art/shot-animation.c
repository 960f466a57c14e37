/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/art/shot-animation.h"

#include "games/battleship/art/sea.h"
#include "playfield/canvas/effects.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

struct SkShotAnimation
{
  SkEffects *effects;
  SkRandom random;

  /* They are in the air while the flight time is above 0, from a gun at this column. */
  SkSalvo shells;
  double gun_x;
  double flight_time;
  double shell_age;

  int sinking;
  SkShip sinking_ship;
  double depth;
};

/* Recipes, with lengths in cells. */
static const SkBurst splash[] = {
  { SK_PARTICLE_RING, 1, 0xffffff, 0x9fdcf5, .size = 1.25, .life = 0.9 },
  { SK_PARTICLE_RING, 1, 0xffffff, 0xffffff, .size = 0.75, .life = 0.6 },
  { SK_PARTICLE_PUFF, 9, 0xffffff, 0xbfe9fa, .size = 0.27, .life = 0.6, .speed = 3.6,
    .angle = -G_PI_2, .spread = 0.5, .gravity = 7, .drag = 1.5 },
  { SK_PARTICLE_DROP, 22, 0xffffff, 0x9fdcf5, .size = 0.06, .life = 0.65, .speed = 4.4,
    .angle = -G_PI_2, .spread = 1.7, .gravity = 10 },
  { 0 },
};

static const SkBurst explosion[] = {
  { SK_PARTICLE_PUFF, 7, 0x24252a, 0x7c828b, .size = 0.3, .life = 1.2, .speed = 1.1,
    .drift = { 0.5, -1.1 }, .drag = 0.8 },
  { SK_PARTICLE_SHARD, 6, 0x39434d, 0x14181c, .size = 0.09, .life = 0.7, .speed = 3.6, .drag = 2 },
  { SK_PARTICLE_FLASH, 7, 0xffb82e, 0xf03a10, .size = 0.85, .life = 0.7, .speed = 2.8, .drag = 4 },
  { SK_PARTICLE_FLASH, 4, 0xfffbe0, 0xffb82e, .size = 0.75, .life = 0.5, .speed = 1.4, .drag = 4 },
  { SK_PARTICLE_FLASH, 1, 0xffffff, 0xffc14d, .size = 2, .life = 0.22 },
  { SK_PARTICLE_SPARK, 16, 0xfff6c8, 0xff7b1c, .size = 0.06, .life = 0.55, .speed = 7, .drag = 3 },
  { 0 },
};

static const SkBurst foundering[] = {
  { SK_PARTICLE_DROP, 8, 0xd7f3ff, 0xffffff, .size = 0.045, .life = 1.3, .speed = 2.2,
    .drag = 2.5 },
  { SK_PARTICLE_PUFF, 3, 0x24252a, 0x9aa1aa, .size = 0.28, .life = 1.3, .speed = 0.8,
    .drift = { 0.5, -1 }, .drag = 0.6 },
  { SK_PARTICLE_FLASH, 3, 0xffe9a0, 0xf03a10, .size = 0.75, .life = 0.6, .speed = 1.6, .drag = 4 },
  { 0 },
};

static const SkBurst gunfire[] = {
  { SK_PARTICLE_FLASH, 1, 0xfff3c4, 0xffa62e, .size = 0.9, .life = 0.22 },
  { SK_PARTICLE_PUFF, 4, 0xffe9b0, 0x9aa1aa, .size = 0.22, .life = 0.45, .speed = 2.4,
    .spread = 0.6, .drag = 4 },
  { SK_PARTICLE_SPARK, 4, 0xfff6c8, 0xffa62e, .size = 0.06, .life = 0.25, .speed = 12,
    .spread = 0.25 },
  { 0 },
};

SkShotAnimation *
sk_shot_animation_new (void)
{
  SkShotAnimation *self = g_new0 (SkShotAnimation, 1);

  self->effects = sk_effects_new ();
  self->random = sk_random_new (sk_random_fresh_seed ());
  self->sinking = SK_NO_SHIP;
  return self;
}

void
sk_shot_animation_free (SkShotAnimation *self)
{
  sk_effects_free (self->effects);
  g_free (self);
}

void
sk_shot_animation_reset (SkShotAnimation *self)
{
  sk_effects_reset (self->effects);
  sk_shot_animation_settle (self);
}

void
sk_shot_animation_settle (SkShotAnimation *self)
{
  self->flight_time = 0;
  self->sinking = SK_NO_SHIP;
}

static void
play_on_cell (SkShotAnimation *self, const SkGrid *grid, int cell, const SkBurst *recipes,
              double turn)
{
  SkVector at = sk_grid_to_pixels (grid, sk_grid_get_middle (grid, cell));

  sk_effects_play (self->effects, at, recipes, grid->pitch, turn);
}

gboolean
sk_shot_animation_flash_gun (SkShotAnimation *self, const SkGrid *grid, const SkBoard *board,
                             gboolean is_hostile)
{
  int start = sk_random_below (&self->random, sk_board_count_cells (board));
  const char *gun = strchr (board->marks + start, SK_MARK_SHIP);

  if (gun == NULL)
    gun = strchr (board->marks, SK_MARK_SHIP);
  if (gun == NULL || !sk_paint_wants_motion ())
    return FALSE;

  play_on_cell (self, grid, gun - board->marks, gunfire, is_hostile ? G_PI + 0.4 : -0.4);
  return TRUE;
}

void
sk_shot_animation_launch (SkShotAnimation *self, const SkGrid *grid, const SkSalvo *salvo,
                          double seconds, gboolean is_hostile)
{
  sk_sound_play (SK_SOUND_HEAVY_CANNON, is_hostile ? -0.5 : 0.5);
  self->shells = *salvo;
  self->gun_x = is_hostile ? -2 : grid->side + 2;
  self->flight_time = sk_paint_wants_motion () ? seconds : 0;
  self->shell_age = 0;
}

/* Keeps clear of the map's edges, which would cut the text off. */
static void
call_out (SkShotAnimation *self, const SkGrid *grid, int cell, const char *text, SkColor color)
{
  double extent = grid->pitch * grid->side;
  double size = extent * 0.05;
  double margin = MIN (size * 0.33 * g_utf8_strlen (text, -1), extent / 2);
  SkVector at = sk_vector_scale (sk_grid_get_middle (grid, cell), grid->pitch);

  at = sk_vector (CLAMP (at.x, margin, extent - margin), MAX (at.y - size, size * 2));
  if (grid->edge > 0)
    sk_effects_float_text (self->effects, sk_vector_add (grid->origin, at), text, size, color);
}

static void
sink (SkShotAnimation *self, const SkGrid *grid, const SkBoard *board, int index)
{
  const SkShip *ship = &board->fleet.ships[index];
  g_autofree char *text = g_strdup_printf (_ ("%s sunk!"), sk_ship_kind_get_title (ship->kind));

  self->sinking = index;
  self->sinking_ship = *ship;
  self->depth = 0;
  for (int part = 0; part < ship->length; part++)
    play_on_cell (self, grid, sk_ship_get_cell (ship, grid->side, part), foundering, 0);
  call_out (self, grid, sk_ship_get_cell (ship, grid->side, ship->length / 2), text, 0xffffff);
  sk_effects_shake (self->effects, grid->pitch * 0.2);
}

void
sk_shot_animation_strike (SkShotAnimation *self, const SkGrid *grid, const SkBoard *board,
                          gboolean is_hostile)
{
  SkSalvo salvo = sk_salvo_get_latest (board);
  SkMark mark = sk_salvo_get_outcome (&salvo, board);
  guint wrecks = sk_salvo_find_wrecks (&salvo, board);
  double pan = is_hostile ? 0.5 : -0.5;

  sk_sound_play (mark == SK_MARK_MISS ? SK_SOUND_SPLASH : SK_SOUND_LARGE_EXPLOSION, pan);
  if (mark == SK_MARK_SUNK)
    sk_sound_play (SK_SOUND_SINKING, pan);
  if (!sk_paint_wants_motion ())
    return;

  for (int ship = 0; ship < board->fleet.n_ships; ship++)
    if (wrecks & 1U << ship)
      sink (self, grid, board, ship);
  if (mark == SK_MARK_HIT)
    sk_effects_shake (self->effects, grid->pitch * 0.1);
  for (const int *cell = salvo.cells; cell < salvo.cells + salvo.n_shots; cell++)
    {
      if (board->marks[*cell] == SK_MARK_HIT)
        call_out (self, grid, *cell, _ ("Hit!"), 0xffd257);
      play_on_cell (self, grid, *cell, board->marks[*cell] == SK_MARK_MISS ? splash : explosion, 0);
    }
}

gboolean
sk_shot_animation_advance (SkShotAnimation *self, double seconds)
{
  gboolean has_particles = sk_effects_advance (self->effects, seconds);

  self->shell_age += seconds;
  if (self->shell_age > self->flight_time)
    self->flight_time = 0;
  self->depth += seconds / SK_SINKING_SECONDS;
  if (self->depth >= 1)
    self->sinking = SK_NO_SHIP;
  return has_particles || self->flight_time > 0 || self->sinking != SK_NO_SHIP;
}

int
sk_shot_animation_get_sinking (const SkShotAnimation *self)
{
  return self->sinking;
}

SkVector
sk_shot_animation_get_shake (const SkShotAnimation *self)
{
  return sk_effects_get_shake (self->effects);
}

void
sk_shot_animation_draw (const SkShotAnimation *self, SkDrawing *drawing, const SkGrid *grid)
{
  if (self->sinking != SK_NO_SHIP)
    sk_board_draw_sinking (drawing, grid, &self->sinking_ship, self->depth * self->depth);
  sk_effects_draw (self->effects, drawing);
  for (int i = 0; i < self->shells.n_shots && self->flight_time > 0; i++)
    {
      SkVector to = sk_grid_get_middle (grid, self->shells.cells[i]);
      SkVector from = { self->gun_x, sk_mix (to.y, grid->side, 0.4) };

      sk_draw_save (drawing);
      sk_draw_translate (drawing, grid->origin);
      sk_draw_scale (drawing, grid->pitch);
      sk_sea_draw_sight (drawing, to, 0xff8a70);
      sk_sea_draw_shell (drawing, from, to, self->shell_age / self->flight_time, SK_SHELL_COLOR);
      sk_draw_restore (drawing);
    }
}
