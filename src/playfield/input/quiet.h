/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keeps someone who is still hammering fire from skipping a result. Once armed, it swallows the
 * play keys and buttons of each set of keys and each gamepad until that one has been let go for
 * SK_QUIET_MILLISECONDS. The pointer, Tab and the window's shortcuts work throughout.
 *
 * Properties: "quiet", which is FALSE from arming until no device is held back any more. */
#define SK_TYPE_QUIET_GUARD (sk_quiet_guard_get_type ())
G_DECLARE_FINAL_TYPE (SkQuietGuard, sk_quiet_guard, SK, QUIET_GUARD, GObject)

#define SK_QUIET_MILLISECONDS 700

/* A guard for @page, which holds both the game and its result. */
SkQuietGuard *sk_quiet_guard_new (GtkWidget *page);

/* Holds every device back. Call it when a result appears. */
void sk_quiet_guard_arm (SkQuietGuard *self);

/* Lets every device through at once. Call it when the next match begins. */
void sk_quiet_guard_disarm (SkQuietGuard *self);

/* The property "quiet". */
gboolean sk_quiet_guard_is_quiet (SkQuietGuard *self);
