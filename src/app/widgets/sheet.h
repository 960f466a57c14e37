/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A page of choices: a panel over a picture. Where room is short the choices scroll, and the
 * buttons below them stay in view.
 *
 * In a .ui file its children have the types "backdrop", "contents" and "buttons". The panel sits
 * at the foot of the picture, or with the valign of the contents set to center, in its middle. With
 * start, it hangs from where a tall one would begin, so that its top stays put when its height
 * changes. */
#define SK_TYPE_SHEET (sk_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SkSheet, sk_sheet, SK, SHEET, AdwBin)

/* Sets the picture, where that is not done in a .ui file. */
void sk_sheet_set_backdrop (SkSheet *self, GtkWidget *backdrop);
