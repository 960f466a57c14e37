/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#include <gio/gio.h>

/* Saved games: one file for each mode whose rules have a save format. One thread reads and writes
 * them all, in the order asked, so a read sees every write that came before it. Errors are
 * translated, and name the file and the cause. */

/* Reads the save for the game and mode of @setup. */
void sk_saves_load_async (const SkSetup *setup, GAsyncReadyCallback callback, gpointer user_data);

/* The save, which the rules have checked. NULL without an error means that there is none. */
char *sk_saves_load_finish (GAsyncResult *result, GError **error);

/* Replaces that file with @save, all at once. A file that could not be loaded is first renamed. */
void sk_saves_store_async (const SkSetup *setup, const char *save, GAsyncReadyCallback callback,
                           gpointer user_data);

/* Whether it was written. */
gboolean sk_saves_store_finish (GAsyncResult *result, GError **error);

/* Waits until all that was asked for is done. For the end of the program. */
void sk_saves_flush (void);
