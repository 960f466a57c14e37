/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"

/* One event of the server. */
#define SK_TYPE_LOG_LINE (sk_log_line_get_type ())
G_DECLARE_FINAL_TYPE (SkLogLine, sk_log_line, SK, LOG_LINE, GObject)

struct _SkLogLine
{
  GObject parent_instance;

  SkEventKind kind;
  /* Seconds since 1970. */
  gint64 time;
  char *text;
};

#define SK_LONGEST_LOG 2000

/* Puts a line first in @log, a store of SkLogLine, and drops the oldest beyond SK_LONGEST_LOG. */
void sk_log_append (GListStore *log, SkEventKind kind, const char *text);
