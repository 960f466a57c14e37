/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#include <adwaita.h>

/* One of a few choices, under a caption: joined buttons, in several rows if need be. It emits
 * "changed" () when the user picks another. */
#define SK_TYPE_CHOOSER (sk_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SkChooser, sk_chooser, SK, CHOOSER, GtkBox)

/* A chooser of @n_choices, whose titles it translates. It keeps their ids, which must be static.
 * The one called @chosen_id is chosen at first, or else the first. */
SkChooser *sk_chooser_new (const char *caption, const SkChoice *choices, int n_choices,
                           const char *chosen_id);

/* The index of what is chosen. */
int sk_chooser_get_index (SkChooser *self);

/* The id of what is chosen. */
const char *sk_chooser_get_id (SkChooser *self);

/* Shows the choice at @index, without "changed". */
void sk_chooser_set_index (SkChooser *self, int index);
