/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"
#include "playfield/action/keys.h"

/* Gathers keys, touches, the mouse and gamepads into the buttons of each seat at a window.
 *
 * Signals:
 *   "changed" (int seat, SkButtons buttons)     what that seat now holds
 *   "pause" ()                                  the pause key went down
 *   "escape" ()                                 Escape went down
 *   "clicked" ()                                the area was clicked or touched
 */
#define SK_TYPE_CONTROLS (sk_controls_get_type ())
G_DECLARE_FINAL_TYPE (SkControls, sk_controls, SK, CONTROLS, GObject)

/* Listens to the keys of @field, and to touches and the mouse in its drawing @area. */
SkControls *sk_controls_new (SkActionField *field, GtkWidget *area);

/* Sets who plays here with what, and says afresh what each holds. @seating must outlast @self. If
 * it is NULL or has no seat here, keys are left to the window. */
void sk_controls_set_seating (SkControls *self, const SkSeating *seating);

/* Lets go of everything. */
void sk_controls_release (SkControls *self);

/* Holds exactly @buttons on the @gamepad with that number. */
void sk_controls_hold (SkControls *self, int gamepad, SkButtons buttons);

/* Takes a touch event of this @type at @point in the area. The area's own events end up here. */
void sk_controls_touch (SkControls *self, GdkEventType type, GdkEventSequence *sequence,
                        SkVector point);

/* Steers the first seat at the keys towards the mouse, if that is in use. Call it for each @frame.
 */
void sk_controls_steer (SkControls *self, const SkActionFrame *frame);

/* Whether the on-screen controls are in use. */
gboolean sk_controls_uses_touch (SkControls *self);

/* Draws the on-screen controls, if they are in use. */
void sk_controls_draw (SkControls *self, SkDrawing *drawing);
