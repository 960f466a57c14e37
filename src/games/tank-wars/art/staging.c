/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/staging.h"

#include "games/tank-wars/art/fireball.h"
#include "games/tank-wars/art/terrain.h"

/* Of the height that is sure to be seen to its width. */
#define ASPECT 0.54

/* No more than a sheet paints in one frame. */
#define MOST_PRINTS 56

static void
leave_tracks (SkSheet *marks, SkTankFigure tank, SkColor color, int n_prints)
{
  for (int i = 0; i < n_prints; i++)
    {
      tank.position = sk_vector_add (tank.position, sk_vector_polar (tank.heading, -0.24));
      tank.heading -= 0.02;
      sk_tank_leave_print (marks, &tank, color);
    }
}

void
sk_tank_stage_ground (SkDrawing *drawing, const SkTankMap *map, SkVector center, double width,
                      const SkTankFigure *tanks, int n_tanks)
{
  SkTankLayout layout = { sk_drawing_get_width (drawing),
                          .height = sk_drawing_get_height (drawing) };
  double size = MAX (MIN (layout.width, layout.height / ASPECT) / width, 1);
  g_autoptr (SkSheet) marks = sk_sheet_new ();

  layout.cell_size = size < 12 ? size : floor (size);
  /* In a tall area, the fight is in the upper part. */
  layout.origin = sk_vector_subtract (
      sk_vector (layout.width / 2.0, MIN (layout.height / 2.0, size * width * ASPECT * 0.6)),
      sk_vector_scale (center, layout.cell_size));
  for (int i = 0; i < n_tanks; i++)
    leave_tracks (marks, tanks[i], sk_tank_theme_get (map->landscape)->dirt, MOST_PRINTS / n_tanks);
  sk_tank_layout_apply (&layout, drawing, sk_vector (0, 0));
  sk_tank_draw_terrain (drawing, &layout, map, marks);
}

void
sk_tank_stage_fireball (SkDrawing *drawing, SkVector center)
{
  SkRandom random = sk_random_new (3);

  sk_draw_glow (drawing, center, 3, 0xffb040, 0.7);
  sk_tank_draw_fireball (drawing, center, 1.7, 0.22 * SK_FIREBALL_SECONDS);
  for (int i = 0; i < 16; i++)
    {
      SkVector ray = sk_vector_polar (i * 2.4, sk_random_between (&random, 1.2, 1.9));

      sk_draw_line (drawing, sk_vector_add (center, ray),
                    sk_vector_add (center, sk_vector_scale (ray, 1.22)), 0.05, 0xfff2b8, 1);
    }
}
