/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/match.h"

#include <gio/gio.h>

/* A recorded match: the views that one seat got, each with its time. docs/replays.md has the
 * format. */
#define SK_REPLAY_MAGIC "skirmish-replay "
#define SK_REPLAY_VERSION 1
#define SK_REPLAY_SUFFIX ".skirmish"

/* In bytes, before compression. An hour of the busiest game fits. */
#define SK_LARGEST_REPLAY (128 * 1024 * 1024)

#define SK_REPLAY_ERROR (sk_replay_error_quark ())

typedef enum
{
  SK_REPLAY_ERROR_FOREIGN,
  SK_REPLAY_ERROR_NEWER,
  SK_REPLAY_ERROR_OVERSIZED,
  SK_REPLAY_ERROR_DAMAGED,
} SkReplayError;

typedef struct SkReplay SkReplay;

/* The quark behind SK_REPLAY_ERROR. */
GQuark sk_replay_error_quark (void);

/* Reads a replay, as much of it as there is. It blocks. The @error is a translated sentence. */
SkReplay *sk_replay_read (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Reads @file on another thread. */
void sk_replay_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);

/* Completes sk_replay_load_async(). */
SkReplay *sk_replay_load_finish (GAsyncResult *result, GError **error);

/* Frees @self. */
void sk_replay_free (SkReplay *self);

/* Reads into @match what was played, by whom, and whose views these are. It fails, with a
 * translated sentence, if @games have no such match. */
gboolean sk_replay_read_match (const SkReplay *self, const SkGame *const *games,
                               SkMatchEvent *match, GError **error);

/* Whether the file ended before the recording did. */
gboolean sk_replay_is_cut_off (const SkReplay *self);

/* How many views there are: at least one. */
guint sk_replay_get_length (const SkReplay *self);

/* When view @index is due, in milliseconds. The times never fall. */
int sk_replay_get_time (const SkReplay *self, guint index);

/* The last view that is due at @time, or the first. */
guint sk_replay_find (const SkReplay *self, int time);

/* View @index, which is not to be trusted; or NULL if it cannot be read. */
JsonObject *sk_replay_dup_view (const SkReplay *self, guint index);

/* How many times a seat had changed hands before view @index. */
guint sk_replay_count_handovers (const SkReplay *self, guint index);

/* One of those, from the first. It is not to be trusted: see sk_event_apply_seat(). */
const SkSeatEvent *sk_replay_get_handover (const SkReplay *self, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkReplay, sk_replay_free)
