/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/navigator.h"

/* The one window: a header bar, banners, a stack of pages and the sidebar. It knows no page by
 * name, apart from the match's, which may fill the screen. */
#define SK_TYPE_WINDOW (sk_window_get_type ())
G_DECLARE_FINAL_TYPE (SkWindow, sk_window, SK, WINDOW, AdwApplicationWindow)

/* A window on the lobby. Closing it shuts @sessions down. */
SkWindow *sk_window_new (GtkApplication *application, SkSessionManager *sessions);

SkNavigator *sk_window_get_navigator (SkWindow *self);
