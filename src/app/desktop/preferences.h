/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <adwaita.h>

/* The name, the style, the sound and the keys. Each change is kept and takes effect at once. */
#define SK_TYPE_PREFERENCES (sk_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SkPreferences, sk_preferences, SK, PREFERENCES, GtkBox)

/* Opens them in a window over @parent. */
void sk_preferences_show (GtkWindow *parent, SkSessionManager *sessions);

/* Gives the app the style that is chosen, now and whenever that changes. */
void sk_preferences_follow_style (void);
