/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* A game's picture, at whatever size it is given. */
#define SK_TYPE_COVER (sk_cover_get_type ())
G_DECLARE_FINAL_TYPE (SkCover, sk_cover, SK, COVER, GtkDrawingArea)

typedef void (*SkCoverPainter) (cairo_t *cr, double width, double height);

/* Shows the picture of @ui, or none for NULL. */
void sk_cover_set_ui (SkCover *self, const SkGameUi *ui);

/* Shows what @paint paints, which is called on another thread. */
void sk_cover_set_painter (SkCover *self, SkCoverPainter paint);

/* Shows the picture by which @mode of @ui is chosen. */
void sk_cover_set_mode (SkCover *self, const SkGameUi *ui, const SkMode *mode);

/* Shows the picture of the mission at @index of @ui. */
void sk_cover_set_mission (SkCover *self, const SkGameUi *ui, int index);

/* A small cover for the start of a row. */
GtkWidget *sk_cover_thumbnail_new (const SkGameUi *ui, const SkMode *mode);
