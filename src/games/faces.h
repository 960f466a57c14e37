/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/face.h"

/* The face of every game, in the lobby's order, ending in NULL. */
extern const SkFace *const sk_faces[];

/* The face of the game called @id, or NULL. */
const SkFace *sk_faces_find (const char *id);
