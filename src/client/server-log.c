/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/server-log.h"

/* Dropping lines in batches spares the list on the screen a change for each. */
#define BATCH 100

G_DEFINE_FINAL_TYPE (SkLogLine, sk_log_line, G_TYPE_OBJECT)

static void
sk_log_line_finalize (GObject *object)
{
  g_free (SK_LOG_LINE (object)->text);
  G_OBJECT_CLASS (sk_log_line_parent_class)->finalize (object);
}

static void
sk_log_line_class_init (SkLogLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_log_line_finalize;
}

static void
sk_log_line_init (SkLogLine *self)
{
  self->time = g_get_real_time () / G_USEC_PER_SEC;
}

void
sk_log_append (GListStore *log, SkEventKind kind, const char *text)
{
  g_autoptr (SkLogLine) line = g_object_new (SK_TYPE_LOG_LINE, NULL);

  line->kind = kind;
  line->text = g_strdup (text);
  if (g_list_model_get_n_items (G_LIST_MODEL (log)) >= SK_LONGEST_LOG)
    g_list_store_splice (log, SK_LONGEST_LOG - BATCH, BATCH, NULL, 0);
  g_list_store_insert (log, 0, line);
}
