/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define SK_ARCHIVE_SUFFIX ".party"

/* A past party or cup, and its file. */
typedef struct
{
  /* Its file's name, without the suffix. It begins with a time, so that later ones sort later. */
  const char *name;
  gboolean is_cup;
  /* When its last match ended, in seconds since 1970. */
  gint64 time;
  /* What the party's host is called, or the id of the cup's format. */
  const char *title;
  /* Who came first, with commas between them. */
  const char *winners;
  int n_players;
  /* Of the player at this window: their place, and their id; or 0. */
  int place;
  int player;
  /* The whole of it, as the line of a message. */
  const char *message;
} SkArchiveEntry;

/* A copy with strings of its own, which may be shared between threads; and giving it up. */
SkArchiveEntry *sk_archive_entry_copy (const SkArchiveEntry *entry);
void sk_archive_entry_unref (SkArchiveEntry *self);

/* These block. Their errors are translated, and name the file and the cause. */
SkArchiveEntry *sk_archive_entry_load (const char *directory, const char *name, GError **error);
gboolean sk_archive_entry_save (const SkArchiveEntry *self, const char *directory, GError **error);
