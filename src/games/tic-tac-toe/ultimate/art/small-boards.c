/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/art/small-boards.h"

/* From one small square to the next, and the size of its mark, against a large one. */
#define PITCH 0.3
#define MARK_SIZE 0.33

static SkVector
locate (int square)
{
  return sk_vector_add (
      sk_tic_tac_toe_get_center (sk_ultimate_get_board (square)),
      sk_vector_scale (sk_tic_tac_toe_get_center (sk_ultimate_get_cell (square)), PITCH));
}

static SkColor
get_ink (const SkTicTacToeLook *look)
{
  return look->is_dark ? 0xffffff : 0x3a2203;
}

static void
draw_mark (SkDrawing *drawing, const SkTicTacToeLook *look, int seat, int square, double progress)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, locate (square));
  sk_draw_scale (drawing, MARK_SIZE);
  sk_tic_tac_toe_draw_mark (drawing, look, seat, sk_vector (0, 0), progress);
  sk_draw_restore (drawing);
}

static void
draw_lines (SkDrawing *drawing, const SkTicTacToeLook *look, SkVector center)
{
  const double reach = 1.4 * PITCH;
  const double width = 0.012;

  for (int side = -1; side <= 1; side += 2)
    {
      double offset = (side * PITCH - width) / 2;

      sk_draw_box (drawing, sk_rect (center.x + offset, center.y - reach, width, 2 * reach), 0,
                   get_ink (look), 0.3);
      sk_draw_box (drawing, sk_rect (center.x - reach, center.y + offset, 2 * reach, width), 0,
                   get_ink (look), 0.3);
    }
}

/* A board that has been won fades, so that the large mark on it stands out. */
static void
draw_board (const SkSmallBoards *self, SkDrawing *drawing, const SkTicTacToeLook *look, int board)
{
  const SkUltimate *position = &self->position;
  gboolean is_won = ((position->large.marks[0] | position->large.marks[1]) & SK_CELL (board)) != 0;
  gboolean is_latest =
      position->last != SK_NO_CELL && sk_ultimate_get_board (position->last) == board;

  sk_draw_save (drawing);
  if (position->decided & SK_CELL (board))
    sk_draw_fade (drawing, sk_mix (1, is_won ? 0.18 : 0.45, is_latest ? self->progress : 1));
  draw_lines (drawing, look, sk_tic_tac_toe_get_center (board));
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    {
      int square = sk_ultimate_get_square (board, cell);
      int owner = sk_ultimate_get_owner (position, square);

      if (owner != SK_NO_SEAT)
        draw_mark (drawing, look, owner, square, square == position->last ? self->progress : 1);
    }
  sk_draw_restore (drawing);
}

static void
frame_board (SkDrawing *drawing, int board, double reach, double thickness, SkColor color)
{
  sk_draw_outline (drawing, sk_rect_around (sk_tic_tac_toe_get_center (board), reach), 0.07,
                   thickness, color, 1);
}

/* The boards to play in are lit and framed, and the others lie in the shade. */
static void
draw_light (const SkSmallBoards *self, SkDrawing *drawing, const SkTicTacToeLook *look)
{
  SkCells open = sk_ultimate_get_open_boards (&self->position);

  for (int board = 0; board < SK_TIC_TAC_TOE_CELLS && open != 0; board++)
    if (open & SK_CELL (board))
      {
        sk_tic_tac_toe_light_tile (drawing, board,
                                   (look->is_dark ? 0.16 : 0.1) + 0.45 * self->alarm);
        frame_board (drawing, board, 0.475, 0.04, SK_TIC_TAC_TOE_GOLD);
      }
    else
      sk_draw_box (drawing, sk_rect_around (sk_tic_tac_toe_get_center (board), 0.47), 0.07,
                   0x140802, look->is_dark ? 0.3 : 0.2);
}

static void
draw_preview (const SkSmallBoards *self, SkDrawing *drawing, const SkTicTacToeLook *look)
{
  SkUltimate after = self->position;
  int seat = after.large.state.turn;

  sk_ultimate_play (&after, self->cursor);
  for (int board = 0; board < SK_TIC_TAC_TOE_CELLS; board++)
    if (sk_ultimate_get_open_boards (&after) & SK_CELL (board))
      frame_board (drawing, board, 0.445, 0.024, look->colors[1 - seat]);
  sk_draw_save (drawing);
  sk_draw_fade (drawing, 0.45);
  draw_mark (drawing, look, seat, self->cursor, 1);
  sk_draw_restore (drawing);
}

static void
draw_hint (const SkSmallBoards *self, SkDrawing *drawing, const SkTicTacToeLook *look)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, locate (self->hint));
  sk_draw_scale (drawing, PITCH);
  sk_tic_tac_toe_draw_hint (drawing, look, self->position.large.state.turn, sk_vector (0, 0));
  sk_draw_restore (drawing);
}

SkSmallBoards
sk_small_boards_new (void)
{
  return (SkSmallBoards){ sk_ultimate_new (), .progress = 1, .cursor = SK_NO_CELL,
                          .hint = SK_NO_CELL };
}

void
sk_small_boards_draw (const SkSmallBoards *self, SkDrawing *drawing, const SkTicTacToeLook *look)
{
  const SkUltimate *position = &self->position;

  draw_light (self, drawing, look);
  if (position->last != SK_NO_CELL && position->large.state.phase != SK_PHASE_OVER)
    sk_draw_box (drawing, sk_rect_around (locate (position->last), 0.47 * PITCH), 0.03, 0xffb92e,
                 look->is_dark ? 0.4 : 0.7);
  for (int board = 0; board < SK_TIC_TAC_TOE_CELLS; board++)
    draw_board (self, drawing, look, board);
  if (self->hint != SK_NO_CELL && sk_ultimate_check (position, self->hint, NULL))
    draw_hint (self, drawing, look);
  if (self->cursor == SK_NO_CELL)
    return;

  if (self->previews && sk_ultimate_check (position, self->cursor, NULL))
    draw_preview (self, drawing, look);
  sk_draw_outline (drawing, sk_rect_around (locate (self->cursor), 0.48 * PITCH), 0.03, 0.018,
                   look->is_dark ? SK_TIC_TAC_TOE_GOLD : 0x0d6b5e, 1);
}
