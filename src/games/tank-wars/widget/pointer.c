/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/widget/pointer.h"

/* A tank stops this far from the pointer. */
#define REACH 1.2

SkButtons
sk_tank_follow_pointer (const SkTank *tank, SkVector goal)
{
  SkVector line = sk_vector_subtract (goal, tank->position);

  if (sk_vector_length (line) < REACH)
    return SK_BUTTON_NONE;

  /* On the border between two courses it keeps the one it has, and does not shudder. */
  if (fabs (sk_angle_between (tank->course * SK_TURN / SK_TANK_N_COURSES, sk_vector_angle (line)))
      < SK_TANK_TURRET_ARC)
    return sk_tank_course_to_buttons (tank->course);
  return sk_tank_course_to_buttons (sk_tank_course_along (line));
}
