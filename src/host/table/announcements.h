/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/table/table.h"

/* What a table tells its members and the listing. */

/* Tells them how @table stands. */
void sk_table_announce (SkTable *table);

/* Tells @player of the members that they wait at @table. */
void sk_table_send_queued (SkTable *table, SkPlayer *player);

/* Tells @player that they are not at the last table that they were told of, if any. */
void sk_table_send_gone (SkPlayer *player);
