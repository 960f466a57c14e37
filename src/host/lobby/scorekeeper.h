/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"
#include "protocol/tally.h"

/* Counts every match between people for the party's standings, and tells those who have asked. */
SkScorekeeper *sk_scorekeeper_new (SkLobby *lobby);

void sk_scorekeeper_free (SkScorekeeper *self);

/* Counts a contest that was no single match of the lobby, such as a cup's duel for points. */
void sk_scorekeeper_count (SkScorekeeper *self, const SkFinishedMatch *match);

/* Answers "standings". */
gboolean sk_scorekeeper_handle_request (SkLobby *lobby, SkPlayer *player, JsonObject *message,
                                        GError **error);
