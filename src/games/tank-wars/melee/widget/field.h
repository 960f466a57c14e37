/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* The widget of Tank Wars for two to eight. */
#define SK_TYPE_MELEE_FIELD (sk_melee_field_get_type ())
G_DECLARE_FINAL_TYPE (SkMeleeField, sk_melee_field, SK, MELEE_FIELD, SkActionField)
