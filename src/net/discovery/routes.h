/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  char interface[16];
  gboolean is_ipv6;
  guint64 metric;
} SkRoute;

/* An SkRoute for each default route of this machine, the preferred one first: IPv4 before IPv6, and
 * then by metric. */
GArray *sk_routes_list_defaults (void);
