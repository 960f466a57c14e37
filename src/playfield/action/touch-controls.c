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

/* Leaves the source set for the symbol that goes on it. */
static void
draw_disc (cairo_t *cr, SkVector center, double radius, gboolean is_held)
{
  sk_path_circle (cr, center, radius);
  sk_paint_color (cr, is_held ? 0xffffff : 0x10141c, is_held ? 0.55 : 0.3);
  cairo_fill_preserve (cr);
  sk_paint_color (cr, 0xffffff, 0.75);
  cairo_stroke (cr);
}

/* A regular polygon, or a star if @waist is below 1, with one corner at @angle. */
static void
fill_symbol (cairo_t *cr, SkVector center, double radius, double angle, int corners, double waist)
{
  for (int i = 0; i < corners; i++)
    {
      SkVector corner =
          sk_vector_polar (angle + SK_TURN * i / corners, radius * (i % 2 == 1 ? waist : 1));

      cairo_line_to (cr, center.x + corner.x, center.y + corner.y);
    }
  cairo_fill (cr);
}

void
sk_touch_controls_draw (const SkTouchControls *self, cairo_t *cr, SkButtons held)
{
  cairo_set_line_width (cr, 2);
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (self->buttons & arrows[i].button)
      {
        SkVector center =
            sk_vector_add (self->stick, sk_vector_scale (arrows[i].direction, get_reach (self)));

        draw_disc (cr, center, self->radius, held & arrows[i].button);
        fill_symbol (cr, center, self->radius / 2, sk_vector_angle (arrows[i].direction), 3, 1);
      }

  draw_disc (cr, self->fire, self->radius * 1.25, held & SK_BUTTON_FIRE);
  fill_symbol (cr, self->fire, self->radius * 0.8, 0, 16, 0.55);
  if (self->buttons & SK_BUTTON_SPECIAL)
    {
      draw_disc (cr, self->special, self->radius, held & SK_BUTTON_SPECIAL);
      fill_symbol (cr, self->special, self->radius * 0.62, -G_PI_2, 10, 0.45);
    }
}
