/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/listing.h"
#include "protocol/table.h"

/* The words that several pages use for the same thing. All results are translated, plain text. */

/* The choices of @setup, such as "Lagoon · 3 Minutes". */
char *sk_wording_describe_options (const SkSetup *setup);

/* The mode and choices of @setup, such as "Deathmatch · 3 Minutes". Empty if there is no choice. */
char *sk_wording_describe_mode (const SkSetup *setup);

/* The same after the name of the game, which may be NULL for one that is not known here. */
char *sk_wording_describe_setup (const SkSetup *setup);

/* A stored @game and @mode, such as "Asteroids · Storm"; or the id of a game that is not known. */
char *sk_wording_name_mode (const char *game, const char *mode);

/* Such as "3 wins · 1 loss". */
char *sk_wording_describe_record (int wins, int losses, int draws);

/* The players of a table or match, with commas between them. */
char *sk_wording_list_players (const SkMatchEntry *entry);

/* Who waits at a table, and how full it is. */
char *sk_wording_describe_table (const SkMatchEntry *table);

/* What a player is doing, such as "Playing Battleship". */
char *sk_wording_describe_player (const SkPlayerEntry *player);

/* What a @seat has won at its table, such as "2 wins", the @separator and "9 points". */
char *sk_wording_describe_tally (const SkTableSeat *seat, const char *separator);

/* Adds @part to @line, after a dot if there is something before it. NULL and "" add nothing. */
void sk_wording_append (GString *line, const char *part);
