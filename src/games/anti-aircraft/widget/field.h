/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* The widget of Anti-Aircraft. */
#define SK_TYPE_AIR_FIELD (sk_air_field_get_type ())
G_DECLARE_FINAL_TYPE (SkAirField, sk_air_field, SK, AIR_FIELD, SkActionField)
