/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/entrance.h"

/* The thread that serves browsers, so that nothing they do holds up the lobby or the window. */
typedef struct SkReception SkReception;

/* Starts accepting on @listener. @games and @entrance must outlive it. */
SkReception *sk_reception_new (GSocket *listener, const SkGame *const *games, SkEntrance *entrance);

/* Hangs up on everyone for @reason, without waiting for any of them, and joins the thread. */
void sk_reception_free (SkReception *self, SkByeReason reason);
