/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"

/* The mode in which a seat may keep its fleet to itself, and report what each shot at it did. */
#define SK_REPORTING_MODE "on-trust"

#define SK_N_REPORTING_FLEETS 4

/* The choices of that mode's one option, "fleet". */
extern const SkChoice sk_reporting_fleets[SK_N_REPORTING_FLEETS];

/* What the owner of a secret fleet says of a shot. */
typedef struct
{
  int x;
  int y;
  /* SK_MARK_MISS, SK_MARK_HIT or SK_MARK_SUNK. */
  SkMark mark;
  /* The length and place of a ship that sank. */
  SkShip wreck;
} SkShotReport;

/* The ships of sk_reporting_fleets[@choice], the longest first, and none of them placed. */
SkFleet sk_reporting_new_fleet (int choice);

/* The move that places a secret fleet. It says whether its owner @starts. */
JsonObject *sk_reporting_place_fleet (gboolean starts);

/* The shot at @x and @y, which may be anything. */
JsonObject *sk_reporting_aim (int x, int y);

/* Whether @view has a shot that awaits a report. If so, @shot gets its column and row. */
gboolean sk_reporting_read_incoming (JsonObject *view, SkShotReport *shot);

/* The move that says @self. */
JsonObject *sk_shot_report_to_move (const SkShotReport *self);

/* Reads what @move says, or refuses it. Its numbers may still be anything. */
gboolean sk_shot_report_read (SkShotReport *self, JsonObject *move, GError **error);

/* Marks @self as @report says of the shot at @cell. Returns FALSE, and changes nothing, if no
 * layout of the fleet agrees with that and with all the reports before it. */
gboolean sk_board_take_report (SkBoard *self, int cell, const SkShotReport *report);
