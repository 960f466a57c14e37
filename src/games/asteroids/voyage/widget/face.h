/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/face.h"

/* The face of the mode "voyage". */
extern const SkFace sk_voyage_face;
