/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* One for each seat. */
#define SK_N_GAMEPADS SK_MAX_SEATS

/* What is on a gamepad, by the names of an Xbox one. The left stick counts as the directions, and
 * so does the d-pad; they have the values that they have in SkButtons. */
typedef enum
{
  SK_GAMEPAD_NONE = 0,
  SK_GAMEPAD_UP = SK_BUTTON_UP,
  SK_GAMEPAD_DOWN = SK_BUTTON_DOWN,
  SK_GAMEPAD_LEFT = SK_BUTTON_LEFT,
  SK_GAMEPAD_RIGHT = SK_BUTTON_RIGHT,
  SK_GAMEPAD_DIRECTIONS = SK_BUTTON_DIRECTIONS,
  SK_GAMEPAD_A = 1 << 4,
  SK_GAMEPAD_B = 1 << 5,
  SK_GAMEPAD_X = 1 << 6,
  SK_GAMEPAD_Y = 1 << 7,
  SK_GAMEPAD_LEFT_SHOULDER = 1 << 8,
  SK_GAMEPAD_RIGHT_SHOULDER = 1 << 9,
  SK_GAMEPAD_LEFT_TRIGGER = 1 << 10,
  SK_GAMEPAD_RIGHT_TRIGGER = 1 << 11,
  SK_GAMEPAD_BACK = 1 << 12,
  SK_GAMEPAD_START = 1 << 13,
} SkGamepadButtons;

/* The makers print different things on the same buttons. */
typedef enum
{
  SK_GAMEPAD_UNPLUGGED,
  SK_GAMEPAD_XBOX,
  SK_GAMEPAD_PLAYSTATION,
  SK_GAMEPAD_NINTENDO,
} SkGamepadKind;

/* One gamepad at one moment. */
typedef struct
{
  SkGamepadKind kind;
  SkGamepadButtons held;
} SkGamepad;

/* What is printed on one @button of a gamepad of this @kind; NULL if it is unplugged. */
const char *sk_gamepad_get_label (SkGamepadKind kind, SkGamepadButtons button);

/* What @held means in a real-time game. */
SkButtons sk_gamepad_to_game (SkGamepadButtons held);

/* The first that stands for one @button of a real-time game, or for pause if that is none. */
SkGamepadButtons sk_gamepad_from_game (SkButtons button);

/* The direction of a stick at @x and @y, each from -1 to 1, which pointed at @before till now. */
SkGamepadButtons sk_gamepad_read_stick (double x, double y, SkGamepadButtons before);
