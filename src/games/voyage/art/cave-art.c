/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/cave-art.h"

#include "games/space/noise.h"

#include <string.h>

#define SILL_POINTS 12
/* The bands of rock begin this many corners in, or they would stand out above the ground. */
#define BARE_CORNERS 1

typedef struct
{
  /* From the wall into the ground. */
  SkColor edge;
  SkColor crust;
  SkColor rock;
  /* The far side of the tunnel. */
  SkColor back;
  SkColor crystal;
} Look;

/* The details of a cave's sprite, from the middle of its world. */
typedef struct
{
  SkCaveId id;
  guint32 seed;
  int n_corners;
  double bearing;
  SkVector wall[SK_MOST_CORNERS];
  /* The ground behind the mouth, from the wall's end back to its start. */
  SkVector sill[SILL_POINTS];
} Shape;

static const Look looks[SK_N_CAVES] = {
  [SK_CAVE_MOON] = { 0xe3e6f2, 0x9ba1bd, 0x868cac, 0x12152e, 0x5ee6ff },
  [SK_CAVE_DESERT] = { 0xffd98f, 0xe09a4f, 0xd28245, 0x26121c, 0x4ff0b8 },
  [SK_CAVE_ICE] = { 0xffffff, 0xb5e2f5, 0x8ac5e8, 0x0a1c3d, 0xc79bff },
  [SK_CAVE_LAVA] = { 0xff8a33, 0x94463f, 0x613344, 0x04050e, 0xffd166 },
};

static double
roll_dice (const Shape *shape, int index, guint32 purpose)
{
  return sk_noise_hash (shape->seed, (guint32) index, 20 + purpose);
}

/* Without a GPU the sprite is painted for each band of the window, and most of it is elsewhere. */
static gboolean
may_be_seen (cairo_t *cr, const SkVector *points, int n_points, double margin)
{
  SkVector low;
  SkVector high;
  int beyond = ~0;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  for (const SkVector *point = points; point < points + n_points; point++)
    beyond &= (point->x < low.x - margin) | (point->x > high.x + margin) << 1
              | (point->y < low.y - margin) << 2 | (point->y > high.y + margin) << 3;
  return beyond == 0;
}

static void
stroke_wall (cairo_t *cr, const Shape *shape, int n_left_out, SkColor color, double width)
{
  const SkVector *end = shape->wall + shape->n_corners - 1 - n_left_out;
  gboolean is_joined = FALSE;

  for (const SkVector *edge = shape->wall + n_left_out; edge < end; edge++)
    {
      gboolean is_seen = may_be_seen (cr, edge, 2, width / 2 + 2);

      if (is_seen && !is_joined)
        cairo_move_to (cr, edge[0].x, edge[0].y);
      if (is_seen)
        cairo_line_to (cr, edge[1].x, edge[1].y);
      is_joined = is_seen;
    }
  sk_paint_stroke (cr, color, 1, width);
}

static void
fill_if_seen (cairo_t *cr, const SkVector *points, int n_points, SkColor color)
{
  if (!may_be_seen (cr, points, n_points, 0))
    return;

  sk_path_polygon (cr, points, n_points);
  sk_paint_fill (cr, color, 1);
}

/* A point on the far side of the tunnel, between the corner @index and the one across from it. */
static SkVector
get_ridge (const Shape *shape, int index)
{
  return sk_vector_mix (shape->wall[index], shape->wall[shape->n_corners - 1 - index],
                        0.25 + 0.5 * roll_dice (shape, index, 0));
}

/* Daylight reaches a little way in. */
static void
paint_facets (cairo_t *cr, const Shape *shape)
{
  const Look *look = &looks[shape->id];

  for (int i = 0; i < shape->n_corners / 2; i++)
    {
      const SkVector *left = &shape->wall[i];
      const SkVector *right = &shape->wall[shape->n_corners - 1 - i];
      const SkVector facets[][3] = {
        { left[0], left[1], get_ridge (shape, i) },
        { left[1], get_ridge (shape, i + 1), get_ridge (shape, i) },
        { right[0], right[-1], get_ridge (shape, i + 1) },
        { right[0], get_ridge (shape, i + 1), get_ridge (shape, i) },
      };

      for (guint32 j = 0; j < G_N_ELEMENTS (facets); j++)
        fill_if_seen (cr, facets[j], 3,
                      sk_color_mix (look->back, look->crust,
                                    0.085 * roll_dice (shape, i, 1 + j) + 0.04 * MAX (5 - i, 0)));
    }
}

/* Dim, as it is behind the ship's path. */
static void
paint_dripstone (cairo_t *cr, const Shape *shape, const SkVector *edge, double length)
{
  SkVector middle = sk_vector_mix (edge[0], edge[1], 0.5);
  const SkVector points[] = {
    sk_vector_mix (edge[0], edge[1], 0.2),
    sk_vector_add (middle, sk_vector_polar (shape->bearing, length)),
    sk_vector_mix (edge[0], edge[1], 0.8),
  };

  fill_if_seen (cr, points, 3, sk_color_mix (looks[shape->id].back, looks[shape->id].crust, 0.2));
}

static void
paint_crystals (cairo_t *cr, const Shape *shape, SkVector root, double facing, double size)
{
  const Look *look = &looks[shape->id];

  for (int i = -1; i <= 1; i++)
    {
      SkVector along = sk_vector_polar (facing + 0.55 * i, size * (i == 0 ? 1 : 0.66));
      SkVector across = sk_vector_scale (sk_vector (-along.y, along.x), 0.17);
      SkVector shoulder = sk_vector_add (root, sk_vector_scale (along, 0.72));
      const SkVector points[] = { root, sk_vector_add (shoulder, across),
                                  sk_vector_add (root, along),
                                  sk_vector_subtract (shoulder, across) };

      fill_if_seen (cr, points, 4, sk_color_mix (look->crystal, look->back, 0.42));
      fill_if_seen (cr, points, 3, look->crystal);
    }
}

static void
paint_growths (cairo_t *cr, const Shape *shape)
{
  for (int i = SK_EDGES_PER_LEG; i < shape->n_corners - 1 - SK_EDGES_PER_LEG; i++)
    {
      const SkVector *edge = &shape->wall[i];
      double facing = sk_vector_angle (sk_vector_subtract (edge[1], edge[0])) - G_PI_2;
      double flatness = cos (facing - shape->bearing);

      if (fabs (flatness) > 0.6 && roll_dice (shape, i, 5) < 0.7)
        paint_dripstone (cr, shape, edge, flatness * (25 + 55 * roll_dice (shape, i, 6)));
      if (roll_dice (shape, i, 7) < 0.24)
        paint_crystals (cr, shape, sk_vector_mix (edge[0], edge[1], 0.1), facing,
                        17 + 12 * roll_dice (shape, i, 8));
    }
}

static void
paint_cave (cairo_t *cr, gconstpointer details)
{
  const Shape *shape = details;
  const Look *look = &looks[shape->id];

  /* Edges between like colours, or under the wall's line, need no smoothing. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  stroke_wall (cr, shape, BARE_CORNERS, look->rock, 92);
  stroke_wall (cr, shape, BARE_CORNERS, look->crust, 42);

  for (int i = 0; i < shape->n_corners; i++)
    cairo_line_to (cr, shape->wall[i].x, shape->wall[i].y);
  for (int i = 0; i < SILL_POINTS; i++)
    cairo_line_to (cr, shape->sill[i].x, shape->sill[i].y);
  sk_paint_fill (cr, sk_color_mix (look->back, look->crust, 0.1), 1);
  paint_facets (cr, shape);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  paint_growths (cr, shape);
  stroke_wall (cr, shape, 0, look->edge, 6);
}

void
sk_cave_draw (SkDrawing *drawing, const SkViewport *viewport, const SkCave *cave,
              const SkWorld *world)
{
  double reach = world->radius + 150;
  Shape shape;
  SkSprite sprite = { paint_cave, sk_rect_around (sk_vector (0, 0), reach), SK_DETAILS (shape),
                      .flags = SK_SPRITE_SIMPLE | SK_SPRITE_SLOW | SK_SPRITE_SMOOTH };

  if (!sk_viewport_sees (viewport, world->center, reach))
    return;

  /* The bytes between the members are compared too. */
  memset (&shape, 0, sizeof shape);
  shape.id = cave->id;
  shape.seed = world->seed;
  shape.n_corners = cave->n_corners;
  shape.bearing = cave->bearing;
  for (int i = 0; i < cave->n_corners; i++)
    shape.wall[i] = sk_vector_subtract (cave->wall[i], world->center);
  for (int i = 0; i < SILL_POINTS; i++)
    {
      double along = SK_MOUTH_HALF_WIDTH * (1 - 2.0 * (i + 1) / (SILL_POINTS + 1));
      double bearing = cave->bearing + along / world->radius;

      shape.sill[i] = sk_vector_polar (bearing, sk_world_get_ground (world, bearing) + 3);
    }

  sk_draw_save (drawing);
  sk_viewport_enter (viewport, drawing, world->center);
  sk_draw_sprite (drawing, &sprite, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}
