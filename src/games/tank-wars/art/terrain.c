/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/terrain.h"

#include "games/tank-wars/art/ground-art.h"
#include "games/tank-wars/art/wall-art.h"

/* How far the ground reaches beyond the widget, in pixels, so that it can be shaken. */
#define BLEED 12

SkTankLayout
sk_tank_layout_new (int width, int height, double scale, int hud_height)
{
  double size = MIN (width / (SK_ARENA_WIDTH + 2 * SK_TANK_RAMPART),
                     (height - hud_height) / (SK_ARENA_HEIGHT + 2 * SK_TANK_RAMPART));

  /* Whole pixels keep the cells seamless, but a small window has none to spare. */
  size = size * scale < 12 ? MAX (size, 1) : floor (size * scale) / scale;
  return (SkTankLayout){
    .width = width,
    .height = height,
    .hud_height = hud_height,
    .origin =
        sk_vector (round (scale * (width - SK_ARENA_WIDTH * size) / 2) / scale,
                   round (scale * (height + hud_height - SK_ARENA_HEIGHT * size) / 2) / scale),
    .cell_size = size,
  };
}

void
sk_tank_layout_apply (const SkTankLayout *self, SkDrawing *drawing, SkVector shake)
{
  SkVector offset = { CLAMP (shake.x * self->cell_size, -BLEED, BLEED),
                      CLAMP (shake.y * self->cell_size, -BLEED, BLEED) };
  double scale = sk_drawing_get_scale (drawing);

  sk_draw_translate (drawing, self->origin);
  sk_draw_translate (
      drawing, sk_vector (round (offset.x * scale) / scale, round (offset.y * scale) / scale));
  sk_draw_scale (drawing, self->cell_size);
}

SkVector
sk_tank_layout_locate (const SkTankLayout *self, SkVector point)
{
  return sk_vector_scale (sk_vector_subtract (point, self->origin), 1 / self->cell_size);
}

static void
paint_ground (cairo_t *cr, gconstpointer details)
{
  sk_tank_paint_ground (cr, details);
  sk_tank_paint_rampart (cr, details);
}

static SkRect
get_ground_bounds (const SkTankLayout *layout)
{
  SkVector corner = sk_tank_layout_locate (layout, sk_vector (0, 0));

  return sk_rect_grow (sk_rect (corner.x, corner.y, layout->width / layout->cell_size,
                                layout->height / layout->cell_size),
                       (BLEED + 1) / layout->cell_size);
}

/* The ground of @map. Its details are kept in @flat. */
static SkSprite
describe_ground (const SkTankLayout *layout, const SkTankMap *map, SkTankMap *flat)
{
  const SkTankTheme *theme = sk_tank_theme_get (map->landscape);
  SkSprite ground = { paint_ground, SK_DETAILS (*flat), .flags = SK_SPRITE_OPAQUE | SK_SPRITE_SLOW,
                      .color = sk_color_mix (theme->ground, theme->ground_patch, 0.5) };

  *flat = *map;
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (flat->cells[y][x] != SK_CELL_WATER && flat->cells[y][x] != SK_CELL_BRIDGE)
        flat->cells[y][x] = SK_CELL_GROUND;
  /* Only the same ground at another size may stand in for it. */
  ground.series = sk_sprite_hash (&ground) | 1;
  ground.bounds = get_ground_bounds (layout);
  return ground;
}

void
sk_tank_prepare_terrain (SkDrawing *drawing, const SkTankLayout *layout, const SkTankMap *map)
{
  SkTankMap flat;
  SkSprite ground = describe_ground (layout, map, &flat);

  sk_draw_prepare (drawing, &ground, 0);
}

void
sk_tank_draw_terrain (SkDrawing *drawing, const SkTankLayout *layout, const SkTankMap *map,
                      SkSheet *marks)
{
  SkTankMap flat;
  SkSprite ground = describe_ground (layout, map, &flat);

  sk_draw_sheet (drawing, marks, &ground);
  sk_tank_draw_walls (drawing, map);
}

typedef struct
{
  double radius;
  double opacity;
} Scorch;

static void
paint_scorch (cairo_t *cr, gconstpointer details)
{
  const Scorch *scorch = details;
  double radius = scorch->radius;

  sk_paint_glow (cr, sk_vector (0, 0), radius, 0x100c0a,
                 scorch->opacity * MIN (0.2 + radius * 0.3, 0.8));
  for (int i = 0; i < 22; i++)
    {
      SkVector tip =
          sk_vector_polar (i * SK_TURN / 22, radius * (i % 2 == 0 ? 0.25 : 0.55 + i * 7 % 5 * 0.1));

      cairo_line_to (cr, tip.x, tip.y);
    }
  sk_paint_fill (cr, 0x100c0a, scorch->opacity * 0.13);
}

void
sk_tank_leave_scorch (SkSheet *marks, SkVector position, double radius, double opacity)
{
  Scorch details = { radius, opacity };
  SkSprite scorch = { paint_scorch, sk_rect_around (sk_vector (0, 0), radius),
                      SK_DETAILS (details) };

  sk_sheet_add (marks, &scorch, position, position.x * 9);
}
