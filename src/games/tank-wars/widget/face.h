/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/face.h"

/* How the window shows Tank Wars. */
extern const SkFace sk_tank_wars_face;
