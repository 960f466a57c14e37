/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/prediction.h"

/* Turns the scenes of a match into the frames that a game draws: the world from the timeline, a
 * little in the past, and the player's own craft from the prediction, a little in the future. It
 * calls the game's enter_scene() on the way. Times are monotonic microseconds. */
typedef struct
{
  SkActionField *field;
  /* The widget that the frames must fill. */
  GtkWidget *area;

  SkTimeline timeline;
  SkPrediction prediction;
  gboolean predicts;
  SkActionFrame frame;
} SkProjector;

/* A projector without scenes. */
SkProjector sk_projector_new (SkActionField *field, GtkWidget *area);

/* Frees the scenes. */
void sk_projector_clear (SkProjector *self);

/* Forgets the last match, and gets ready for one with this @seating. */
void sk_projector_begin (SkProjector *self, const SkSeating *seating);

/* Takes @scene as sk_timeline_push() does. Follow it with one of the next two functions. */
gboolean sk_projector_push (SkProjector *self, SkScene *scene, gint64 now);

/* Enters the scenes that are due, and brings the frame up to date. */
void sk_projector_update (SkProjector *self);

/* Enters every scene that waits, so that the frame shows exactly the newest. */
void sk_projector_catch_up (SkProjector *self);

/* Moves the frame to @now, which is @seconds of animation after the last one. */
void sk_projector_advance (SkProjector *self, gint64 now, double seconds);

/* The frame, at the size that the area has now. There must have been a scene. */
const SkActionFrame *sk_projector_fit_frame (SkProjector *self);
