/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/writer.h"

#include <glib/gstdio.h>
#include <signal.h>

/* How much a power cut may lose, and how often a disk that has failed is tried again. */
#define SYNC_INTERVAL G_TIME_SPAN_SECOND

/* A file is shortened once it is this many times as long as it need be, and this much more. */
#define MOST_GROWTH 2
#define SLACK (1 << 20)

#define MOST_QUEUED_BYTES (4 << 20)

struct SkJournalWriter
{
  SkJournalTroubleFunc on_trouble;
  gpointer user_data;
  GThread *appender;
  GThread *syncer;

  /* Never held while the disk is used. */
  GMutex queue_mutex;
  GCond has_work;
  GCond has_written;
  GCond has_unsynced;
  GString *queued;
  guint64 n_queued;
  guint64 n_written;
  /* When the write that is under way began, or 0; and how long the last one took. */
  gint64 writing_since;
  GTimeSpan write_time;
  gboolean is_unsynced;
  gboolean is_sealed;
  gboolean is_finishing;

  /* Only the syncer changes the descriptor. */
  GMutex file_mutex;
  SkJournalFile file;
  /* An errno. Nothing is appended after a failure, which may have left half a line. */
  int trouble;
  /* While a new file is made: what has been appended since its contents were taken. */
  GString *tail;
};

static void
set_trouble (SkJournalWriter *self, int cause)
{
  if ((cause != 0) != (self->trouble != 0))
    self->on_trouble (self->user_data, cause);
  self->trouble = cause;
}

/* So that a limit on the size of files is an error like any other, and does not end the process. */
static void
block_size_signal (void)
{
  sigset_t signals;

  sigemptyset (&signals);
  sigaddset (&signals, SIGXFSZ);
  pthread_sigmask (SIG_BLOCK, &signals, NULL);
}

/* The appender */

static void
append (SkJournalWriter *self, const GString *lines)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_mutex);

  if (self->trouble == 0 && !sk_journal_file_write (self->file.descriptor, lines))
    set_trouble (self, errno);
  self->file.size += lines->len;
  sk_entries_apply (self->file.entries, lines->str, lines->len, TRUE);
  if (self->tail != NULL)
    g_string_append_len (self->tail, lines->str, (gssize) lines->len);
}

/* With the queue's mutex, which it lets go of meanwhile. */
static void
append_queued (SkJournalWriter *self)
{
  g_autoptr (GString) lines = self->queued;
  guint64 n_taken = self->n_queued;

  self->queued = g_string_new (NULL);
  self->writing_since = g_get_monotonic_time ();
  g_mutex_unlock (&self->queue_mutex);
  append (self, lines);
  g_mutex_lock (&self->queue_mutex);

  self->write_time = g_get_monotonic_time () - self->writing_since;
  self->writing_since = 0;
  self->n_written = n_taken;
  g_cond_broadcast (&self->has_written);
  if (!self->is_unsynced)
    g_cond_signal (&self->has_unsynced);
  self->is_unsynced = TRUE;
}

static gpointer
run_appender (gpointer data)
{
  SkJournalWriter *self = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_mutex);

  block_size_signal ();
  while (self->queued->len > 0 || !self->is_sealed)
    if (self->queued->len > 0)
      append_queued (self);
    else
      g_cond_wait (&self->has_work, &self->queue_mutex);
  return NULL;
}

/* The syncer */

/* @cause is 0 if the file @descriptor at @temporary holds the first @size bytes. */
static void
switch_files (SkJournalWriter *self, int descriptor, const char *temporary, gsize size, int cause)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_mutex);
  g_autoptr (GString) tail = g_steal_pointer (&self->tail);

  if (cause == 0
      && (!sk_journal_file_write (descriptor, tail) || g_rename (temporary, self->file.path) != 0))
    cause = errno;
  if (cause == 0)
    {
      self->file.descriptor = descriptor;
      self->file.size = size + tail->len;
    }
  set_trouble (self, cause);
}

/* Play goes on into the old file until the new one is safely on the disk. */
static void
rewrite (SkJournalWriter *self)
{
  g_autofree char *temporary = g_strconcat (self->file.path, ".unfinished", NULL);
  g_autoptr (GString) contents = NULL;
  int old = self->file.descriptor;
  int new;
  int unused;
  gboolean is_written;

  g_mutex_lock (&self->file_mutex);
  contents = sk_entries_write_file (self->file.entries);
  self->tail = g_string_new (NULL);
  g_mutex_unlock (&self->file_mutex);

  new = sk_journal_file_create (temporary);
  is_written = new >= 0 && sk_journal_file_write (new, contents) && fdatasync (new) == 0;
  switch_files (self, new, temporary, contents->len, is_written ? 0 : errno);
  unused = self->file.descriptor == old ? new : old;
  if (unused >= 0)
    close (unused);
  g_unlink (temporary);
  sk_journal_file_sync_name (self->file.path);
}

static gboolean
needs_rewriting (SkJournalWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_mutex);

  return self->trouble != 0
         || self->file.size > MOST_GROWTH * sk_entries_get_size (self->file.entries) + SLACK;
}

/* Returns whether all is well. */
static gboolean
sync_file (SkJournalWriter *self)
{
  if (needs_rewriting (self) || fdatasync (self->file.descriptor) != 0)
    rewrite (self);
  return !needs_rewriting (self);
}

static gpointer
run_syncer (gpointer data)
{
  SkJournalWriter *self = data;
  gboolean is_well = TRUE;
  gboolean is_last = FALSE;

  block_size_signal ();
  sk_journal_file_sync_name (self->file.path);
  while (!is_last)
    {
      gint64 due = g_get_monotonic_time () + SYNC_INTERVAL;

      g_mutex_lock (&self->queue_mutex);
      while (!self->is_finishing && is_well && !self->is_unsynced)
        g_cond_wait (&self->has_unsynced, &self->queue_mutex);
      while (!self->is_finishing
             && g_cond_wait_until (&self->has_unsynced, &self->queue_mutex, due))
        continue;
      self->is_unsynced = FALSE;
      is_last = self->is_finishing;
      g_mutex_unlock (&self->queue_mutex);
      is_well = sync_file (self);
    }
  return NULL;
}

/* Other threads */

SkJournalWriter *
sk_journal_writer_new (SkJournalTroubleFunc on_trouble, gpointer user_data)
{
  SkJournalWriter *self = g_new0 (SkJournalWriter, 1);

  self->on_trouble = on_trouble;
  self->user_data = user_data;
  self->queued = g_string_new (NULL);
  g_mutex_init (&self->queue_mutex);
  g_mutex_init (&self->file_mutex);
  g_cond_init (&self->has_work);
  g_cond_init (&self->has_written);
  g_cond_init (&self->has_unsynced);
  return self;
}

static void
write_header (SkJournalWriter *self)
{
  g_autoptr (GString) header = sk_entries_write_file (self->file.entries);

  if (!sk_journal_file_write (self->file.descriptor, header))
    set_trouble (self, errno);
}

void
sk_journal_writer_start (SkJournalWriter *self, SkJournalFile *file)
{
  self->file = *file;
  *file = (SkJournalFile){ 0 };
  block_size_signal ();
  if (self->file.descriptor < 0)
    rewrite (self);
  else if (self->file.size == 0)
    write_header (self);
  self->appender = g_thread_new ("journal", run_appender, self);
  self->syncer = g_thread_new ("journal-sync", run_syncer, self);
}

void
sk_journal_writer_put (SkJournalWriter *self, SkChange change, const char *key, const char *text)
{
  g_autoptr (GString) line = g_string_new (NULL);

  sk_entries_write_change (line, change, key, text);
  g_mutex_lock (&self->queue_mutex);
  if (!self->is_sealed)
    {
      g_string_append_len (self->queued, line->str, (gssize) line->len);
      self->n_queued++;
    }
  g_mutex_unlock (&self->queue_mutex);
  g_cond_signal (&self->has_work);
}

void
sk_journal_writer_await (SkJournalWriter *self, GTimeSpan most)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_mutex);
  gint64 start = self->writing_since != 0 ? self->writing_since : g_get_monotonic_time ();
  guint64 goal = self->n_queued;

  while (self->n_written < goal && self->write_time < most
         && g_cond_wait_until (&self->has_written, &self->queue_mutex, start + most))
    continue;
}

gboolean
sk_journal_writer_is_behind (SkJournalWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_mutex);

  return self->queued->len > MOST_QUEUED_BYTES;
}

void
sk_journal_writer_seal (SkJournalWriter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_mutex);

  self->is_sealed = TRUE;
  g_cond_signal (&self->has_work);
}

static void
stop_threads (SkJournalWriter *self)
{
  sk_journal_writer_seal (self);
  g_thread_join (self->appender);
  g_mutex_lock (&self->queue_mutex);
  self->is_finishing = TRUE;
  g_cond_signal (&self->has_unsynced);
  g_mutex_unlock (&self->queue_mutex);
  g_thread_join (self->syncer);
}

void
sk_journal_writer_finish (SkJournalWriter *self, gboolean discards)
{
  stop_threads (self);
  if (discards)
    g_unlink (self->file.path);
  sk_journal_file_clear (&self->file);
  g_string_free (self->queued, TRUE);
  g_cond_clear (&self->has_unsynced);
  g_cond_clear (&self->has_written);
  g_cond_clear (&self->has_work);
  g_mutex_clear (&self->file_mutex);
  g_mutex_clear (&self->queue_mutex);
  g_free (self);
}
