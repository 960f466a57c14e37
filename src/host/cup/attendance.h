/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"
#include "protocol/cup.h"

/* How the entrants of a cup stand with the players of its lobby. */

/* Brings the entrants' names, windows and absences up to date, and chooses the organiser. Someone
 * who is back takes over from their stand-in. */
void sk_attendance_update (SkLobby *lobby, SkCup *cup);

/* Whether anybody in @cup is at another machine, and so could keep others waiting unseen. */
gboolean sk_attendance_has_guest (SkLobby *lobby, const SkCup *cup);

/* Fills @has_come with whether each side of the waiting @fixture could begin now. */
void sk_attendance_check (SkLobby *lobby, const SkCup *cup, const SkFixture *fixture,
                          gboolean has_come[SK_MAX_SEATS]);

/* Whether the waiting @fixture has all that it waits for. A heat does not wait for those who are
 * away, unless they are its only people. */
gboolean sk_attendance_is_complete (SkLobby *lobby, const SkCup *cup, const SkFixture *fixture);

/* Whether a window that @fixture needs is ready for another fixture, or playing it. */
gboolean sk_attendance_is_held_up (const SkCup *cup, const SkFixture *fixture);

/* Whether the client of @player has every mode of @cup. */
gboolean sk_attendance_can_play (const SkPlayer *player, const SkCup *cup);
