/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/tank-art.h"

#define LINK 0.2
#define RECOIL_TICKS 14
#define FLASH_TICKS 5
#define EMBLEM_RADIUS 0.22
#define WRECK_COLOR 0x47423e

/* Each part is baked with the light from this many sides, and the treads in this many places. */
#define N_LIGHTS 8
#define N_TREAD_STEPS 3

#define N_ROCKETS 6
#define N_COILS 3

/* Half of an outline, from the nose to the tail; the other half is its mirror image. */
typedef struct
{
  int n_points;
  SkVector points[6];
} Profile;

typedef struct
{
  double tread_length;
  double tread_width;
  /* From the middle of the hull to the middle of a tread. */
  double gauge;
  double barrel_length;
  double bore;
  Profile hull;
  Profile deck;
  Profile turret;
} Build;

static const Build builds[SK_N_TANK_KINDS] = {
  [SK_TANK_SCOUT] = {
    .tread_length = 0.66, .tread_width = 0.25, .gauge = 0.52, .barrel_length = 1.12, .bore = 0.055,
    .hull = { 5, { { 0.86, 0.1 }, { 0.42, 0.42 }, { -0.3, 0.47 }, { -0.72, 0.43 }, { -0.78, 0.26 } } },
    .deck = { 4, { { 0.7, 0.06 }, { 0.36, 0.3 }, { -0.62, 0.33 }, { -0.68, 0.2 } } },
    .turret = { 5, { { 0.36, 0.1 }, { 0.2, 0.26 }, { -0.08, 0.3 }, { -0.28, 0.22 }, { -0.36, 0.08 } } },
  },
  [SK_TANK_HEAVY] = {
    .tread_length = 0.86, .tread_width = 0.36, .gauge = 0.62, .barrel_length = 1.36, .bore = 0.1,
    .hull = { 6, { { 0.82, 0.42 }, { 0.54, 0.46 }, { 0.46, 0.68 }, { -0.52, 0.68 }, { -0.6, 0.46 },
                   { -0.86, 0.44 } } },
    .deck = { 3, { { 0.68, 0.32 }, { 0.5, 0.42 }, { -0.78, 0.38 } } },
    .turret = { 5, { { 0.52, 0.2 }, { 0.3, 0.46 }, { -0.26, 0.46 }, { -0.4, 0.32 }, { -0.58, 0.28 } } },
  },
};

/* The details of the sprite of one part: the treads, the hull, the barrel or the turret. */
typedef struct
{
  SkTankKind kind;
  int seat;
  SkColor color;
  gboolean is_wreck;
  /* From which side the light falls on it. */
  int light;
  /* The place of the treads, the barrel's lit coils, or the turret's loaded rockets. */
  int count;
} Part;

/* The details of what a tank leaves on the ground. */
typedef struct
{
  double size;
  SkTankKind kind;
  SkColor color;
} Mark;

/* Towards the light, as @part sees it. */
static SkVector
get_light (const Part *part)
{
  return sk_vector_polar (part->light * SK_TURN / N_LIGHTS, 1);
}

static void
path_profile (cairo_t *cr, const Profile *profile, double scale, SkVector offset)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * profile->n_points; i++)
    {
      gboolean mirrored = i >= profile->n_points;
      SkVector point = profile->points[mirrored ? 2 * profile->n_points - 1 - i : i];

      cairo_line_to (cr, offset.x + point.x * scale,
                     offset.y + point.y * (mirrored ? -scale : scale));
    }
  cairo_close_path (cr);
}

/* A plate with a dark outline and a bevel that catches the light. */
static void
draw_plate (cairo_t *cr, const Part *part, const Profile *profile, double shade)
{
  SkVector middle = sk_vector (0, 0);

  path_profile (cr, profile, 1, middle);
  sk_paint_color (cr, sk_tank_shade (part->color, shade - 0.3), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.05);
  path_profile (cr, profile, 0.86, sk_vector_scale (get_light (part), 0.045));
  sk_paint_fill (cr, sk_tank_shade (part->color, shade + 0.45), 1);
  path_profile (cr, profile, 0.83, middle);
  sk_paint_fill (cr, sk_tank_shade (part->color, shade), 1);
}

static void
paint_treads (cairo_t *cr, gconstpointer details)
{
  const Part *part = details;
  const Build *build = &builds[part->kind];
  double length = build->tread_length;

  for (int side = -1; side <= 1; side += 2)
    sk_path_rounded (cr, -length, side * build->gauge - build->tread_width / 2, 2 * length,
                     build->tread_width, 0.09);
  sk_paint_fill (cr, SK_TANK_INK, 1);

  for (int side = 0; side < 2; side++)
    {
      double first = -length + 0.03 + LINK * part->count / N_TREAD_STEPS;

      for (int i = 0; first + i * LINK < length - 0.1; i++)
        cairo_rectangle (cr, first + i * LINK,
                         (2 * side - 1) * build->gauge - build->tread_width / 2 + 0.035, LINK / 2,
                         build->tread_width - 0.07);
    }
  sk_paint_fill (cr, part->is_wreck ? 0x35322f : 0x666b76, 1);
}

/* Even seats have two stripes along the nose, and odd ones two chevrons across it. */
static void
draw_livery (cairo_t *cr, const Part *part)
{
  if (part->seat % 2 == 0)
    for (int side = -1; side <= 1; side += 2)
      cairo_rectangle (cr, -0.45, side * 0.15 - 0.04, 1.02, 0.08);
  for (int i = 0; part->seat % 2 == 1 && i < 2; i++)
    {
      double x = 0.66 - i * 0.17;
      const SkVector chevron[] = { { x, 0 },        { x - 0.2, 0.27 },   { x - 0.29, 0.27 },
                                   { x - 0.09, 0 }, { x - 0.29, -0.27 }, { x - 0.2, -0.27 } };

      sk_path_polygon (cr, chevron, G_N_ELEMENTS (chevron));
    }
  sk_paint_fill (cr, part->seat % 2 == 0 ? 0xffffff : SK_TANK_INK, 0.85);
}

static void
paint_hull (cairo_t *cr, gconstpointer details)
{
  const Part *part = details;
  const Build *build = &builds[part->kind];
  gboolean is_heavy = part->kind == SK_TANK_HEAVY;
  double tail = build->deck.points[build->deck.n_points - 1].x;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  draw_plate (cr, part, &build->hull, -0.22);
  path_profile (cr, &build->deck, 1, sk_vector (0, 0));
  sk_paint_fill (cr, sk_tank_shade (part->color, -0.06), 1);

  for (int i = 0; i < 3; i++)
    cairo_rectangle (cr, tail + 0.03 + i * 0.08, -0.22, 0.045, 0.44);
  for (int i = 0; is_heavy && i < 6; i++)
    cairo_rectangle (cr, -0.3 + (i >> 1) * 0.26, i % 2 == 0 ? 0.46 : -0.66, 0.03, 0.2);
  for (int side = -1; side <= 1; side += 2)
    cairo_rectangle (cr, tail - 0.2, side * 0.27 - 0.06, 0.16, 0.12);
  sk_paint_fill (cr, SK_TANK_INK, 0.8);
  if (part->is_wreck)
    {
      sk_path_circle (cr, sk_vector (0, 0), 0.3);
      sk_paint_fill (cr, 0xff6a1a, 1);
      return;
    }

  draw_livery (cr, part);
  for (int side = -1; side <= 1; side += 2)
    sk_path_circle (cr, is_heavy ? sk_vector (0.76, side * 0.33) : sk_vector (0.58, side * 0.25),
                    0.055);
  sk_paint_fill (cr, 0xfff3b8, 1);
}

static void
paint_barrel (cairo_t *cr, gconstpointer details)
{
  const Part *part = details;
  SkVector shadow = sk_vector_scale (get_light (part), -0.13);
  double end = builds[part->kind].barrel_length;
  double bore = builds[part->kind].bore;

  cairo_rectangle (cr, 0.3 + shadow.x, shadow.y * 1.6 - bore, end - 0.3, 2 * bore);
  sk_paint_fill (cr, SK_TANK_INK, 0.3);
  cairo_rectangle (cr, 0, -bore - 0.025, end, 2 * bore + 0.05);
  cairo_rectangle (cr, end - 0.2, -bore - 0.065, 0.2, 2 * bore + 0.13);
  sk_paint_fill (cr, SK_TANK_INK, 1);
  cairo_rectangle (cr, 0, -bore, end - 0.2, 2 * bore);
  cairo_rectangle (cr, end - 0.17, -bore - 0.035, 0.14, 2 * bore + 0.07);
  sk_paint_fill (cr, sk_color_mix (part->color, 0x6d727c, part->is_wreck ? 0 : 0.75), 1);
  cairo_rectangle (cr, 0, bore * (get_light (part).y * 0.5 - 0.3), end - 0.04, bore * 0.6);
  sk_paint_fill (cr, 0xffffff, part->is_wreck ? 0.1 : 0.5);

  /* The lance's coils light up one by one as it recharges. */
  for (int i = 0; part->kind == SK_TANK_HEAVY && !part->is_wreck && i < N_COILS; i++)
    sk_paint_box (cr, end - 0.72 + i * 0.16, -bore - 0.05, 0.08, 2 * bore + 0.1,
                  i < part->count ? SK_TANK_PLASMA : 0x2a3340);
}

/* The scout's rocket pods, whose tips show as they are loaded. */
static void
draw_pods (cairo_t *cr, const Part *part)
{
  for (int i = 0; i < part->count; i++)
    sk_path_ellipse (cr, sk_vector (0.13, (i % 2 * 2 - 1) * (0.3 + (i >> 1) * 0.085)), 0.11, 0.04);
  sk_paint_fill (cr, SK_TANK_GOLD, 1);
  for (int side = -1; side <= 1; side += 2)
    cairo_rectangle (cr, -0.3, side * 0.385 - 0.135, 0.42, 0.27);
  sk_paint_color (cr, sk_color_mix (part->color, 0xdfe3ea, 0.7), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 1, 0.045);
}

static void
paint_turret (cairo_t *cr, gconstpointer details)
{
  const Part *part = details;
  const Profile *turret = &builds[part->kind].turret;
  gboolean is_heavy = part->kind == SK_TANK_HEAVY;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  path_profile (cr, turret, 1.05, sk_vector_scale (get_light (part), -0.13));
  sk_paint_fill (cr, SK_TANK_INK, 0.4);
  if (!is_heavy && !part->is_wreck)
    draw_pods (cr, part);
  draw_plate (cr, part, turret, 0.06);
}

static void
paint_emblem (cairo_t *cr, gconstpointer details)
{
  const Part *part = details;

  sk_path_circle (cr, sk_vector (0, 0), 1.25);
  sk_paint_color (cr, sk_tank_shade (part->color, 0.1), 1);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, SK_TANK_INK, 0.7, 0.12);
  sk_path_emblem (cr, part->seat, sk_vector (0, 0), 1);
  sk_paint_fill (cr, sk_color_get_ink (part->color), 1);
}

static void
paint_silhouette (cairo_t *cr, gconstpointer details)
{
  const SkTankKind *kind = details;

  path_profile (cr, &builds[*kind].hull, 1, sk_vector (0, 0));
  sk_paint_fill (cr, 0x000000, 1);
}

static void
paint_flame (cairo_t *cr, gconstpointer details)
{
  static const Profile flame = {
    5, { { 1.25, 0 }, { 0.5, 0.17 }, { 0.52, 0.48 }, { 0.16, 0.2 }, { 0, 0.06 } }
  };

  path_profile (cr, &flame, 1, sk_vector (0, 0));
  sk_paint_fill (cr, 0xff9a22, 0.95);
  path_profile (cr, &flame, 0.62, sk_vector (0, 0));
  sk_paint_fill (cr, 0xfffbe0, 1);
}

static void
draw_muzzle_flash (SkDrawing *drawing, const Build *build, double strength)
{
  SkSprite flame = { paint_flame, sk_rect (0, -0.5, 1.25, 1), .flags = SK_SPRITE_SIMPLE };
  double size = (0.55 + build->bore * 6) * (0.4 + 0.6 * strength);

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (build->barrel_length - 0.2, 0));
  sk_draw_glow (drawing, sk_vector (0.3, 0), size * 1.4, 0xffc860, 0.7 * strength);
  sk_draw_stretch (drawing, size, size);
  sk_draw_sprite (drawing, &flame, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

static int
wrap (double value, int count)
{
  return (int) (round (value) - count * floor (round (value) / count));
}

/* A part of @tank that is turned by @angle. */
static Part
describe_part (const SkTankFigure *tank, double angle, int count)
{
  return (Part){
    .kind = tank->kind,
    .seat = tank->look.seat,
    .color = tank->is_wreck ? WRECK_COLOR : tank->look.color,
    .is_wreck = tank->is_wreck,
    .light = wrap ((-0.375 - angle / SK_TURN) * N_LIGHTS, N_LIGHTS),
    .count = tank->is_wreck ? 0 : count,
  };
}

static void
draw_hull (SkDrawing *drawing, const SkTankFigure *tank)
{
  const Build *build = &builds[tank->kind];
  Part body = describe_part (tank, tank->heading, 0);
  Part links = { tank->kind, .is_wreck = tank->is_wreck,
                 .count = wrap (tank->look.run / LINK * N_TREAD_STEPS, N_TREAD_STEPS) };
  double width = build->gauge + build->tread_width / 2;
  double length = build->tread_length + 0.04;
  SkRect footprint = { -length, -width, 2 * length, 2 * width };
  SkSprite treads = { paint_treads, footprint, SK_DETAILS (links),
                      .flags = SK_SPRITE_SMOOTH | SK_SPRITE_SIMPLE };
  SkSprite hull = { paint_hull, sk_rect (-1, 0.08 - width, 1.9, 2 * width - 0.16),
                    SK_DETAILS (body), .flags = SK_SPRITE_SMOOTH };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (0.12, 0.16));
  sk_draw_rotate (drawing, tank->heading);
  sk_draw_box (drawing, footprint, 0.25, SK_TANK_INK, 0.33);
  sk_draw_restore (drawing);
  sk_draw_sprite (drawing, &treads, sk_vector (0, 0), tank->heading);
  sk_draw_sprite (drawing, &hull, sk_vector (0, 0), tank->heading);
}

static void
draw_gun (SkDrawing *drawing, const SkTankFigure *tank, double aim, double recoil)
{
  const Build *build = &builds[tank->kind];
  gboolean is_heavy = tank->kind == SK_TANK_HEAVY;
  Part gun = describe_part (tank, aim, is_heavy ? (int) (tank->ultra * N_COILS) : 0);
  Part top = describe_part (tank, aim, is_heavy ? 0 : (int) (tank->ultra * N_ROCKETS));
  SkSprite barrel = { paint_barrel, sk_rect (0, -0.32, build->barrel_length + 0.14, 0.64),
                      SK_DETAILS (gun), .flags = SK_SPRITE_SMOOTH };
  SkSprite turret = { paint_turret,
                      is_heavy ? sk_rect (-0.75, -0.63, 1.44, 1.26)
                               : sk_rect (-0.52, -0.56, 1.04, 1.12),
                      SK_DETAILS (top), .flags = SK_SPRITE_SMOOTH };

  sk_draw_sprite (drawing, &barrel, sk_vector_polar (aim, -recoil * 0.3), aim);
  sk_draw_sprite (drawing, &turret, sk_vector (0, 0), aim);
}

/* It stays upright, and as large on a small tank as on any other. */
static void
draw_emblem (SkDrawing *drawing, const SkTankFigure *tank)
{
  Part part = { .seat = tank->look.seat, .color = tank->look.color };
  SkSprite emblem = { paint_emblem, sk_rect_around (sk_vector (0, 0), 1.32), SK_DETAILS (part) };

  sk_draw_save (drawing);
  sk_draw_scale (drawing, EMBLEM_RADIUS / tank->look.size);
  sk_draw_sprite (drawing, &emblem, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

static void
draw_hit_flash (SkDrawing *drawing, const SkTankFigure *tank)
{
  SkSprite silhouette = { paint_silhouette, sk_rect (-0.9, -0.7, 1.8, 1.4), SK_DETAILS (tank->kind),
                          .flags = SK_SPRITE_STENCIL | SK_SPRITE_SMOOTH, .color = 0xffffff };

  sk_draw_save (drawing);
  sk_draw_fade (drawing, tank->look.flash * 0.8);
  sk_draw_sprite (drawing, &silhouette, sk_vector (0, 0), tank->heading);
  sk_draw_restore (drawing);
}

void
sk_tank_draw (SkDrawing *drawing, const SkTankFigure *tank)
{
  const Build *build = &builds[tank->kind];
  gboolean has_fired = !tank->is_wreck && tank->since_shot >= 0;
  double recoil = has_fired ? pow (MAX (1 - (double) tank->since_shot / RECOIL_TICKS, 0), 2) : 0;
  SkVector at =
      sk_vector_add (tank->position, sk_vector_polar (tank->aim, -recoil * build->bore * 1.3));
  double scale = sk_drawing_get_scale (drawing);

  sk_draw_save (drawing);
  /* On a whole pixel, so that its emblem, which is copied to one, does not wobble on it. */
  sk_draw_translate (drawing,
                     sk_vector (round (at.x * scale) / scale, round (at.y * scale) / scale));
  sk_draw_scale (drawing, tank->look.size);
  draw_hull (drawing, tank);
  if (tank->is_wreck)
    {
      sk_draw_translate (drawing, sk_vector_rotate (sk_vector (-0.35, 0.4), tank->heading));
      draw_gun (drawing, tank, tank->heading + 2.2, 0);
    }
  else
    {
      draw_gun (drawing, tank, tank->aim, recoil);
      draw_emblem (drawing, tank);
      draw_hit_flash (drawing, tank);
    }

  sk_draw_rotate (drawing, tank->aim);
  if (has_fired && tank->since_shot < FLASH_TICKS)
    draw_muzzle_flash (drawing, build, 1 - (double) tank->since_shot / FLASH_TICKS);
  sk_draw_restore (drawing);
}

SkTankLook
sk_tank_look_new (int seat)
{
  return (SkTankLook){ .seat = seat, .color = sk_seat_get_color (seat), .size = 1 };
}

SkTankFigure
sk_tank_figure_new (const SkTank *tank, const SkTankLook *look)
{
  return (SkTankFigure){
    .kind = tank->kind,
    .look = *look,
    .position = tank->position,
    .heading = tank->heading,
    .aim = sk_tank_get_aim (tank),
    .is_wreck = tank->health == 0,
    .since_shot =
        tank->reload > 0 ? sk_tank_get_model (tank->kind)->reload_ticks - tank->reload : -1,
    .ultra = tank->charge > 0 ? 1 : 1 - MIN ((double) tank->recharge / SK_TANK_ULTRA_TICKS, 1),
  };
}

SkVector
sk_tank_get_muzzle (const SkTankFigure *tank)
{
  return sk_vector_add (tank->position, sk_vector_polar (tank->aim, builds[tank->kind].barrel_length
                                                                        * tank->look.size));
}

static void
paint_print (cairo_t *cr, gconstpointer details)
{
  const Mark *mark = details;
  double width = builds[mark->kind].tread_width * mark->size;

  cairo_rectangle (cr, -0.06, -width / 2, 0.13, width);
  sk_paint_fill (cr, mark->color, 0.26 * mark->size);
}

void
sk_tank_leave_print (SkSheet *marks, const SkTankFigure *tank, SkColor color)
{
  Mark mark = { tank->look.size, tank->kind, color };
  SkSprite print = { paint_print, sk_rect (-0.07, -0.18, 0.14, 0.36), SK_DETAILS (mark) };
  SkVector side = sk_vector_polar (tank->heading + G_PI_2, builds[tank->kind].gauge * mark.size);

  sk_sheet_add (marks, &print, sk_vector_add (tank->position, side), tank->heading);
  sk_sheet_add (marks, &print, sk_vector_subtract (tank->position, side), tank->heading);
}

static void
paint_scrap (cairo_t *cr, gconstpointer details)
{
  const Mark *mark = details;
  const Build *build = &builds[mark->kind];

  cairo_scale (cr, mark->size, mark->size);
  path_profile (cr, &build->deck, 0.8, sk_vector (0, 0));
  sk_paint_fill (cr, 0x3a3532, 0.7);
  sk_path_circle (cr, sk_vector (0, 0), 0.2);
  for (int i = 0; i < 12; i++)
    cairo_rectangle (cr, (i >> 1) * LINK * 1.2 - 0.7,
                     (i % 2 * 2 - 1) * (build->gauge + sin (i * 0.9) * 0.09) - 0.1, LINK * 0.8,
                     build->tread_width * 0.8);
  sk_paint_fill (cr, SK_TANK_INK, 0.65);
}

void
sk_tank_leave_scrap (SkSheet *marks, const SkTankFigure *tank)
{
  Mark mark = { .size = tank->look.size, .kind = tank->kind };
  SkSprite scrap = { paint_scrap, sk_rect (-0.75, -0.95, 1.5, 1.9), SK_DETAILS (mark) };

  sk_sheet_add (marks, &scrap, tank->position, tank->heading);
}
