/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* The playfield of Anti-Aircraft's defence. */
#define SK_TYPE_DEFENCE_FIELD (sk_defence_field_get_type ())
G_DECLARE_FINAL_TYPE (SkDefenceField, sk_defence_field, SK, DEFENCE_FIELD, SkActionField)
