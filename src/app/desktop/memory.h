/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The C library keeps freed memory for later, and pictures are large. These give it back. Both do
 * nothing with a library other than glibc. */

/* Call it before any thread is started. */
void sk_memory_set_up (void);

/* Returns what is free to the system, once there has been no such call for a moment. For the main
 * thread. */
void sk_memory_trim_soon (void);
