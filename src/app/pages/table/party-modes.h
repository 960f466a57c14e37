/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* The modes that are played at a table, and what was last chosen for them. */

/* The first game called @id that has such modes; with NULL, the first of all. NULL if none has. */
const SkGame *sk_party_find_game (const char *id);

/* What to call the button that opens a table for such a @game. */
const char *sk_party_get_title (const SkGame *game);

/* @mode of @game with the options that it was last played with. */
SkSetup sk_party_recall_setup (const SkGame *game, const SkMode *mode);

/* The same for the mode of @game that was last played. */
SkSetup sk_party_recall_mode (const SkGame *game);

void sk_party_remember (const SkSetup *setup);
