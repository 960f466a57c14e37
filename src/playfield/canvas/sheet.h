/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/canvas/drawing.h"

/* Marks that stay on a background, such as tracks and craters. Each is painted once, on a copy of
 * the few pixels around it, so a thousand cost no more in a frame than ten. */
typedef struct SkSheet SkSheet;

/* No marks yet. */
SkSheet *sk_sheet_new (void);

/* Frees @self. */
void sk_sheet_free (SkSheet *self);

/* Removes every mark. */
void sk_sheet_clear (SkSheet *self);

/* Leaves @mark at @at, turned by @angle, in the background's units. The last few thousand are
 * painted again when the background or its scale changes. */
void sk_sheet_add (SkSheet *self, const SkSprite *mark, SkVector at, double angle);

/* Makes the marks on one small part of the sheet a little fainter, and the next part next time.
 * Called 60 times a second, it halves every mark in about 45 seconds. */
void sk_sheet_weather (SkSheet *self);

/* Draws @background, which is opaque, at the origin, with the marks of @sheet on it. */
void sk_draw_sheet (SkDrawing *self, SkSheet *sheet, const SkSprite *background);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkSheet, sk_sheet_free)
