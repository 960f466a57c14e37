/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/sound/hush.h"

typedef struct
{
  GSourceOnceFunc function;
  gpointer user_data;
  gboolean is_hushed;
} Timeout;

static gboolean is_hushed_now;

void
sk_hush_set (gboolean is_hushed)
{
  is_hushed_now = is_hushed;
}

gboolean
sk_hush_get (void)
{
  return is_hushed_now;
}

static gboolean
on_timeout (gpointer data)
{
  const Timeout *timeout = data;

  sk_hush_set (timeout->is_hushed);
  timeout->function (timeout->user_data);
  sk_hush_set (FALSE);
  return G_SOURCE_REMOVE;
}

guint
sk_hush_add_timeout (guint milliseconds, GSourceOnceFunc function, gpointer user_data)
{
  const Timeout timeout = { function, user_data, is_hushed_now };

  return g_timeout_add_full (G_PRIORITY_DEFAULT, milliseconds, on_timeout,
                             g_memdup2 (&timeout, sizeof timeout), g_free);
}
