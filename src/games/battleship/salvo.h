/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/board.h"

/* The shots of one turn, at different cells. Outside the mode "salvo" there is just one. */
typedef struct
{
  int n_shots;
  int cells[SK_MAX_SHIPS];
} SkSalvo;

/* How many shots the fleet on @own fires at @target in the mode "salvo". */
int sk_salvo_count_due (const SkBoard *own, const SkBoard *target);

/* The shots that were fired at @target in @turn, which counts from 1. */
SkSalvo sk_salvo_recall (const SkBoard *target, int turn);

/* The shots of the latest turn at @target; none before the first. */
SkSalvo sk_salvo_get_latest (const SkBoard *target);

/* Whether one of the shots is at @cell. */
gboolean sk_salvo_has_cell (const SkSalvo *self, int cell);

/* Takes out the shot at @cell, and returns whether there was one. */
gboolean sk_salvo_remove_cell (SkSalvo *self, int cell);

/* How many of the shots are at cells of @target that bear one of the marks in the string @marks. */
int sk_salvo_count_marks (const SkSalvo *self, const SkBoard *target, const char *marks);

/* The gravest mark that the shots have left on @target: sunk, hit or miss. */
SkMark sk_salvo_get_outcome (const SkSalvo *self, const SkBoard *target);

/* A bit for each ship of @target that the shots have sunk. */
guint sk_salvo_find_wrecks (const SkSalvo *self, const SkBoard *target);

/* Fires the shots at @target, as its next turn. */
void sk_salvo_fire (const SkSalvo *self, SkBoard *target);

/* The move that fires the shots at @target. */
JsonObject *sk_salvo_to_move (const SkSalvo *self, const SkBoard *target);

/* Reads the "shots" of @move, of which there must be @n_due, or refuses them. */
gboolean sk_salvo_read_move (SkSalvo *self, const SkBoard *target, int n_due, JsonObject *move,
                             GError **error);
