/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"
#include "playfield/action/timeline.h"

/* Runs a player's own craft ahead of the newest view by a round trip. Each change of buttons is
 * dated with the tick that is being predicted, so it reaches the host just in time, and the host
 * then makes the same steps. In a local match it runs the craft through the step that the host is
 * about to make, which saves a frame of delay. A plain value: set the first two members, and zero
 * the rest. */
typedef struct
{
  SkActionField *field;
  int seat;
  /* The size of a world that wraps, or zeroes. */
  SkVector wrap;

  /* The changes that the newest view does not show yet. */
  SkInputQueue pending;
  gboolean is_running;
  double tick;
  gint64 last_time;
  double speed;
  double round_trip;
  /* What is left of past corrections, added to the pose so that it never jumps. */
  SkPose error;
  /* How far the last view moved the prediction. */
  double last_correction;
} SkPrediction;

/* Notes that @buttons are down from @now on. Returns the tick to date that with, or 0 for none. */
int sk_prediction_note_buttons (SkPrediction *self, SkButtons buttons, gint64 now);

/* Starts from @view instead of @previous, which may be NULL. */
void sk_prediction_rebase (SkPrediction *self, const SkDecodedView *previous,
                           const SkDecodedView *view);

/* Moves the predicted tick to where it belongs at @now. Both times are in microseconds. */
void sk_prediction_set_time (SkPrediction *self, const SkTimeline *timeline, gint64 round_trip,
                             gint64 now);

/* Gives up the lead over the newest @view, until the time is next set. */
void sk_prediction_fall_back (SkPrediction *self, const SkDecodedView *view);

/* Where to draw the craft, given the newest @view. FALSE if there is nothing to predict. */
gboolean sk_prediction_get_pose (const SkPrediction *self, const SkDecodedView *view, SkPose *pose);
