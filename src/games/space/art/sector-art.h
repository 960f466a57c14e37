/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/art/camera.h"
#include "games/space/art/craft-art.h"

/* Draws all that flies in a sector, and keeps the pictures that it can use again. */
typedef struct SkSectorArt SkSectorArt;

/* Nothing kept yet. */
SkSectorArt *sk_sector_art_new (void);

/* Frees @self. */
void sk_sector_art_free (SkSectorArt *self);

/* Draws the rocks that @camera sees. A @growth below 1 shrinks them, as they arrive. */
void sk_sector_art_draw_rocks (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera,
                               const SkSector *sector, double growth, double time);

/* Draws the pickups, shots, enemies and ships that @camera sees. */
void sk_sector_art_draw_craft (SkSectorArt *self, cairo_t *cr, const SkSpaceCamera *camera,
                               const SkSector *sector, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkSectorArt, sk_sector_art_free)
