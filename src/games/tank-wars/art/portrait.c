/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/portrait.h"

typedef struct
{
  int width;
  int height;
  SkColor color;
  gboolean has_cursor;
  gboolean is_picked;
} Card;

static void
paint_tick (cairo_t *cr, SkVector center)
{
  sk_path_circle (cr, center, 13);
  sk_paint_fill (cr, 0x26a269, 1);
  cairo_move_to (cr, center.x - 6, center.y);
  cairo_rel_line_to (cr, 4, 5);
  cairo_rel_line_to (cr, 8, -10);
  sk_paint_stroke (cr, 0xffffff, 1, 3);
}

static void
paint_card (cairo_t *cr, gconstpointer details)
{
  const Card *card = details;

  sk_path_rounded (cr, 2, 2, card->width - 4, card->height - 4, 10);
  sk_paint_gradient (cr, sk_vector (0, 0), sk_vector (0, card->height),
                     card->has_cursor ? 0x7d8697 : 0x3f4552,
                     card->has_cursor ? 0x454c5c : 0x2a2e39);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, sk_tank_shade (card->color, 0.3), card->has_cursor ? 1 : 0, 4);
  sk_paint_glow (cr, sk_vector (card->width / 2.0, card->height / 2.0),
                 MIN (card->width, card->height) * 0.48, 0xffffff, card->has_cursor ? 0.55 : 0.15);
  if (card->is_picked)
    paint_tick (cr, sk_vector (22, 22));
}

void
sk_tank_draw_portrait (SkDrawing *drawing, SkTankKind kind, const SkTankLook *look,
                       gboolean has_cursor, gboolean is_picked)
{
  Card card = { sk_drawing_get_width (drawing), sk_drawing_get_height (drawing), look->color,
                has_cursor, is_picked };
  SkSprite back = { paint_card, sk_rect (0, 0, card.width, card.height), SK_DETAILS (card),
                    .flags = SK_SPRITE_URGENT };
  double size = MIN (card.width, card.height);

  sk_draw_sprite (drawing, &back, sk_vector (0, 0), 0);
  sk_draw_translate (drawing, sk_vector (card.width / 2.0 - size * 0.03, card.height / 2.0));
  sk_draw_scale (drawing, size / 2.9);
  sk_tank_draw (drawing, &(SkTankFigure){ kind, *look, .heading = -0.6, .aim = -0.6,
                                          .since_shot = -1, .ultra = 1 });
}
