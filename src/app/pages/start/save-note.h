/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* Finds a mode's saved game, and says how far it has come or what is wrong with it. It emits
 * "changed" () once it has looked. */
#define SK_TYPE_SAVE_NOTE (sk_save_note_get_type ())
G_DECLARE_FINAL_TYPE (SkSaveNote, sk_save_note, SK, SAVE_NOTE, AdwBin)

/* Forgets what it found, and looks for the save of @setup if its mode has one. */
void sk_save_note_look (SkSaveNote *self, const SkGameUi *ui, const SkSetup *setup);

/* Whether it is still looking. */
gboolean sk_save_note_is_looking (SkSaveNote *self);

/* The save that can be continued, or NULL. */
const char *sk_save_note_get_save (SkSaveNote *self);
