/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/replay.h"
#include "store/store.h"

/* Beyond this many bytes, the oldest replays that are not marked to be kept are deleted. */
#define SK_REPLAY_STORE_CAPACITY (200 * 1000 * 1000)

/* The replays on disk. The disk worker does the work, and the getters answer from what it last saw.
 * A replay that cannot be written is tried again until it can, and for the last time when the store
 * is disposed, which waits for that.
 *
 * For the main thread. Signals:
 *   "changed" ()
 *   "problem" (const char *message)   translated
 */
#define SK_TYPE_REPLAY_STORE (sk_replay_store_get_type ())
G_DECLARE_FINAL_TYPE (SkReplayStore, sk_replay_store, SK, REPLAY_STORE, GObject)

/* A store in @directory, which holds @capacity bytes. It seems empty until it is refreshed. */
SkReplayStore *sk_replay_store_new (const char *directory, goffset capacity);

/* The replays beside the scores of @store, which owns it. */
SkReplayStore *sk_store_get_replays (SkStore *store);

/* A name for the replay of the new @result, which no other window will choose. */
char *sk_replay_store_make_name (const SkResult *result);

/* The name that the replay of the stored @result has, if there is one. */
char *sk_replay_store_name_replay (const SkResult *result);

/* The name that @file would have in the store. It is UTF-8, whatever the file is called. */
char *sk_replay_store_name_file (GFile *file);

/* What to call a copy of the replay of @match that is stored under @name: its game, players and
 * date. Any common file system takes it, whatever the players are called. */
char *sk_replay_store_name_export (const char *name, const SkMatchEvent *match);

/* Looks again, since other windows use the same folder. */
void sk_replay_store_refresh (SkReplayStore *self);

/* Stores @replay under @name. */
void sk_replay_store_add (SkReplayStore *self, const char *name, GBytes *replay);

/* Marks the replay called @name to be kept for ever, or no longer. */
void sk_replay_store_set_kept (SkReplayStore *self, const char *name, gboolean is_kept);

/* Whether the replay called @name is marked to be kept. */
gboolean sk_replay_store_is_kept (SkReplayStore *self, const char *name);

/* The file of the replay called @name, or NULL if there is none. */
GFile *sk_replay_store_find (SkReplayStore *self, const char *name);
