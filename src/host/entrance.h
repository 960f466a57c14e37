/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"
#include "host/links/pipe.h"
#include "protocol/phones.h"

/* The way into a host for phones. Any thread may use it, and it may outlive the host. */
typedef struct SkEntrance SkEntrance;

/* A new reference to the entrance of @host, which has not been stopped. */
SkEntrance *sk_host_ref_entrance (SkHost *host);

void sk_entrance_unref (SkEntrance *self);

/* From now on, new phones need the key or code of @invitation. An empty one logs off all phones. */
void sk_entrance_invite (SkEntrance *self, const SkPhoneInvitation *invitation);

/* A pipe that carries lines, for the calling thread, on behalf of a phone at @address. */
SkConnection *sk_entrance_connect (SkEntrance *self, GInetAddress *address);
