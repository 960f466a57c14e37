/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/gamepad/gamepad.h"

/* A thread that reads gamepads through SDL, and numbers them. */
typedef struct SkGamepadReader SkGamepadReader;

/* Called on the main thread for every change, in order, so that no tap is lost. */
typedef void (*SkGamepadReport) (int number, SkGamepad gamepad);

/* Starts the thread. */
SkGamepadReader *sk_gamepad_reader_new (SkGamepadReport report);

/* Has the thread shake a gamepad with a @strength from 0 to 1. */
void sk_gamepad_reader_rumble (SkGamepadReader *self, int number, double strength);

/* Ends the thread. Nothing more is reported. */
void sk_gamepad_reader_free (SkGamepadReader *self);
