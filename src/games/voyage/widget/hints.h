/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/coach.h"

/* What to press in a voyage, translated. */

/* @advice, with the player's own keys, or the on-screen controls' signs; NULL for none. */
char *sk_hints_word_advice (SkAdvice advice, gboolean uses_touch);

/* The same for the map, and for a port's menu. */
char *sk_hints_explain_map (const SkVoyage *voyage);
char *sk_hints_explain_menu (void);
