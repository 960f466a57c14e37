/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/decoded-view.h"
#include "playfield/canvas/effects.h"
#include "playfield/playfield.h"

/* All that is needed to draw one picture. */
typedef struct
{
  /* Draw what is in @after, at its place @blend of the way from where it was in @before. They may
   * be one view, and are never NULL. */
  const SkDecodedView *before;
  const SkDecodedView *after;
  double blend;
  /* The same moment in ticks. */
  double tick;
  /* Seconds of animation since the match began. They run in a countdown, but not in a pause. */
  double time;
  /* Draw the craft of each seat that is predicted at its pose, which is ahead of @after: it is at
   * @predicted_tick. That is for the players at this window, by a round trip on the LAN and by
   * about a tick in a local match. With no such seat, @predicted_tick is @tick. */
  gboolean is_predicted[SK_MAX_SEATS];
  SkPose poses[SK_MAX_SEATS];
  double predicted_tick;
  /* What the seats at this window hold right now, for a flame that answers at once. */
  SkButtons held[SK_MAX_SEATS];
  int width;
  int height;
  /* Device pixels to one of those. It may be a fraction. */
  double scale;
} SkActionFrame;

typedef enum
{
  SK_STATUS_START,
  SK_STATUS_CENTER,
  SK_STATUS_END,
  SK_N_STATUSES,
} SkStatus;

/* The base of the real-time games' widgets: a drawing area over a status bar. It turns keys,
 * touches and the pointer into buttons and views into smooth frames, shows the countdown and the
 * pause, and calls sk_playfield_finish(). With several seats at one window it reads the views of
 * the first alone, so those must hold what all need.
 *
 * A subclass that overrides SkPlayfield's begin() or reseat() chains up. It leaves show_view()
 * alone. */
#define SK_TYPE_ACTION_FIELD (sk_action_field_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkActionField, sk_action_field, SK, ACTION_FIELD, SkPlayfield)

struct _SkActionFieldClass
{
  SkPlayfieldClass parent_class;

  /* The size of the struct that begins with SkDecodedView. */
  gsize view_size;
  /* The buttons that the game uses, each of which gets an on-screen control. */
  SkButtons buttons;
  /* A prediction that was wrong by more than this is put right at once, as after a respawn. */
  double snap_distance;

  /* Decodes @json into the rest of @view, which is all zeroes. FALSE drops the view. */
  gboolean (*decode_view) (SkActionField *self, JsonObject *json, SkDecodedView *view);
  /* The picture has come to @view: start effects and sounds for what happened since @previous,
   * and fill the status bar. Called once for each view, in order; the tick may be the same.
   * @previous is NULL at the start, and after a seek or a long gap. */
  void (*enter_view) (SkActionField *self, const SkDecodedView *previous,
                      const SkDecodedView *view);
  /* @seconds have passed since the last frame: move the camera, trail smoke. Optional. */
  void (*advance) (SkActionField *self, const SkActionFrame *frame, double seconds);
  /* Draws the whole area, and the effects with it. Changes nothing. */
  void (*draw) (SkActionField *self, SkDrawing *drawing, const SkActionFrame *frame);
  /* Moves a copy of the craft of @seat in @view by one tick for each of @inputs (there may be
   * none), with the rules' own code, and sets @pose. FALSE if it has no craft. Optional. */
  gboolean (*predict) (SkActionField *self, const SkDecodedView *view, int seat,
                       const SkInput *inputs, int n_inputs, SkPose *pose);
  /* The direction buttons that take the craft of @seat towards @point, in pixels. With this, a
   * click in the field steers by the mouse until the next key; its buttons are fire and special.
   * Optional. */
  SkButtons (*steer) (SkActionField *self, const SkActionFrame *frame, int seat, SkVector point);
  /* In the placing phase, the player at @seat pressed @button. With this, the keyboard stays with
   * the field, so that two players can choose at once; Tab still reaches the page. Optional. */
  void (*choose) (SkActionField *self, int seat, SkButtons button);
  /* Escape was pressed in play: close what is open, such as a map. If this returns FALSE because
   * nothing is, the game pauses. Optional. */
  gboolean (*dismiss) (SkActionField *self);
};

/* For a game: its effects. They are advanced and reset for it; it draws them. */
SkEffects *sk_action_field_get_effects (SkActionField *self);

/* For a game: sets one of the status bar's plain texts, or hides it if @text is NULL. This costs
 * nothing if the text is the same. At 320 pixels there is room for about 30 letters in all. */
void sk_action_field_set_status (SkActionField *self, SkStatus which, const char *text);

/* For a game: sets what a screen reader says of the picture, such as the scores. Likewise, this
 * costs nothing if @text is the same. */
void sk_action_field_set_description (SkActionField *self, const char *text);

/* For a game: keeps banners and the countdown off this many pixels at the top of the picture, where
 * its scoreboard is. This costs nothing if @height is the same. */
void sk_action_field_reserve_top (SkActionField *self, int height);

/* For a game: shows @page over the picture in the placing phase. */
void sk_action_field_set_placing_page (SkActionField *self, GtkWidget *page);

/* For a game: lays @widget over the picture, under the countdown and the pause. */
void sk_action_field_add_overlay (SkActionField *self, GtkWidget *widget);

/* For a game: keeps announcements clear of this much of the top, where it has a scoreboard. */
void sk_action_field_set_headroom (SkActionField *self, int height);

/* For a game: shows @title, and @detail if given, across the picture for two seconds, and has a
 * screen reader speak them. */
void sk_action_field_announce (SkActionField *self, const char *title, const char *detail);

/* For a game: whether the on-screen controls cover the bottom corners of the picture. */
gboolean sk_action_field_shows_touch_controls (SkActionField *self);

/* For a game: while @is_still, frames pass without drawing the picture again. */
void sk_action_field_set_still (SkActionField *self, gboolean is_still);

/* For a game whose world wraps: its size, so that a prediction may cross the seam. */
void sk_action_field_set_wrap (SkActionField *self, SkVector size);

/* The view that came last, or NULL. It lasts until the next view. */
const SkDecodedView *sk_action_field_get_newest_view (SkActionField *self);

/* What is on screen, or NULL before the first view. It lasts until the next view or frame. */
const SkActionFrame *sk_action_field_get_frame (SkActionField *self);

/* How far the last view moved the first predicted craft, before smoothing. For measurements. */
double sk_action_field_get_correction (SkActionField *self);

/* Says that views come at @speed times the usual 60 ticks a second, as in a replay. */
void sk_action_field_set_speed (SkActionField *self, double speed);

/* Holds the picture on the newest view, as when a replay is paused, or lets it move again. */
void sk_action_field_set_frozen (SkActionField *self, gboolean is_frozen);

/* Enters every view that waits, so that the next picture is exactly the newest. */
void sk_action_field_catch_up (SkActionField *self);

/* Moves effects and animations on by @seconds, without the frame clock. For measurements. */
void sk_action_field_animate (SkActionField *self, double seconds);

/* Holds exactly @buttons on the @gamepad with that number, for the seat that it plays. */
void sk_action_field_hold_buttons (SkActionField *self, int gamepad, SkButtons buttons);

/* Does what the pause key does. */
void sk_action_field_toggle_pause (SkActionField *self);
