/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* The playfield of a voyage. */
#define SK_TYPE_VOYAGE_FIELD (sk_voyage_field_get_type ())
G_DECLARE_FINAL_TYPE (SkVoyageField, sk_voyage_field, SK, VOYAGE_FIELD, SkActionField)
