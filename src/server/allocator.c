/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Before GLib 2.76, the slice allocator keeps a cache on every thread, and so for every match: a
 * seventh of a full server's memory. This has it use malloc(), as later versions always do. */

#include <glib.h>

#if !GLIB_CHECK_VERSION(2, 76, 0)

static void
retire_slices (void)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_slice_set_config (G_SLICE_CONFIG_ALWAYS_MALLOC, TRUE);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* Any later is too late: GObject takes its first slice while it is being loaded. */
static void (*const before_loading) (void)
    __attribute__ ((section (".preinit_array"), used)) = retire_slices;

#endif
