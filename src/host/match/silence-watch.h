/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/match/match.h"

/* Observes @match, and once it is crowded, marks whoever has been silent for @milliseconds. A
 * laptop whose lid is closed ends no connection, and the usual pings take far longer to notice. It
 * frees itself when the match ends. */
void sk_silence_watch_attach (SkMatch *match, SkAlarms *alarms, int milliseconds);
