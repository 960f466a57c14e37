/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/face.h"

/* Battleship, as the window shows it. */
extern const SkFace sk_battleship_face;
