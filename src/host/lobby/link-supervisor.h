/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* Looks after every link, from its first line until it ends: the hello, the rate of messages, and
 * the pings that find a client gone. What a player says is handed on to the lobby. */
typedef struct SkLinkSupervisor SkLinkSupervisor;

/* A supervisor for @lobby, which must outlive it. */
SkLinkSupervisor *sk_link_supervisor_new (SkLobby *lobby);

/* Frees @self, which must be empty. */
void sk_link_supervisor_free (SkLinkSupervisor *self);

/* Sets the identity that players are told in their welcome. */
void sk_link_supervisor_set_identity (SkLinkSupervisor *self, const char *identity);

/* Takes charge of a new @link. */
void sk_link_supervisor_add (SkLinkSupervisor *self, SkLink *link);

/* Says "bye" on every link. No more may be added. */
void sk_link_supervisor_close (SkLinkSupervisor *self);

/* Whether every link has ended. */
gboolean sk_link_supervisor_is_empty (SkLinkSupervisor *self);
