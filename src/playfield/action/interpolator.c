/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/interpolator.h"

#include "playfield/canvas/canvas.h"

SkInterpolator
sk_interpolator_new (SkActionField *field, GtkWidget *area)
{
  return (SkInterpolator){ .field = field, .area = area, .timeline = sk_timeline_new (TRUE) };
}

void
sk_interpolator_clear (SkInterpolator *self)
{
  sk_timeline_clear (&self->timeline);
}

void
sk_interpolator_begin (SkInterpolator *self, const SkSeating *seating)
{
  sk_timeline_clear (&self->timeline);
  self->timeline = sk_timeline_new (seating->is_local);
  self->frame = (SkActionFrame){ 0 };
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    self->predicts[seat] = FALSE;
  sk_interpolator_reseat (self, seating);
}

void
sk_interpolator_reseat (SkInterpolator *self, const SkSeating *seating)
{
  gboolean can_predict = SK_ACTION_FIELD_GET_CLASS (self->field)->predict != NULL;

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      if (!self->predicts[seat])
        self->predictions[seat] = (SkPrediction){ .field = self->field,
                                                  .seat = seat,
                                                  .wrap = self->predictions[seat].wrap };
      self->predicts[seat] = can_predict && seating->is_here[seat] && !seating->is_away[seat];
    }
}

const SkActionFrame *
sk_interpolator_fit_frame (SkInterpolator *self)
{
  const SkTimeline *timeline = &self->timeline;
  SkActionFrame *frame = &self->frame;

  frame->before = timeline->before != NULL ? timeline->before : timeline->after;
  frame->after = timeline->after;
  frame->blend = CLAMP (sk_timeline_get_blend (timeline), 0, 1);
  frame->tick = sk_mix (frame->before->tick, frame->after->tick, frame->blend);
  frame->width = MAX (gtk_widget_get_width (self->area), 1);
  frame->height = MAX (gtk_widget_get_height (self->area), 1);
  frame->scale = sk_canvas_get_scale (SK_CANVAS (self->area));
  return frame;
}

static void
enter_views (SkInterpolator *self)
{
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self->field);

  while (sk_timeline_enter_next (&self->timeline))
    {
      sk_interpolator_fit_frame (self);
      game->enter_view (self->field, self->timeline.before, self->timeline.after);
    }
  sk_interpolator_fit_frame (self);
}

static void
update_poses (SkInterpolator *self)
{
  const SkDecodedView *newest = sk_timeline_get_newest (&self->timeline);
  SkActionFrame *frame = &self->frame;

  frame->predicted_tick = frame->tick;
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      frame->is_predicted[seat] =
          self->predicts[seat]
          && sk_prediction_get_pose (&self->predictions[seat], newest, &frame->poses[seat]);
      /* All predictions keep the same time. */
      if (frame->is_predicted[seat])
        frame->predicted_tick = self->predictions[seat].tick;
    }
}

gboolean
sk_interpolator_push (SkInterpolator *self, SkDecodedView *view, gint64 now)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (self->predicts[seat])
      sk_prediction_rebase (&self->predictions[seat], sk_timeline_get_newest (&self->timeline),
                            view);
  return sk_timeline_push (&self->timeline, view, now);
}

void
sk_interpolator_update (SkInterpolator *self)
{
  enter_views (self);
  update_poses (self);
}

void
sk_interpolator_catch_up (SkInterpolator *self)
{
  sk_timeline_catch_up (&self->timeline);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    sk_prediction_fall_back (&self->predictions[seat], sk_timeline_get_newest (&self->timeline));
  sk_interpolator_update (self);
}

void
sk_interpolator_advance (SkInterpolator *self, gint64 now, double seconds)
{
  gint64 round_trip = sk_playfield_get_round_trip (SK_PLAYFIELD (self->field));

  self->frame.time += seconds;
  sk_timeline_set_time (&self->timeline, now);
  enter_views (self);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (self->predicts[seat])
      sk_prediction_set_time (&self->predictions[seat], &self->timeline, round_trip, now);
  update_poses (self);
}
