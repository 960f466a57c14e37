/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/anti-aircraft/defence/defence.h"

/* What happens in the sky: bullets hit, and blasts chain. */

/* Settles what every bullet and every blast does in this tick. */
void sk_defence_settle_hits (SkDefence *self);

/* Whether a bullet at @position hits anything. */
gboolean sk_defence_would_hit (const SkDefence *self, SkVector position);
