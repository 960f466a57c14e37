/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Has @source call @callback on the calling thread's main context, and returns it. @name is for
 * debuggers, and must be static. */
GSource *sk_source_attach (GSource *source, const char *name, GSourceFunc callback,
                           gpointer user_data);

/* Stops @source and drops the reference to it. */
void sk_source_detach (GSource *source);
