/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* All windows share one speaker. One that is not to be heard sets this around its work, and
 * meanwhile no sound starts. For the main thread. */
void sk_hush_set (gboolean is_hushed);
gboolean sk_hush_get (void);

/* Like g_timeout_add_once(), for a @function that may make a sound. That is as hushed as this
 * call is. */
guint sk_hush_add_timeout (guint milliseconds, GSourceOnceFunc function, gpointer user_data);
