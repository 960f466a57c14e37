/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/discovery/routes.h"

#include <stdio.h>

/* Interface, destination, gateway, flags, two counters, metric and mask. */
static gboolean
read_ipv4_default (const char *line, SkRoute *route)
{
  char metric[11];
  char mask[9];

  if (sscanf (line, "%15s %*s %*s %*s %*s %*s %10s %8s", route->interface, metric, mask) != 3)
    return FALSE;
  route->metric = g_ascii_strtoull (metric, NULL, 10);
  return g_str_equal (mask, "00000000");
}

/* Destination and source, each with its length; gateway, metric, two counters, flags, interface. */
static gboolean
read_ipv6_default (const char *line, SkRoute *route)
{
  char length[3];
  char metric[9];

  if (sscanf (line, "%*s %2s %*s %*s %*s %8s %*s %*s %*s %15s", length, metric, route->interface)
      != 3)
    return FALSE;
  route->is_ipv6 = TRUE;
  route->metric = g_ascii_strtoull (metric, NULL, 16);
  return g_str_equal (length, "00");
}

static void
add_defaults (GArray *routes, const char *path, gboolean (*read_default) (const char *, SkRoute *))
{
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &table, NULL, NULL))
    return;

  lines = g_strsplit (table, "\n", -1);
  for (gsize i = 0; lines[i] != NULL; i++)
    {
      SkRoute route = { 0 };

      if (read_default (lines[i], &route))
        g_array_append_val (routes, route);
    }
}

static int
compare_routes (gconstpointer a, gconstpointer b)
{
  const SkRoute *first = a;
  const SkRoute *second = b;

  if (first->is_ipv6 != second->is_ipv6)
    return first->is_ipv6 - second->is_ipv6;
  return (first->metric > second->metric) - (first->metric < second->metric);
}

GArray *
sk_routes_list_defaults (void)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (SkRoute));

  add_defaults (routes, "/proc/thread-self/net/route", read_ipv4_default);
  add_defaults (routes, "/proc/thread-self/net/ipv6_route", read_ipv6_default);
  g_array_sort (routes, compare_routes);
  return routes;
}
