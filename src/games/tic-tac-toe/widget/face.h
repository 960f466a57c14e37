/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/face.h"

/* Tic-Tac-Toe, as the window shows it. */
extern const SkFace sk_tic_tac_toe_face;
