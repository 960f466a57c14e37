/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/widget/arena-field.h"

/* The widget of a dogfight. */
#define SK_TYPE_DOGFIGHT_FIELD (sk_dogfight_field_get_type ())
G_DECLARE_FINAL_TYPE (SkDogfightField, sk_dogfight_field, SK, DOGFIGHT_FIELD, SkSpaceArenaField)
