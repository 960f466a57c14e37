/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/art/theme.h"
#include "games/tank-wars/tank.h"

/* The picture of all that stands still: ground, walls, and the marks that the fight leaves. It is
 * drawn once and patched where it changes, so that a frame only has to copy it. */
typedef struct SkTankTerrain SkTankTerrain;

/* Where the arena lies in the widget, in pixels. */
typedef struct
{
  int width;
  int height;
  int scale_factor;
  int hud_height;
  SkVector origin;
  double cell_size;
} SkTankLayout;

typedef enum
{
  SK_MARK_TREAD,
  SK_MARK_SCORCH,
  SK_MARK_WRECK,
} SkTankMarkKind;

typedef struct
{
  SkTankMarkKind kind;
  SkVector position;
  double angle;
  /* How far it reaches. */
  double size;
  SkTankKind tank_kind;
} SkTankMark;

/* The largest arena that fits a widget of this size under its scoreboard. */
SkTankLayout sk_tank_layout_new (int width, int height, int scale_factor);

/* Makes @cr draw in cells. */
void sk_tank_layout_apply (const SkTankLayout *self, cairo_t *cr);

/* Untouched ground. */
SkTankTerrain *sk_tank_terrain_new (void);

/* Frees @self. */
void sk_tank_terrain_free (SkTankTerrain *self);

/* Forgets every mark. */
void sk_tank_terrain_reset (SkTankTerrain *self);

/* Leaves @mark on the ground. */
void sk_tank_terrain_mark (SkTankTerrain *self, SkTankMark mark);

/* Covers the widget with the picture of @arena. @cr is in pixels. While the game @is_moving, so
 * that more frames are sure to come, a resize is followed by stretching until it is over. */
void sk_tank_terrain_draw (SkTankTerrain *self, cairo_t *cr, const SkTankLayout *layout,
                           const SkArena *arena, gboolean is_moving);

/* How far the picture reaches beyond the widget, in pixels, so that it can be shaken. */
#define SK_TANK_TERRAIN_BLEED 12

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkTankTerrain, sk_tank_terrain_free)
