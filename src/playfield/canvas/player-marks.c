/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/player-marks.h"

/* In heights of the font. */
#define TAG_HEIGHT 1.45
#define LONGEST_NAME 7.0

#define MARKER_FADE_SECONDS 0.5
#define PULSES_PER_SECOND 1.5

typedef struct
{
  double radius;
  int seat;
  SkColor color;
} Mark;

static void
paint_emblem (cairo_t *cr, gconstpointer details)
{
  const Mark *mark = details;

  sk_path_emblem (cr, mark->seat, sk_vector (0, 0), mark->radius);
  sk_paint_fill (cr, mark->color, 1);
}

static void
paint_badge (cairo_t *cr, gconstpointer details)
{
  const Mark *mark = details;

  sk_paint_badge (cr, mark->seat, mark->color, sk_vector (0, 0), mark->radius);
}

static void
draw_mark (SkDrawing *self, SkPaintFunc paint, Mark mark, SkVector center)
{
  SkSprite sprite = {
    .paint = paint,
    .bounds = sk_rect_around (sk_vector (0, 0), mark.radius),
    SK_DETAILS (mark),
  };

  sk_draw_sprite (self, &sprite, center, 0);
}

void
sk_draw_emblem (SkDrawing *self, int seat, SkColor color, SkVector center, double radius)
{
  draw_mark (self, paint_emblem, (Mark){ radius, seat, color }, center);
}

void
sk_draw_badge (SkDrawing *self, int seat, SkColor color, SkVector center, double radius)
{
  draw_mark (self, paint_badge, (Mark){ radius, seat, color }, center);
}

typedef struct
{
  double width;
  double height;
  int seat;
  SkColor color;
  gboolean is_here;
  SkColor ink;
} Plate;

/* The origin is the tip of the pointer, which only a seat that is played here has. */
static SkRect
get_plate_rect (const Plate *plate)
{
  return sk_rect (-plate->width / 2, -1.25 * plate->height, plate->width, plate->height);
}

static void
paint_plate (cairo_t *cr, gconstpointer details)
{
  const Plate *plate = details;
  SkRect rect = get_plate_rect (plate);
  double radius = rect.height / 2;
  const SkVector pointer[] = { { -radius, -1.4 * radius }, { radius, -1.4 * radius }, { 0, 0 } };

  sk_path_rounded (cr, rect.x, rect.y, rect.width, rect.height, radius);
  if (plate->is_here)
    {
      sk_path_polygon (cr, pointer, G_N_ELEMENTS (pointer));
      sk_paint_color (cr, SK_PLAYER_EDGE_COLOR, 0.85);
      cairo_set_line_width (cr, 0.25 * radius);
      cairo_stroke_preserve (cr);
      sk_paint_fill (cr, plate->color, 1);
    }
  else
    sk_paint_fill (cr, SK_PLAYER_EDGE_COLOR, 0.85);

  sk_path_emblem (cr, plate->seat, sk_vector (rect.x + 1.1 * radius, rect.y + radius),
                  0.72 * radius);
  sk_paint_fill (cr, plate->is_here ? plate->ink : plate->color, 1);
}

void
sk_draw_name_tag (SkDrawing *self, const SkSeating *seating, int seat, SkVector at, double size)
{
  g_autofree char *name = sk_seating_dup_short_name (seating, seat);
  SkColor color = sk_player_get_color (&seating->setup, seat);
  double font_size = sk_paint_enlarge (size, 1.5 * size);
  SkTextStyle style = {
    .size = font_size,
    .color = seating->is_here[seat] ? sk_color_get_ink (color) : 0xffffff,
    .max_width = LONGEST_NAME * font_size,
  };
  double height = TAG_HEIGHT * font_size;
  Plate plate = {
    .width = 1.45 * height + sk_text_measure (name, &style),
    .height = height,
    .seat = seat,
    .color = color,
    .is_here = seating->is_here[seat],
    .ink = style.color,
  };
  SkRect rect = get_plate_rect (&plate);
  SkSprite sprite = {
    .paint = paint_plate,
    .bounds = sk_rect_grow (sk_rect (rect.x, rect.y, rect.width, -rect.y), 0.12 * height),
    SK_DETAILS (plate),
  };

  sk_draw_save (self);
  sk_draw_translate (self, at);
  sk_draw_fade (self, seating->is_away[seat] ? 0.55 : 1);
  sk_draw_sprite (self, &sprite, sk_vector (0, 0), 0);
  sk_draw_text (self, name, sk_vector (rect.x + 1.08 * height, rect.y + height / 2), &style);
  sk_draw_restore (self);
}

void
sk_draw_own_marker (SkDrawing *self, const SkSeating *seating, int seat, SkVector center,
                    double radius, double seconds)
{
  SkColor color = sk_player_get_color (&seating->setup, seat);
  double alpha = fmin ((SK_OWN_MARKER_SECONDS - seconds) / MARKER_FADE_SECONDS, 1);
  double pulse = seconds * PULSES_PER_SECOND - floor (seconds * PULSES_PER_SECOND);

  if (!seating->is_here[seat] || alpha <= 0)
    return;

  sk_draw_ring (self, center, 1.45 * radius, 0.3 * radius, SK_PLAYER_EDGE_COLOR, 0.6 * alpha);
  sk_draw_ring (self, center, 1.45 * radius, 0.18 * radius, color, alpha);
  if (sk_paint_wants_motion ())
    sk_draw_ring (self, center, (1.45 + 2 * (1 - pulse) * (1 - pulse)) * radius, 0.14 * radius,
                  color, pulse * alpha);
}
