/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Makes the tables a part of @lobby that is saved: who sits at each, and its tally. */
void sk_saved_tables_attach (SkLobby *lobby);
