/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/table/table.h"

/* What follows once players have said "again". */

/* Records that @player wants another match: with their table if that has finished one, and
 * otherwise with whoever else will come to the game that they last played. */
void sk_rematch_ask (SkPlayer *player);

/* The alarm of the table in @user_data. Starts its next match with those who have asked, or queues
 * them, or waits on. */
void sk_rematch_review (gpointer user_data);

/* Starts a match of @table with @lineup, and queues those who have asked but are not in it. */
gboolean sk_rematch_start (SkTable *table, const SkLineup *lineup, GError **error);
