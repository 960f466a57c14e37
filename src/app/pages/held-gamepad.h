/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/people.h"

/* Whoever has come to a page with a gamepad still holds its button, and should not have to join:
 * gives that gamepad to the first of @people, if they are alone and have named no device. */
void sk_claim_held_gamepad (SkPeople *people);
