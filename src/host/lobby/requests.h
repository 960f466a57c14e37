/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Does what @message from @player asks, or sends back a refusal. One whose "serial" shows that it
 * has been seen before is ignored. */
void sk_requests_handle (SkLobby *lobby, SkPlayer *player, JsonObject *message);
