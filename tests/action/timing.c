/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/timing.h"

#include "core/referee.h"
#include "games/anti-aircraft/game.h"
#include "games/anti-aircraft/widget/field.h"
#include "playfield/action/prediction.h"

#define MILLISECOND G_TIME_SPAN_MILLISECOND
#define SECOND G_TIME_SPAN_SECOND
#define TICK ((double) SECOND / SK_TICKS_PER_SECOND)

typedef struct
{
  int frames_per_second;
  int ticks_per_view;
  int jitter;
  double speed;
  /* The most that the picture may be behind the host, in ticks. */
  double longest_delay;
} Feed;

static gboolean
push (SkTimeline *timeline, int tick, gint64 now)
{
  SkDecodedView view = { .phase = SK_PHASE_PLAYING, .tick = tick };

  return sk_timeline_push (timeline, g_memdup2 (&view, sizeof view), now);
}

/* Returns how many views were entered. */
static int
show_frame (SkTimeline *timeline, gint64 now)
{
  int count = 0;

  sk_timeline_set_time (timeline, now);
  while (sk_timeline_enter_next (timeline))
    count++;
  g_assert_cmpfloat (sk_timeline_get_blend (timeline), >=, 0);
  g_assert_cmpfloat (sk_timeline_get_blend (timeline), <=, 1);
  return count;
}

static void
test_even_pace (gconstpointer data)
{
  const Feed *feed = data;
  g_auto (SkTimeline) timeline = sk_timeline_new (feed->ticks_per_view == 1);
  SkRandom random = sk_random_new (1);
  double pace = feed->speed * SK_TICKS_PER_SECOND / feed->frames_per_second;
  int n_frames = 20 * feed->frames_per_second;
  int n_uneven = 0;
  int n_entered = 0;
  int tick = 0;
  gint64 arrival = 0;

  sk_timeline_set_speed (&timeline, feed->speed);
  for (int frame = 1; frame <= n_frames; frame++)
    {
      gint64 now = frame * SECOND / feed->frames_per_second;
      double shown = timeline.tick;

      while (arrival <= now)
        {
          push (&timeline, tick, arrival);
          tick += feed->ticks_per_view;
          arrival = tick * TICK / feed->speed + sk_random_between (&random, 0, feed->jitter);
        }
      n_entered += show_frame (&timeline, now);
      if (now < 2 * SECOND)
        continue;

      n_uneven += fabs (timeline.tick - shown - pace) > 0.1 * pace;
      g_assert_cmpfloat (now / TICK * feed->speed - timeline.tick, <=, feed->longest_delay);
    }

  g_assert_cmpint (n_uneven, <=, n_frames / 50);
  g_assert_cmpint (n_entered + timeline.waiting.length, ==, tick / feed->ticks_per_view);
}

static void
test_no_leap_after_a_stall (void)
{
  g_auto (SkTimeline) timeline = sk_timeline_new (TRUE);

  for (int tick = 0; tick < 200; tick++)
    {
      gint64 now = tick * TICK + (tick >= 100 ? 2 * SECOND : 0);

      g_assert_true (push (&timeline, tick, now) || tick == 0);
      show_frame (&timeline, now + TICK / 2);
      if (tick > 1)
        g_assert_cmpfloat_with_epsilon (timeline.tick, tick - 0.5, 0.01);
    }
}

static void
test_nothing_is_drawn_across_a_seek (void)
{
  static const int ticks[] = { 500, 100, 4000 };
  g_auto (SkTimeline) timeline = sk_timeline_new (TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (ticks); i++)
    {
      g_assert_false (push (&timeline, ticks[i], i * SECOND));
      g_assert_cmpint (show_frame (&timeline, i * SECOND), ==, 1);
      g_assert_null (timeline.before);
      g_assert_cmpfloat (timeline.tick, ==, ticks[i]);
      g_assert_true (push (&timeline, ticks[i] + 1, i * SECOND + TICK));
    }
}

/* A match of Anti-Aircraft at the far end of a slow link. */
typedef struct
{
  SkReferee *referee;
  SkTimeline timeline;
  SkPrediction prediction;
  SkRandom random;
  GQueue moves;
  GQueue views;
  double largest_correction;
} Link;

static void
post (Link *link, GQueue *queue, JsonObject *message, gint64 now)
{
  json_object_set_int_member (message, "due",
                              now + sk_random_between (&link->random, 40, 60) * MILLISECOND);
  g_queue_push_tail (queue, message);
}

static JsonObject *
collect (GQueue *queue, gint64 now)
{
  return sk_json_get_int64 (g_queue_peek_head (queue), "due", G_MAXINT64) <= now
             ? g_queue_pop_head (queue)
             : NULL;
}

static void
receive_view (Link *link, JsonObject *json, gint64 now)
{
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (link->prediction.field);
  SkDecodedView *view = g_malloc0 (game->view_size);

  *view = sk_decoded_view_read (json, 1);
  g_assert_true (game->decode_view (link->prediction.field, json, view));
  sk_prediction_rebase (&link->prediction, sk_timeline_get_newest (&link->timeline), view);
  sk_timeline_push (&link->timeline, view, now);
  link->largest_correction = MAX (link->largest_correction, link->prediction.last_correction);
}

static void
send_buttons (Link *link, SkButtons buttons, int tick, gint64 now)
{
  JsonObject *move = json_object_new ();

  json_object_set_int_member (move, "buttons", buttons);
  json_object_set_int_member (move, "tick", tick);
  post (link, &link->moves, move, now);
}

/* Runs one tick of the host and one frame of the window, and returns where the gun is drawn. */
static double
run_frame (Link *link, int frame)
{
  gint64 now = frame * TICK;
  SkPose pose = { 0 };
  JsonObject *message;

  for (; (message = collect (&link->moves, now)) != NULL; json_object_unref (message))
    g_assert_true (sk_referee_move (link->referee, 0, message, NULL));
  sk_referee_tick (link->referee);
  if (frame % 2 == 0)
    post (link, &link->views, sk_referee_view (link->referee, 0), now);

  for (; (message = collect (&link->views, now)) != NULL; json_object_unref (message))
    receive_view (link, message, sk_json_get_int64 (message, "due", 0));
  if (sk_timeline_get_newest (&link->timeline) == NULL)
    return 0;

  show_frame (&link->timeline, now);
  sk_prediction_set_time (&link->prediction, &link->timeline, 100 * MILLISECOND, now);
  sk_prediction_get_pose (&link->prediction, sk_timeline_get_newest (&link->timeline), &pose);
  return pose.position.x;
}

static void
set_up_link (Link *link, gconstpointer data)
{
  SkSetup setup = sk_setup_new (&sk_anti_aircraft_game);

  link->referee = sk_referee_new (&setup);
  link->timeline = sk_timeline_new (FALSE);
  link->prediction.field = g_object_ref_sink (g_object_new (SK_TYPE_AIR_FIELD, NULL));
  for (int frame = 0; frame < 300; frame++)
    run_frame (link, frame);
}

static void
tear_down_link (Link *link, gconstpointer data)
{
  g_queue_clear_full (&link->moves, (GDestroyNotify) json_object_unref);
  g_queue_clear_full (&link->views, (GDestroyNotify) json_object_unref);
  g_object_unref (link->prediction.field);
  sk_timeline_clear (&link->timeline);
  sk_referee_free (link->referee);
}

static void
test_own_craft_answers_at_once (Link *link, gconstpointer data)
{
  double x = 480;

  for (int frame = 300; frame < 900; frame++)
    {
      static const SkButtons dance[] = { SK_BUTTON_LEFT, 0, SK_BUTTON_RIGHT, 0 };
      SkButtons buttons = dance[frame / 10 % G_N_ELEMENTS (dance)];
      gint64 pressed = (frame - 0.5) * TICK;
      double last_x = x;

      if (frame % 10 == 0)
        send_buttons (link, buttons,
                      sk_prediction_note_buttons (&link->prediction, buttons, pressed), pressed);
      x = run_frame (link, frame);
      if (buttons != SK_BUTTON_NONE)
        g_assert_cmpfloat ((x - last_x) * (buttons == SK_BUTTON_LEFT ? -1 : 1), >, 0);
    }
  g_assert_cmpfloat (link->largest_correction, <, 1e-6);
}

static void
test_corrections_are_smoothed (Link *link, gconstpointer data)
{
  double x = 480;

  /* The host never hears of this press, so the gun has to come back. */
  sk_prediction_note_buttons (&link->prediction, SK_BUTTON_LEFT, 299 * TICK);
  for (int frame = 300; frame < 400; frame++)
    {
      double last_x = x;

      if (frame == 304)
        sk_prediction_note_buttons (&link->prediction, SK_BUTTON_NONE, 303 * TICK);
      x = run_frame (link, frame);
      if (frame > 304)
        g_assert_cmpfloat (fabs (x - last_x), <, 4);
    }
  g_assert_cmpfloat (link->largest_correction, >=, 6);
  g_assert_cmpfloat_with_epsilon (x, 480, 0.01);
}

static void
test_local_lead_is_short (Link *link, gconstpointer data)
{
  SkTimeline *timeline = &link->timeline;
  g_autofree SkDecodedView *view =
      g_memdup2 (sk_timeline_get_newest (timeline),
                 SK_ACTION_FIELD_GET_CLASS (link->prediction.field)->view_size);
  gint64 now = 10 * SECOND;
  SkPose pose;

  sk_timeline_clear (timeline);
  *timeline = sk_timeline_new (TRUE);
  for (int i = 0; i < 60; i++, view->tick++, now += TICK)
    {
      sk_prediction_rebase (&link->prediction, NULL, view);
      sk_timeline_push (
          timeline, g_memdup2 (view, SK_ACTION_FIELD_GET_CLASS (link->prediction.field)->view_size),
          now);
      show_frame (timeline, now + TICK / 2);
      sk_prediction_set_time (&link->prediction, timeline, 0, now + TICK / 2);
    }
  g_assert_cmpfloat_with_epsilon (link->prediction.tick, timeline->tick + 1, 0.05);

  /* A key shows before the host has answered, and a host that stalls is not outrun. */
  sk_prediction_note_buttons (&link->prediction, SK_BUTTON_RIGHT, now - TICK / 4);
  sk_prediction_set_time (&link->prediction, timeline, 0, now + 2 * SECOND);
  g_assert_true (
      sk_prediction_get_pose (&link->prediction, sk_timeline_get_newest (timeline), &pose));
  g_assert_cmpfloat (pose.position.x, ==, 480 + 2 * 6);
}

void
timing_add_tests (void)
{
  static const Feed feeds[] = {
    { 30, 1, 1000, 1, 1.1 },    { 60, 1, 1000, 1, 1.1 },   { 120, 1, 1000, 1, 1.1 },
    { 144, 1, 1000, 1, 1.1 },   { 30, 2, 20000, 1, 3.3 },  { 60, 2, 20000, 1, 3.3 },
    { 120, 2, 20000, 1, 3.3 },  { 144, 2, 20000, 1, 3.3 }, { 60, 3, 1000, 4, 3.3 },
    { 60, 3, 1000, 0.25, 3.1 },
  };

  for (const Feed *feed = feeds; feed < feeds + G_N_ELEMENTS (feeds); feed++)
    {
      g_autofree char *path = g_strdup_printf ("/timeline/even-pace/%d-hz-every-%d-at-%d-percent",
                                               feed->frames_per_second, feed->ticks_per_view,
                                               (int) (100 * feed->speed));

      g_test_add_data_func (path, feed, test_even_pace);
    }
  g_test_add_func ("/timeline/stall", test_no_leap_after_a_stall);
  g_test_add_func ("/timeline/seek", test_nothing_is_drawn_across_a_seek);
  g_test_add ("/prediction/answers-at-once", Link, NULL, set_up_link,
              test_own_craft_answers_at_once, tear_down_link);
  g_test_add ("/prediction/local-lead-is-short", Link, NULL, set_up_link, test_local_lead_is_short,
              tear_down_link);
  g_test_add ("/prediction/corrections-are-smoothed", Link, NULL, set_up_link,
              test_corrections_are_smoothed, tear_down_link);
}
