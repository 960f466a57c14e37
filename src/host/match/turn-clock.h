/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/match/match.h"

/* Observes @match, and makes whoever keeps it waiting for longer than its turn time lose; in a
 * crowd, a computer moves for them instead. It frees itself when the match ends. */
void sk_turn_clock_attach (SkMatch *match, SkAlarms *alarms);
