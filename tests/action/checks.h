/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/action-field.h"
#include "playfield/action/keys.h"
#include "support/frames.h"
#include "support/stage.h"

/* What the tests of all real-time games share. */

/* Presses or releases @key, through the playfield's own key controller. */
void check_key (Stage *stage, const SkKey *key, gboolean down);

/* Makes @n_ticks steps, and brings the picture to the last of them. */
void check_play (Stage *stage, int n_ticks);

/* Makes one step, and lets the effects and animations move on by as long. */
void check_pass_frame (Stage *stage);

/* Fails unless two colours are far apart with full colour vision, protanopia and deuteranopia. */
void check_colors_differ (SkColor first, SkColor second);

/* Has the game draw its newest view at this size, without waiting for the window. */
cairo_surface_t *check_draw (Stage *stage, int width, int height, int scale_factor);

/* Shows and draws many damaged copies of the current view: members missing or of another type,
 * packed bytes cut short or changed. A crash, a warning or a broken cairo context fails. */
void check_wrong_views (Stage *stage);

/* Fails unless the playfield fits 320 by 480, and paints every pixel of narrow, wide and dense
 * screens. */
void check_screens (Stage *stage);

/* Fails unless the light lettering in @area of a picture of 1600 by 900 covers more than 1.5 times
 * as much once the user asks for text at 200%. */
void check_text_grows (Stage *stage, GdkRectangle area);

/* Plays on for two seconds of the game's time. Fails unless a GPU would be sent under 2% of the
 * pixels in nine frames of ten, and shows what cairo does before and after. See support/frames.h.
 */
void check_gpu_frames (Stage *stage, const char *name);

/* Gives the key controller of @widget the key with this hardware @code. Returns whether it took it.
 */
gboolean check_send_key (GtkWidget *widget, guint code, gboolean down);

/* Presses and releases Escape, and hands the referee what that sent. */
void check_tap_escape (Stage *stage);

/* Presses the key with this hardware @code. Returns whether the playfield took it. */
gboolean check_press (Stage *stage, guint code, guint keyval, GdkModifierType state);

/* The first visible label in @widget that contains @text, or NULL. */
GtkWidget *check_find_text (GtkWidget *widget, const char *text);

/* Whether a visible label in @widget contains @text. */
gboolean check_shows_text (GtkWidget *widget, const char *text);

/* One pixel of an image, as 0xAARRGGBB. */
guint32 check_get_pixel (cairo_surface_t *picture, int x, int y);
