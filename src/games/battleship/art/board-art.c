/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/art/board-art.h"

#include "games/battleship/art/sea.h"
#include "games/battleship/art/warships.h"

#define AMBER 0xffd257
#define PALE 0xcfe6f5
#define SALMON 0xff9d87
#define SMALLEST_LETTERED_MAP 180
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

SkVector
sk_grid_get_middle (const SkGrid *self, int cell)
{
  div_t place = div (cell, self->side);

  return sk_vector (place.rem + 0.5, place.quot + 0.5);
}

SkVector
sk_grid_to_pixels (const SkGrid *self, SkVector place)
{
  return sk_vector_add (self->origin, sk_vector_scale (place, self->pitch));
}

/* Saves @cr, and makes its unit one cell. */
static void
enter_grid (cairo_t *cr, const SkGrid *grid)
{
  cairo_save (cr);
  cairo_translate (cr, grid->origin.x, grid->origin.y);
  cairo_scale (cr, grid->pitch, grid->pitch);
  cairo_rectangle (cr, 0, 0, grid->side, grid->side);
  cairo_clip (cr);
}

static SkVector
find_middle (const SkShip *ship)
{
  return sk_vector (ship->x + (ship->vertical ? 0.5 : ship->length / 2.0),
                    ship->y + (ship->vertical ? ship->length / 2.0 : 0.5));
}

/* Saves @cr, and moves it to where @ship lies. */
static void
enter_ship (cairo_t *cr, const SkGrid *grid, const SkShip *ship)
{
  SkVector middle = find_middle (ship);

  enter_grid (cr, grid);
  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, ship->vertical ? -G_PI_2 : 0);
}

static void
draw_headings (cairo_t *cr, const SkGrid *grid, int column, int row)
{
  SkVector at = sk_grid_to_pixels (grid, sk_vector (column + 0.5, row + 0.5));
  double size = MIN (grid->edge * 0.58, grid->pitch * 0.62);
  char letter[] = { 'A' + column, '\0' };
  g_autofree char *number = g_strdup_printf ("%d", row + 1);

  if (grid->edge == 0)
    return;

  sk_paint_text (cr, letter, sk_vector (at.x, grid->origin.y - grid->edge / 2), size, 0.5);
  sk_paint_text (cr, number, sk_vector (grid->origin.x - grid->edge / 2 - 1, at.y), size, 0.5);
}

void
sk_board_draw_sea (cairo_t *cr, const SkGrid *grid, gboolean is_hostile)
{
  SkVector corner = { grid->side, grid->side };

  enter_grid (cr, grid);
  sk_sea_draw (cr, corner, is_hostile);
  sk_sea_draw_grid (cr, corner, (grid->edge > 0 ? 1 : 0.5) / grid->pitch);
  sk_paint_color (cr, 0x02101f, 0.1);
  for (int i = 1; i <= 4; i++)
    {
      cairo_rectangle (cr, 0, 0, corner.x, corner.y);
      cairo_set_line_width (cr, i * 0.09);
      cairo_stroke (cr);
    }
  cairo_restore (cr);

  sk_paint_color (cr, PALE, 0.8);
  for (int i = 0; i < grid->side; i++)
    draw_headings (cr, grid, i, i);
}

static void
draw_afloat (cairo_t *cr, const SkShip *ship, double trail)
{
  sk_warship_draw_wake (cr, ship, trail);
  sk_warship_draw_shadow (cr, ship, 0.13);
  sk_warship_draw (cr, ship);
}

void
sk_board_draw_sinking (cairo_t *cr, const SkGrid *grid, const SkShip *ship, double depth)
{
  enter_ship (cr, grid, ship);
  sk_path_rounded (cr, -ship->length / 2.0 + 0.04, -0.46, ship->length - 0.08, 0.92, 0.3);
  sk_paint_color (cr, 0x030d18, 0.4 * depth);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SALMON, 0.7 * depth, 0.03);
  sk_warship_draw_wreck (cr, ship, depth);
  for (int part = 0; part < ship->length && depth < 0.9; part++)
    {
      cairo_save (cr);
      cairo_translate (cr, part + 0.5 - ship->length / 2.0, 0);
      cairo_rotate (cr, ship->vertical ? G_PI_2 : 0);
      cairo_scale (cr, 1 - depth, 1 - depth);
      sk_sea_draw_fire (cr, sk_vector (0, 0), part);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}

/* Along the side of the wreck, clear of the marks. */
static void
draw_wreck_name (cairo_t *cr, const SkGrid *grid, const SkShip *ship)
{
  const char *name = sk_ship_kind_get_title (ship->kind);
  SkVector middle = sk_grid_to_pixels (grid, find_middle (ship));
  double size = sk_paint_enlarge (MAX (grid->pitch * 0.24, 9), grid->pitch * 0.34);
  double width;

  if (grid->pitch < 28 || ship->length < 2)
    return;

  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, ship->vertical ? -G_PI_2 : 0);
  cairo_translate (cr, 0, round (grid->pitch / 2 - size * 0.55));
  width = sk_paint_measure_text (cr, name, size) + size;
  sk_path_rounded (cr, -width / 2, -size * 0.62, width, size * 1.24, size);
  sk_paint_fill (cr, 0x1c0b0b, 0.88);
  sk_paint_color (cr, 0xffd9cf, 1);
  sk_paint_text (cr, name, sk_vector (0, 0), size, 0.5);
  cairo_restore (cr);
}

static void
trace_brackets (cairo_t *cr, SkVector at, double reach, double arm)
{
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 == 0 ? -1 : 1;
      double y = corner < 2 ? -1 : 1;

      cairo_move_to (cr, at.x + x * (reach - arm), at.y + y * reach);
      cairo_rel_line_to (cr, x * arm, 0);
      cairo_rel_line_to (cr, 0, -y * arm);
    }
}

static void
draw_marks (cairo_t *cr, const SkGrid *grid, const SkBoard *board, int omitted)
{
  enter_grid (cr, grid);
  /* From the bottom left, so that smoke never hides the next mark. */
  for (int row = grid->side - 1; row >= 0; row--)
    for (int cell = row * grid->side; cell < (row + 1) * grid->side; cell++)
      if (board->marks[cell] == SK_MARK_MISS)
        sk_sea_draw_miss (cr, sk_grid_get_middle (grid, cell));
      else if (board->marks[cell] == SK_MARK_HIT)
        sk_sea_draw_fire (cr, sk_grid_get_middle (grid, cell), cell);
      else if (board->marks[cell] == SK_MARK_SUNK
               && (omitted == SK_NO_SHIP || sk_fleet_find_ship (&board->fleet, cell) != omitted))
        sk_sea_draw_cross (cr, sk_grid_get_middle (grid, cell));

  if (board->last_shot != SK_NO_CELL)
    {
      trace_brackets (cr, sk_grid_get_middle (grid, board->last_shot), 0.45, 0.16);
      sk_paint_stroke (cr, 0xffffff, 0.9, MAX (0.04, 1 / grid->pitch));
    }
  cairo_restore (cr);
}

void
sk_board_draw (cairo_t *cr, const SkGrid *grid, const SkBoard *board, int omitted)
{
  const SkShip *ships = board->fleet.ships;

  for (int i = 0; i < board->fleet.n_ships; i++)
    if (i != omitted && ships[i].is_placed && ships[i].sunk)
      sk_board_draw_sinking (cr, grid, &ships[i], 1);
    else if (i != omitted && ships[i].is_placed)
      {
        enter_ship (cr, grid, &ships[i]);
        draw_afloat (cr, &ships[i], 0.6);
        cairo_restore (cr);
      }
  draw_marks (cr, grid, board, omitted);
  for (int i = 0; i < board->fleet.n_ships; i++)
    if (i != omitted && ships[i].is_placed && ships[i].sunk)
      draw_wreck_name (cr, grid, &ships[i]);
}

void
sk_board_draw_held (cairo_t *cr, const SkGrid *grid, const SkShip *ship, gboolean fits)
{
  SkColor color = fits ? 0x7dffb9 : 0xff4f3f;

  enter_ship (cr, grid, ship);
  sk_path_rounded (cr, -ship->length / 2.0 + 0.03, -0.47, ship->length - 0.06, 0.94, 0.12);
  sk_paint_color (cr, color, 0.38);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, color, 1, 0.06);
  sk_warship_draw_shadow (cr, ship, 0.26);
  sk_warship_draw_tinted (cr, ship, color, fits ? 0 : 0.45);
  cairo_scale (cr, 1.7, 1.7);
  for (int part = 0; !fits && part < ship->length; part++)
    sk_sea_draw_cross (cr, sk_vector ((part + 0.5 - ship->length / 2.0) / 1.7, 0));
  cairo_restore (cr);
}

void
sk_board_draw_cursor (cairo_t *cr, const SkGrid *grid, int cell, gboolean is_aiming)
{
  SkVector at = sk_grid_get_middle (grid, cell);

  sk_paint_color (cr, AMBER, 1);
  draw_headings (cr, grid, cell % grid->side, cell / grid->side);
  enter_grid (cr, grid);
  if (is_aiming)
    {
      cairo_rectangle (cr, at.x - 0.5, 0, 1, grid->side);
      cairo_rectangle (cr, 0, at.y - 0.5, grid->side, 1);
      sk_paint_fill (cr, 0xffffff, 0.09);
      sk_sea_draw_sight (cr, at, AMBER);
    }
  else
    {
      sk_path_rounded (cr, at.x - 0.46, at.y - 0.46, 0.92, 0.92, 0.14);
      cairo_set_line_width (cr, MAX (0.055, 1.5 / grid->pitch));
      cairo_stroke (cr);
    }
  cairo_restore (cr);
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
draw_roster_ship (cairo_t *cr, const SkBoard *board, const SkShip *ship)
{
  if (ship->sunk)
    {
      sk_warship_draw_tinted (cr, ship, 0x14263a, 0.72);
      cairo_scale (cr, 2.2, 2.2);
      sk_sea_draw_cross (cr, sk_vector (0, 0));
      return;
    }

  sk_warship_draw_wake (cr, ship, 0);
  sk_warship_draw (cr, ship);
  for (int part = 0; ship->is_placed && part < ship->length; part++)
    {
      int cell = sk_ship_get_cell (ship, board->fleet.side, part);
      double x = (part + 0.5 - ship->length / 2.0) * (ship->vertical ? -1 : 1);

      if (board->marks[cell] == SK_MARK_HIT)
        sk_sea_draw_fire (cr, sk_vector (x, 0), cell);
    }
}

/* Draws the ships from @first up to @end, with the middle of the row at @at. */
static void
draw_roster_row (cairo_t *cr, const SkBoard *board, int first, int end, SkVector at, double unit,
                 double name_height)
{
  at.x -= measure_ships (&board->fleet, first, end) * unit / 2;
  at.y -= name_height / 2;
  for (const SkShip *ship = board->fleet.ships + first; ship < board->fleet.ships + end; ship++)
    {
      double half = (ship->length + ROSTER_GAP) * unit / 2;

      cairo_save (cr);
      cairo_translate (cr, at.x + half, at.y);
      sk_paint_color (cr, ship->sunk ? SALMON : PALE, 0.9);
      /* The name of a ship of one square is wider than its place in the row. */
      if (name_height > 0 && ship->length > 1)
        sk_paint_text (
            cr, sk_ship_kind_get_title (ship->kind), sk_vector (0, unit / 2 + name_height / 2),
            MIN (sk_paint_enlarge (MAX (unit * 0.42, 9), unit * 0.62), name_height * 0.8), 0.5);
      cairo_scale (cr, unit, unit);
      draw_roster_ship (cr, board, ship);
      cairo_restore (cr);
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
sk_board_draw_roster (cairo_t *cr, const SkBoard *board, double width, double height)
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
      draw_roster_row (cr, board, 0, split, sk_vector (width / 2, height * 0.25), two_rows,
                       name_height);
      draw_roster_row (cr, board, split, fleet->n_ships, sk_vector (width / 2, height * 0.75),
                       two_rows, name_height);
    }
  else if (one_row > 0)
    {
      name_height = fit_names (one_row, height);
      draw_roster_row (cr, board, 0, fleet->n_ships, sk_vector (width / 2, height / 2),
                       MIN (one_row, height - name_height), name_height);
    }
}

static void
draw_convoy (cairo_t *cr, SkVector corner)
{
  /* As shares of the picture's width and height, in the order of the standard fleet. */
  static const SkVector stations[] = {
    { 0.3, 0.24 }, { 0.47, 0.58 }, { 0.8, 0.22 }, { 0.79, 0.82 }, { 0.13, 0.58 },
  };
  SkFleet fleet = sk_fleet_new_standard (10);

  for (guint i = 0; i < G_N_ELEMENTS (stations); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, stations[i].x * corner.x, stations[i].y * corner.y);
      cairo_rotate (cr, -0.27);
      draw_afloat (cr, &fleet.ships[i], 2.2);
      cairo_restore (cr);
    }
}

void
sk_battleship_draw_cover (cairo_t *cr, double width, double height)
{
  double unit = MAX (sqrt (width * height / 54), 1);
  SkVector corner = { width / unit, height / unit };
  SkVector gun = { corner.x * 0.47 + 1.45, corner.y * 0.58 - 0.4 };
  SkVector victim = { corner.x * 0.8, corner.y * 0.22 };
  SkVector aim = { corner.x * 0.79 + 0.45, corner.y * 0.82 - 0.12 };

  cairo_save (cr);
  cairo_scale (cr, unit, unit);
  sk_sea_draw (cr, corner, FALSE);
  sk_sea_draw_grid (cr, corner, 0.014);
  sk_sea_draw_miss (cr, sk_vector (floor (corner.x * 0.93) - 0.5, floor (corner.y * 0.5) + 0.5));
  sk_sea_draw_miss (cr, sk_vector (floor (corner.x * 0.42) + 0.5, floor (corner.y * 0.86) + 0.5));
  draw_convoy (cr, corner);
  sk_sea_draw_fire (cr, sk_vector (victim.x + 0.8, victim.y - 0.25), 1);
  sk_sea_draw_sight (cr, aim, AMBER);
  sk_paint_glow (cr, gun, 0.6, 0xffc14d, 1);
  sk_paint_glow (cr, gun, 0.25, 0xffffff, 1);
  sk_sea_draw_fire (cr, sk_vector (victim.x - 0.45, victim.y + 0.03), 2);
  cairo_scale (cr, 0.5, 0.5);
  sk_sea_draw_shell (cr, sk_vector_scale (gun, 2), sk_vector (corner.x * 2.1, gun.y * 2), 0.55);
  cairo_restore (cr);
}
