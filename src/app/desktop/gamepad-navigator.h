/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Works a window and its dialogs from the gamepads: the buttons go to a real-time game that has the
 * focus, and otherwise move the focus and press what has it. It keeps the screen awake meanwhile,
 * and does nothing while another app has the keyboard.
 *
 * It asks the window for "win.gamepad-back", "win.help" and "win.main-menu". */
#define SK_TYPE_GAMEPAD_NAVIGATOR (sk_gamepad_navigator_get_type ())
G_DECLARE_FINAL_TYPE (SkGamepadNavigator, sk_gamepad_navigator, SK, GAMEPAD_NAVIGATOR, GObject)

/* A navigator for @window, which must outlive it. */
SkGamepadNavigator *sk_gamepad_navigator_new (GtkWindow *window);
