/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The server's events, the newest on top, with a filter by kind and by text. */
#define SK_TYPE_LOG_VIEW (sk_log_view_get_type ())
G_DECLARE_FINAL_TYPE (SkLogView, sk_log_view, SK, LOG_VIEW, AdwBin)

/* Shows @log, a list of SkLogLine. */
void sk_log_view_set_log (SkLogView *self, GListModel *log);
