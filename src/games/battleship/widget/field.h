/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/playfield.h"

/* Battleship's playfield: it turns views into what the boards view shows and a screen reader
 * speaks, turns shots and fleets into moves, and draws the pass-device page between two players at
 * one window. */
#define SK_TYPE_BATTLESHIP_FIELD (sk_battleship_field_get_type ())
G_DECLARE_FINAL_TYPE (SkBattleshipField, sk_battleship_field, SK, BATTLESHIP_FIELD, SkPlayfield)
