/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/picture.h"

#include "games/tic-tac-toe/art/player.h"
#include "playfield/canvas/effects.h"

#include <string.h>

#define NUDGE_SECONDS 0.35
#define SETTLED_SECONDS 1.6
/* The line runs past the marks at its ends. */
#define OVERSHOOT 1.43

struct SkTicTacToePicture
{
  SkTicTacToePosition position;
  char *names[2];
  SkColor x_color;
  gboolean is_welcome;
  int hint;

  /* Seconds since each mark was made or was last nudged, and since the game ended. */
  double mark_ages[SK_TIC_TAC_TOE_CELLS];
  double nudge_ages[SK_TIC_TAC_TOE_CELLS];
  double end_age;
  SkEffects *effects;
};

SkTicTacToePicture *
sk_tic_tac_toe_picture_new (void)
{
  SkTicTacToePicture *self = g_new0 (SkTicTacToePicture, 1);

  self->effects = sk_effects_new ();
  self->hint = SK_NO_CELL;
  self->position.state = (SkGameState){ .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    self->mark_ages[cell] = self->nudge_ages[cell] = SETTLED_SECONDS;
  self->end_age = SETTLED_SECONDS;
  return self;
}

void
sk_tic_tac_toe_picture_free (SkTicTacToePicture *self)
{
  sk_effects_free (self->effects);
  g_free (self->names[0]);
  g_free (self->names[1]);
  g_free (self);
}

void
sk_tic_tac_toe_picture_set_color (SkTicTacToePicture *self, SkColor x_color)
{
  self->x_color = x_color;
}

void
sk_tic_tac_toe_picture_set_name (SkTicTacToePicture *self, int seat, const char *name)
{
  g_free (self->names[seat]);
  self->names[seat] = g_strdup (name);
}

static double
get_first_age (void)
{
  return sk_paint_wants_motion () ? 0 : SETTLED_SECONDS;
}

void
sk_tic_tac_toe_picture_show (SkTicTacToePicture *self, const SkTicTacToePosition *position,
                             gboolean is_welcome)
{
  SkCells added = sk_tic_tac_toe_get_empty (&self->position) & ~sk_tic_tac_toe_get_empty (position);

  if (memcmp (position, &self->position, sizeof *position) == 0)
    return;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (added & SK_CELL (cell))
      self->mark_ages[cell] = get_first_age ();
  self->end_age = position->state.phase == SK_PHASE_OVER ? get_first_age () : SETTLED_SECONDS;
  self->position = *position;
  self->is_welcome = is_welcome;
  sk_effects_reset (self->effects);
}

void
sk_tic_tac_toe_picture_set_hint (SkTicTacToePicture *self, int cell)
{
  self->hint = cell;
}

void
sk_tic_tac_toe_picture_nudge (SkTicTacToePicture *self, int cell)
{
  self->nudge_ages[cell] = get_first_age ();
}

static SkCells
get_winning_cells (const SkTicTacToePicture *self)
{
  int winner = self->position.state.winner;

  return winner != SK_NO_SEAT ? sk_tic_tac_toe_find_lines (self->position.marks[winner]) : 0;
}

/* How much of the ending has been shown, from 0 to 1. It follows the last mark. */
static double
get_ending (const SkTicTacToePicture *self)
{
  double progress = (self->end_age - SK_TIC_TAC_TOE_MARK_SECONDS) / SK_TIC_TAC_TOE_LINE_SECONDS;

  if (self->position.state.phase != SK_PHASE_OVER || progress <= 0)
    return 0;
  return 1 - pow (1 - MIN (progress, 1), 2);
}

/* The point at @progress along @line, which runs from its first cell to its last. */
static SkVector
follow_line (SkCells line, double progress)
{
  SkVector first = sk_tic_tac_toe_get_center (g_bit_nth_lsf (line, -1));
  SkVector last = sk_tic_tac_toe_get_center (g_bit_nth_msf (line, -1));

  return sk_vector_mix (first, last, 0.5 + OVERSHOOT * (progress - 0.5));
}

/* Sets @lines to those that the winner has made, and returns how many there are. */
static int
list_winning_lines (const SkTicTacToePicture *self, SkCells lines[SK_TIC_TAC_TOE_LINES])
{
  SkCells cells = get_winning_cells (self);
  int n_lines = 0;

  for (int i = 0; i < SK_TIC_TAC_TOE_LINES; i++)
    if ((cells & sk_tic_tac_toe_lines[i]) == sk_tic_tac_toe_lines[i])
      lines[n_lines++] = sk_tic_tac_toe_lines[i];
  return n_lines;
}

static void
throw_confetti (SkTicTacToePicture *self, SkVector origin)
{
  SkTicTacToeLook look = sk_tic_tac_toe_look_new (self->x_color, FALSE);
  const SkColor colors[] = { SK_TIC_TAC_TOE_GOLD, 0xffffff,
                             look.colors[self->position.state.winner] };

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    sk_effects_burst (self->effects, origin,
                      &(SkBurst){ .shape = SK_PARTICLE_SHARD,
                                  .count = 11,
                                  .color = colors[i],
                                  .end_color = colors[i],
                                  .size = 0.05,
                                  .life = 1.4,
                                  .speed = 4.6,
                                  .drift = { 0, -1.2 },
                                  .gravity = 2.6,
                                  .drag = 2.2 });
}

static void
add_flourish (SkTicTacToePicture *self, SkCells line)
{
  static const SkBurst sparks = {
    .shape = SK_PARTICLE_SPARK,
    .count = 3,
    .color = 0xfff3c2,
    .end_color = 0xf59a16,
    .size = 0.024,
    .life = 0.45,
    .speed = 2.6,
    .gravity = 2,
    .drag = 3,
  };
  double ending = get_ending (self);

  sk_effects_burst (self->effects, follow_line (line, ending), &sparks);
  for (int i = 0; i < SK_TIC_TAC_TOE_SIDE && ending >= 1 && self->is_welcome; i++)
    throw_confetti (self, follow_line (line, 0.15 + 0.35 * i));
}

static gboolean
grow_older (double *age, double seconds, double until)
{
  *age = MIN (*age + seconds, SETTLED_SECONDS);
  return *age < until;
}

gboolean
sk_tic_tac_toe_picture_advance (SkTicTacToePicture *self, double seconds)
{
  SkCells lines[SK_TIC_TAC_TOE_LINES];
  double ending = get_ending (self);
  gboolean is_moving = grow_older (&self->end_age, seconds, SETTLED_SECONDS);

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    {
      is_moving |= grow_older (&self->mark_ages[cell], seconds, SK_TIC_TAC_TOE_MARK_SECONDS);
      is_moving |= grow_older (&self->nudge_ages[cell], seconds, NUDGE_SECONDS);
    }
  for (int i = list_winning_lines (self, lines) - 1; i >= 0 && get_ending (self) > ending; i--)
    add_flourish (self, lines[i]);
  return sk_effects_advance (self->effects, seconds) || is_moving;
}

static void
draw_players (const SkTicTacToePicture *self, SkDrawing *drawing, const SkTicTacToeLayout *layout)
{
  double room = sk_tic_tac_toe_layout_get_margin (layout);
  double x = SK_TIC_TAC_TOE_REACH + MIN (room / 2, 1);

  for (int seat = 0; seat < 2 && room >= SK_TIC_TAC_TOE_PLAYER_SPAN; seat++)
    {
      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_vector (seat == 0 ? -x : x, 0));
      sk_tic_tac_toe_draw_player (drawing, &layout->look, &self->position, seat, self->names[seat]);
      sk_draw_restore (drawing);
    }
}

static void
light_tiles (const SkTicTacToePicture *self, SkDrawing *drawing, const SkTicTacToeLayout *layout)
{
  SkCells winning = get_winning_cells (self);
  gboolean is_dark = layout->look.is_dark;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (winning & SK_CELL (cell))
      sk_tic_tac_toe_light_tile (drawing, cell, (is_dark ? 0.2 : 0.36) * get_ending (self));

  if (self->hint != SK_NO_CELL && self->position.state.turn != SK_NO_SEAT)
    sk_tic_tac_toe_draw_hint (drawing, &layout->look, self->position.state.turn,
                              sk_tic_tac_toe_get_center (self->hint));
  if (layout->focus_cell != SK_NO_CELL)
    sk_draw_outline (drawing,
                     sk_rect_around (sk_tic_tac_toe_get_center (layout->focus_cell), 0.435), 0.05,
                     0.028, is_dark ? SK_TIC_TAC_TOE_GOLD : 0x0d6b5e, 1);
}

static void
draw_mark (const SkTicTacToePicture *self, SkDrawing *drawing, const SkTicTacToeLook *look,
           int cell)
{
  int seat = self->position.marks[0] & SK_CELL (cell) ? 0 : 1;
  double unrest = MAX (0, 1 - self->nudge_ages[cell] / NUDGE_SECONDS);
  gboolean fades = (get_winning_cells (self) & SK_CELL (cell)) == 0;
  SkVector center = sk_tic_tac_toe_get_center (cell);

  center.x += 0.05 * unrest * sin (18 * unrest);
  sk_draw_save (drawing);
  sk_draw_fade (drawing, 1 - fades * 0.4 * get_ending (self));
  sk_tic_tac_toe_draw_mark (drawing, look, seat, center,
                            self->mark_ages[cell] / SK_TIC_TAC_TOE_MARK_SECONDS);
  sk_draw_restore (drawing);
}

static void
draw_preview (const SkTicTacToePicture *self, SkDrawing *drawing, const SkTicTacToeLook *look,
              int cell)
{
  sk_draw_save (drawing);
  sk_draw_fade (drawing, 0.26);
  sk_tic_tac_toe_draw_mark (drawing, look, self->position.state.turn,
                            sk_tic_tac_toe_get_center (cell), 1);
  sk_draw_restore (drawing);
}

/* Under the marks, because a diagonal would hide one arm of each X. */
static void
draw_lines (const SkTicTacToePicture *self, SkDrawing *drawing)
{
  SkCells lines[SK_TIC_TAC_TOE_LINES];
  double ending = get_ending (self);

  for (int i = list_winning_lines (self, lines) - 1; i >= 0 && ending > 0; i--)
    sk_tic_tac_toe_draw_line (drawing, follow_line (lines[i], 0), follow_line (lines[i], ending));
}

static void
draw_glints (const SkTicTacToePicture *self, SkDrawing *drawing)
{
  SkCells lines[SK_TIC_TAC_TOE_LINES];
  double ending = get_ending (self);
  double radius = 0.4 * sin (G_PI * self->end_age / SETTLED_SECONDS);

  for (int i = list_winning_lines (self, lines) - 1; i >= 0 && ending > 0 && radius > 0.01; i--)
    sk_tic_tac_toe_draw_glint (drawing, follow_line (lines[i], ending), radius);
}

void
sk_tic_tac_toe_picture_draw_board (const SkTicTacToePicture *self, SkDrawing *drawing,
                                   const SkTicTacToeLayout *layout)
{
  draw_players (self, drawing, layout);
  sk_tic_tac_toe_layout_draw_board (layout, drawing);
  light_tiles (self, drawing, layout);
}

void
sk_tic_tac_toe_picture_draw_marks (const SkTicTacToePicture *self, SkDrawing *drawing,
                                   const SkTicTacToeLayout *layout)
{
  SkCells empty = sk_tic_tac_toe_get_empty (&self->position);

  draw_lines (self, drawing);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if ((empty & SK_CELL (cell)) == 0)
      draw_mark (self, drawing, &layout->look, cell);
    else if (cell == layout->preview_cell && self->position.state.turn != SK_NO_SEAT)
      draw_preview (self, drawing, &layout->look, cell);
  draw_glints (self, drawing);
  sk_effects_draw (self->effects, drawing);
}
