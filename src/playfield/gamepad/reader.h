/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/gamepad/gamepad.h"

/* A thread that reads gamepads through SDL, and gives each to the first player who has none. */
typedef struct SkGamepadReader SkGamepadReader;

/* Called on the main thread for every change, in order, so that no tap is lost. */
typedef void (*SkGamepadReport) (int player, SkGamepad gamepad);

/* Starts the thread. */
SkGamepadReader *sk_gamepad_reader_new (SkGamepadReport report);

/* Ends the thread. Nothing more is reported. */
void sk_gamepad_reader_free (SkGamepadReader *self);
