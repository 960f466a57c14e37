/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/art/layout.h"

#define PIVOT_HEIGHT (SK_DEFENCE_GROUND - SK_DEFENCE_PIVOT)

SkDefenceLayout
sk_defence_layout_new (double width, double height, double top)
{
  SkAirLayout backdrop = sk_air_layout_new (width, height);
  double ground = backdrop.ground * backdrop.scale;
  double sky = MAX (ground - top, ground / 2);
  double across = width / SK_DEFENCE_WIDTH;
  double down = sky / SK_DEFENCE_GROUND;
  double scale = MIN (sqrt (across * down), MIN (1.6 * across, 1.15 * down));

  return (SkDefenceLayout){
    .backdrop = backdrop,
    .scale = scale,
    .stretch = sk_vector (across / scale, (sky / scale - PIVOT_HEIGHT) / SK_DEFENCE_PIVOT),
    .width = width / scale,
    .height = height / scale,
    .ground = ground / scale,
  };
}

/* Below the barrels' hinges nothing is stretched, so that all on the ground stands on it. */
SkVector
sk_defence_layout_place (const SkDefenceLayout *self, SkVector position)
{
  double height = SK_DEFENCE_PIVOT - position.y;

  return sk_vector (position.x * self->stretch.x,
                    self->ground - PIVOT_HEIGHT - height * (height > 0 ? self->stretch.y : 1));
}

SkVector
sk_defence_layout_locate (const SkDefenceLayout *self, SkVector pixel)
{
  double height = self->ground - PIVOT_HEIGHT - pixel.y / self->scale;

  return sk_vector (pixel.x / self->scale / self->stretch.x,
                    SK_DEFENCE_PIVOT - height / self->stretch.y);
}

SkVector
sk_defence_layout_place_on_rail (const SkDefenceLayout *self, double x)
{
  return sk_vector (x * self->stretch.x, self->ground);
}

double
sk_defence_layout_lean (const SkDefenceLayout *self, double angle)
{
  return atan2 (self->stretch.x * sin (angle), self->stretch.y * cos (angle));
}
