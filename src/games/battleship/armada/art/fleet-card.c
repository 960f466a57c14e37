/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/art/fleet-card.h"

#include "games/battleship/art/sea.h"
#include "playfield/canvas/player-marks.h"

#include <glib/gi18n.h>

#define PLATE 0x0f2a43
#define RIM 0x37607f
#define GOLD 0xffcf4d

static SkVector
get_middle (const SkGrid *grid)
{
  return sk_grid_to_pixels (grid, sk_vector (grid->side / 2.0, grid->side / 2.0));
}

static void
draw_misses (SkDrawing *drawing, const SkGrid *grid, const SkBoard *board)
{
  sk_grid_enter (grid, drawing);
  for (int y = 0; y < grid->side; y++)
    {
      guint misses = 0;

      for (int x = 0; x < grid->side; x++)
        misses |= (guint) (board->marks[y * grid->side + x] == SK_MARK_MISS) << x;
      sk_sea_draw_spent (drawing, sk_vector (0, y), misses, misses);
    }
  sk_draw_restore (drawing);
}

static void
draw_waters (SkDrawing *drawing, const SkGrid *grid, const SkBoard *board, guint sinking,
             gboolean is_hostile)
{
  SkBoard ships = *board;

  /* With so many shots, what is still open is easier to see than rings would let it be. */
  g_strdelimit (ships.marks, "o", SK_MARK_WATER);
  for (int i = 0; i < ships.fleet.n_ships; i++)
    if (sinking & (1U << i))
      {
        SkShip *ship = &ships.fleet.ships[i];

        ship->is_placed = FALSE;
        for (int part = 0; part < ship->length; part++)
          ships.marks[sk_ship_get_cell (ship, grid->side, part)] = SK_MARK_WATER;
      }

  sk_board_draw_sea (drawing, grid, is_hostile);
  draw_misses (drawing, grid, board);
  sk_board_draw (drawing, grid, &ships, SK_NO_SHIP);
}

/* It is lit in the player's colour for as long as the others wait for that player. */
static void
draw_header (const SkFleetCard *self, SkDrawing *drawing, const SkArmada *armada,
             const SkSeating *seating, int seat)
{
  SkRect area = self->header;
  double middle = area.y + area.height / 2;
  double left = area.x + area.height * 1.05;
  double right = area.x + area.width - area.height * 0.2;
  gboolean is_awaited = (armada->state.waiting & (1U << seat)) != 0;
  SkColor color = sk_seat_get_color (seat);
  SkColor ink = is_awaited ? sk_color_get_ink (color) : 0xffffff;
  SkTextStyle style = { area.height * 0.58, is_awaited ? ink : SK_AMBER, .align = 1 };
  g_autofree char *name = sk_seating_dup_short_name (seating, seat);
  g_autofree char *hits = g_strdup_printf ("%d", armada->seats[seat].n_hits);

  sk_draw_box (drawing, area, 0, is_awaited ? color : PLATE, 1);
  sk_draw_badge (drawing, seat, color, sk_vector (area.x + area.height * 0.52, middle),
                 area.height * 0.42);
  if (armada->state.phase != SK_PHASE_PLACING)
    right -= sk_draw_text (drawing, hits, sk_vector (right, middle), &style) + area.height * 0.15;

  style = (SkTextStyle){ area.height * 0.54, ink, .max_width = MAX (right - left, 1) };
  if (seating->is_away[seat] && !is_awaited)
    style.color = 0x8aa5b9;
  sk_draw_text (drawing, name, sk_vector (left, middle), &style);
}

/* A bar as long as each ship. */
static void
draw_footer (const SkFleetCard *self, SkDrawing *drawing, const SkFleet *fleet, SkColor color)
{
  SkRect area = self->footer;
  double gap = area.height * 0.3;
  double x = area.x + gap;
  int n_cells = 0;
  double unit;

  for (int i = 0; i < fleet->n_ships; i++)
    n_cells += fleet->ships[i].length;
  unit = (area.width - (fleet->n_ships + 1) * gap) / n_cells;

  sk_draw_box (drawing, area, 0, PLATE, 1);
  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    {
      sk_draw_box (drawing, sk_rect (x, area.y + gap, ship->length * unit, area.height - 2 * gap),
                   0, ship->sunk ? 0x23405a : color, 1);
      x += ship->length * unit + gap;
    }
}

void
sk_fleet_card_draw (const SkFleetCard *self, SkDrawing *drawing, const SkArmada *armada,
                    const SkSeating *seating, int seat, guint sinking)
{
  const SkBoard *board = &armada->seats[seat].board;
  SkColor color = sk_seat_get_color (seat);
  gboolean is_here = seating->is_here[seat];

  draw_waters (drawing, &self->grid, board, sinking, !is_here);
  draw_header (self, drawing, armada, seating, seat);
  draw_footer (self, drawing, &board->fleet, color);
  sk_draw_outline (drawing, self->area, 0, is_here ? MAX (self->area.width / 70, 2) : 1,
                   is_here ? color : RIM, 1);
}

static void
draw_banner (const SkFleetCard *self, SkDrawing *drawing, const char *text, double y, SkColor color)
{
  SkTextStyle style = { self->area.width * 0.15,
                        color,
                        .align = 0.5,
                        .max_width = self->area.width * 0.94,
                        .outline = 0.12,
                        .outline_color = 0x061220 };

  sk_draw_text (drawing, text, sk_vector (0, y * self->area.width), &style);
}

void
sk_fleet_card_draw_out (const SkFleetCard *self, SkDrawing *drawing, int place, double progress)
{
  /* Translators: a player's place in the ranking. */
  g_autofree char *rank = g_strdup_printf (_ ("Place %d"), place);
  double swell = 1 + 0.8 * (1 - progress) * (1 - progress);

  sk_draw_save (drawing);
  sk_draw_fade (drawing, progress);
  sk_draw_box (drawing, self->area, 0, 0x061220, 0.55);
  sk_draw_translate (drawing, get_middle (&self->grid));
  sk_draw_stretch (drawing, swell, swell);
  draw_banner (self, drawing, C_ ("fleet", "Sunk"), -0.1, 0xff9d87);
  draw_banner (self, drawing, rank, 0.1, SK_PALE);
  sk_draw_restore (drawing);
}

void
sk_fleet_card_draw_winner (const SkFleetCard *self, SkDrawing *drawing)
{
  double thickness = MAX (self->area.width / 45, 2);

  sk_draw_outline (drawing, sk_rect_grow (self->area, thickness / 2), thickness, 2.5 * thickness,
                   GOLD, 0.3);
  sk_draw_outline (drawing, self->area, 0, thickness, GOLD, 1);
  sk_draw_save (drawing);
  sk_draw_translate (drawing, get_middle (&self->grid));
  draw_banner (self, drawing, _ ("Winner"), 0, GOLD);
  sk_draw_restore (drawing);
}
