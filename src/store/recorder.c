/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/recorder.h"

#include "core/message.h"
#include "protocol/match.h"

#define TICKS_PER_VIEW 3
#define MILLISECONDS_PER_MOVE 1200
#define MILLISECONDS_PER_ROUND 2400
/* Room is left for the last view. */
#define FULL (SK_LARGEST_REPLAY - 2 * 1024 * 1024)

struct SkRecorder
{
  GOutputStream *file;
  GOutputStream *lines;
  gsize size;
  int n_views;
  /* Where a latecomer's recording begins, in whole seconds' worth of ticks. */
  int first_tick;
  int last_tick;
  int last_round;
};

static void
write_line (SkRecorder *self, const char *prefix, JsonObject *message)
{
  g_autoptr (GBytes) line = sk_message_to_bytes (message);

  g_output_stream_write_all (self->lines, prefix, strlen (prefix), NULL, NULL, NULL);
  g_output_stream_write_all (self->lines, g_bytes_get_data (line, NULL), g_bytes_get_size (line),
                             NULL, NULL, NULL);
  self->size += strlen (prefix) + g_bytes_get_size (line);
}

SkRecorder *
sk_recorder_new (JsonObject *match)
{
  SkRecorder *self = g_new0 (SkRecorder, 1);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);

  self->file = g_memory_output_stream_new_resizable ();
  g_output_stream_printf (self->file, NULL, NULL, NULL, SK_REPLAY_MAGIC "%d\n", SK_REPLAY_VERSION);
  self->lines = g_converter_output_stream_new (self->file, G_CONVERTER (gzip));
  write_line (self, "", match);
  return self;
}

void
sk_recorder_free (SkRecorder *self)
{
  g_object_unref (self->lines);
  g_object_unref (self->file);
  g_free (self);
}

/* 0 unless all move at once. */
static int
read_round (JsonObject *view)
{
  return sk_event_read_view (view, 0).round;
}

static gboolean
is_wanted (const SkRecorder *self, JsonObject *view, const SkViewTime *clock)
{
  if (sk_view_get_phase (view) == SK_PHASE_OVER)
    return self->n_views > 0;
  if (sk_view_get_phase (view) == SK_PHASE_PLACING || self->size >= FULL)
    return FALSE;
  if (clock->tick < 0)
    return read_round (view) == 0 || read_round (view) != self->last_round;

  /* By the slot and not the gap, so that 30 views a second become 20 and not 15. */
  return !clock->is_paused && clock->countdown == 0
         && (self->n_views == 0 || clock->tick / TICKS_PER_VIEW > self->last_tick / TICKS_PER_VIEW);
}

static gint64
get_time (const SkRecorder *self, int tick)
{
  /* A host that was restarted may go on from an earlier tick. */
  if (tick >= 0)
    return (gint64) (MAX (tick, self->last_tick) - self->first_tick) * 1000 / SK_TICKS_PER_SECOND;
  return (gint64) self->n_views
         * (self->last_round != 0 ? MILLISECONDS_PER_ROUND : MILLISECONDS_PER_MOVE);
}

void
sk_recorder_add (SkRecorder *self, JsonObject *view)
{
  SkViewTime clock = sk_event_read_view_time (view, 0);
  g_autofree char *prefix = NULL;

  if (!is_wanted (self, view, &clock))
    return;

  if (self->n_views == 0 && clock.tick > 0)
    self->first_tick = clock.tick - clock.tick % SK_TICKS_PER_SECOND;
  prefix = g_strdup_printf ("%" G_GINT64_FORMAT " ", get_time (self, clock.tick));
  write_line (self, prefix, view);
  self->last_tick = clock.tick;
  self->last_round = clock.tick < 0 ? read_round (view) : 0;
  self->n_views++;
}

void
sk_recorder_add_seat (SkRecorder *self, const SkSeatEvent *event)
{
  g_autoptr (JsonObject) message = sk_event_seat (event);

  if (self->size < FULL)
    write_line (self, "", message);
}

GBytes *
sk_recorder_finish (SkRecorder *self)
{
  g_output_stream_close (self->lines, NULL, NULL);
  if (self->n_views == 0)
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (self->file));
}
