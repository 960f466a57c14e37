/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/face.h"

/* What the window needs to show Anti-Aircraft. */
extern const SkFace sk_anti_aircraft_face;
