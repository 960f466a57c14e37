/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/playfield.h"

/* The playfield of Ultimate Tic-Tac-Toe. */
#define SK_TYPE_ULTIMATE_FIELD (sk_ultimate_field_get_type ())
G_DECLARE_FINAL_TYPE (SkUltimateField, sk_ultimate_field, SK, ULTIMATE_FIELD, SkPlayfield)
