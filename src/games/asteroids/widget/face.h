/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/face.h"

/* How the window shows Asteroids. */
extern const SkFace sk_asteroids_face;
