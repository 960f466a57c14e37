/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"

/* The widget of Asteroids: a pane that follows each ship that is flown at this window. */
#define SK_TYPE_ASTEROIDS_FIELD (sk_asteroids_field_get_type ())
G_DECLARE_FINAL_TYPE (SkAsteroidsField, sk_asteroids_field, SK, ASTEROIDS_FIELD, SkActionField)
