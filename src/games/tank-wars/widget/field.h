/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* The widget of Tank Wars. */
#define SK_TYPE_TANK_FIELD (sk_tank_field_get_type ())
G_DECLARE_FINAL_TYPE (SkTankField, sk_tank_field, SK, TANK_FIELD, SkActionField)
