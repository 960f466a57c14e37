/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/match/match.h"

/* Observes @match, and marks whoever falls silent once it is crowded, or if it runs in real time. A
 * laptop whose lid is closed or whose address changes ends no connection, and the usual pings take
 * far longer to notice. It frees itself when the match ends, which @limits must outlast. */
void sk_silence_watch_attach (SkMatch *match, SkAlarms *alarms, const SkLimits *limits);
