/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#include <adwaita.h>

/* The base of a game's own start page for playing the computer. It fills the whole page, with its
 * own backdrop, and gtk_widget_grab_focus() puts the keyboard on the button that starts. A new one
 * is made each time it is shown.
 *
 * Signals:
 *   "start" (int level, const SkSetup *setup)   the player asks for this match, against a computer
 *                                               of this SkLevel
 */
#define SK_TYPE_START_FORM (sk_start_form_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkStartForm, sk_start_form, SK, START_FORM, AdwBin)

struct _SkStartFormClass
{
  AdwBinClass parent_class;
};

/* For a game: emits "start". */
void sk_start_form_start (SkStartForm *self, SkLevel level, const SkSetup *setup);
