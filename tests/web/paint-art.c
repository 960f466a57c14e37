/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints the pictures of the phones' page with the games' own art, as PNG files in the current
 * folder. */

#include "games/battleship/art/sea.h"
#include "games/battleship/art/warships.h"
#include "games/game-uis.h"
#include "games/games.h"
#include "games/tank-wars/art/tank-art.h"

#define COVER_WIDTH 320
#define COVER_HEIGHT 180
#define SHIP_CELL 64
#define SEA_CELL 40
#define SEA_SIDE 10
#define TANK_SIZE 180

static void
save (const char *name, int width, int height, SkDrawFunc draw, gconstpointer subject)
{
  g_autofree char *path = g_strconcat (name, ".png", NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  sk_paint_drawing (cr, width, height, draw, (gpointer) subject);
  if (cairo_surface_write_to_png (surface, path) != CAIRO_STATUS_SUCCESS)
    g_error ("%s cannot be written", path);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
save_cover (const SkGameUi *ui)
{
  g_autofree char *path = g_strconcat (ui->game->id, ".png", NULL);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, COVER_WIDTH, COVER_HEIGHT);
  cairo_t *cr = cairo_create (surface);

  ui->draw_cover (cr, COVER_WIDTH, COVER_HEIGHT);
  if (cairo_surface_write_to_png (surface, path) != CAIRO_STATUS_SUCCESS)
    g_error ("%s cannot be written", path);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* One below the other, each from the left edge. */
static void
draw_ships (SkDrawing *drawing, gpointer user_data)
{
  static const int lengths[] = { 5, 4, 3, 3, 2 };

  sk_draw_scale (drawing, SHIP_CELL);
  for (SkShipKind kind = 0; kind < G_N_ELEMENTS (lengths); kind++)
    sk_warship_draw (drawing, &(SkShip){ .kind = kind, .length = lengths[kind] }, SK_WARSHIP_LISTED,
                     sk_vector (lengths[kind] / 2.0, kind + 0.5), 0);
}

static void
draw_sea (SkDrawing *drawing, gpointer user_data)
{
  sk_draw_scale (drawing, SEA_CELL);
  sk_sea_draw (drawing, sk_vector (SEA_SIDE, SEA_SIDE), 0, FALSE);
}

static void
draw_tank (SkDrawing *drawing, gpointer user_data)
{
  const SkTankKind *kind = user_data;
  SkTankLook look = { .color = 0x20beff, .size = 1 };

  sk_draw_translate (drawing, sk_vector (TANK_SIZE * 0.47, TANK_SIZE * 0.5));
  sk_draw_scale (drawing, TANK_SIZE / 3.1);
  sk_tank_draw (drawing,
                &(SkTankFigure){ *kind, look, .heading = -0.6, .aim = -0.6, .since_shot = -1 });
}

int
main (void)
{
  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if (sk_game_owns_id ((*ui)->game, sk_games))
      save_cover (*ui);
  save ("ships", 5 * SHIP_CELL, 5 * SHIP_CELL, draw_ships, NULL);
  save ("sea", SEA_SIDE * SEA_CELL, SEA_SIDE * SEA_CELL, draw_sea, NULL);
  for (SkTankKind kind = 0; kind < SK_N_TANK_KINDS; kind++)
    save (sk_tank_get_model (kind)->id, TANK_SIZE, TANK_SIZE, draw_tank, &kind);
  return 0;
}
