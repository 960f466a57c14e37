/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/widget/ui.h"

#include "games/anti-aircraft/art/backdrop.h"
#include "games/anti-aircraft/defence/art/attackers.h"
#include "games/anti-aircraft/defence/art/guns.h"
#include "games/anti-aircraft/defence/art/houses.h"
#include "games/anti-aircraft/defence/game.h"
#include "games/anti-aircraft/defence/widget/field.h"
#include "playfield/paint/players.h"

#include <glib/gi18n.h>

#define COVER_SKY SK_AIR_DUSK

static const SkControl controls[] = {
  { SK_BUTTON_LEFT | SK_BUTTON_RIGHT, N_ ("Drive and aim") },
  { SK_BUTTON_UP, N_ ("Raise the barrel") },
  { SK_BUTTON_DOWN, N_ ("Aim without driving") },
  { SK_BUTTON_FIRE, N_ ("Fire") },
};

/* In the cover, places are shares of the width and of the height above the rail. */
static SkVector
place (SkVector size, double across, double down)
{
  return sk_vector (across * size.x, down * size.y);
}

static void
draw_cover_attackers (SkDrawing *drawing, SkVector size)
{
  SkDefencePlane bomber = { .kind = SK_DEFENCE_BOMBER, .heading = 1, .load = 1 };
  SkDefencePlane biplane = { .kind = SK_AIR_BIPLANE, .heading = -1 };

  sk_defence_draw_plane (drawing, &bomber, place (size, 0.3, 0.17), 0, 0);
  sk_defence_draw_plane (drawing, &biplane, place (size, 0.9, 0.17), 0.15, 0);
  sk_defence_draw_fireball (drawing, place (size, 0.72, 0.24), 58, 9);
  sk_defence_draw_drop (drawing, &(SkDefenceDrop){ SK_DEFENCE_BOMB, .velocity = { 0.4, 1 } },
                        place (size, 0.07, 0.4), 0);
  sk_defence_draw_drop (drawing, &(SkDefenceDrop){ .kind = SK_DEFENCE_PARATROOPER },
                        place (size, 0.54, 0.34), 0);
}

static void
draw_cover_defenders (SkDrawing *drawing, SkVector size)
{
  static const double leans[] = { 0.3, -0.4, 0.25, -0.3 };

  for (int i = 0; i < 3; i++)
    sk_defence_draw_house (drawing, 2 * i, SK_DEFENCE_HOUSE_HEALTH, COVER_SKY,
                           place (size, 0.25 + 0.25 * i, 1), 0);
  for (int seat = 0; seat < (int) G_N_ELEMENTS (leans); seat++)
    {
      SkDefenceGunPose pose = { seat, sk_seat_get_color (seat),
                                place (size, 0.125 + 0.25 * seat, 1), .lean = leans[seat] };
      double range = size.y * (0.42 + 0.1 * (seat % 2));

      sk_defence_draw_gun (drawing, &(SkDefenceGun){ 0 }, &pose, 0);
      sk_defence_draw_bullet (drawing, sk_defence_gun_pose_along (&pose, range),
                              sk_defence_gun_pose_along (&pose, range - 60), pose.color);
    }
}

static void
draw_cover_picture (SkDrawing *drawing, gpointer user_data)
{
  SkAirLayout layout =
      sk_air_layout_new (sk_drawing_get_width (drawing), sk_drawing_get_height (drawing));
  /* On a small card, the actors are larger than life. */
  double zoom = MIN (CLAMP (0.85 / layout.scale, 1.1, 1.9), layout.width / 520);
  SkVector size = { layout.width / zoom, layout.ground / zoom };

  sk_draw_scale (drawing, layout.scale);
  sk_air_backdrop_draw (&(SkAirBackdrop){ .sky = COVER_SKY }, drawing, &layout, 0);
  sk_draw_scale (drawing, zoom);
  draw_cover_defenders (drawing, size);
  draw_cover_attackers (drawing, size);
}

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1),
                    draw_cover_picture, NULL);
}

static char *
describe_score (int tiebreak, int seconds)
{
  if (tiebreak <= 0)
    return g_strdup (_ ("Village saved"));
  return g_strdup_printf (_ ("Wave %d"), MAX (SK_DEFENCE_N_WAVES + 1 - tiebreak, 1));
}

const SkGameUi sk_air_defence_ui = {
  .game = &sk_air_defence_game,
  .get_playfield_type = sk_defence_field_get_type,
  .draw_cover = draw_cover,
  .help = N_ ("Guard the village through six waves, from dawn to night. Three bombs ruin a house, "
              "and when four are ruins, everyone has lost.\n\n"
              "Your barrel leans the way you drive, and the dots show where it points. Fire ahead "
              "of a plane. Its blast sets off whatever is near, so aim at the first of a row.\n\n"
              "Bombs and paratroopers can be shot too. Drive into one who has landed before his "
              "fuse burns down, and keep off the red marks where bombs will land. A gun that is "
              "knocked out is soon back.\n\n"
              "Every five hits in a streak raise your multiplier, up to four times. Three misses "
              "in a row or a knock-out end it. Shoot a crate for a triple shot, or to mend a "
              "house.\n\n"
              "To play with the mouse, click the sky. The gun then aims at the pointer."),
  .controls = controls,
  .n_controls = G_N_ELEMENTS (controls),
  .describe_score = describe_score,
};
