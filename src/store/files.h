/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Files in a folder that several windows share, any of which may be killed at any moment. These
 * functions block. An error gives the cause alone, and names no file. */

/* Sets @error from errno, and returns FALSE. */
gboolean sk_files_fail_with_errno (GError **error);

/* Makes @folder if need be, and waits until no other window is writing in it. Returns a descriptor
 * whose closing gives up the lock, or -1. */
int sk_files_lock_folder (const char *folder, GError **error);

/* Replaces the file at @path with @contents, all at once, by way of a temporary file beside it.
 * The caller has locked the folder. */
gboolean sk_files_replace_locked (const char *path, GBytes *contents, GError **error);

/* The same for a caller that has not. */
gboolean sk_files_replace (const char *path, GBytes *contents, GError **error);

/* Deletes the temporary files that killed windows have left in @folder. */
void sk_files_clear_temporary (const char *folder);

/* The first of "@path.@word-1", "@path.@word-2" and so on that does not exist. */
char *sk_files_find_free_name (const char *path, const char *word);
