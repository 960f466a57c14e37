/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/gamepad/gamepad.h"

#include <math.h>

/* A stick lets go nearer the middle than it takes hold, or a thumb at the border would flutter. */
#define STICK_TAKES_HOLD 0.45
#define STICK_LETS_GO 0.35
/* The same for its angle, as sines. A diagonal is narrower than a straight direction, so that
 * turning does not thrust by accident. */
#define ANGLE_TAKES_HOLD 0.5
#define ANGLE_LETS_GO 0.42

static const struct
{
  SkGamepadButtons button;
  /* In the order of SkGamepadKind. They are what is printed there, and so are not translated. */
  const char *labels[3];
} printing[] = {
  { SK_GAMEPAD_UP, { "▲", "▲", "▲" } },
  { SK_GAMEPAD_DOWN, { "▼", "▼", "▼" } },
  { SK_GAMEPAD_LEFT, { "◀", "◀", "◀" } },
  { SK_GAMEPAD_RIGHT, { "▶", "▶", "▶" } },
  { SK_GAMEPAD_A, { "A", "✕", "A" } },
  { SK_GAMEPAD_B, { "B", "○", "B" } },
  { SK_GAMEPAD_X, { "X", "□", "X" } },
  { SK_GAMEPAD_Y, { "Y", "△", "Y" } },
  { SK_GAMEPAD_LEFT_SHOULDER, { "LB", "L1", "L" } },
  { SK_GAMEPAD_RIGHT_SHOULDER, { "RB", "R1", "R" } },
  { SK_GAMEPAD_LEFT_TRIGGER, { "LT", "L2", "ZL" } },
  { SK_GAMEPAD_RIGHT_TRIGGER, { "RT", "R2", "ZR" } },
  { SK_GAMEPAD_BACK, { "Back", "Share", "−" } },
  { SK_GAMEPAD_START, { "Start", "Options", "+" } },
};

const char *
sk_gamepad_get_label (SkGamepadKind kind, SkGamepadButtons button)
{
  for (guint i = 0; kind != SK_GAMEPAD_UNPLUGGED && i < G_N_ELEMENTS (printing); i++)
    if (printing[i].button == button)
      return printing[i].labels[kind - SK_GAMEPAD_XBOX];
  return NULL;
}

SkButtons
sk_gamepad_to_game (SkGamepadButtons held)
{
  SkButtons buttons = held & SK_GAMEPAD_DIRECTIONS;

  if (held & (SK_GAMEPAD_A | SK_GAMEPAD_RIGHT_TRIGGER))
    buttons |= SK_BUTTON_FIRE;
  if (held & (SK_GAMEPAD_B | SK_GAMEPAD_X | SK_GAMEPAD_LEFT_TRIGGER))
    buttons |= SK_BUTTON_SPECIAL;
  return buttons;
}

SkGamepadButtons
sk_gamepad_from_game (SkButtons button)
{
  if (button == SK_BUTTON_NONE)
    return SK_GAMEPAD_START;
  if (button & SK_BUTTON_DIRECTIONS)
    return (SkGamepadButtons) button;
  return button == SK_BUTTON_FIRE ? SK_GAMEPAD_A : SK_GAMEPAD_B;
}

static SkGamepadButtons
keep_if_leaning (SkGamepadButtons direction, double sine, SkGamepadButtons before)
{
  return sine > (before & direction ? ANGLE_LETS_GO : ANGLE_TAKES_HOLD) ? direction
                                                                        : SK_GAMEPAD_NONE;
}

SkGamepadButtons
sk_gamepad_read_stick (double x, double y, SkGamepadButtons before)
{
  double tilt = hypot (x, y);

  if (tilt < (before != SK_GAMEPAD_NONE ? STICK_LETS_GO : STICK_TAKES_HOLD))
    return SK_GAMEPAD_NONE;

  return keep_if_leaning (SK_GAMEPAD_UP, -y / tilt, before)
         | keep_if_leaning (SK_GAMEPAD_DOWN, y / tilt, before)
         | keep_if_leaning (SK_GAMEPAD_LEFT, -x / tilt, before)
         | keep_if_leaning (SK_GAMEPAD_RIGHT, x / tilt, before);
}
