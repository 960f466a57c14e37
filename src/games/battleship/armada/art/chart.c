/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/art/chart.h"

#include "games/battleship/art/sea.h"
#include "playfield/canvas/player-marks.h"

/* Fills @seats with those whose bits are set in @bits, and returns how many they are. */
static int
list_seats (guint bits, int *seats)
{
  int count = 0;

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (bits & (1U << seat))
      seats[count++] = seat;
  return count;
}

static void
draw_spent_cells (SkDrawing *drawing, const SkArmada *armada, int viewer)
{
  guint rivals = sk_armada_get_afloat (armada) & ~(viewer != SK_NO_SEAT ? 1U << viewer : 0);

  for (int cell = 0; cell < SK_ARMADA_CELLS; cell++)
    {
      guint targets = sk_armada_find_targets (armada, viewer, cell);
      div_t place = div (cell, SK_ARMADA_SIDE);

      sk_draw_save (drawing);
      sk_draw_fade (drawing, targets == 0 ? 1 : targets != rivals ? 0.6 : 0);
      sk_sea_draw_spent (drawing, sk_vector (place.rem, place.quot), 1, targets == 0);
      sk_draw_restore (drawing);
    }
}

/* The emblem of the one fleet that can still be hit there. */
static void
draw_last_target (SkDrawing *drawing, SkVector at, int seat)
{
  sk_draw_save (drawing);
  sk_draw_fade (drawing, 0.55);
  sk_draw_emblem (drawing, seat, sk_seat_get_color (seat), at, 0.14);
  sk_draw_restore (drawing);
}

/* The more fleets are burning next to a cell, the brighter it is. */
static void
draw_leads (SkDrawing *drawing, SkVector at, guint leads)
{
  int seats[SK_MAX_SEATS];
  int count = list_seats (leads, seats);
  double radius = count == 1 ? 0.2 : count <= 4 ? 0.18 : 0.125;
  double spread = count == 1 ? 0 : count == 2 ? 0.2 : count <= 4 ? 0.25 : 0.31;

  /* A thin coat of amber would turn the sea grey. */
  if (count > 1)
    sk_draw_box (drawing, sk_rect_around (at, 0.45), 0,
                 sk_color_mix (0xa85a1e, 0xffb63d, MIN ((count - 2) / 2.0, 1)), 0.92);
  sk_draw_outline (drawing, sk_rect_around (at, 0.44), 0, 0.035, SK_AMBER, count > 1 ? 1 : 0.7);
  for (int i = 0; i < count; i++)
    sk_draw_badge (drawing, seats[i], sk_seat_get_color (seats[i]),
                   sk_vector_add (at, sk_vector_polar (-0.75 * G_PI + i * SK_TURN / count, spread)),
                   radius);
}

void
sk_armada_draw_chart (SkDrawing *drawing, const SkGrid *grid, const SkArmada *armada, int viewer)
{
  const SkFleet *own = &armada->seats[MAX (viewer, 0)].board.fleet;
  gboolean has_choice = __builtin_popcount (sk_armada_get_afloat (armada)) > 1 + (viewer >= 0);

  sk_board_draw_sea (drawing, grid, TRUE);
  sk_grid_enter (grid, drawing);
  draw_spent_cells (drawing, armada, viewer);
  sk_draw_restore (drawing);

  for (int i = 0; i < own->n_ships && viewer != SK_NO_SEAT; i++)
    if (own->ships[i].is_placed && !own->ships[i].sunk)
      sk_board_draw_outline (drawing, grid, &own->ships[i], SK_PALE);

  sk_grid_enter (grid, drawing);
  for (int cell = 0; cell < SK_ARMADA_CELLS; cell++)
    {
      guint targets = sk_armada_find_targets (armada, viewer, cell);
      guint leads = sk_armada_find_leads (armada, viewer, cell);

      if (leads != 0)
        draw_leads (drawing, sk_grid_get_middle (grid, cell), leads);
      else if (has_choice && __builtin_popcount (targets) == 1)
        draw_last_target (drawing, sk_grid_get_middle (grid, cell), g_bit_nth_lsf (targets, -1));
    }
  sk_draw_restore (drawing);
}

void
sk_armada_draw_last_shots (SkDrawing *drawing, const SkGrid *grid, const SkArmada *armada)
{
  sk_grid_enter (grid, drawing);
  for (int seat = 0; seat < armada->n_seats; seat++)
    {
      int cell = sk_armada_get_last_shot (armada, seat);

      if (cell != SK_NO_CELL)
        sk_sea_draw_brackets (drawing, sk_grid_get_middle (grid, cell), 0.055,
                              sk_seat_get_color (seat));
    }
  sk_draw_restore (drawing);
}

void
sk_armada_draw_sight (SkDrawing *drawing, const SkGrid *grid, int seat, int cell)
{
  SkVector at = sk_grid_get_middle (grid, cell);
  SkVector aside = sk_vector_polar ((seat - 3) * SK_TURN / SK_MAX_SEATS, 0.52);
  SkColor color = sk_seat_get_color (seat);

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_grid_to_pixels (grid, at));
  sk_draw_scale (drawing, grid->pitch * 1.25);
  sk_sea_draw_sight (drawing, sk_vector (0, 0), color);
  sk_draw_badge (drawing, seat, color, aside, 0.21);
  sk_draw_restore (drawing);
}
