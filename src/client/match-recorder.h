/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/match-client.h"

/* Stores what the matches of an SkMatchClient leave behind: results, replays and saves. It emits
 * "problem" (const char *message) if a save cannot be written. */
#define SK_TYPE_MATCH_RECORDER (sk_match_recorder_get_type ())
G_DECLARE_FINAL_TYPE (SkMatchRecorder, sk_match_recorder, SK, MATCH_RECORDER, GObject)

SkMatchRecorder *sk_match_recorder_new (SkMatchClient *match, SkStore *store);

/* Whether a spectator here has seen a match to its end, and has not yet kept it. */
gboolean sk_match_recorder_can_keep (SkMatchRecorder *self);

/* Stores that match in the history, with a replay of as much as was watched. */
void sk_match_recorder_keep (SkMatchRecorder *self);
