/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/waters.h"

/* A view as a plain value. Whatever sk_chart_read() accepts is safe to index and to draw. */
typedef struct
{
  SkPhase phase;
  int turn;
  int winner;
  /* By seat. */
  SkWaters waters[2];
} SkChart;

/* Reads the @view that came for @seat, or for a spectator if that is SK_NO_SEAT. Returns FALSE,
 * and changes nothing, if it makes no sense. */
gboolean sk_chart_read (SkChart *self, int seat, JsonObject *view);

/* Adds to @view as much of the two @waters as @seat may know in this @phase. */
void sk_chart_write (const SkWaters waters[2], SkPhase phase, int seat, JsonObject *view);

/* Sets @member of @view to the column and row of @cell, on a board of this @side. */
void sk_chart_write_cell (int side, int cell, const char *member, JsonObject *view);
