/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/widget/ui.h"

#include "games/battleship/armada/game.h"
#include "games/battleship/armada/widget/field.h"
#include "games/battleship/art/sea.h"
#include "games/battleship/art/warships.h"
#include "playfield/canvas/player-marks.h"

#include <glib/gi18n.h>

/* Ships of many players in a ring, whose shells all come down in its middle. */
static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  static const SkShipKind kinds[] = {
    SK_SHIP_BATTLESHIP, SK_SHIP_DESTROYER, SK_SHIP_CRUISER,
    SK_SHIP_CARRIER,    SK_SHIP_SUBMARINE, SK_SHIP_DESTROYER,
  };
  SkVector size = { sk_drawing_get_width (drawing), sk_drawing_get_height (drawing) };
  double unit = MAX (sqrt (size.x * size.y / 105), 1);
  SkVector corner = sk_vector_scale (size, 1 / unit);
  SkVector middle = sk_vector_scale (corner, 0.5);
  SkFleet fleet = sk_fleet_new_standard (10);
  SkVector stations[G_N_ELEMENTS (kinds)];

  sk_draw_scale (drawing, unit);
  sk_sea_draw (drawing, corner, 0.02, TRUE);
  for (guint seat = 0; seat < G_N_ELEMENTS (kinds); seat++)
    {
      double angle = 4.4 + seat * SK_TURN / G_N_ELEMENTS (kinds);

      stations[seat] =
          sk_vector (middle.x * (1 + 0.76 * cos (angle)), middle.y * (1 + 0.72 * sin (angle)));
      sk_warship_draw (drawing, &fleet.ships[kinds[seat]], SK_WARSHIP_CRUISING, stations[seat],
                       atan2 (middle.y * cos (angle), -middle.x * sin (angle)));
    }
  sk_draw_glow (drawing, middle, 2, 0xff7b1c, 0.8);
  for (guint seat = 0; seat < G_N_ELEMENTS (kinds); seat++)
    {
      SkColor color = sk_seat_get_color (seat);
      SkVector target = sk_vector_mix (middle, stations[seat], 0.2);

      sk_draw_badge (drawing, seat, color, stations[seat], 0.42);
      if (seat % 2 == 0)
        sk_sea_draw_fire (drawing, target, seat);
      else
        sk_sea_draw_sight (drawing, target, color);
      sk_sea_draw_shell (drawing, stations[seat], target, 0.62, color);
    }
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, ceil (width), ceil (height), draw_cover_picture, NULL);
}

const SkGameUi sk_armada_ui = {
  .game = &sk_armada_game,
  .get_playfield_type = sk_armada_field_get_type,
  .draw_cover = draw_cover,
  .help = N_ (
      "Everyone hides a fleet. Then in each round all pick a square at once, and each shot strikes "
      "that square in every rival’s waters. The last fleet afloat wins. Each hit scores, which "
      "decides between fleets that sink in the same round.\n\n"
      "Click a square on the large chart, or use the arrow keys and Enter. Amber squares lie next "
      "to a hit, and show a badge for each rival who burns there. Dark squares have nothing left "
      "to hit. A player’s name is lit until they have fired.\n\n"
      "Your shot spares your own fleet. On a square that you have fired at, the others can hit "
      "nobody but you, so they get to it late: fire at your own ship to cover it. Their chart "
      "shows your emblem there, so lay false trails too.\n\n"
      "Several players at one screen each aim with their own keys or gamepad, and no ship is shown "
      "until it sinks."),
};
