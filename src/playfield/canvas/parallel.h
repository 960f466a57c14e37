/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef void (*SkParallelFunc) (gpointer item);

/* Calls @func once for each of @items, in up to @n_threads, and returns when all calls have. The
 * caller's thread takes part, and never waits for another to start. */
void sk_parallel_for_each (const GPtrArray *items, SkParallelFunc func, int n_threads);
