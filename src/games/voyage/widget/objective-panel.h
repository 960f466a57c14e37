/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

#include <gtk/gtk.h>

/* The two lines over a voyage: what is to be done next, and the coach's advice on how. */
#define SK_TYPE_OBJECTIVE_PANEL (sk_objective_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkObjectivePanel, sk_objective_panel, SK, OBJECTIVE_PANEL, GtkBox)

/* Hides @self, or puts it where it covers nothing in a picture of this @width. */
void sk_objective_panel_place (SkObjectivePanel *self, const SkVoyage *voyage, int width,
                               gboolean uses_touch);

/* Words both lines for @voyage. Advice changes slowly, unless the screen @is_new. */
void sk_objective_panel_show (SkObjectivePanel *self, const SkVoyage *voyage, gboolean uses_touch,
                              gboolean is_new);
