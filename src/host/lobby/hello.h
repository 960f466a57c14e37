/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* The monotonic time before which @hello on @link must not be answered, because of wrong passwords
 * from its address. A right one waits as long as a wrong one, or the wait would give it away. */
gint64 sk_hello_get_earliest_answer (SkLobby *lobby, SkLink *link, JsonObject *hello);

/* Answers @hello, the first message on @link, by welcoming a new player or resuming an old one; or
 * refuses, in which case nothing has been sent. @identity is the host's, or NULL. */
SkPlayer *sk_hello_answer (SkLobby *lobby, SkLink *link, JsonObject *hello, const char *identity,
                           GError **error);
