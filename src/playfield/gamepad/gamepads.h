/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/gamepad/gamepad.h"

#include <glib-object.h>

/* The gamepads as the main thread sees them. Each has a number below SK_N_GAMEPADS, which it gets
 * back when it is plugged in again.
 *
 * Signals:
 *   "changed" (int number)                                    it was plugged in or unplugged
 *   "press" (int number, SkGamepadButtons button) → gboolean  one button went down; TRUE takes it
 *   "input" (int number, SkGamepadButtons pressed)            it holds other buttons; these are
 *                                                             new, and nobody took them
 */
#define SK_TYPE_GAMEPADS (sk_gamepads_get_type ())
G_DECLARE_FINAL_TYPE (SkGamepads, sk_gamepads, SK, GAMEPADS, GObject)

/* The one instance, which the caller does not own. None is plugged in until it is started. */
SkGamepads *sk_gamepads_get (void);

/* Starts looking for gamepads in the background. */
void sk_gamepads_start (void);

/* Stops that, and lets go of them. */
void sk_gamepads_stop (void);

/* The gamepad with @number as it is now. */
SkGamepad sk_gamepads_read (int number);

/* All gamepads as one: what any of them holds, and the kind of the first that is plugged in. */
SkGamepad sk_gamepads_read_all (void);

/* Makes @now the state of that gamepad, and emits the signals. For the reader, and for tests. */
void sk_gamepads_report (int number, SkGamepad now);

/* Shakes that gamepad briefly, with a @strength from 0 to 1, unless it has been put down or the
 * sound is muted. It never blocks. */
void sk_gamepads_rumble (int number, double strength);

/* For a prompt that any gamepad may answer: what is printed on @button of the first that is plugged
 * in, or NULL if there is none. */
const char *sk_gamepads_get_label (SkGamepadButtons button);
