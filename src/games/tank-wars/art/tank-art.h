/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"
#include "games/tank-wars/battle.h"

/* How a tank looks, beyond what the rules know of it. */
typedef struct
{
  int seat;
  /* How far each tread has run. */
  double treads[2];
  /* From 1, just after it is hit, down to 0. */
  double flash;
} SkTankLook;

/* Paints @tank where it stands, with its shadow, recoil and muzzle flash; or its wreck. */
void sk_tank_draw (cairo_t *cr, const SkTank *tank, const SkTankLook *look);

/* Where the barrel of @tank ends. */
SkVector sk_tank_get_muzzle (const SkTank *tank);

/* Paints one link's print of both treads, for a tank at the origin that faces along x. */
void sk_tank_draw_tread_marks (cairo_t *cr, SkTankKind kind, SkColor color);

/* Likewise, the flat scrap that stays when a wreck has gone. */
void sk_tank_draw_scrap (cairo_t *cr, SkTankKind kind);
