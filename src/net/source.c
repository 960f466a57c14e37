/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/source.h"

GSource *
sk_source_attach (GSource *source, const char *name, GSourceFunc callback, gpointer user_data)
{
  g_source_set_callback (source, callback, user_data, NULL);
  g_source_set_static_name (source, name);
  g_source_attach (source, g_main_context_get_thread_default ());
  return source;
}

void
sk_source_detach (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}
