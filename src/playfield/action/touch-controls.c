/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/touch-controls.h"

#define LARGEST_RADIUS 34

static const struct
{
  SkButtons button;
  SkVector direction;
} arrows[] = {
  { SK_BUTTON_UP, { 0, -1 } },
  { SK_BUTTON_DOWN, { 0, 1 } },
  { SK_BUTTON_LEFT, { -1, 0 } },
  { SK_BUTTON_RIGHT, { 1, 0 } },
};

static double
get_reach (const SkTouchControls *self)
{
  return self->radius * (self->buttons & SK_BUTTON_UP ? 1.5 : 1.15);
}

SkTouchControls
sk_touch_controls_lay_out (SkButtons buttons, int player, int n_players, double width,
                           double height)
{
  /* The arrow keys are on the right of a keyboard, and so is the first player here. */
  SkTouchControls self = {
    .buttons = buttons,
    .left = width / n_players * (n_players - 1 - player),
    .width = width / n_players,
    .radius = MIN (LARGEST_RADIUS, MIN (width / n_players / 11, height / 9)),
  };
  double margin = self.radius * 1.35;

  self.stick = sk_vector (self.left + margin + get_reach (&self),
                          height - margin - (buttons & SK_BUTTON_DOWN ? get_reach (&self) : 0));
  self.fire = sk_vector (self.left + self.width - margin * 1.2, height - margin * 1.2);
  self.special = sk_vector_add (self.fire, sk_vector (-self.radius, -2.5 * self.radius));
  return self;
}

static SkButtons
read_stick (const SkTouchControls *self, SkVector point)
{
  SkVector offset = sk_vector_subtract (point, self->stick);
  SkButtons held = SK_BUTTON_NONE;

  if (!(self->buttons & SK_BUTTON_UP))
    offset.y = 0;
  if (sk_vector_length (offset) < self->radius / 4)
    return SK_BUTTON_NONE;

  /* Wide for the four main directions, and narrow for the diagonals between them. */
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (sk_vector_dot (offset, arrows[i].direction) > 0.5 * sk_vector_length (offset))
      held |= arrows[i].button;
  return held & self->buttons;
}

SkButtons
sk_touch_controls_read (const SkTouchControls *self, SkVector start, SkVector point)
{
  if (start.x < self->left || start.x >= self->left + self->width)
    return SK_BUTTON_NONE;
  if (start.x < self->left + self->width * 0.55)
    return read_stick (self, point);
  if ((self->buttons & SK_BUTTON_SPECIAL)
      && sk_vector_distance (start, self->special) < 1.3 * self->radius)
    return SK_BUTTON_SPECIAL;
  return SK_BUTTON_FIRE;
}

/* A button with a regular polygon on it, or a star if @waist is below 1. */
typedef struct
{
  double radius;
  /* Of the symbol, as a share of the button. */
  double size;
  /* Where its first corner is. */
  double angle;
  double waist;
  int n_corners;
  gboolean is_held;
} Button;

static void
paint_button (cairo_t *cr, gconstpointer details)
{
  const Button *button = details;

  sk_path_circle (cr, sk_vector (0, 0), button->radius);
  sk_paint_color (cr, button->is_held ? 0xffffff : 0x10141c, button->is_held ? 0.55 : 0.3);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, 0xffffff, 0.75, 2);

  for (int i = 0; i < button->n_corners; i++)
    {
      SkVector corner =
          sk_vector_polar (button->angle + SK_TURN * i / button->n_corners,
                           button->radius * button->size * (i % 2 == 1 ? button->waist : 1));

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_fill (cr);
}

static void
draw_button (SkDrawing *drawing, SkVector center, Button button)
{
  SkSprite sprite = { paint_button, sk_rect_around (sk_vector (0, 0), button.radius + 1),
                      SK_DETAILS (button) };

  sk_draw_sprite (drawing, &sprite, center, 0);
}

void
sk_touch_controls_draw (const SkTouchControls *self, SkDrawing *drawing, SkButtons held)
{
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (self->buttons & arrows[i].button)
      draw_button (
          drawing,
          sk_vector_add (self->stick, sk_vector_scale (arrows[i].direction, get_reach (self))),
          (Button){ self->radius, 0.5, sk_vector_angle (arrows[i].direction), 1, 3,
                    (held & arrows[i].button) != 0 });

  draw_button (drawing, self->fire,
               (Button){ self->radius * 1.25, 0.64, 0, 0.55, 16, (held & SK_BUTTON_FIRE) != 0 });
  if (self->buttons & SK_BUTTON_SPECIAL)
    draw_button (
        drawing, self->special,
        (Button){ self->radius, 0.62, -G_PI_2, 0.45, 10, (held & SK_BUTTON_SPECIAL) != 0 });
}
