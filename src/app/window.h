/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/launch.h"
#include "store/store.h"

/* The one window: a header bar, one page at a time, and the sidebar. Its pages ask for things
 * through the "win." actions, which docs/architecture.md lists. */
#define SK_TYPE_WINDOW (sk_window_get_type ())
G_DECLARE_FINAL_TYPE (SkWindow, sk_window, SK, WINDOW, AdwApplicationWindow)

/* A window that does what @launch asks. @launch must outlive it. */
SkWindow *sk_window_new (GtkApplication *application, const SkLaunch *launch, SkStore *store);
