/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/player.h"

#define STAND_SIZE 0.66
/* Either may start, and then need this many. */
#define MOST_MARKS 5

typedef struct
{
  SkTicTacToeLook look;
  int seat;
  int n_spare;
} Stand;

static const SkVector stand_center = { 0, -0.52 };

static void
draw_name (SkDrawing *drawing, const char *name, gboolean is_lit)
{
  SkTextStyle style = { 0.17, is_lit ? 0xffffff : 0xd5e2e4, .align = 0.5, .shadow = 0.35 };
  double width = sk_text_measure (name, &style);

  style.size *= MIN (1, 0.95 * SK_TIC_TAC_TOE_PLAYER_SPAN / MAX (width, 0.01));
  sk_draw_text (drawing, name, sk_vector (0, 0.245), &style);
}

/* The spare marks lie in two centred rows. */
static void
paint_stand (cairo_t *cr, gconstpointer details)
{
  const Stand *stand = details;
  int n_upper = stand->n_spare > 3 ? (stand->n_spare + 1) / 2 : stand->n_spare;

  for (int i = 0; i < stand->n_spare; i++)
    {
      SkVector place =
          i < n_upper ? sk_vector (i - (n_upper - 1) / 2.0, 0) : sk_vector (i - n_upper - 0.5, 1);

      sk_tic_tac_toe_paint_loose_mark (cr, &stand->look, stand->seat,
                                       sk_vector (0.33 * place.x, 0.62 + 0.32 * place.y),
                                       0.3 * sin (4 * i + 1), 0.38);
    }

  cairo_translate (cr, stand_center.x, stand_center.y);
  cairo_scale (cr, STAND_SIZE, STAND_SIZE);
  sk_tic_tac_toe_paint_stand (cr, stand->look.is_dark);
  sk_tic_tac_toe_paint_mark (cr, &stand->look, stand->seat, 1);
}

void
sk_tic_tac_toe_draw_player (SkDrawing *drawing, const SkTicTacToeLook *look,
                            const SkTicTacToePosition *position, int seat, const char *name)
{
  const SkGameState *state = &position->state;
  gboolean is_lit = state->turn == seat || state->winner == seat;
  Stand stand = { *look, seat, MAX (MOST_MARKS - __builtin_popcount (position->marks[seat]), 0) };
  SkRect bounds = { -SK_TIC_TAC_TOE_PLAYER_SPAN / 2, -1.2, SK_TIC_TAC_TOE_PLAYER_SPAN, 2.4 };

  for (int pass = 0; pass < 4 && is_lit; pass++)
    sk_draw_ring (drawing, sk_vector (0, stand_center.y + 0.04 * STAND_SIZE), 0.85 * STAND_SIZE,
                  (0.035 + 0.045 * pass) * STAND_SIZE, SK_TIC_TAC_TOE_GOLD, pass == 0 ? 1 : 0.12);
  sk_draw_sprite (drawing,
                  &(SkSprite){ paint_stand, bounds, SK_DETAILS (stand), .series = seat + 1 },
                  sk_vector (0, 0), 0);
  draw_name (drawing, name != NULL ? name : "", is_lit);
}
