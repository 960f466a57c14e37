/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/action-field.h"

#include "playfield/action/controls.h"
#include "playfield/action/interpolator.h"
#include "playfield/action/notices.h"
#include "playfield/action/pause-card.h"
#include "playfield/action/status-bar.h"
#include "playfield/canvas/canvas.h"
#include "playfield/compat.h"
#include "playfield/gamepad/gamepad.h"
#include "playfield/sound/sound.h"
#include "protocol/match.h"

/* Long enough to see the last explosion, and to stop hammering the key that is also Play Again. */
#define FINISH_MILLISECONDS 1400

/* The most that effects move in one frame, so that they do not leap after a stall. */
#define LONGEST_FRAME 0.1

typedef struct
{
  GtkWidget *area;
  SkNotices *notices;
  SkPauseCard *pause_card;
  AdwBin *placing_page;
  SkStatusBar *status_bar;

  SkControls *controls;
  SkEffects *effects;
  SkInterpolator interpolator;
  char *description;

  guint ticker;
  guint finisher;
  gboolean has_ended;
  gboolean is_still;
  gboolean is_frozen;
  gint64 last_frame_time;
  gint64 last_view_time;
  /* How far the frame clock, which is smoothed, runs behind the clock that views are timed by. */
  gint64 clock_skew;
} SkActionFieldPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SkActionField, sk_action_field, SK_TYPE_PLAYFIELD)

static SkActionFieldPrivate *
get_private (SkActionField *self)
{
  return sk_action_field_get_instance_private (self);
}

static const SkSeating *
get_seating (SkActionField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

static gboolean
is_in_phase (SkActionField *self, SkPhase phase)
{
  const SkDecodedView *newest = sk_action_field_get_newest_view (self);

  return newest != NULL && newest->phase == phase;
}

/* Pausing */

static gboolean
wants_pause (SkActionField *self)
{
  int seat = sk_seating_get_own_seat (get_seating (self));

  return seat != SK_NO_SEAT && is_in_phase (self, SK_PHASE_PLAYING)
         && sk_action_field_get_newest_view (self)->wants_pause[seat];
}

static void
ask_pause (SkActionField *self, gboolean wanted)
{
  for (int seat = 0; seat < SK_MAX_SEATS && is_in_phase (self, SK_PHASE_PLAYING); seat++)
    if (get_seating (self)->is_here[seat])
      {
        g_autoptr (JsonObject) message = sk_request_pause (wanted);

        sk_playfield_send (SK_PLAYFIELD (self), seat, message);
      }
}

void
sk_action_field_toggle_pause (SkActionField *self)
{
  ask_pause (self, !wants_pause (self));
}

static void
on_escape (SkActionField *self)
{
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self);
  const SkDecodedView *newest = sk_action_field_get_newest_view (self);
  gboolean is_running = newest != NULL && sk_decoded_view_is_running (newest);

  if (!is_running || game->dismiss == NULL || !game->dismiss (self))
    sk_action_field_toggle_pause (self);
}

static void
activate_pause (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sk_action_field_toggle_pause (SK_ACTION_FIELD (widget));
  gtk_widget_grab_focus (widget);
}

static void
sk_action_field_interrupt (SkPlayfield *playfield)
{
  SkActionField *self = SK_ACTION_FIELD (playfield);

  sk_controls_release (get_private (self)->controls);
  if (get_seating (self)->is_local)
    ask_pause (self, TRUE);
}

static void
on_window_active_changed (SkPlayfield *self, GParamSpec *property, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    sk_action_field_interrupt (self);
}

/* Input */

static void
on_buttons_changed (SkActionField *self, int seat, SkButtons buttons)
{
  SkActionFieldPrivate *priv = get_private (self);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self);
  SkButtons pressed = buttons & ~priv->interpolator.frame.held[seat];
  g_autoptr (JsonObject) move = NULL;
  int tick = 0;

  priv->interpolator.frame.held[seat] = buttons;
  if (priv->interpolator.predicts[seat])
    tick = sk_prediction_note_buttons (&priv->interpolator.predictions[seat], buttons,
                                       g_get_monotonic_time ());
  /* A local host takes it at its next step, and a date could only hold it up. */
  move = sk_request_buttons (buttons, get_seating (self)->is_local ? 0 : tick);
  sk_playfield_send (SK_PLAYFIELD (self), seat, move);

  if (game->choose != NULL && is_in_phase (self, SK_PHASE_PLACING))
    for (SkButtons button = SK_BUTTON_UP; button <= SK_BUTTON_SPECIAL; button <<= 1)
      if (pressed & button)
        game->choose (self, seat, button);
}

static void
on_clicked (SkActionField *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (wants_pause (self) && sk_action_field_get_newest_view (self)->paused)
    ask_pause (self, FALSE);
}

static gboolean
sk_action_field_grab_focus (GtkWidget *widget)
{
  SkActionFieldPrivate *priv = get_private (SK_ACTION_FIELD (widget));
  GtkWidget *page = GTK_WIDGET (priv->placing_page);

  if (gtk_widget_get_visible (page) && SK_ACTION_FIELD_GET_CLASS (widget)->choose == NULL
      && gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD))
    return TRUE;
  return gtk_widget_grab_focus (priv->area);
}

/* Frames */

static void
show_link (SkActionField *self, gint64 now)
{
  SkActionFieldPrivate *priv = get_private (self);
  gboolean expects_views = sk_decoded_view_is_running (priv->interpolator.frame.after);

  sk_status_bar_set_link (priv->status_bar, sk_playfield_get_round_trip (SK_PLAYFIELD (self)),
                          expects_views ? now - priv->last_view_time : 0,
                          sk_playfield_has_poor_link (SK_PLAYFIELD (self)));
}

/* Returns whether there is more to animate. */
static gboolean
advance (SkActionField *self, gint64 now, double seconds)
{
  SkActionFieldPrivate *priv = get_private (self);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self);
  gboolean has_effects = sk_effects_advance (priv->effects, seconds);
  gboolean has_notice = sk_notices_advance (priv->notices, seconds);

  sk_interpolator_advance (&priv->interpolator, now, seconds);
  if (!get_seating (self)->is_local)
    show_link (self, now);
  sk_controls_steer (priv->controls, &priv->interpolator.frame);
  if (game->advance != NULL && (!priv->has_ended || priv->finisher != 0))
    game->advance (self, &priv->interpolator.frame, seconds);

  return !priv->has_ended || priv->finisher != 0 || has_effects || has_notice;
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SkActionField *self = SK_ACTION_FIELD (widget);
  SkActionFieldPrivate *priv = get_private (self);
  gint64 time = gdk_frame_clock_get_frame_time (clock);
  double seconds = priv->last_frame_time > 0 ? (time - priv->last_frame_time) / 1e6 : 0;

  priv->last_frame_time = time;
  priv->clock_skew += (g_get_monotonic_time () - time - priv->clock_skew) / 32;
  if (!priv->is_still)
    gtk_widget_queue_draw (priv->area);
  if (advance (self, time + priv->clock_skew,
               CLAMP (seconds, 0, LONGEST_FRAME) * priv->interpolator.timeline.speed))
    return G_SOURCE_CONTINUE;

  priv->ticker = 0;
  return G_SOURCE_REMOVE;
}

/* Frames are asked for only while something can move and be seen. */
static void
update_ticker (SkActionField *self)
{
  SkActionFieldPrivate *priv = get_private (self);
  const SkDecodedView *newest = sk_action_field_get_newest_view (self);
  gboolean wanted = gtk_widget_get_mapped (GTK_WIDGET (self)) && !priv->is_frozen && newest != NULL
                    && newest->phase != SK_PHASE_PLACING
                    && (!newest->paused || newest->phase == SK_PHASE_OVER);

  if (wanted && priv->ticker == 0)
    {
      priv->last_frame_time = 0;
      priv->ticker = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
    }
  else if (!wanted && priv->ticker != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), priv->ticker);
      priv->ticker = 0;
    }
}

static void
draw_game (SkActionField *self, SkDrawing *drawing)
{
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self);
  SkActionFrame frame = *sk_interpolator_fit_frame (&get_private (self)->interpolator);

  frame.width = sk_drawing_get_width (drawing);
  frame.height = sk_drawing_get_height (drawing);
  frame.scale = sk_drawing_get_scale (drawing);
  sk_draw_save (drawing);
  game->draw (self, drawing, &frame);
  sk_draw_restore (drawing);
}

static void
draw (SkDrawing *drawing, gpointer user_data)
{
  SkActionField *self = user_data;
  SkActionFieldPrivate *priv = get_private (self);

  if (priv->interpolator.timeline.after == NULL)
    return;

  draw_game (self, drawing);
  if (is_in_phase (self, SK_PHASE_PLAYING) && priv->interpolator.frame.after->paused)
    sk_draw_fill (drawing, 0x0e121e, 0.4);
  else if (is_in_phase (self, SK_PHASE_PLAYING))
    sk_controls_draw (priv->controls, drawing);
}

/* Views */

static void
finish (gpointer user_data)
{
  SkActionField *self = user_data;

  get_private (self)->finisher = 0;
  sk_controls_set_seating (get_private (self)->controls, NULL);
  sk_playfield_finish (SK_PLAYFIELD (self));
}

static void
show_placing_page (SkActionField *self, gboolean shown)
{
  SkActionFieldPrivate *priv = get_private (self);
  GtkWidget *page = GTK_WIDGET (priv->placing_page);
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (gtk_widget_get_visible (page) == shown)
    return;

  /* First, or the focus would leave the field with the page that has it. */
  if (has_focus)
    gtk_widget_grab_focus (priv->area);
  gtk_widget_set_visible (page, shown);
  if (has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
can_pause (const SkSeating *seating)
{
  return sk_seating_count_here (seating) > 0 && (seating->is_local || !seating->is_in_cup);
}

/* What does not wait for the picture to come to @view. */
static void
show_state (SkActionField *self, const SkDecodedView *view)
{
  SkActionFieldPrivate *priv = get_private (self);
  gboolean is_over = view->phase == SK_PHASE_OVER;

  sk_notices_show_view (priv->notices, view, get_seating (self));
  sk_pause_card_show_view (priv->pause_card, view, get_seating (self));
  sk_status_bar_set_pause (priv->status_bar,
                           view->phase == SK_PHASE_PLAYING && can_pause (get_seating (self)),
                           wants_pause (self));
  show_placing_page (self, view->phase == SK_PHASE_PLACING);

  if (is_over && !priv->has_ended)
    priv->finisher = g_timeout_add_once (FINISH_MILLISECONDS, finish, self);
  else if (!is_over)
    g_clear_handle_id (&priv->finisher, g_source_remove);
  priv->has_ended = is_over;
}

static void
add_view (SkActionField *self, SkDecodedView *view)
{
  SkActionFieldPrivate *priv = get_private (self);

  priv->last_view_time = g_get_monotonic_time ();
  if (!sk_interpolator_push (&priv->interpolator, view, priv->last_view_time))
    sk_effects_reset (priv->effects);

  show_state (self, view);
  update_ticker (self);
  if (priv->ticker != 0)
    sk_interpolator_update (&priv->interpolator);
  else
    sk_action_field_catch_up (self);
}

static void
sk_action_field_show_view (SkPlayfield *playfield, int seat, JsonObject *json)
{
  SkActionField *self = SK_ACTION_FIELD (playfield);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self);
  g_autofree SkDecodedView *view = NULL;

  if (seat != sk_seating_get_own_seat (get_seating (self)))
    return;

  view = g_malloc0 (game->view_size);
  *view = sk_decoded_view_read (json, get_seating (self)->setup.n_seats);
  if (game->decode_view (self, json, view))
    add_view (self, g_steal_pointer (&view));
}

static void
sk_action_field_begin (SkPlayfield *playfield)
{
  SkActionField *self = SK_ACTION_FIELD (playfield);
  SkActionFieldPrivate *priv = get_private (self);
  const SkSeating *seating = get_seating (self);

  g_clear_handle_id (&priv->finisher, g_source_remove);
  priv->has_ended = FALSE;
  sk_interpolator_begin (&priv->interpolator, seating);
  sk_effects_reset (priv->effects);
  sk_notices_reset (priv->notices);
  sk_pause_card_hide (priv->pause_card);
  sk_status_bar_set_link (priv->status_bar, 0, 0, FALSE);
  sk_controls_set_seating (priv->controls, NULL);
  sk_controls_set_seating (priv->controls, seating);
  sk_sound_prepare ();
  update_ticker (self);
}

static void
sk_action_field_reseat (SkPlayfield *playfield)
{
  SkActionField *self = SK_ACTION_FIELD (playfield);
  SkActionFieldPrivate *priv = get_private (self);

  sk_interpolator_reseat (&priv->interpolator, get_seating (self));
  if (!priv->has_ended)
    sk_controls_set_seating (priv->controls, get_seating (self));
  gtk_widget_queue_draw (priv->area);
}

/* The widget */

static void
sk_action_field_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_action_field_parent_class)->map (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (on_window_active_changed), widget);
  update_ticker (SK_ACTION_FIELD (widget));
}

static void
sk_action_field_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_window_active_changed,
                                        widget);
  GTK_WIDGET_CLASS (sk_action_field_parent_class)->unmap (widget);
  update_ticker (SK_ACTION_FIELD (widget));
}

static void
sk_action_field_dispose (GObject *object)
{
  SkActionFieldPrivate *priv = get_private (SK_ACTION_FIELD (object));

  g_clear_handle_id (&priv->finisher, g_source_remove);
  g_clear_object (&priv->controls);
  G_OBJECT_CLASS (sk_action_field_parent_class)->dispose (object);
}

static void
sk_action_field_finalize (GObject *object)
{
  SkActionFieldPrivate *priv = get_private (SK_ACTION_FIELD (object));

  sk_interpolator_clear (&priv->interpolator);
  sk_effects_free (priv->effects);
  g_free (priv->description);
  G_OBJECT_CLASS (sk_action_field_parent_class)->finalize (object);
}

static void
sk_action_field_class_init (SkActionFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SkPlayfieldClass *playfield_class = SK_PLAYFIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_action_field_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_action_field_finalize;
  widget_class->map = sk_action_field_map;
  widget_class->unmap = sk_action_field_unmap;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_action_field_grab_focus;
  playfield_class->begin = sk_action_field_begin;
  playfield_class->reseat = sk_action_field_reseat;
  playfield_class->show_view = sk_action_field_show_view;
  playfield_class->interrupt = sk_action_field_interrupt;

  g_type_ensure (SK_TYPE_CANVAS);
  g_type_ensure (SK_TYPE_NOTICES);
  g_type_ensure (SK_TYPE_PAUSE_CARD);
  g_type_ensure (SK_TYPE_STATUS_BAR);
  gtk_widget_class_install_action (widget_class, "field.pause", NULL, activate_pause);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/action/action-field.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SkActionField, area);
  gtk_widget_class_bind_template_child_private (widget_class, SkActionField, notices);
  gtk_widget_class_bind_template_child_private (widget_class, SkActionField, pause_card);
  gtk_widget_class_bind_template_child_private (widget_class, SkActionField, placing_page);
  gtk_widget_class_bind_template_child_private (widget_class, SkActionField, status_bar);
}

static void
sk_action_field_init (SkActionField *self)
{
  SkActionFieldPrivate *priv = get_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  sk_canvas_set_draw_func (SK_CANVAS (priv->area), draw, self);
  sk_notices_set_speaker (priv->notices, priv->area);
  sk_pause_card_set_area (priv->pause_card, priv->area);
  priv->effects = sk_effects_new ();
  priv->interpolator = sk_interpolator_new (self, priv->area);

  priv->controls = sk_controls_new (self, priv->area);
  g_signal_connect_swapped (priv->controls, "changed", G_CALLBACK (on_buttons_changed), self);
  g_signal_connect_swapped (priv->controls, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (priv->pause_card, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (priv->controls, "escape", G_CALLBACK (on_escape), self);
  g_signal_connect_swapped (priv->controls, "pause", G_CALLBACK (sk_action_field_toggle_pause),
                            self);
}

SkEffects *
sk_action_field_get_effects (SkActionField *self)
{
  return get_private (self)->effects;
}

void
sk_action_field_set_status (SkActionField *self, SkStatus which, const char *text)
{
  sk_status_bar_set_text (get_private (self)->status_bar, which, text);
}

void
sk_action_field_set_description (SkActionField *self, const char *text)
{
  SkActionFieldPrivate *priv = get_private (self);

  if (g_strcmp0 (priv->description, text) == 0)
    return;

  g_free (priv->description);
  priv->description = g_strdup (text);
  sk_compat_set_description (GTK_WIDGET (priv->area), text);
}

void
sk_action_field_reserve_top (SkActionField *self, int height)
{
  GtkWidget *notices = GTK_WIDGET (get_private (self)->notices);

  if (gtk_widget_get_margin_top (notices) != height)
    gtk_widget_set_margin_top (notices, height);
}

void
sk_action_field_set_placing_page (SkActionField *self, GtkWidget *page)
{
  adw_bin_set_child (get_private (self)->placing_page, page);
}

void
sk_action_field_add_overlay (SkActionField *self, GtkWidget *widget)
{
  GtkWidget *area = get_private (self)->area;
  GtkWidget *overlay = gtk_widget_get_parent (area);

  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), widget);
  gtk_widget_insert_after (widget, overlay, area);
}

void
sk_action_field_set_headroom (SkActionField *self, int height)
{
  sk_notices_set_headroom (get_private (self)->notices, height);
}

void
sk_action_field_announce (SkActionField *self, const char *title, const char *detail)
{
  sk_notices_announce (get_private (self)->notices, title, detail);
}

gboolean
sk_action_field_shows_touch_controls (SkActionField *self)
{
  return sk_controls_uses_touch (get_private (self)->controls);
}

void
sk_action_field_set_still (SkActionField *self, gboolean is_still)
{
  get_private (self)->is_still = is_still;
}

void
sk_action_field_set_wrap (SkActionField *self, SkVector size)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    get_private (self)->interpolator.predictions[seat].wrap = size;
}

const SkDecodedView *
sk_action_field_get_newest_view (SkActionField *self)
{
  return sk_timeline_get_newest (&get_private (self)->interpolator.timeline);
}

const SkActionFrame *
sk_action_field_get_frame (SkActionField *self)
{
  const SkActionFrame *frame = &get_private (self)->interpolator.frame;

  return frame->after != NULL ? frame : NULL;
}

double
sk_action_field_get_correction (SkActionField *self)
{
  int seat = sk_seating_get_own_seat (get_seating (self));

  return seat != SK_NO_SEAT ? get_private (self)->interpolator.predictions[seat].last_correction
                            : 0;
}

void
sk_action_field_set_frozen (SkActionField *self, gboolean is_frozen)
{
  get_private (self)->is_frozen = is_frozen;
  update_ticker (self);
  if (is_frozen)
    sk_action_field_catch_up (self);
}

void
sk_action_field_set_speed (SkActionField *self, double speed)
{
  g_return_if_fail (speed > 0);

  sk_timeline_set_speed (&get_private (self)->interpolator.timeline, speed);
}

void
sk_action_field_catch_up (SkActionField *self)
{
  SkActionFieldPrivate *priv = get_private (self);

  if (sk_action_field_get_newest_view (self) == NULL)
    return;

  sk_interpolator_catch_up (&priv->interpolator);
  gtk_widget_queue_draw (priv->area);
}

void
sk_action_field_animate (SkActionField *self, double seconds)
{
  SkActionFieldPrivate *priv = get_private (self);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (self);

  sk_effects_advance (priv->effects, seconds);
  sk_notices_advance (priv->notices, seconds);
  priv->interpolator.frame.time += seconds;
  if (game->advance != NULL)
    game->advance (self, &priv->interpolator.frame, seconds);
}

void
sk_action_field_hold_buttons (SkActionField *self, int gamepad, SkButtons buttons)
{
  g_return_if_fail (gamepad >= 0 && gamepad < SK_N_GAMEPADS);

  sk_controls_hold (get_private (self)->controls, gamepad, buttons & SK_BUTTON_ALL);
}
