/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/tank.h"

/* The direction buttons that take @tank towards the pointer, which is at @goal in the arena. */
SkButtons sk_tank_follow_pointer (const SkTank *tank, SkVector goal);
