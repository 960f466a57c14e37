/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <adwaita.h>

/* The party's big screen: a window that is no player, and needs nobody to work it. */
#define SK_TYPE_SCREEN_WINDOW (sk_screen_window_get_type ())
G_DECLARE_FINAL_TYPE (SkScreenWindow, sk_screen_window, SK, SCREEN_WINDOW, AdwApplicationWindow)

/* A screen for the party that @sessions host or are at, or else for the one at @address. That and
 * @password may be NULL. */
SkScreenWindow *sk_screen_window_new (GtkApplication *application, SkSessionManager *sessions,
                                      const char *address, const char *password);

/* Fills a monitor that @other is not on, if there is one. */
void sk_screen_window_place_beside (SkScreenWindow *self, GtkWindow *other);
