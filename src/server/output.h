/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Writes lines from a thread of its own, so that a reader who stops reading holds nothing up. */
typedef struct SkOutput SkOutput;

/* Starts writing to @descriptor. */
SkOutput *sk_output_new (int descriptor);

/* Queues @line and a line break. If too much is waiting it is left out, and a later line says so.
 */
void sk_output_add (SkOutput *self, const char *line);

/* Waits a moment for what is queued to go out, and lets go of @self. */
void sk_output_finish (SkOutput *self);
