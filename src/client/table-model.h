/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/match-client.h"
#include "protocol/table.h"

/* The table that the people at this window sit at: before, during and between its matches. Whoever
 * is added to them asks for a seat there, or in its running match. It emits "changed" (). */
#define SK_TYPE_TABLE_MODEL (sk_table_model_get_type ())
G_DECLARE_FINAL_TYPE (SkTableModel, sk_table_model, SK, TABLE_MODEL, GObject)

/* For a session. */
SkTableModel *sk_table_model_new (SkPeople *people, SkMatchClient *match);

/* The table, or NULL at none. */
const SkTableEvent *sk_table_model_get_table (SkTableModel *self);

/* Whether people gather at it and set it up, where otherwise it is only the tally of a duel. */
gboolean sk_table_model_is_for_party (SkTableModel *self);

/* Whether the first person here is its opener. */
gboolean sk_table_model_is_opener (SkTableModel *self);

/* Whether all its people are at this window. */
gboolean sk_table_model_is_all_here (SkTableModel *self);

/* The index among the people here of who has @seat, or -1; and the other way, or SK_NO_SEAT. */
int sk_table_model_find_person (SkTableModel *self, int seat);
int sk_table_model_find_seat (SkTableModel *self, int person);

/* Opens a table for @request, with a computer in each of its seats that has a level. */
void sk_table_model_open (SkTableModel *self, const SkQueueRequest *request);

/* Goes back to the table from its match. Returns FALSE if that is still running and others play
 * on, so that the seat cannot be kept. */
gboolean sk_table_model_return (SkTableModel *self);

/* Moves @seat to the next team, or with a @direction below 0, the one before. */
void sk_table_model_change_team (SkTableModel *self, int seat, int direction);

/* The rest are for the opener. */

/* Changes to the game, mode and choices of @setup. */
void sk_table_model_set_up (SkTableModel *self, const SkSetup *setup);

/* It plays as well as the last one. */
void sk_table_model_add_computer (SkTableModel *self);

void sk_table_model_remove_computer (SkTableModel *self, int seat);

/* Gives the computer in @seat the next level, and after the hardest, the easiest. */
void sk_table_model_change_level (SkTableModel *self, int seat);

/* Deals everyone to @n_teams even teams; with 0, each plays alone. */
void sk_table_model_balance (SkTableModel *self, int n_teams);

void sk_table_model_invite (SkTableModel *self);

void sk_table_model_start (SkTableModel *self);

/* Gives up a running match whose people are all here, and starts another. */
void sk_table_model_restart (SkTableModel *self);
