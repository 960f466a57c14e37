/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/prediction.h"

/* Turns the views of a match into the frames that a game draws: the world from the timeline, a
 * little in the past, and the players' own craft from predictions, a little in the future. It
 * calls the game's enter_view() on the way. Times are monotonic microseconds. */
typedef struct
{
  SkActionField *field;
  /* The widget that the frames must fill. */
  GtkWidget *area;

  SkTimeline timeline;
  SkPrediction predictions[SK_MAX_SEATS];
  gboolean predicts[SK_MAX_SEATS];
  SkActionFrame frame;
} SkInterpolator;

/* An interpolator without views. */
SkInterpolator sk_interpolator_new (SkActionField *field, GtkWidget *area);

/* Frees the views. */
void sk_interpolator_clear (SkInterpolator *self);

/* Forgets the last match, and gets ready for one with this @seating. */
void sk_interpolator_begin (SkInterpolator *self, const SkSeating *seating);

/* Predicts those seats that are played here under a changed @seating. */
void sk_interpolator_reseat (SkInterpolator *self, const SkSeating *seating);

/* Takes @view as sk_timeline_push() does. Follow it with one of the next two functions. */
gboolean sk_interpolator_push (SkInterpolator *self, SkDecodedView *view, gint64 now);

/* Enters the views that are due, and brings the frame up to date. */
void sk_interpolator_update (SkInterpolator *self);

/* Enters every view that waits, so that the frame shows exactly the newest. */
void sk_interpolator_catch_up (SkInterpolator *self);

/* Moves the frame to @now, which is @seconds of animation after the last one. */
void sk_interpolator_advance (SkInterpolator *self, gint64 now, double seconds);

/* The frame, at the size that the area has now. There must have been a view. */
const SkActionFrame *sk_interpolator_fit_frame (SkInterpolator *self);
