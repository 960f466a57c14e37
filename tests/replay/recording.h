/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/recorder.h"

/* Has computers play every seat of @game, for at most @seconds if it is real-time, and returns the
 * replay as seat 0 saw it. */
GBytes *record_computers (const SkGame *game, int n_seats, int seconds);

/* Reads @bytes as a replay. */
SkReplay *read_replay (GBytes *bytes, GError **error);
