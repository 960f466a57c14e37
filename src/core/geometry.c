/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/geometry.h"

double
sk_angle_between (double from, double to)
{
  return remainder (to - from, SK_TURN);
}

gboolean
sk_sweep_circle (SkVector start, SkVector travel, double radius, double *fraction)
{
  double outside = sk_vector_dot (start, start) - radius * radius;
  double approach = -sk_vector_dot (start, travel);
  double speed = sk_vector_dot (travel, travel);
  double discriminant = approach * approach - speed * outside;
  double moment = 0;

  if (outside >= 0)
    {
      if (approach <= 0 || discriminant <= 0)
        return FALSE;
      moment = (approach - sqrt (discriminant)) / speed;
    }

  if (moment > 1)
    return FALSE;
  if (fraction != NULL)
    *fraction = moment;
  return TRUE;
}
