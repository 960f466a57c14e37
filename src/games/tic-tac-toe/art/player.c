/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/player.h"

/* In pixels, because hinting would distort letters that are a fraction of a unit high. */
static void
draw_name (cairo_t *cr, const char *name, double alpha)
{
  double unit = 1;
  double unused = 0;
  double size;
  double width;

  cairo_user_to_device_distance (cr, &unit, &unused);
  size = 0.17 * unit;
  cairo_save (cr);
  cairo_scale (cr, 1 / unit, 1 / unit);
  width = sk_paint_measure_text (cr, name, size);
  size *= MIN (1, 0.95 * SK_TIC_TAC_TOE_PLAYER_SPAN * unit / MAX (width, 1));
  sk_paint_color (cr, 0x000000, 0.35);
  sk_paint_text (cr, name, sk_vector (0, 0.255 * unit), size, 0.5);
  sk_paint_color (cr, 0xffffff, alpha);
  sk_paint_text (cr, name, sk_vector (0, 0.245 * unit), size, 0.5);
  cairo_restore (cr);
}

/* In two centred rows. X, who starts, has one more. */
static void
draw_spare_marks (cairo_t *cr, const SkTicTacToeLook *look, const SkTicTacToePosition *position,
                  int seat)
{
  int n_spare = 5 - seat - __builtin_popcount (position->marks[seat]);
  int n_upper = n_spare > 3 ? (n_spare + 1) / 2 : n_spare;

  for (int i = 0; i < n_spare; i++)
    {
      SkVector place =
          i < n_upper ? sk_vector (i - (n_upper - 1) / 2.0, 0) : sk_vector (i - n_upper - 0.5, 1);

      sk_tic_tac_toe_draw_loose_mark (cr, look, seat,
                                      sk_vector (0.33 * place.x, 0.62 + 0.32 * place.y),
                                      0.3 * sin (4 * i + 1), 0.38);
    }
}

void
sk_tic_tac_toe_draw_player (cairo_t *cr, const SkTicTacToeLook *look,
                            const SkTicTacToePosition *position, int seat, const char *name)
{
  const SkGameState *state = &position->state;
  gboolean is_lit = state->turn == seat || state->winner == seat;

  draw_name (cr, name != NULL ? name : "", is_lit ? 1 : 0.8);
  draw_spare_marks (cr, look, position, seat);

  cairo_translate (cr, 0, -0.52);
  cairo_scale (cr, 0.66, 0.66);
  if (is_lit)
    {
      sk_path_circle (cr, sk_vector (0, 0.04), 0.85);
      for (int pass = 0; pass < 4; pass++)
        {
          sk_paint_color (cr, SK_TIC_TAC_TOE_GOLD, pass == 0 ? 1 : 0.12);
          cairo_set_line_width (cr, 0.035 + 0.045 * pass);
          cairo_stroke_preserve (cr);
        }
      cairo_new_path (cr);
    }
  sk_tic_tac_toe_draw_stand (cr, look->is_dark);
  sk_tic_tac_toe_draw_mark (cr, look, seat, 1);
}
