/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/art/board-art.h"

#include "games/battleship/art/sea.h"
#include "games/battleship/art/warships.h"

#define HEADING 0xa9c1d3
#define SALMON 0xff9d87
#define SMALLEST_LETTERED_MAP 180
#define SMALLEST_NAMED_WRECK 28
#define ROSTER_NAME_HEIGHT 15
#define SMALLEST_NAMED_SHIP 19
#define ROSTER_GAP 0.45

SkGrid
sk_grid_fit (int side, int width, int height)
{
  int size = MIN (width, height);
  SkGrid self = { .side = side };

  if (size >= SMALLEST_LETTERED_MAP)
    self.edge = round (sk_paint_enlarge (CLAMP (size * 0.05, 16, 44), size * 0.09));
  /* Whole pixels keep the lines sharp, but would waste too much of a small map. */
  self.pitch = MAX ((size - self.edge - 2) / side, 1);
  if (self.pitch > 24)
    self.pitch = floor (self.pitch);
  self.origin = sk_vector (floor ((width + self.edge - self.pitch * side) / 2),
                           floor ((height + self.edge - self.pitch * side) / 2));
  return self;
}

void
sk_grid_enter (const SkGrid *self, SkDrawing *drawing)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, self->origin);
  sk_draw_scale (drawing, self->pitch);
  sk_draw_clip (drawing, sk_rect (0, 0, self->side, self->side));
}

static SkVector
find_middle (const SkShip *ship)
{
  return sk_vector (ship->x + (ship->vertical ? 0.5 : ship->length / 2.0),
                    ship->y + (ship->vertical ? ship->length / 2.0 : 0.5));
}

static double
get_heading (const SkShip *ship)
{
  return ship->vertical ? -G_PI_2 : 0;
}

/* Marks the cells of @ship with a tint and an outline. */
static void
draw_berth (SkDrawing *drawing, const SkShip *ship, double radius, SkColor tint, double cover,
            SkColor outline, double thickness)
{
  SkRect cells = { ship->x, ship->y, ship->vertical ? 1 : ship->length,
                   ship->vertical ? ship->length : 1 };

  sk_draw_box (drawing, sk_rect_grow (cells, -0.04), radius, tint, cover);
  sk_draw_outline (drawing, sk_rect_grow (cells, -0.04), radius, thickness, outline, 1);
}

static void
draw_headings (SkDrawing *drawing, const SkGrid *grid, int column, int row, SkColor color)
{
  SkVector at = sk_grid_to_pixels (grid, sk_vector (column + 0.5, row + 0.5));
  SkTextStyle style = { MIN (grid->edge * 0.58, grid->pitch * 0.62), color, .align = 0.5 };
  char letter[] = { 'A' + column, '\0' };
  g_autofree char *number = g_strdup_printf ("%d", row + 1);

  if (grid->edge == 0)
    return;

  sk_draw_text (drawing, letter, sk_vector (at.x, grid->origin.y - grid->edge / 2), &style);
  sk_draw_text (drawing, number, sk_vector (grid->origin.x - grid->edge / 2 - 1, at.y), &style);
}

void
sk_board_draw_sea (SkDrawing *drawing, const SkGrid *grid, gboolean is_hostile)
{
  sk_grid_enter (grid, drawing);
  sk_sea_draw (drawing, sk_vector (grid->side, grid->side),
               (grid->edge > 0 ? 1 : 0.5) / grid->pitch, is_hostile);
  sk_draw_restore (drawing);

  for (int i = 0; i < grid->side; i++)
    draw_headings (drawing, grid, i, i, HEADING);
}

static void
draw_grave (SkDrawing *drawing, const SkShip *ship, double depth)
{
  sk_draw_save (drawing);
  sk_draw_fade (drawing, 0.7 * depth);
  draw_berth (drawing, ship, 0.3, 0x030d18, 0.57, SALMON, 0.03);
  sk_draw_restore (drawing);
}

void
sk_board_draw_sinking (SkDrawing *drawing, const SkGrid *grid, const SkShip *ship, double depth)
{
  sk_grid_enter (grid, drawing);
  draw_grave (drawing, ship, depth);
  sk_warship_draw_sinking (drawing, ship, depth, find_middle (ship), get_heading (ship));
  for (int part = 0; part < ship->length && depth < 0.9; part++)
    {
      int cell = sk_ship_get_cell (ship, grid->side, part);

      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_grid_get_middle (grid, cell));
      sk_draw_stretch (drawing, 1 - depth, 1 - depth);
      sk_sea_draw_fire (drawing, sk_vector (0, 0), cell);
      sk_draw_restore (drawing);
    }
  sk_draw_restore (drawing);
}

/* Along the side of the wreck, clear of the marks. */
static void
draw_wreck_name (SkDrawing *drawing, const SkGrid *grid, const SkShip *ship)
{
  const char *name = sk_ship_kind_get_title (ship->kind);
  double size = sk_paint_enlarge (MAX (grid->pitch * 0.24, 9), grid->pitch * 0.34);
  SkTextStyle style = { size, 0xffd9cf, .align = 0.5 };
  double width;

  if (grid->pitch < SMALLEST_NAMED_WRECK || ship->length < 2)
    return;

  width = sk_text_measure (name, &style) + size;
  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_grid_to_pixels (grid, find_middle (ship)));
  sk_draw_rotate (drawing, get_heading (ship));
  sk_draw_translate (drawing, sk_vector (0, round (grid->pitch / 2 - size * 0.55)));
  sk_draw_box (drawing, sk_rect (-width / 2, -size * 0.62, width, size * 1.24), size, 0x1c0b0b,
               0.88);
  sk_draw_text (drawing, name, sk_vector (0, 0), &style);
  sk_draw_restore (drawing);
}

static void
draw_marks (SkDrawing *drawing, const SkGrid *grid, const SkBoard *board, int omitted)
{
  SkSalvo latest = sk_salvo_get_latest (board);

  /* From the bottom left, so that smoke never hides the next mark. */
  for (int row = grid->side - 1; row >= 0; row--)
    for (int cell = row * grid->side; cell < (row + 1) * grid->side; cell++)
      if (board->marks[cell] == SK_MARK_MISS)
        sk_sea_draw_miss (drawing, sk_grid_get_middle (grid, cell));
      else if (board->marks[cell] == SK_MARK_HIT)
        sk_sea_draw_fire (drawing, sk_grid_get_middle (grid, cell), cell);
      else if (board->marks[cell] == SK_MARK_SUNK
               && (omitted == SK_NO_SHIP || sk_fleet_find_ship (&board->fleet, cell) != omitted))
        sk_sea_draw_cross (drawing, sk_grid_get_middle (grid, cell), 1);
      else if (sk_board_is_ruled_out (board, cell))
        sk_draw_disc (drawing, sk_grid_get_middle (grid, cell), 0.07, SK_PALE, 0.6);

  for (int i = 0; i < latest.n_shots; i++)
    sk_sea_draw_brackets (drawing, sk_grid_get_middle (grid, latest.cells[i]),
                          MAX (0.04, 1 / grid->pitch), 0xffffff);
}

static void
draw_ship (SkDrawing *drawing, const SkShip *ship)
{
  if (ship->sunk)
    draw_grave (drawing, ship, 1);
  sk_warship_draw (drawing, ship, ship->sunk ? SK_WARSHIP_WRECKED : SK_WARSHIP_AFLOAT,
                   find_middle (ship), get_heading (ship));
}

void
sk_board_draw (SkDrawing *drawing, const SkGrid *grid, const SkBoard *board, int omitted)
{
  const SkShip *ships = board->fleet.ships;

  sk_grid_enter (grid, drawing);
  for (int i = 0; i < board->fleet.n_ships; i++)
    if (i != omitted && ships[i].is_placed)
      draw_ship (drawing, &ships[i]);
  draw_marks (drawing, grid, board, omitted);
  sk_draw_restore (drawing);

  for (int i = 0; i < board->fleet.n_ships; i++)
    if (i != omitted && ships[i].is_placed && ships[i].sunk)
      draw_wreck_name (drawing, grid, &ships[i]);
}

void
sk_board_draw_held (SkDrawing *drawing, const SkGrid *grid, const SkShip *ship, gboolean fits)
{
  SkColor color = fits ? 0x7dffb9 : 0xff4f3f;

  sk_grid_enter (grid, drawing);
  draw_berth (drawing, ship, 0.12, color, 0.38, color, 0.06);
  sk_warship_draw (drawing, ship, fits ? SK_WARSHIP_HELD : SK_WARSHIP_BLOCKED, find_middle (ship),
                   get_heading (ship));
  for (int part = 0; !fits && part < ship->length; part++)
    sk_sea_draw_cross (drawing,
                       sk_grid_get_middle (grid, sk_ship_get_cell (ship, grid->side, part)), 1.7);
  sk_draw_restore (drawing);
}

void
sk_board_draw_outline (SkDrawing *drawing, const SkGrid *grid, const SkShip *ship, SkColor color)
{
  sk_grid_enter (grid, drawing);
  sk_draw_fade (drawing, 0.3);
  sk_warship_draw (drawing, ship, SK_WARSHIP_LISTED, find_middle (ship), get_heading (ship));
  sk_draw_restore (drawing);
  sk_grid_enter (grid, drawing);
  sk_draw_fade (drawing, 0.75);
  draw_berth (drawing, ship, 0.3, color, 0, color, 0.035);
  sk_draw_restore (drawing);
}

void
sk_board_draw_frame (SkDrawing *drawing, const SkGrid *grid, double thickness, SkColor color)
{
  double size = grid->pitch * grid->side;

  sk_draw_outline (drawing, sk_rect (grid->origin.x, grid->origin.y, size, size), 0, thickness,
                   color, 1);
}

void
sk_board_draw_sights (SkDrawing *drawing, const SkGrid *grid, const SkSalvo *salvo, SkColor color)
{
  sk_grid_enter (grid, drawing);
  for (int i = 0; i < salvo->n_shots; i++)
    {
      SkVector at = sk_grid_get_middle (grid, salvo->cells[i]);

      sk_draw_box (drawing, sk_rect_around (at, 0.46), 0.14, color, 0.3);
      sk_sea_draw_sight (drawing, at, color);
    }
  sk_draw_restore (drawing);
}

void
sk_board_draw_cursor (SkDrawing *drawing, const SkGrid *grid, int cell, gboolean is_aiming)
{
  SkVector at = sk_grid_get_middle (grid, cell);

  draw_headings (drawing, grid, cell % grid->side, cell / grid->side, SK_AMBER);
  sk_grid_enter (grid, drawing);
  if (is_aiming)
    {
      sk_draw_box (drawing, sk_rect (at.x - 0.5, 0, 1, grid->side), 0, 0xffffff, 0.09);
      sk_draw_box (drawing, sk_rect (0, at.y - 0.5, grid->side, 1), 0, 0xffffff, 0.09);
      sk_sea_draw_sight (drawing, at, SK_AMBER);
    }
  else
    sk_draw_outline (drawing, sk_rect_around (at, 0.46), 0.14, MAX (0.055, 1.5 / grid->pitch),
                     SK_AMBER, 1);
  sk_draw_restore (drawing);
}

/* The length in cells of the ships from @first up to @end, each with its gap. */
static double
measure_ships (const SkFleet *fleet, int first, int end)
{
  double length = 0;

  for (int i = first; i < end; i++)
    length += fleet->ships[i].length + ROSTER_GAP;
  return length;
}

static void
draw_roster_ship (SkDrawing *drawing, const SkBoard *board, const SkShip *ship)
{
  SkVector origin = { 0, 0 };

  sk_warship_draw (drawing, ship, ship->sunk ? SK_WARSHIP_LOST : SK_WARSHIP_LISTED, origin, 0);
  if (ship->sunk)
    sk_sea_draw_cross (drawing, origin, 2.2);
  for (int part = 0; ship->is_placed && part < ship->length; part++)
    {
      int cell = sk_ship_get_cell (ship, board->fleet.side, part);
      double x = (part + 0.5 - ship->length / 2.0) * (ship->vertical ? -1 : 1);

      if (board->marks[cell] == SK_MARK_HIT)
        sk_sea_draw_fire (drawing, sk_vector (x, 0), cell);
    }
}

/* The name of a ship of one square is wider than its place in the row. */
static gboolean
is_named_in_roster (const SkShip *ship)
{
  return ship->length > 1;
}

double
sk_board_size_ship_names (const SkFleet *fleet, double unit)
{
  double usual = MAX (unit * 0.42, 9);
  double most = unit * 0.62;

  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    if (is_named_in_roster (ship))
      {
        double width =
            sk_text_measure (sk_ship_kind_get_title (ship->kind), &(SkTextStyle){ .size = 1 });

        most = MIN (most, (ship->length + ROSTER_GAP * 0.8) * unit / width);
      }
  return sk_paint_enlarge (usual, most);
}

/* Draws the ships from @first up to @end, with the middle of the row at @at. */
static void
draw_roster_row (SkDrawing *drawing, const SkBoard *board, int first, int end, SkVector at,
                 double unit, double name_height)
{
  double size = MIN (sk_board_size_ship_names (&board->fleet, unit), name_height * 0.8);

  at.x -= measure_ships (&board->fleet, first, end) * unit / 2;
  at.y -= name_height / 2;
  for (const SkShip *ship = board->fleet.ships + first; ship < board->fleet.ships + end; ship++)
    {
      double half = (ship->length + ROSTER_GAP) * unit / 2;

      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_vector (at.x + half, at.y));
      if (name_height > 0 && is_named_in_roster (ship))
        sk_draw_text (drawing, sk_ship_kind_get_title (ship->kind),
                      sk_vector (0, unit / 2 + name_height / 2),
                      &(SkTextStyle){ size, ship->sunk ? SALMON : SK_PALE, .align = 0.5 });
      sk_draw_scale (drawing, unit);
      draw_roster_ship (drawing, board, ship);
      sk_draw_restore (drawing);
      at.x += 2 * half;
    }
}

/* The height for the names in a row of this @height, under ships of this @unit; 0 for no names. */
static double
fit_names (double unit, double height)
{
  if (MIN (unit, height - ROSTER_NAME_HEIGHT) < SMALLEST_NAMED_SHIP)
    return 0;
  return sk_paint_enlarge (ROSTER_NAME_HEIGHT, MIN (unit * 0.75, height * 0.42));
}

void
sk_board_draw_roster (SkDrawing *drawing, const SkBoard *board, double width, double height)
{
  const SkFleet *fleet = &board->fleet;
  double total = measure_ships (fleet, 0, fleet->n_ships);
  double one_row = MIN (width / total, height);
  double two_rows;
  double name_height;
  int split = 1;

  while (split < fleet->n_ships - 1 && measure_ships (fleet, 0, split) < total * 0.45)
    split++;
  two_rows =
      width / MAX (measure_ships (fleet, 0, split), measure_ships (fleet, split, fleet->n_ships));
  name_height = fit_names (two_rows, height / 2);
  two_rows = MIN (two_rows, height / 2 - name_height);

  if (two_rows > one_row * 1.15)
    {
      draw_roster_row (drawing, board, 0, split, sk_vector (width / 2, height * 0.25), two_rows,
                       name_height);
      draw_roster_row (drawing, board, split, fleet->n_ships, sk_vector (width / 2, height * 0.75),
                       two_rows, name_height);
    }
  else if (one_row > 0)
    {
      name_height = fit_names (one_row, height);
      draw_roster_row (drawing, board, 0, fleet->n_ships, sk_vector (width / 2, height / 2),
                       MIN (one_row, height - name_height), name_height);
    }
}
