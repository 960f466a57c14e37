/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/art/guns.h"

#include "games/anti-aircraft/art/ink.h"
#include "games/anti-aircraft/art/sprites.h"
#include "games/anti-aircraft/defence/art/attackers.h"
#include "playfield/paint/players.h"

#define PIVOT_HEIGHT (SK_DEFENCE_GROUND - SK_DEFENCE_PIVOT)
#define CHARRED 0x3a3442
#define GOLD 0xffcf5c

/* The last ticks of being out, in which a new gun comes down, and the height that it comes from. */
#define DESCENT_TICKS 70
#define DESCENT_HEIGHT 260

#define N_SIGHT_DOTS 8
#define SIGHT_PITCH 36
#define BULLET_PITCH 9

typedef struct
{
  int seat;
  SkColor color;
} Livery;

SkVector
sk_defence_gun_pose_along (const SkDefenceGunPose *pose, double distance)
{
  return sk_vector_add (sk_vector (pose->foot.x, pose->foot.y - PIVOT_HEIGHT),
                        sk_vector_polar (pose->lean - G_PI_2, distance));
}

static void
paint_barrel (cairo_t *cr, gconstpointer details)
{
  gboolean is_triple = *(const gboolean *) details;

  for (int side = -1; side <= 1 && is_triple; side += 2)
    SK_AIR_POLYGON (cr, { side * 2, 0 }, { side * 7, -36 }, { side * 13, -35 }, { side * 8, 0 });
  sk_air_fill_inked (cr, GOLD);
  cairo_rectangle (cr, -3.4, -SK_DEFENCE_BARREL, 6.8, SK_DEFENCE_BARREL);
  sk_air_fill_inked (cr, SK_AIR_PALE_STEEL);
  sk_path_rounded (cr, -5.5, -SK_DEFENCE_BARREL - 1, 11, 8, 1.5);
  sk_path_rounded (cr, -6, -24, 12, 24, 2);
  sk_air_fill_inked (cr, sk_air_darken (SK_AIR_STEEL));
}

static void
paint_hull (cairo_t *cr, gconstpointer details)
{
  const Livery *livery = details;

  cairo_arc (cr, 0, 2 - PIVOT_HEIGHT, 16, G_PI, 0);
  cairo_close_path (cr);
  sk_air_fill_inked (cr, sk_color_mix (livery->color, SK_AIR_INK, 0.16));
  sk_path_ellipse (cr, sk_vector (-5, -7 - PIVOT_HEIGHT), 5, 2.2);
  sk_paint_fill (cr, 0xffffff, 0.5);

  SK_AIR_POLYGON (cr, { -23, -35 }, { 23, -35 }, { 30, -24 }, { 30, -10 }, { -30, -10 },
                  { -30, -24 });
  sk_air_fill_inked (cr, livery->color);
  cairo_rectangle (cr, -22, -34, 44, 2.5);
  sk_paint_fill (cr, 0xffffff, 0.4);
  cairo_rectangle (cr, -29, -15, 58, 4);
  sk_paint_fill (cr, SK_AIR_INK, 0.25);
  for (int side = -1; side <= 1; side += 2)
    sk_path_circle (cr, sk_vector (side * 22, -22), 1.7);
  sk_paint_fill (cr, sk_color_get_ink (livery->color), 0.5);
  sk_path_emblem (cr, livery->seat, sk_vector (0, -23), 9.5);
  sk_paint_fill (cr, sk_color_get_ink (livery->color), 1);
}

static void
draw_body (SkDrawing *drawing, const SkDefenceGunPose *pose, gboolean is_triple)
{
  Livery livery = { pose->seat, pose->color };
  SkSprite barrel = { paint_barrel,
                      sk_rect (-14, -SK_DEFENCE_BARREL - 2, 28, SK_DEFENCE_BARREL + 3),
                      SK_DETAILS (is_triple), .flags = SK_SPRITE_SMOOTH };
  SkSprite hull = { paint_hull, sk_rect (-31, -52, 62, 43), SK_DETAILS (livery) };

  sk_draw_sprite (drawing, &barrel, sk_defence_gun_pose_along (pose, -11 * pose->recoil),
                  pose->lean);
  sk_draw_sprite (drawing, &hull, sk_vector (pose->foot.x, pose->foot.y + 2 * pose->recoil), 0);
  sk_air_draw_tracks (drawing, sk_vector (pose->foot.x, pose->foot.y - 6));
}

static void
draw_return (SkDrawing *drawing, const SkDefenceGun *gun, const SkDefenceGunPose *pose)
{
  double left = (double) gun->out / DESCENT_TICKS;
  SkDefenceGunPose wreck = { pose->seat, sk_color_mix (pose->color, CHARRED, 0.75), pose->foot,
                             .lean = 1.75 };
  SkDefenceGunPose fresh = { pose->seat, pose->color, .foot = pose->foot };

  sk_draw_save (drawing);
  sk_draw_fade (drawing, 3 * left - 2);
  draw_body (drawing, &wreck, FALSE);
  sk_draw_restore (drawing);

  fresh.foot.y -= DESCENT_HEIGHT * left * (0.5 + 0.5 * left);
  sk_draw_save (drawing);
  sk_draw_fade (drawing, 5 * (1 - left));
  sk_defence_draw_canopy (drawing, sk_vector (fresh.foot.x, fresh.foot.y - 40), pose->color, 2.1);
  draw_body (drawing, &fresh, FALSE);
  sk_draw_restore (drawing);
}

void
sk_defence_draw_gun (SkDrawing *drawing, const SkDefenceGun *gun, const SkDefenceGunPose *pose,
                     double time)
{
  SkVector middle = { pose->foot.x, pose->foot.y - 28 };
  double shield = MIN (gun->shield / 30.0, 1) * (0.8 + 0.2 * sin (time * 12));

  if (gun->out > 0)
    {
      draw_return (drawing, gun, pose);
      return;
    }

  draw_body (drawing, pose, gun->triple > 0);
  sk_draw_disc (drawing, middle, 46, SK_AIR_GLASS, 0.22 * shield);
  sk_draw_ring (drawing, middle, 46, 2.5, 0xffffff, 0.85 * shield);
}

static void
paint_dot (cairo_t *cr, gconstpointer details)
{
  sk_path_circle (cr, sk_vector (0, 0), 4.6);
  sk_paint_fill (cr, SK_AIR_INK, 0.8);
  sk_path_circle (cr, sk_vector (0, 0), 3.4);
  sk_paint_fill (cr, sk_color_mix (*(const SkColor *) details, 0xffffff, 0.2), 1);
}

void
sk_defence_draw_sights (SkDrawing *drawing, const SkDefenceGunPose *pose)
{
  SkSprite dot = { paint_dot, sk_rect_around (sk_vector (0, 0), 5), SK_DETAILS (pose->color) };

  for (int i = 0; i < N_SIGHT_DOTS; i++)
    {
      sk_draw_save (drawing);
      sk_draw_fade (drawing, 1 - 0.55 * i / N_SIGHT_DOTS);
      sk_draw_sprite (drawing, &dot,
                      sk_defence_gun_pose_along (pose, SK_DEFENCE_BARREL + SIGHT_PITCH * (i + 1)),
                      0);
      sk_draw_restore (drawing);
    }
}

typedef struct
{
  Livery livery;
  int n_bullets;
} Magazine;

static void
paint_magazine (cairo_t *cr, gconstpointer details)
{
  const Magazine *magazine = details;
  SkColor color = magazine->livery.color;
  SkColor ink = sk_color_get_ink (color);

  sk_path_rounded (cr, -39, 16, 78, 24, 12);
  SK_AIR_POLYGON (cr, { 0, 8 }, { 9, 17 }, { -9, 17 });
  sk_paint_fill (cr, color, 1);
  sk_path_emblem (cr, magazine->livery.seat, sk_vector (-26, 28), 8);
  sk_paint_fill (cr, ink, 1);

  for (int i = 0; i < SK_DEFENCE_MAGAZINE; i++)
    {
      double x = BULLET_PITCH * i - 12;

      cairo_move_to (cr, x, 35);
      cairo_line_to (cr, x, 26);
      cairo_curve_to (cr, x, 18, x + 6, 18, x + 6, 26);
      cairo_line_to (cr, x + 6, 35);
      sk_paint_fill (cr, ink, i < magazine->n_bullets ? 1 : 0.2);
    }
}

void
sk_defence_draw_magazine (SkDrawing *drawing, const SkDefenceGun *gun, const SkDefenceGunPose *pose)
{
  Magazine magazine = { { pose->seat, pose->color },
                        gun->out > 0 ? 0 : gun->charge / SK_DEFENCE_RELOAD_TICKS };
  SkSprite sprite = { paint_magazine, sk_rect (-39, 8, 78, 32), SK_DETAILS (magazine) };

  sk_draw_sprite (drawing, &sprite, pose->foot, 0);
}

static void
paint_bullet (cairo_t *cr, gconstpointer details)
{
  sk_path_circle (cr, sk_vector (0, 0), 6);
  sk_air_fill_inked (cr, *(const SkColor *) details);
  sk_path_circle (cr, sk_vector (0, 0), 2.8);
  sk_paint_fill (cr, SK_AIR_BULLET_COLOR, 1);
}

void
sk_defence_draw_bullet (SkDrawing *drawing, SkVector center, SkVector tail, SkColor color)
{
  SkSprite bullet = { paint_bullet, sk_rect_around (sk_vector (0, 0), 7), SK_DETAILS (color) };
  SkVector side = sk_vector_polar (sk_vector_angle (sk_vector_subtract (tail, center)) + G_PI_2, 5);

  sk_draw_triangle (drawing, sk_vector_add (center, side), sk_vector_subtract (center, side), tail,
                    sk_color_mix (color, 0xffffff, 0.25), 0.75);
  sk_draw_sprite (drawing, &bullet, center, 0);
}
