/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-recorder.h"

#include "core/object.h"
#include "store/recorder.h"
#include "store/saves.h"

struct _SkMatchRecorder
{
  GObject parent_instance;

  SkStore *store;
  SkRecorder *replay;
  int checkpoint;
  /* What a spectator may yet keep. */
  SkResult *watched;
  GBytes *watched_replay;
};

static guint problem_signal;

G_DEFINE_FINAL_TYPE (SkMatchRecorder, sk_match_recorder, G_TYPE_OBJECT)

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkMatchRecorder) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!sk_saves_store_finish (result, &error))
    g_signal_emit (self, problem_signal, 0, error->message);
}

static void
save (SkMatchRecorder *self, SkMatchClient *match)
{
  const SkSetup *setup = &sk_match_client_get_seating (match)->setup;
  const SkViewSummary *summary = sk_match_client_get_summary (match);

  self->checkpoint = summary->checkpoint;
  if (sk_setup_is_saved (setup) && *summary->save != '\0')
    sk_saves_store_async (setup, summary->save, on_saved, g_object_ref (self));
}

static void
forget_watched (SkMatchRecorder *self)
{
  g_clear_pointer (&self->watched, sk_result_unref);
  g_clear_pointer (&self->watched_replay, g_bytes_unref);
}

/* With the last view and not at "ended", because the result may be on show by then. */
static void
hold_watched (SkMatchRecorder *self, SkResult result)
{
  g_autoptr (SkRecorder) recorder = g_steal_pointer (&self->replay);

  result.outcome = SK_OUTCOME_WATCHED;
  self->watched = sk_result_copy (&result);
  self->watched_replay = sk_recorder_finish (recorder);
}

static void
on_began (SkMatchRecorder *self, SkMatchClient *match)
{
  const SkSeating *seating = sk_match_client_get_seating (match);

  self->checkpoint = 0;
  forget_watched (self);
  g_clear_pointer (&self->replay, sk_recorder_free);
  /* A saved game is spread over many matches, and no one of them is its story. */
  if (!sk_setup_is_saved (&seating->setup))
    self->replay = sk_recorder_new (sk_match_client_get_message (match));
}

static void
on_reseated (SkMatchRecorder *self, const SkSeatEvent *handover)
{
  if (self->replay != NULL && handover != NULL)
    sk_recorder_add_seat (self->replay, handover);
}

static void
on_view (SkMatchRecorder *self, int seat, JsonObject *view, SkMatchClient *match)
{
  if (self->replay != NULL && seat == sk_seating_get_own_seat (sk_match_client_get_seating (match)))
    sk_recorder_add (self->replay, view);
  if (self->replay != NULL && seat == SK_NO_SEAT
      && sk_match_client_get_state (match) == SK_MATCH_OVER
      && sk_match_client_get_result (match)->own_seat == SK_NO_SEAT)
    hold_watched (self, *sk_match_client_get_result (match));
  if (sk_match_client_get_summary (match)->checkpoint != self->checkpoint)
    save (self, match);
}

/* Whether a match that ended early was played enough to count. */
static gboolean
counts_unfinished (SkMatchClient *match, const SkResult *result)
{
  const SkMatchRequest *request = sk_match_client_get_request (match);

  if (result->outcome == SK_OUTCOME_SCORED)
    return result->score != 0;
  if (request != NULL && request->is_free_to_leave)
    return FALSE;
  if (!g_str_equal (result->reason, "left"))
    return TRUE;
  if (result->n_seats == 2 && result->winner != SK_NO_SEAT)
    return sk_match_client_has_played (match, 1 - result->winner);
  /* A match that is given up by all its people has no ranking worth keeping. */
  return result->outcome != SK_OUTCOME_SHARED && result->outcome != SK_OUTCOME_DRAWN
         && sk_match_client_has_played (match, result->own_seat);
}

static void
on_ended (SkMatchRecorder *self, SkMatchClient *match)
{
  const SkResult *result = sk_match_client_get_result (match);
  g_autoptr (SkRecorder) recorder = g_steal_pointer (&self->replay);

  save (self, match);
  if (recorder != NULL && (result->reason == NULL || counts_unfinished (match, result)))
    {
      g_autoptr (GBytes) replay = sk_recorder_finish (recorder);

      sk_store_add_with_replay (self->store, result, replay);
    }
  else if (result->outcome == SK_OUTCOME_WON
           && sk_setup_is_saved (&sk_match_client_get_seating (match)->setup))
    sk_store_add (self->store, result);
}

static void
sk_match_recorder_finalize (GObject *object)
{
  SkMatchRecorder *self = SK_MATCH_RECORDER (object);

  g_clear_pointer (&self->replay, sk_recorder_free);
  forget_watched (self);
  g_object_unref (self->store);
  G_OBJECT_CLASS (sk_match_recorder_parent_class)->finalize (object);
}

static void
sk_match_recorder_class_init (SkMatchRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_match_recorder_finalize;
  problem_signal = sk_signal_new ("problem", SK_TYPE_MATCH_RECORDER, 1, G_TYPE_STRING);
}

static void
sk_match_recorder_init (SkMatchRecorder *self)
{
}

SkMatchRecorder *
sk_match_recorder_new (SkMatchClient *match, SkStore *store)
{
  SkMatchRecorder *self = g_object_new (SK_TYPE_MATCH_RECORDER, NULL);

  self->store = g_object_ref (store);
  sk_signal_follow (match, "reseated", on_reseated, self);
  g_object_connect (match, "swapped-object-signal::began", on_began, self,
                    "swapped-object-signal::view", on_view, self, "swapped-object-signal::ended",
                    on_ended, self, NULL);
  return self;
}

gboolean
sk_match_recorder_can_keep (SkMatchRecorder *self)
{
  return self->watched_replay != NULL;
}

void
sk_match_recorder_keep (SkMatchRecorder *self)
{
  if (sk_match_recorder_can_keep (self))
    sk_store_add_with_replay (self->store, self->watched, self->watched_replay);
  forget_watched (self);
}
