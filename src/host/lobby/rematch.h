/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Observes @match, and once players have said "again", starts their next match or queues them. It
 * lives as long as the match. */
void sk_rematch_attach (SkMatch *match, SkLobby *lobby);
