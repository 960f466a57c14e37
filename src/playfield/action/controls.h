/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"
#include "playfield/action/keys.h"

/* Gathers keys, touches, the mouse and gamepads into the buttons of each player at a window.
 *
 * Signals:
 *   "changed" (int player, SkButtons buttons)   what that player now holds
 *   "pause" ()                                  the pause key went down
 *   "escape" ()                                 Escape went down
 *   "clicked" ()                                the area was clicked or touched
 */
#define SK_TYPE_CONTROLS (sk_controls_get_type ())
G_DECLARE_FINAL_TYPE (SkControls, sk_controls, SK, CONTROLS, GObject)

/* Listens to the keys of @field, and to touches and the mouse in its drawing @area. */
SkControls *sk_controls_new (SkActionField *field, GtkWidget *area);

/* Sets how many play here. With none, keys are left to the window. */
void sk_controls_set_n_players (SkControls *self, int n_players);

/* Lets go of everything. */
void sk_controls_release (SkControls *self);

/* Holds exactly @buttons for @player, on top of the rest. */
void sk_controls_hold (SkControls *self, int player, SkButtons buttons);

/* Takes a touch event of this @type at @point in the area. The area's own events end up here. */
void sk_controls_touch (SkControls *self, GdkEventType type, GdkEventSequence *sequence,
                        SkVector point);

/* Steers @seat towards the mouse, if that is in use. Call it for each @frame. */
void sk_controls_steer (SkControls *self, const SkActionFrame *frame, int seat);

/* Whether the on-screen controls are in use. */
gboolean sk_controls_uses_touch (SkControls *self);

/* Draws the on-screen controls, if they are in use. */
void sk_controls_draw (SkControls *self, SkDrawing *drawing);
