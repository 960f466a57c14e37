/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/widget/arena-field.h"

/* The widget of a storm. */
#define SK_TYPE_STORM_FIELD (sk_storm_field_get_type ())
G_DECLARE_FINAL_TYPE (SkStormField, sk_storm_field, SK, STORM_FIELD, SkSpaceArenaField)
