/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/prediction.h"

/* When views stop coming, the craft goes on for this long and then waits. */
#define MOST_TICKS_AHEAD 40
#define MOST_TICKS_AHEAD_LOCALLY 2

/* The lead changes by running a little faster or slower, unless it is out by more than this. */
#define MOST_SLEW 0.08
#define CLOCK_JUMP 8

/* The share of a correction that is left after one tick. */
#define ERROR_KEPT 0.85

static double
to_ticks (const SkPrediction *self, gint64 time)
{
  return (double) time / G_USEC_PER_SEC * SK_TICKS_PER_SECOND * self->speed;
}

int
sk_prediction_note_buttons (SkPrediction *self, SkButtons buttons, gint64 now)
{
  double since_frame = CLAMP (to_ticks (self, now - self->last_time), 0, 2);
  int tick = self->is_running ? (int) (self->tick + since_frame) + 1 : 0;

  sk_input_queue_push (&self->pending, tick, buttons);
  if (!self->is_running)
    sk_input_queue_settle (&self->pending);
  return tick;
}

static SkPose
subtract_poses (const SkPrediction *self, SkPose a, SkPose b)
{
  SkVector offset = sk_vector_subtract (a.position, b.position);

  if (self->wrap.x > 0 && self->wrap.y > 0)
    offset = sk_vector (remainder (offset.x, self->wrap.x), remainder (offset.y, self->wrap.y));
  return (SkPose){ offset, sk_angle_between (b.angle, a.angle) };
}

static SkPose
add_to_pose (SkPose pose, SkPose offset, double share)
{
  return (SkPose){ sk_vector_add (pose.position, sk_vector_scale (offset.position, share)),
                   pose.angle + offset.angle * share };
}

/* The pose at the predicted tick, which lies between two whole ones. */
static gboolean
replay (const SkPrediction *self, const SkDecodedView *view, SkPose *pose)
{
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self->field);
  double ahead = CLAMP (self->tick - view->tick, 0, MOST_TICKS_AHEAD);
  int whole = (int) ahead;
  SkInputQueue queue = self->pending;
  SkInput inputs[MOST_TICKS_AHEAD + 1];
  SkPose next = { 0 };

  for (int i = 0; i <= whole; i++)
    inputs[i] = sk_input_queue_take (&queue, view->tick + 1 + i);

  *pose = (SkPose){ 0 };
  if (!game->predict (self->field, view, self->seat, inputs, whole, pose))
    return FALSE;
  if (!game->predict (self->field, view, self->seat, inputs, whole + 1, &next))
    return TRUE;

  *pose = add_to_pose (*pose, subtract_poses (self, next, *pose), ahead - whole);
  /* Even the shortest tap turns the craft for a whole tick, so all of that is shown at once. */
  if (inputs[whole].pressed & (SK_BUTTON_LEFT | SK_BUTTON_RIGHT))
    pose->angle = next.angle;
  return TRUE;
}

/* Keeps the craft where it was drawn, although it is now believed to be somewhere else. */
static void
absorb_jump (SkPrediction *self, SkPose from, SkPose to)
{
  SkPose jump = subtract_poses (self, from, to);

  self->last_correction = sk_vector_length (jump.position);
  self->error = add_to_pose (self->error, jump, 1);
  if (sk_vector_length (self->error.position)
      > SK_ACTION_FIELD_GET_CLASS (self->field)->snap_distance)
    self->error = (SkPose){ 0 };
}

void
sk_prediction_rebase (SkPrediction *self, const SkDecodedView *previous, const SkDecodedView *view)
{
  SkPose old_pose;
  SkPose new_pose;
  gboolean had_pose = self->is_running && previous != NULL && replay (self, previous, &old_pose);

  if (!sk_decoded_view_is_running (view))
    sk_input_queue_settle (&self->pending);
  while (self->pending.n_changes > 0 && self->pending.changes[0].tick <= view->tick)
    sk_input_queue_take (&self->pending, view->tick);

  if (!self->is_running || !sk_decoded_view_is_running (view))
    self->tick = view->tick;
  self->is_running = sk_decoded_view_is_running (view);
  self->last_correction = 0;

  if (had_pose && self->is_running && replay (self, view, &new_pose))
    absorb_jump (self, old_pose, new_pose);
  else
    self->error = (SkPose){ 0 };
}

static void
jump_to (SkPrediction *self, const SkDecodedView *view, double tick)
{
  SkPose old_pose;
  SkPose new_pose;
  gboolean had_pose = replay (self, view, &old_pose);

  self->tick = tick;
  if (had_pose && replay (self, view, &new_pose))
    absorb_jump (self, old_pose, new_pose);
}

/* How far to be ahead of the views that are arriving. On the LAN, a change that comes late costs a
 * correction and one that comes early costs nothing, so the lead allows for all of the jitter. */
static double
get_lead (const SkPrediction *self, const SkTimeline *timeline)
{
  /* A local view is late only because this thread was busy: the host is at the promptest. */
  if (timeline->is_local)
    return timeline->lateness - timeline->least_lateness;
  return self->round_trip + timeline->jitter + 1;
}

void
sk_prediction_set_time (SkPrediction *self, const SkTimeline *timeline, gint64 round_trip,
                        gint64 now)
{
  const SkDecodedView *newest = sk_timeline_get_newest (timeline);
  int limit = newest->tick + (timeline->is_local ? MOST_TICKS_AHEAD_LOCALLY : MOST_TICKS_AHEAD);
  double passed = CLAMP (to_ticks (self, now - self->last_time), 0, MOST_TICKS_AHEAD);
  double measured = MIN (to_ticks (self, round_trip), MOST_TICKS_AHEAD);
  double wanted;

  self->last_time = now;
  self->speed = timeline->speed;
  self->round_trip = sk_mix (measured, self->round_trip, self->is_running ? pow (0.99, passed) : 0);
  if (!self->is_running)
    return;

  wanted = MIN (sk_timeline_get_arriving_tick (timeline, now) + get_lead (self, timeline), limit);
  self->tick = MIN (self->tick + passed, limit);
  self->error = add_to_pose ((SkPose){ 0 }, self->error, pow (ERROR_KEPT, passed));
  if (fabs (wanted - self->tick) > CLOCK_JUMP || timeline->n_arrivals <= 1)
    jump_to (self, newest, wanted);
  else
    self->tick += CLAMP (wanted - self->tick, -MOST_SLEW * passed, MOST_SLEW * passed);
}

void
sk_prediction_fall_back (SkPrediction *self, const SkDecodedView *view)
{
  self->tick = view->tick;
  self->error = (SkPose){ 0 };
}

gboolean
sk_prediction_get_pose (const SkPrediction *self, const SkDecodedView *view, SkPose *pose)
{
  if (!self->is_running || !replay (self, view, pose))
    return FALSE;

  *pose = add_to_pose (*pose, self->error, 1);
  return TRUE;
}
