/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"
#include "protocol/phones.h"

/* What a lobby does for phones: it keeps the invitation, shows that to the hosting window and big
 * screens, and sends each phone in a real-time match its gauges. */

SkPhones *sk_phones_new (SkLobby *lobby);
void sk_phones_free (SkPhones *self);

/* Replaces the invitation. An empty one logs off all phones. */
void sk_phones_invite (SkPhones *self, const SkPhoneInvitation *invitation);

gboolean sk_phones_are_invited (SkPhones *self);

/* Whether @given is the key or the code. The time that this takes tells nothing of either. */
gboolean sk_phones_accept_key (SkPhones *self, const char *given);
