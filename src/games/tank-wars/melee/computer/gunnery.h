/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/computer/look.h"

/* How a computer player aims, with the same keys as anyone. */

/* What it expects of a shot. */
typedef struct
{
  gboolean hits_enemy;
  /* An enemy's, which lies ahead at a safe distance. */
  gboolean hits_mine;
  /* By coming back, or by bursting a drum that is too near. */
  gboolean hits_self;
  /* Whether brick just ahead is the first thing in its way. */
  gboolean digs;
} SkForecast;

/* Follows a shot along @angle, with its bounces, for about a second. */
SkForecast sk_gunnery_forecast (const SkLook *look, double angle);

/* The enemy in sight and within @range that is best to fire at, or SK_NO_SEAT. */
int sk_gunnery_choose_target (const SkLook *look, double range);

/* The angle along which a shell would meet @target. */
double sk_gunnery_lead (const SkLook *look, int target);

/* Tries a few angles for a shot that reaches an enemy. Returns whether it has set @angle to one. */
gboolean sk_gunnery_find_bank_shot (const SkLook *look, SkRandom *random, double *angle);

/* The course to hold until the next look that brings the gun nearest to @angle. That may be
 * SK_TANK_NO_COURSE, so that fine aim comes from taps. */
int sk_gunnery_turn_to (const SkLook *look, double angle);

/* Where the gun points after @ticks of holding @course. */
double sk_gunnery_foresee_heading (const SkLook *look, int course, int ticks);
