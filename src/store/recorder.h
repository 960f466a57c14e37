/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/replay.h"

/* Turns a match's views into the bytes of a replay, in memory. Time passes in a replay only while
 * the game does: pauses are left out, and every move of a turn-based game takes equally long. */
typedef struct SkRecorder SkRecorder;

/* A recorder for the match of this "match" message. */
SkRecorder *sk_recorder_new (JsonObject *match);

/* Frees @self. */
void sk_recorder_free (SkRecorder *self);

/* Records @view, unless it comes before play, in a pause, too soon after the last, or in the middle
 * of a round in which all move at once. */
void sk_recorder_add (SkRecorder *self, JsonObject *view);

/* Records that a seat has changed hands, from the next view on. */
void sk_recorder_add_seat (SkRecorder *self, const SkSeatEvent *event);

/* Ends the recording. The whole file, or NULL if nothing was played. */
GBytes *sk_recorder_finish (SkRecorder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkRecorder, sk_recorder_free)
