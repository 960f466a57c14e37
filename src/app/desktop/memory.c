/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/memory.h"

#include <glib.h>
#include <malloc.h>

/* Long enough for the frame that follows, which has scratch pictures of its own. */
#define TRIM_MILLISECONDS 250

static guint trimmer;

void
sk_memory_set_up (void)
{
#ifdef __GLIBC__
  /* The end of a thread's own heap is never trimmed. Our few threads seldom allocate at once. */
  mallopt (M_ARENA_MAX, 1);
#endif
}

static void
trim (gpointer user_data)
{
  trimmer = 0;
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

void
sk_memory_trim_soon (void)
{
  g_clear_handle_id (&trimmer, g_source_remove);
  trimmer = g_timeout_add_once (TRIM_MILLISECONDS, trim, NULL);
}
