/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/art.h"

#include "app/widgets/cover.h"
#include "playfield/canvas/canvas.h"
#include "playfield/canvas/effects.h"

#include <math.h>

#define GOLD 0xf6c445
#define PALE_GOLD 0xfff3b8
#define DARK_GOLD 0xb8741a

#define CONFETTI_SECONDS 3.0
#define SECONDS_BETWEEN_SALVOS 0.3

static const SkColor festive[] = { 0xff5c8a, GOLD, 0x4fd6c8, 0x6fa8ff, 0xffffff };

typedef struct
{
  SkEffects *effects;
  gint64 last_frame;
  double age;
  int n_salvos;
} Confetti;

static void
paint_beam (cairo_t *cr, SkVector lamp, SkVector spot, double radius)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_linear (lamp.x, lamp.y, spot.x, spot.y);
  const SkVector cone[] = { lamp, { spot.x - radius, spot.y }, { spot.x + radius, spot.y } };

  sk_paint_stop (light, 0, 0xffe9ff, 0.16);
  sk_paint_stop (light, 1, 0xffe9ff, 0.02);
  cairo_set_source (cr, light);
  sk_path_polygon (cr, cone, G_N_ELEMENTS (cone));
  cairo_fill (cr);
}

static SkVector
hang (double x, double span)
{
  return (SkVector){ x, 9 * fabs (sin (G_PI * x / span)) - 1 };
}

static void
paint_bunting (cairo_t *cr, double width)
{
  const double step = 22;
  const double span = 9 * step;

  for (int i = 0; i * step < width; i++)
    {
      SkVector left = hang (i * step + 3, span);
      SkVector right = hang ((i + 1) * step - 3, span);
      const SkVector flag[] = { left, right, { (i + 0.5) * step, (left.y + right.y) / 2 + 13 } };

      sk_paint_color (cr, festive[i % G_N_ELEMENTS (festive)], 0.85);
      sk_path_polygon (cr, flag, G_N_ELEMENTS (flag));
      cairo_fill (cr);
    }
  for (int i = 0; i * step < width + step; i++)
    cairo_line_to (cr, i * step, hang (i * step, span).y);
  sk_paint_color (cr, 0xffffff, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_stage (cairo_t *cr, double width, double height)
{
  sk_paint_gradient (cr, (SkVector){ 0, 0 }, (SkVector){ width, height }, 0x1d1652, 0x6a1f78);
  cairo_paint (cr);
  for (int i = 0; i < 4; i++)
    paint_beam (cr, (SkVector){ width * (0.05 + 0.3 * i), -30 },
                (SkVector){ width * (0.29 + 0.14 * i), height }, 30 + height * 0.32);
  sk_paint_glow (cr, (SkVector){ width / 2.0, height * 1.15 }, height * 0.9, 0xff7ab8, 0.25);
  paint_bunting (cr, width);
}

static void
use_gold (cairo_t *cr, double half_width)
{
  g_autoptr (cairo_pattern_t) metal = cairo_pattern_create_linear (-half_width, 0, half_width, 0);

  sk_paint_stop (metal, 0, 0xdc9a26, 1);
  sk_paint_stop (metal, 0.25, PALE_GOLD, 1);
  sk_paint_stop (metal, 0.5, GOLD, 1);
  sk_paint_stop (metal, 1, DARK_GOLD, 1);
  cairo_set_source (cr, metal);
}

static void
paint_star (cairo_t *cr, SkVector center, double radius, int n_points, double waist)
{
  for (int i = 0; i < 2 * n_points; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * waist;

      cairo_line_to (cr, center.x + reach * sin (i * G_PI / n_points),
                     center.y - reach * cos (i * G_PI / n_points));
    }
  cairo_fill (cr);
}

static void
paint_handles (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * 24, 19);
      cairo_curve_to (cr, side * 48, 10, side * 45, 44, side * 15, 51);
    }
  use_gold (cr, 44);
  cairo_set_line_width (cr, 5);
  cairo_stroke (cr);
}

static void
paint_bowl (cairo_t *cr)
{
  cairo_move_to (cr, -27, 11);
  cairo_curve_to (cr, -27, 42, -20, 56, -5, 62);
  cairo_curve_to (cr, -3, 72, -6, 77, -15, 82);
  cairo_line_to (cr, 15, 82);
  cairo_curve_to (cr, 6, 77, 3, 72, 5, 62);
  cairo_curve_to (cr, 20, 56, 27, 42, 27, 11);
  use_gold (cr, 27);
  cairo_fill (cr);
  sk_path_rounded (cr, -9, 61, 18, 5, 2.5);
  use_gold (cr, 9);
  cairo_fill (cr);
  sk_path_rounded (cr, -30, 7, 60, 6, 3);
  use_gold (cr, 30);
  cairo_fill (cr);
  sk_paint_color (cr, DARK_GOLD, 0.85);
  paint_star (cr, (SkVector){ 0, 33 }, 12, 5, 0.45);
}

/* In a square 100 across, measured from the middle of its top. */
static void
draw_trophy (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  double scale = MAX (MIN (width, height), 1) / 100.0;

  cairo_translate (cr, width / 2.0, height / 2.0 - 50 * scale);
  cairo_scale (cr, scale, scale);
  sk_paint_glow (cr, (SkVector){ 0, 48 }, 50, GOLD, 0.45);
  paint_handles (cr);
  paint_bowl (cr);
  sk_paint_gradient (cr, (SkVector){ 0, 82 }, (SkVector){ 0, 98 }, 0x7a4326, 0x3d1f14);
  sk_path_rounded (cr, -22, 82, 44, 16, 3);
  cairo_fill (cr);
  sk_path_rounded (cr, -12, 87, 24, 6, 1);
  use_gold (cr, 12);
  cairo_fill (cr);
  sk_paint_color (cr, 0xffffff, 0.95);
  paint_star (cr, (SkVector){ -22, 9 }, 9, 4, 0.18);
  paint_star (cr, (SkVector){ 35, 62 }, 5, 4, 0.2);
}

static GtkWidget *
create_picture (GType type)
{
  return g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target",
                       FALSE, NULL);
}

GtkWidget *
sk_cup_stage_new (void)
{
  GtkWidget *cover = g_object_new (SK_TYPE_COVER, "can-target", FALSE, NULL);

  sk_cover_set_painter (SK_COVER (cover), draw_stage);
  return cover;
}

void
sk_cup_stage_put_behind (GtkBox *box)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (box), gtk_bin_layout_new ());
  gtk_box_prepend (box, sk_cup_stage_new ());
}

GtkWidget *
sk_cup_trophy_new (int size)
{
  GtkWidget *area = create_picture (GTK_TYPE_DRAWING_AREA);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_trophy, NULL, NULL);
  gtk_widget_set_size_request (area, size, size);
  return area;
}

/* From the two lower corners in turn. */
static void
fire_salvo (Confetti *confetti, int width, int height)
{
  int side = confetti->n_salvos++ % 2;

  for (gsize i = 0; i < G_N_ELEMENTS (festive); i++)
    sk_effects_burst (confetti->effects, (SkVector){ side * width, height },
                      &(SkBurst){ .shape = SK_PARTICLE_SHARD,
                                  .count = 7,
                                  .color = festive[i],
                                  .end_color = festive[i],
                                  .size = 6,
                                  .life = 2.6,
                                  .speed = 1.3 * hypot (width / 2.0, height),
                                  .angle = atan2 (-height, (0.5 - side) * width * 0.8),
                                  .spread = 0.8,
                                  .gravity = 0.6 * height,
                                  .drag = 1.4 });
}

static gboolean
advance_confetti (GtkWidget *area, GdkFrameClock *clock, gpointer user_data)
{
  Confetti *confetti = user_data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = MIN ((double) (now - confetti->last_frame) / G_TIME_SPAN_SECOND, 0.1);

  confetti->last_frame = now;
  confetti->age += seconds;
  if (confetti->age < CONFETTI_SECONDS
      && confetti->age > confetti->n_salvos * SECONDS_BETWEEN_SALVOS)
    fire_salvo (confetti, gtk_widget_get_width (area), gtk_widget_get_height (area));
  gtk_widget_queue_draw (area);
  return sk_effects_advance (confetti->effects, seconds) || confetti->age < CONFETTI_SECONDS;
}

static void
draw_confetti (SkDrawing *drawing, gpointer user_data)
{
  sk_effects_draw (((const Confetti *) user_data)->effects, drawing);
}

static void
confetti_free (gpointer data)
{
  sk_effects_free (((Confetti *) data)->effects);
  g_free (data);
}

GtkWidget *
sk_cup_confetti_new (void)
{
  Confetti *confetti = g_new0 (Confetti, 1);
  GtkWidget *area = create_picture (SK_TYPE_CANVAS);

  confetti->effects = sk_effects_new ();
  g_object_set_data_full (G_OBJECT (area), "confetti", confetti, confetti_free);
  sk_canvas_set_draw_func (SK_CANVAS (area), draw_confetti, confetti);
  if (sk_paint_wants_motion ())
    gtk_widget_add_tick_callback (area, advance_confetti, confetti, NULL);
  return area;
}
