/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "playfield/action/decoded-view.h"

#include <adwaita.h>

/* The words that stand over a real-time game: the countdown, who asks for a pause, and the
 * game's own announcements. Clicks go through it. */
#define SK_TYPE_NOTICES (sk_notices_get_type ())
G_DECLARE_FINAL_TYPE (SkNotices, sk_notices, SK, NOTICES, AdwBin)

/* Sets the widget with the keyboard, through which a screen reader hears the notices. */
void sk_notices_set_speaker (SkNotices *self, GtkWidget *speaker);

/* Keeps announcements below this much of the top. */
void sk_notices_set_headroom (SkNotices *self, int height);

/* Shows what @view calls for, and sounds the countdown. */
void sk_notices_show_view (SkNotices *self, const SkDecodedView *view, const SkSeating *seating);

/* Shows @title, and @detail if given, for two seconds of play. */
void sk_notices_announce (SkNotices *self, const char *title, const char *detail);

/* Lets @seconds of play pass. Returns whether an announcement is still up. */
gboolean sk_notices_advance (SkNotices *self, double seconds);

/* Hides everything. */
void sk_notices_reset (SkNotices *self);

/* Adds the style sheet of this folder's widgets to the display, the first time it is called. */
void sk_action_load_style (void);
