/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ftw.h>
#include <stdio.h>

/* One step of sk_remove_folder(). */
static inline int
sk_remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return remove (path);
}

/* Removes the temporary folder @path, with all that is in it. */
static inline void
sk_remove_folder (const char *path)
{
  nftw (path, sk_remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
