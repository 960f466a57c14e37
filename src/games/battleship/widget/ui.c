/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/ui.h"

#include "games/battleship/art/board-art.h"
#include "games/battleship/art/sea.h"
#include "games/battleship/art/warships.h"
#include "games/battleship/game.h"
#include "games/battleship/widget/field.h"

#include <glib/gi18n.h>

static void
draw_convoy (SkDrawing *drawing, SkVector corner)
{
  /* As shares of the picture's width and height, in the order of the standard fleet. */
  static const SkVector stations[] = {
    { 0.3, 0.24 }, { 0.47, 0.58 }, { 0.8, 0.22 }, { 0.79, 0.82 }, { 0.13, 0.58 },
  };
  SkFleet fleet = sk_fleet_new_standard (10);

  for (guint i = 0; i < G_N_ELEMENTS (stations); i++)
    sk_warship_draw (drawing, &fleet.ships[i], SK_WARSHIP_CRUISING,
                     sk_vector (stations[i].x * corner.x, stations[i].y * corner.y), -0.27);
}

static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  SkVector size = { sk_drawing_get_width (drawing), sk_drawing_get_height (drawing) };
  double unit = MAX (sqrt (size.x * size.y / 54), 1);
  SkVector corner = sk_vector_scale (size, 1 / unit);
  SkVector gun = { corner.x * 0.47 + 1.45, corner.y * 0.58 - 0.4 };
  SkVector victim = { corner.x * 0.8, corner.y * 0.22 };

  sk_draw_scale (drawing, unit);
  sk_sea_draw (drawing, corner, 0.014, FALSE);
  sk_sea_draw_miss (drawing,
                    sk_vector (floor (corner.x * 0.93) - 0.5, floor (corner.y * 0.5) + 0.5));
  sk_sea_draw_miss (drawing,
                    sk_vector (floor (corner.x * 0.42) + 0.5, floor (corner.y * 0.86) + 0.5));
  draw_convoy (drawing, corner);
  sk_sea_draw_fire (drawing, sk_vector (victim.x + 0.8, victim.y - 0.25), 1);
  sk_sea_draw_sight (drawing, sk_vector (corner.x * 0.79 + 0.45, corner.y * 0.82 - 0.12), SK_AMBER);
  sk_draw_glow (drawing, gun, 0.6, 0xffc14d, 1);
  sk_draw_glow (drawing, gun, 0.25, 0xffffff, 1);
  sk_sea_draw_fire (drawing, sk_vector (victim.x - 0.45, victim.y + 0.03), 2);
  sk_draw_scale (drawing, 0.5);
  sk_sea_draw_shell (drawing, sk_vector_scale (gun, 2), sk_vector (corner.x * 2.1, gun.y * 2), 0.55,
                     SK_SHELL_COLOR);
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, ceil (width), ceil (height), draw_cover_picture, NULL);
}

static void
draw_salvo_picture (SkDrawing *drawing, gpointer user_data)
{
  SkVector size = { sk_drawing_get_width (drawing), sk_drawing_get_height (drawing) };
  double unit = MAX (sqrt (size.x * size.y / 70), 1);
  SkVector corner = sk_vector_scale (size, 1 / unit);
  SkVector gun = { corner.x * 0.25, corner.y * 0.7 };
  SkFleet fleet = sk_fleet_new_standard (10);

  sk_draw_scale (drawing, unit);
  sk_sea_draw (drawing, corner, 0.02, FALSE);
  sk_warship_draw (drawing, &fleet.ships[1], SK_WARSHIP_CRUISING, gun, -0.27);
  sk_warship_draw (drawing, &fleet.ships[2], SK_WARSHIP_CRUISING,
                   sk_vector (corner.x * 0.76, corner.y * 0.34), -0.27);
  sk_draw_glow (drawing, gun, 0.9, 0xffc14d, 1);
  for (int i = 0; i < fleet.n_ships; i++)
    {
      SkVector target = { corner.x * (0.62 + 0.14 * (i * 2 % 3)), corner.y * (0.16 + 0.17 * i) };

      sk_sea_draw_sight (drawing, target, SK_AMBER);
      sk_sea_draw_shell (drawing, gun, target, 0.5 + 0.06 * (i % 3), SK_SHELL_COLOR);
    }
}

static void
draw_mode (cairo_t *cr, const SkMode *mode, double width, double height)
{
  sk_paint_drawing (cr, ceil (width), ceil (height),
                    mode->is_new ? draw_salvo_picture : draw_cover_picture, NULL);
}

const SkGameUi sk_battleship_ui = {
  .game = &sk_battleship_game,
  .get_playfield_type = sk_battleship_field_get_type,
  .draw_cover = draw_cover,
  .draw_mode = draw_mode,
  .help = N_ (
      "Each player hides a fleet, then you take turns to fire one shot. Sink all of the enemy’s "
      "ships to win.\n\n"
      "Your ships start in a random layout. Drag one to move it, or click it and then its new "
      "place. R or a right click rotates a ship, and S shuffles them all. Ships may touch, but not "
      "overlap. Press Ready when you are content.\n\n"
      "Click a square in the enemy’s waters to fire. A white ring is a miss, a flame is a hit, and "
      "a wreck with crosses is a sunk ship.\n\n"
      "In Salvo you pick one square for each of your ships afloat. Pick a square again to take it "
      "back; the last one fires them all. Where ships keep apart, a dot marks water that must be "
      "empty.\n\n"
      "The Hard computer remembers where you hid your ships in finished games. After a game, "
      "Review shows the chance of a hit on every square, turn by turn.\n\n"
      "On either map the arrow keys move the cursor, and Enter or Space picks up, puts down or "
      "fires. Tab and Shift+Tab go between the maps."),
};
