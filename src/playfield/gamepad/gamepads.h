/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/gamepad/gamepad.h"

#include <glib-object.h>

/* The gamepads of the first (0) and the second (1) player, as the main thread sees them.
 *
 * Signals:
 *   "changed" (int player)                            that one was plugged in or unplugged
 *   "input" (int player, SkGamepadButtons pressed)    it holds other buttons; these are new
 */
#define SK_TYPE_GAMEPADS (sk_gamepads_get_type ())
G_DECLARE_FINAL_TYPE (SkGamepads, sk_gamepads, SK, GAMEPADS, GObject)

/* The one instance, which the caller does not own. None is plugged in until it is started. */
SkGamepads *sk_gamepads_get (void);

/* Starts looking for gamepads in the background. */
void sk_gamepads_start (void);

/* Stops that, and lets go of them. */
void sk_gamepads_stop (void);

/* The gamepad of @player as it is now. */
SkGamepad sk_gamepads_read (int player);

/* For prompts: what is printed on @button of that player's gamepad, or NULL if they have none. */
const char *sk_gamepads_get_label (int player, SkGamepadButtons button);

/* The same for one @button of a real-time game. SK_BUTTON_NONE stands for pause, as in SkKey. */
const char *sk_gamepads_get_game_label (int player, SkButtons button);
