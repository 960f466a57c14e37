/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Looks after every link, from its first line until it ends: the hello, the rate of messages, and
 * the pings that find a client gone. What a player says is handed on to the lobby. */
typedef struct SkDoor SkDoor;

/* A door to @lobby, which must outlive it. */
SkDoor *sk_door_new (SkLobby *lobby);

/* Frees @self, which must be empty. */
void sk_door_free (SkDoor *self);

/* Sets the identity that players are told in their welcome. */
void sk_door_set_identity (SkDoor *self, const char *identity);

/* Takes charge of a new @link. */
void sk_door_add (SkDoor *self, SkLink *link);

/* Says "bye" on every link. No more may be added. */
void sk_door_close (SkDoor *self);

/* Whether every link has ended. */
gboolean sk_door_is_empty (SkDoor *self);
