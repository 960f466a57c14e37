/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/playfield.h"

/* The playfield of an armada. */
#define SK_TYPE_ARMADA_FIELD (sk_armada_field_get_type ())
G_DECLARE_FINAL_TYPE (SkArmadaField, sk_armada_field, SK, ARMADA_FIELD, SkPlayfield)
