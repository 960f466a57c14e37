/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/gamepad/gamepad.h"

#include <gtk/gtk.h>

/* What there is a prompt for, besides selecting. */
typedef enum
{
  SK_PROMPT_BACK = 1 << 0,
  SK_PROMPT_NEXT = 1 << 1,
  SK_PROMPT_HELP = 1 << 2,
  SK_PROMPT_MENU = 1 << 3,
} SkPrompts;

/* Fills the horizontal @bar with what the buttons of a gamepad of this @kind do. */
void sk_prompts_fill (GtkWidget *bar, SkGamepadKind kind, SkPrompts prompts);
