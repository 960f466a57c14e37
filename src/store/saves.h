/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#include <gio/gio.h>

/* Saved games: one file for each mode whose rules have a save format. The disk worker reads and
 * writes them, so a read sees every write that came before it, even one that has failed so far.
 * Errors are translated, and name the file and the cause. */

/* Reads the save for the game and mode of @setup. */
void sk_saves_load_async (const SkSetup *setup, GAsyncReadyCallback callback, gpointer user_data);

/* The save, which the rules have checked. NULL without an error means that there is none. */
char *sk_saves_load_finish (GAsyncResult *result, GError **error);

/* Replaces that file with @save, all at once. A file that could not be loaded is first renamed. */
void sk_saves_store_async (const SkSetup *setup, const char *save, GAsyncReadyCallback callback,
                           gpointer user_data);

/* Whether it was written. If not, it is tried again until it is, or a later save replaces it. */
gboolean sk_saves_store_finish (GAsyncResult *result, GError **error);

/* Waits until all that was asked for is done, with a last try at what has failed. For the end of
 * the program. */
void sk_saves_flush (void);
