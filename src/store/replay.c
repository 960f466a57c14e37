/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/replay.h"

#include "core/message.h"

#include <glib/gi18n.h>

#define CHUNK_SIZE 65536
#define LONGEST_LINE (1024 * 1024)
#define MOST_VIEWS 1000000
#define MOST_HANDOVERS 1000
#define LONGEST_HANDOVER 1024
#define LATEST_TIME (24 * 60 * 60 * 1000)

typedef struct
{
  int time;
  guint start;
  guint length;
} Entry;

typedef struct
{
  /* The first view that it holds for. */
  guint index;
  SkSeatEvent event;
} Handover;

struct SkReplay
{
  /* The lines stay text until they are shown, which makes opening and seeking quick. */
  GString *text;
  GArray *entries;
  GArray *handovers;
  JsonObject *match;
  gboolean is_cut_off;
};

G_DEFINE_QUARK (sk - replay - error, sk_replay_error)

static gboolean
refuse (GError **error, SkReplayError code)
{
  static const char *const messages[] = {
    [SK_REPLAY_ERROR_FOREIGN] = N_ ("It is not a Skirmish replay."),
    [SK_REPLAY_ERROR_NEWER] = N_ ("A newer Skirmish recorded it. Update to watch it."),
    [SK_REPLAY_ERROR_OVERSIZED] = N_ ("It is larger than any replay that Skirmish records."),
    [SK_REPLAY_ERROR_DAMAGED] = N_ ("It is cut off or garbled before its first move."),
  };

  g_set_error_literal (error, SK_REPLAY_ERROR, code, _ (messages[code]));
  return FALSE;
}

static gboolean
read_version (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  char line[32] = "";
  guint64 version;

  for (gsize length = 0; length < sizeof line - 1 && strchr (line, '\n') == NULL; length++)
    {
      gssize count = g_input_stream_read (stream, line + length, 1, cancellable, error);

      if (count < 0)
        return FALSE;
    }

  if (!g_str_has_prefix (line, SK_REPLAY_MAGIC)
      || !g_ascii_string_to_unsigned (g_strchomp (line + strlen (SK_REPLAY_MAGIC)), 10, 1,
                                      G_MAXUINT64, &version, NULL))
    return refuse (error, SK_REPLAY_ERROR_FOREIGN);
  return version <= SK_REPLAY_VERSION || refuse (error, SK_REPLAY_ERROR_NEWER);
}

static gboolean
read_text (SkReplay *self, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) plain = g_converter_input_stream_new (stream, G_CONVERTER (gzip));
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  gssize count;

  while ((count = g_input_stream_read (plain, chunk, CHUNK_SIZE, cancellable, NULL)) > 0)
    {
      if (self->text->len + count > SK_LARGEST_REPLAY)
        return refuse (error, SK_REPLAY_ERROR_OVERSIZED);
      g_string_append_len (self->text, chunk, count);
    }

  self->is_cut_off = count < 0;
  return TRUE;
}

/* A line is a time, a space and a view. */
static void
add_entry (SkReplay *self, const char *line, const char *end)
{
  int earliest = self->entries->len > 0 ? sk_replay_get_time (self, self->entries->len - 1) : 0;
  char *view = NULL;
  gint64 time = g_ascii_isdigit (*line) ? g_ascii_strtoll (line, &view, 10) : 0;

  if (view != NULL && *view == ' ' && end - view <= LONGEST_LINE)
    {
      Entry entry = { CLAMP (time, earliest, LATEST_TIME), view - self->text->str, end - view };

      g_array_append_val (self->entries, entry);
    }
}

/* A line with no time is a "seat" message. */
static void
add_handover (SkReplay *self, const char *line, const char *end)
{
  g_autoptr (JsonObject) message = NULL;
  Handover handover = { .index = self->entries->len };

  if (self->handovers->len == MOST_HANDOVERS || end - line > LONGEST_HANDOVER)
    return;

  message = sk_message_parse (line, end - line, NULL);
  handover.event = sk_event_read_seat (message, SK_MAX_SEATS);
  g_array_append_val (self->handovers, handover);
}

static gboolean
index_lines (SkReplay *self, GError **error)
{
  const char *line = self->text->str;
  const char *last = line + self->text->len;
  const char *end;

  for (; (end = memchr (line, '\n', last - line)) != NULL; line = end + 1)
    if (self->entries->len == MOST_VIEWS)
      return refuse (error, SK_REPLAY_ERROR_OVERSIZED);
    else if (line > self->text->str && *line == '{')
      add_handover (self, line, end);
    else if (line > self->text->str)
      add_entry (self, line, end);
    else if (end - line <= LONGEST_LINE)
      self->match = sk_message_parse (line, end - line, NULL);

  return (self->match != NULL && self->entries->len > 0) || refuse (error, SK_REPLAY_ERROR_DAMAGED);
}

SkReplay *
sk_replay_read (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (SkReplay) self = g_new0 (SkReplay, 1);

  self->text = g_string_new (NULL);
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->handovers = g_array_new (FALSE, FALSE, sizeof (Handover));
  if (!read_version (stream, cancellable, error) || !read_text (self, stream, cancellable, error)
      || !index_lines (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

static void
load (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &error);
  SkReplay *replay =
      stream != NULL ? sk_replay_read (G_INPUT_STREAM (stream), cancellable, &error) : NULL;

  if (replay != NULL)
    g_task_return_pointer (task, replay, (GDestroyNotify) sk_replay_free);
  else
    g_task_return_error (task, error);
}

void
sk_replay_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, load);
}

SkReplay *
sk_replay_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
sk_replay_free (SkReplay *self)
{
  g_clear_pointer (&self->match, json_object_unref);
  g_array_unref (self->entries);
  g_array_unref (self->handovers);
  g_string_free (self->text, TRUE);
  g_free (self);
}

gboolean
sk_replay_read_match (const SkReplay *self, const SkGame *const *games, SkMatchEvent *match,
                      GError **error)
{
  *match = sk_event_read_match (self->match, games);
  if (match->setup.game == NULL)
    g_set_error_literal (error, SK_REPLAY_ERROR, SK_REPLAY_ERROR_NEWER,
                         _ ("It is of a game that only a newer Skirmish has."));
  return match->setup.game != NULL;
}

gboolean
sk_replay_is_cut_off (const SkReplay *self)
{
  return self->is_cut_off;
}

guint
sk_replay_get_length (const SkReplay *self)
{
  return self->entries->len;
}

int
sk_replay_get_time (const SkReplay *self, guint index)
{
  return g_array_index (self->entries, Entry, index).time;
}

guint
sk_replay_find (const SkReplay *self, int time)
{
  guint first = 0;
  guint last = self->entries->len - 1;

  while (first < last)
    {
      guint middle = (first + last + 1) / 2;

      if (sk_replay_get_time (self, middle) <= time)
        first = middle;
      else
        last = middle - 1;
    }
  return first;
}

JsonObject *
sk_replay_dup_view (const SkReplay *self, guint index)
{
  const Entry *entry = &g_array_index (self->entries, Entry, index);

  return sk_message_parse (self->text->str + entry->start, entry->length, NULL);
}

guint
sk_replay_count_handovers (const SkReplay *self, guint index)
{
  guint count = 0;

  while (count < self->handovers->len
         && g_array_index (self->handovers, Handover, count).index <= index)
    count++;
  return count;
}

const SkSeatEvent *
sk_replay_get_handover (const SkReplay *self, guint number)
{
  return &g_array_index (self->handovers, Handover, number).event;
}
