/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/replay.h"
#include "store/store.h"

/* Beyond this many bytes, the oldest replays that are not marked to be kept are deleted. */
#define SK_REPLAY_STORE_CAPACITY (200 * 1000 * 1000)

/* The replays on disk. A thread does the work, in the order that it was asked for, and the
 * application stays alive until it is done. The getters answer from what it last saw.
 *
 * Signals:
 *   "changed" ()
 *   "problem" (const char *message)   translated
 */
#define SK_TYPE_REPLAY_STORE (sk_replay_store_get_type ())
G_DECLARE_FINAL_TYPE (SkReplayStore, sk_replay_store, SK, REPLAY_STORE, GObject)

/* A shelf in @directory, which holds @capacity bytes. It is empty until it is refreshed. */
SkReplayStore *sk_replay_store_new (const char *directory, goffset capacity);

/* The shelf beside the scores of @store, which owns it. */
SkReplayStore *sk_store_get_replays (SkStore *store);

/* The name under which the replay of @result is shelved. */
char *sk_replay_store_name_replay (const SkResult *result);

/* Looks again, since other windows use the same shelf. */
void sk_replay_store_refresh (SkReplayStore *self);

/* Stores @replay under @name. */
void sk_replay_store_add (SkReplayStore *self, const char *name, GBytes *replay);

/* Marks the replay called @name to be kept for ever, or no longer. */
void sk_replay_store_set_kept (SkReplayStore *self, const char *name, gboolean is_kept);

/* Whether the replay called @name is marked to be kept. */
gboolean sk_replay_store_is_kept (SkReplayStore *self, const char *name);

/* The file of the replay called @name, or NULL if there is none. */
GFile *sk_replay_store_find (SkReplayStore *self, const char *name);
