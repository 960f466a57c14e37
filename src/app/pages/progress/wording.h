/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The words for medals, the daily challenge and statistics. All are translated, plain text. */

/* The day of @time, in seconds since 1970. Empty if no calendar holds it. */
char *sk_progress_format_date (gint64 time);

/* Such as "3 of 32 medals". */
char *sk_progress_describe_medals (int n_earned);

/* Such as "4 days in a row". */
char *sk_progress_describe_streak (int days);
