/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/art/houses.h"

#include "games/anti-aircraft/art/ink.h"
#include "games/anti-aircraft/defence/defence.h"

#define HALF (SK_DEFENCE_HOUSE_WIDTH / 2.0 - 4)
#define STOREY 33
#define TOWER_HALF 15
#define TOWER_TOP (-150)

#define TIMBER 0x6b4a36
#define STONE 0x9c9490
#define SOOT 0x2a2230
#define LAMP 0xffd777

typedef struct
{
  SkColor wall;
  SkColor roof;
  SkColor shutters;
  /* Of the walls, and of the roof above them. */
  double height;
  double roof_height;
  /* Half the length of the ridge; 0 for a gable. */
  double ridge;
  gboolean is_timbered;
  gboolean has_tower;
} Design;

static const Design designs[SK_DEFENCE_N_HOUSES] = {
  { 0xf3dfb4, 0xb5573f, 0x4f8a6b, 72, 36, 30, .is_timbered = TRUE },
  { 0xe9c3b4, 0x56607e, 0xfff1d8, 80, 46, .ridge = 0 },
  { 0xd5e2cf, 0xa8683c, 0x8f4a44, 70, 32, .ridge = 36 },
  { 0xf4ecdd, 0x4e7d7a, 0x56607e, 74, 30, 40, .has_tower = TRUE },
  { 0xf6e7c9, 0x9c4840, 0x4a6d9c, 76, 50, 0, .is_timbered = TRUE },
  { 0xc9d9e8, 0x6b5a78, 0xfff1d8, 74, 34, .ridge = 26 },
  { 0xf0d29c, 0xb5573f, 0x7a4a2b, 70, 42, .ridge = 0 },
};

/* All that the picture of a house depends on. */
typedef struct
{
  int house;
  int health;
  SkAirSky sky;
} Look;

typedef struct
{
  cairo_t *cr;
  const Design *design;
  const SkAirLight *light;
  int health;
} Painter;

/* Less dark than the land behind it, and with a softer line than what moves in front. */
static SkColor
tint (const Painter *self, SkColor color)
{
  return sk_color_mix (color, sk_air_shade (self->light, color), 0.72);
}

static void
fill (const Painter *self, SkColor color)
{
  sk_paint_color (self->cr, tint (self, color), 1);
  cairo_fill_preserve (self->cr);
  sk_paint_stroke (self->cr, SK_AIR_INK, 0.55, 1.3);
}

static void
paint_window (const Painter *self, SkVector center, gboolean is_broken)
{
  gboolean is_lit = self->light->darkness > 0.2 && !is_broken;
  cairo_t *cr = self->cr;

  cairo_rectangle (cr, center.x - 11, center.y - 8, 22, 16);
  fill (self, self->design->shutters);
  if (is_lit)
    sk_paint_glow (cr, center, 24, LAMP, 0.5 * self->light->darkness);
  sk_paint_box (cr, center.x - 6, center.y - 8, 12, 16,
                is_broken ? SOOT
                : is_lit  ? LAMP
                          : 0x6f93b8);
  if (is_broken)
    return;

  sk_paint_box (cr, center.x - 0.6, center.y - 8, 1.2, 16, tint (self, TIMBER));
  sk_paint_box (cr, center.x - 6, center.y - 1.5, 12, 1.2, tint (self, TIMBER));
}

static void
paint_timbers (const Painter *self)
{
  double top = -self->design->height;

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (self->cr, side * (HALF - 2), top);
      cairo_line_to (self->cr, side * (HALF - 2), -6);
      cairo_move_to (self->cr, side * 13, top);
      cairo_line_to (self->cr, side * 13, -STOREY - 4);
      cairo_line_to (self->cr, -side * 13, top);
    }
  cairo_move_to (self->cr, -HALF, -STOREY - 4);
  cairo_line_to (self->cr, HALF, -STOREY - 4);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_BEVEL);
  sk_paint_stroke (self->cr, tint (self, TIMBER), 1, 3);
}

static void
paint_walls (const Painter *self)
{
  const Design *design = self->design;
  cairo_t *cr = self->cr;
  int n_broken = 2 * (SK_DEFENCE_HOUSE_HEALTH - self->health);

  cairo_rectangle (cr, -HALF, -design->height, 2 * HALF, design->height);
  fill (self, design->wall);
  cairo_rectangle (cr, HALF - 12, -design->height, 12, design->height);
  cairo_rectangle (cr, -HALF, -design->height, 2 * HALF, 7);
  sk_paint_fill (cr, SK_AIR_INK, 0.13);
  if (design->is_timbered)
    paint_timbers (self);

  for (int i = 0; i < 4; i++)
    paint_window (self, sk_vector (i % 2 == 0 ? 28 : -28, i < 2 ? 19 - design->height : -21),
                  i < n_broken);
  cairo_rectangle (cr, -HALF, -6, 2 * HALF, 6);
  fill (self, STONE);
  cairo_move_to (cr, -8, 0);
  cairo_arc (cr, 0, -20, 8, G_PI, 0);
  cairo_line_to (cr, 8, 0);
  fill (self, TIMBER);
}

static void
add_roof (cairo_t *cr, const Design *design)
{
  double eaves = -design->height;
  double top = eaves - design->roof_height;

  SK_AIR_POLYGON (cr, { -HALF - 6, eaves }, { -design->ridge, top }, { design->ridge, top },
                  { HALF + 6, eaves });
}

static void
paint_roof (const Painter *self)
{
  const Design *design = self->design;
  cairo_t *cr = self->cr;
  double top = -design->height - design->roof_height;

  if (!design->has_tower)
    {
      cairo_rectangle (cr, -30, top - 2 + (design->ridge > 0 ? -8 : 4), 11, design->roof_height);
      fill (self, STONE);
    }
  add_roof (cr, design);
  fill (self, design->roof);

  cairo_save (cr);
  add_roof (cr, design);
  cairo_clip (cr);
  for (int row = 0; row < 7; row++)
    for (int i = -6; i <= 6; i++)
      {
        cairo_new_sub_path (cr);
        cairo_arc (cr, 10 * i + 5 * (row % 2), top + 8 * row, 5, 0, G_PI);
      }
  sk_paint_stroke (cr, SK_AIR_INK, 0.2, 1);
  cairo_restore (cr);

  if (design->ridge == 0)
    {
      sk_path_circle (cr, sk_vector (0, -design->height - 16), 6);
      fill (self, SK_AIR_CREAM);
    }
}

static void
paint_tower (const Painter *self)
{
  cairo_t *cr = self->cr;
  SkVector clock = { 0, TOWER_TOP + 20 };

  cairo_rectangle (cr, -TOWER_HALF, TOWER_TOP, 2 * TOWER_HALF, -TOWER_TOP - STOREY);
  fill (self, self->design->wall);
  cairo_rectangle (cr, TOWER_HALF - 6, TOWER_TOP, 6, -TOWER_TOP - STOREY);
  sk_paint_fill (cr, SK_AIR_INK, 0.13);
  SK_AIR_POLYGON (cr, { -TOWER_HALF - 4, TOWER_TOP }, { 0, TOWER_TOP - 42 },
                  { TOWER_HALF + 4, TOWER_TOP });
  fill (self, self->design->roof);
  sk_path_rounded (cr, -5, TOWER_TOP + 44, 10, 26, 5);
  sk_paint_fill (cr, self->light->darkness > 0.2 ? LAMP : 0x6f93b8, 1);

  sk_path_circle (cr, clock, 10);
  fill (self, 0xffffff);
  cairo_move_to (cr, clock.x, clock.y - 7);
  cairo_line_to (cr, clock.x, clock.y);
  cairo_line_to (cr, clock.x + 5, clock.y + 2);
  sk_paint_stroke (cr, SK_AIR_INK, 1, 1.5);
}

static void
add_hole (cairo_t *cr, SkVector center, double radius)
{
  for (int i = 0; i < 14; i++)
    {
      SkVector corner = sk_vector_polar (SK_TURN * i / 14, radius * (0.85 + 0.22 * sin (i * 2.7)));

      cairo_line_to (cr, center.x + corner.x, center.y + corner.y);
    }
  cairo_close_path (cr);
}

/* A charred hole, through which the rafters show. */
static void
paint_breach (const Painter *self, SkVector center, double radius)
{
  cairo_t *cr = self->cr;

  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  sk_paint_glow (cr, center, 2.6 * radius, SOOT, 0.85);
  add_hole (cr, center, radius);
  cairo_clip (cr);
  sk_paint_color (cr, SOOT, 1);
  cairo_paint (cr);
  for (int i = -3; i <= 3; i++)
    {
      cairo_move_to (cr, center.x + 11 * i - 6, center.y - radius);
      cairo_line_to (cr, center.x + 11 * i + 6, center.y + radius);
    }
  sk_paint_stroke (cr, 0xb0602c, 1, 2.6);
  cairo_restore (cr);
}

static void
paint_ruin (const Painter *self)
{
  cairo_t *cr = self->cr;
  SkColor wall = sk_color_mix (self->design->wall, SOOT, 0.55);

  SK_AIR_POLYGON (cr, { -10, -4 }, { 22, -58 }, { 26, -55 }, { -4, -2 });
  SK_AIR_POLYGON (cr, { 16, -4 }, { -14, -42 }, { -10, -45 }, { 22, -4 });
  fill (self, SOOT);
  SK_AIR_POLYGON (cr, { -HALF, 0 }, { -HALF, -56 }, { -39, -50 }, { -36, -40 }, { -26, -42 },
                  { -22, -24 }, { -10, -18 }, { -6, 0 });
  SK_AIR_POLYGON (cr, { 14, 0 }, { 20, -22 }, { 31, -24 }, { 35, -38 }, { HALF, -34 }, { HALF, 0 });
  fill (self, wall);
  sk_paint_box (cr, -40, -30, 11, 14, SOOT);
  for (int i = 0; i < 9; i++)
    {
      add_hole (cr, sk_vector (10.5 * i - 42, -6 - 5 * fabs (sin (i * 1.9))), 7);
      fill (self, i % 3 == 0 ? sk_air_darken (self->design->roof) : sk_air_darken (STONE));
    }
}

static SkVector
locate_breach (const Design *design, int index)
{
  return index == 0 ? sk_vector (20, -design->height - 12) : sk_vector (-22, -design->height - 2);
}

static void
paint_house (cairo_t *cr, gconstpointer details)
{
  const Look *look = details;
  Painter self = { cr, &designs[look->house], &sk_air_lights[look->sky], look->health };

  if (look->health == 0)
    {
      paint_ruin (&self);
      return;
    }

  paint_walls (&self);
  paint_roof (&self);
  if (self.design->has_tower)
    paint_tower (&self);
  for (int i = 0; i < SK_DEFENCE_HOUSE_HEALTH - look->health; i++)
    paint_breach (&self, locate_breach (self.design, i), 17 + 7 * i);
}

static void
add_tongue (cairo_t *cr, double x, double width, double height, double sway)
{
  cairo_move_to (cr, x, 6);
  cairo_curve_to (cr, x - 1.5 * width, 4, x - 0.6 * width, -0.5 * height, x + sway, -height);
  cairo_curve_to (cr, x + 0.4 * width, -0.5 * height, x + 1.5 * width, 4, x, 6);
}

static void
paint_fire (cairo_t *cr, gconstpointer details)
{
  static const SkColor colors[] = { 0xf0502a, 0xffa22e, 0xffee9a };
  double phase = *(const double *) details;

  sk_paint_glow (cr, sk_vector (0, -8), 34, 0xff9d2e, 0.5);
  for (int layer = 0; layer < 3; layer++)
    {
      double size = 1 - 0.3 * layer;

      for (int i = -1; i <= 1; i++)
        add_tongue (cr, 9 * i * size, 11 * size,
                    size * (34 - 11 * abs (i) + 6 * sin (phase + 2.1 * i)), 5 * cos (phase + i));
      sk_paint_fill (cr, colors[layer], 1);
    }
}

static void
draw_health (SkDrawing *drawing, int health, SkVector at)
{
  double left = at.x - 7.0 * SK_DEFENCE_HOUSE_HEALTH;

  sk_draw_box (drawing, sk_rect (left - 2, at.y - 5, 14 * SK_DEFENCE_HOUSE_HEALTH + 4, 10), 4,
               SK_AIR_INK, 0.7);
  for (int i = 0; i < SK_DEFENCE_HOUSE_HEALTH; i++)
    sk_draw_box (drawing, sk_rect (left + 14 * i + 1, at.y - 2.5, 12, 5), 0,
                 i >= health   ? 0xffffff
                 : health == 1 ? 0xff5a45
                               : 0xffcf5c,
                 i < health ? 1 : 0.2);
}

void
sk_defence_draw_house (SkDrawing *drawing, int house, int health, SkAirSky sky, SkVector at,
                       double time)
{
  const Design *design = &designs[house];
  Look look = { house, health, sky };
  double top = design->has_tower ? TOWER_TOP - 44 : -design->height - design->roof_height - 12;
  SkSprite sprite = { paint_house, sk_rect (-HALF - 8, top, 2 * HALF + 16, 1 - top),
                      SK_DETAILS (look) };

  sk_draw_sprite (drawing, &sprite, at, 0);
  if (health == 0 || health == SK_DEFENCE_HOUSE_HEALTH)
    return;

  for (int i = 0; i < SK_DEFENCE_HOUSE_HEALTH - health; i++)
    {
      double phase = sk_air_choose_phase (time * 11 + house + 3 * i);
      SkSprite fire = { paint_fire, sk_rect (-34, -42, 68, 68), SK_DETAILS (phase) };

      sk_draw_sprite (drawing, &fire, sk_vector_add (at, locate_breach (design, i)), 0);
    }
  draw_health (drawing, health, sk_vector (at.x, at.y + top - 6));
}

SkVector
sk_defence_locate_fire (int house, int health)
{
  return health == 0 ? sk_vector (0, -24)
                     : sk_vector_add (locate_breach (&designs[house], 0), sk_vector (0, -28));
}
