/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/medal-art.h"

#include "playfield/paint/paint.h"

/* A medal is drawn in units of its disc's radius, around the middle of the disc. */
#define WIDTH 2.2
#define HEIGHT 2.9
#define TOP (-1.8)

typedef struct
{
  SkColor light;
  SkColor dark;
  SkColor ink;
} Metal;

static const Metal metals[] = {
  [SK_METAL_BRONZE] = { 0xf0b483, 0xa85f2b, 0x5a2e10 },
  [SK_METAL_SILVER] = { 0xf7f9fc, 0x97a1b0, 0x3f4857 },
  [SK_METAL_GOLD] = { 0xffe98f, 0xdb9a12, 0x6e4700 },
};

/* The right half of an outline, from the top down, with its mirror image. */
static void
trace_mirrored (cairo_t *cr, const SkVector *half, int count)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < count; i++)
    cairo_line_to (cr, half[i].x, half[i].y);
  for (int i = count - 1; i >= 0; i--)
    cairo_line_to (cr, -half[i].x, half[i].y);
  cairo_close_path (cr);
}

static void
trace_star (cairo_t *cr, SkVector center, double radius)
{
  SkVector points[10];

  for (int i = 0; i < 10; i++)
    points[i] = sk_vector_add (
        center, sk_vector_polar (G_PI * (i / 5.0 - 0.5), i % 2 == 0 ? radius : radius * 0.45));
  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
}

static void
trace_ship (cairo_t *cr)
{
  static const SkVector outline[] = {
    { -0.6, 0.04 },  { -0.36, 0.04 }, { -0.36, -0.12 }, { -0.2, -0.12 }, { -0.2, -0.3 },
    { -0.1, -0.3 },  { -0.1, -0.52 }, { -0.02, -0.52 }, { -0.02, -0.3 }, { 0.1, -0.3 },
    { 0.1, 0.04 },   { 0.18, 0.04 },  { 0.18, -0.1 },   { 0.5, -0.2 },   { 0.52, -0.14 },
    { 0.34, -0.06 }, { 0.34, 0.02 },  { 0.64, -0.01 },  { 0.42, 0.26 },  { -0.5, 0.26 },
  };

  sk_path_polygon (cr, outline, G_N_ELEMENTS (outline));
}

static void
trace_plane (cairo_t *cr)
{
  static const SkVector half[] = { { 0.03, -0.56 }, { 0.09, -0.44 }, { 0.09, -0.28 },
                                   { 0.58, -0.12 }, { 0.58, 0 },     { 0.08, -0.04 },
                                   { 0.05, 0.16 },  { 0.24, 0.24 },  { 0.24, 0.33 },
                                   { 0, 0.3 } };

  trace_mirrored (cr, half, G_N_ELEMENTS (half));
}

static void
trace_rocket (cairo_t *cr)
{
  static const SkVector half[] = { { 0, -0.6 },     { 0.13, -0.42 }, { 0.19, -0.18 },
                                   { 0.19, -0.04 }, { 0.38, 0.14 },  { 0.38, 0.32 },
                                   { 0.14, 0.18 },  { 0, 0.34 } };

  trace_mirrored (cr, half, G_N_ELEMENTS (half));
  sk_path_circle (cr, sk_vector (0, -0.2), 0.08);
}

static void
trace_marks (cairo_t *cr)
{
  static const SkVector half[] = { { 0, -0.07 },   { 0.17, -0.24 }, { 0.24, -0.17 }, { 0.07, 0 },
                                   { 0.24, 0.17 }, { 0.17, 0.24 },  { 0, 0.07 } };

  sk_path_circle (cr, sk_vector (0.3, -0.08), 0.26);
  sk_path_circle (cr, sk_vector (0.3, -0.08), 0.16);
  cairo_save (cr);
  cairo_translate (cr, -0.29, -0.08);
  trace_mirrored (cr, half, G_N_ELEMENTS (half));
  cairo_restore (cr);
}

static void
trace_tank (cairo_t *cr)
{
  static const SkVector top[] = { { -0.46, -0.03 }, { -0.4, -0.16 }, { -0.28, -0.16 },
                                  { -0.22, -0.38 }, { 0.1, -0.38 },  { 0.14, -0.32 },
                                  { 0.56, -0.36 },  { 0.57, -0.28 }, { 0.17, -0.24 },
                                  { 0.2, -0.16 },   { 0.36, -0.16 }, { 0.46, -0.03 } };

  sk_path_polygon (cr, top, G_N_ELEMENTS (top));
  sk_path_rounded (cr, -0.52, 0.01, 1.04, 0.26, 0.13);
  for (int wheel = 0; wheel < 4; wheel++)
    sk_path_circle (cr, sk_vector (-0.36 + wheel * 0.24, 0.14), 0.06);
}

static void
trace_cup (cairo_t *cr)
{
  static const SkVector half[] = { { 0.3, -0.5 },   { 0.3, -0.44 },  { 0.48, -0.44 },
                                   { 0.44, -0.22 }, { 0.22, -0.08 }, { 0.26, -0.19 },
                                   { 0.37, -0.27 }, { 0.39, -0.36 }, { 0.29, -0.36 },
                                   { 0.2, -0.08 },  { 0.06, 0.03 },  { 0.06, 0.16 },
                                   { 0.22, 0.22 },  { 0.22, 0.3 } };

  trace_mirrored (cr, half, G_N_ELEMENTS (half));
}

typedef struct
{
  const char *game;
  SkColor ribbon;
  void (*trace) (cairo_t *cr);
} Emblem;

/* The last is for whatever is no game. */
static const Emblem *
find_emblem (const char *game)
{
  static const Emblem emblems[] = {
    { "battleship", 0x1d86b8, trace_ship },  { "anti-aircraft", 0xdc5068, trace_plane },
    { "asteroids", 0x4650c4, trace_rocket }, { "tic-tac-toe", 0x1f8f63, trace_marks },
    { "tank-wars", 0xd9772b, trace_tank },   { NULL, 0x8a35ad, trace_cup },
  };
  const Emblem *emblem = emblems;

  while (emblem->game != NULL && !g_str_equal (emblem->game, game))
    emblem++;
  return emblem;
}

/* The band on the @side of 1 or -1, from @inner to @outer of its width. */
static void
trace_band (cairo_t *cr, int side, double inner, double outer)
{
  const SkVector corners[] = {
    { side * (0.2 + 0.66 * inner), TOP },
    { side * (0.2 + 0.66 * outer), TOP },
    { side * (-0.33 + 0.66 * outer), -0.8 },
    { side * (-0.33 + 0.66 * inner), -0.8 },
  };

  sk_path_polygon (cr, corners, G_N_ELEMENTS (corners));
}

/* The stars tell the metals apart for those who cannot by their colour. */
static void
trace_relief (cairo_t *cr, const SkMedal *medal)
{
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  find_emblem (medal->goal.game)->trace (cr);
  for (int star = 0; star <= (int) medal->metal; star++)
    trace_star (cr, sk_vector_polar (G_PI_2 + (star - medal->metal / 2.0) * 0.52, 0.57), 0.135);
}

static void
draw_earned (cairo_t *cr, const SkMedal *medal)
{
  const Metal *metal = &metals[medal->metal];
  SkColor ribbon = find_emblem (medal->goal.game)->ribbon;

  for (int side = -1; side <= 1; side += 2)
    {
      trace_band (cr, side, 0, 1);
      sk_paint_fill (cr, sk_color_mix (ribbon, 0, side < 0 ? 0.25 : 0), 1);
      trace_band (cr, side, 0.38, 0.62);
      sk_paint_fill (cr, 0xffffff, side < 0 ? 0.6 : 0.85);
    }

  sk_path_circle (cr, sk_vector (0, 0.06), 1);
  sk_paint_fill (cr, 0, 0.25);
  sk_path_circle (cr, sk_vector (0, 0), 1);
  sk_paint_gradient (cr, sk_vector (-0.7, -0.7), sk_vector (0.7, 0.7), metal->light, metal->dark);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, metal->ink, 0.45, 0.035);
  sk_path_circle (cr, sk_vector (0, 0), 0.82);
  sk_paint_gradient (cr, sk_vector (-1.3, -1.3), sk_vector (0.5, 0.5), metal->dark, metal->light);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, metal->ink, 0.3, 0.03);

  trace_relief (cr, medal);
  sk_paint_fill (cr, metal->ink, 0.9);
}

static void
draw_shadow (cairo_t *cr, const SkMedal *medal, GdkRGBA color)
{
  cairo_push_group (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  for (int side = -1; side <= 1; side += 2)
    {
      trace_band (cr, side, 0, 1);
      cairo_fill (cr);
    }
  sk_path_circle (cr, sk_vector (0, 0), 1);
  cairo_fill (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.1);

  color.alpha *= 0.32F;
  gdk_cairo_set_source_rgba (cr, &color);
  trace_relief (cr, medal);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer medal)
{
  double scale = MIN (width / WIDTH, height / HEIGHT);
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  cairo_translate (cr, width / 2.0, (height - HEIGHT * scale) / 2 - TOP * scale);
  cairo_scale (cr, scale, scale);
  if (gtk_widget_has_css_class (GTK_WIDGET (area), "earned"))
    draw_earned (cr, medal);
  else
    draw_shadow (cr, medal, color);
}

GtkWidget *
sk_medal_picture_new (const SkMedal *medal, gboolean is_earned, int size)
{
  GtkWidget *area = g_object_new (
      GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-width",
      (int) (size * WIDTH / HEIGHT), "content-height", size, "valign", GTK_ALIGN_CENTER, NULL);

  if (is_earned)
    gtk_widget_add_css_class (area, "earned");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, (gpointer) medal, NULL);
  return area;
}
