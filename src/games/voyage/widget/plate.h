/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

#include <gtk/gtk.h>

/* The two lines over a voyage: what is to be done next, and the coach's advice on how. */
#define SK_TYPE_VOYAGE_PLATE (sk_voyage_plate_get_type ())
G_DECLARE_FINAL_TYPE (SkVoyagePlate, sk_voyage_plate, SK, VOYAGE_PLATE, GtkBox)

/* Hides @self, or puts it where it covers nothing in a picture of this @width. */
void sk_voyage_plate_place (SkVoyagePlate *self, const SkVoyage *voyage, int width,
                            gboolean has_pads);

/* Words both lines for @voyage. Advice changes slowly, unless the screen @is_new. */
void sk_voyage_plate_show (SkVoyagePlate *self, const SkVoyage *voyage, gboolean has_pads,
                           gboolean is_new);
