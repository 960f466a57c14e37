/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What there is a prompt for, besides selecting. */
typedef enum
{
  SK_PROMPT_BACK = 1 << 0,
  SK_PROMPT_NEXT = 1 << 1,
  SK_PROMPT_HELP = 1 << 2,
  SK_PROMPT_MENU = 1 << 3,
  /* No bar at all: a real-time game has other uses for the buttons, and shows those itself. */
  SK_PROMPT_HIDDEN = 1 << 4,
} SkPrompts;

/* Says what a gamepad's buttons do, while one is plugged in. Its window then has the style class
 * "has-gamepad". */
#define SK_TYPE_PROMPT_BAR (sk_prompt_bar_get_type ())
G_DECLARE_FINAL_TYPE (SkPromptBar, sk_prompt_bar, SK, PROMPT_BAR, AdwBin)

void sk_prompt_bar_set_prompts (SkPromptBar *self, SkPrompts prompts);
