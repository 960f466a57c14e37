/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The hand-over screen between two players at one window.
 *
 * Signals:
 *   "lifted" ()  the next player is alone at the screen
 */
#define SK_TYPE_CURTAIN (sk_curtain_get_type ())
G_DECLARE_FINAL_TYPE (SkCurtain, sk_curtain, SK, CURTAIN, AdwBin)

/* Calls the player @arriving to the screen, and sends @leaving away. @news, if not NULL, is a
 * sentence that both may read. */
void sk_curtain_call (SkCurtain *self, const char *arriving, const char *leaving, const char *news);
