/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/held-gamepad.h"

#include "playfield/gamepad/gamepads.h"

void
sk_claim_held_gamepad (SkPeople *people)
{
  for (int i = 0; i < SK_N_GAMEPADS && sk_people_get (people, 0)->device.kind == SK_DEVICE_ANY; i++)
    if ((sk_gamepads_read (i).held & SK_GAMEPAD_A) && sk_people_count (people) == 1)
      sk_people_set_device (people, 0, (SkDevice){ SK_DEVICE_GAMEPAD, i });
}
