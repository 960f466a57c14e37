/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* The words that several pages use for the same thing. All results are translated, plain text. */

/* The string @member of a message, made fit to show as a name. */
char *sk_wording_read_name (JsonObject *message, const char *member);

/* What to call a seat: by its @name, or as the computer at its @level. */
char *sk_wording_name_seat (const char *name, SkLevel level);

/* The mode and choices of @setup, such as "Deathmatch · 3 Minutes". Empty if there is no choice. */
char *sk_wording_describe_mode (const SkSetup *setup);

/* The game, mode and options that a table, match or challenge names. */
char *sk_wording_describe_entry (JsonObject *entry);

/* The "players" of a table or match, with commas between them. */
char *sk_wording_list_players (JsonObject *entry);

/* Adds @part to @line, after a dot if there is something before it. NULL and "" add nothing. */
void sk_wording_append (GString *line, const char *part);
