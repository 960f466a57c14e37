/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Observes @lobby for the rest of its life, and puts what its players and matches do into words,
 * as its "log" signal. No line holds a move of the placing phase, a password or a token. */
void sk_log_attach (SkLobby *lobby);
