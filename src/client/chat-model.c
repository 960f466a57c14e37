/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/chat-model.h"

#include "core/text.h"

#include <glib/gi18n.h>

#define MOST_LINES 1000

G_DEFINE_FINAL_TYPE (SkChatLine, sk_chat_line, G_TYPE_OBJECT)

static void
sk_chat_line_finalize (GObject *object)
{
  g_free (SK_CHAT_LINE (object)->from);
  g_free (SK_CHAT_LINE (object)->text);
  G_OBJECT_CLASS (sk_chat_line_parent_class)->finalize (object);
}

static void
sk_chat_line_class_init (SkChatLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_chat_line_finalize;
}

static void
sk_chat_line_init (SkChatLine *self)
{
}

struct _SkChatModel
{
  GObject parent_instance;

  GListStore *lines;
  GHashTable *muted;
};

static guint added_signal;

G_DEFINE_FINAL_TYPE (SkChatModel, sk_chat_model, G_TYPE_OBJECT)

static void
sk_chat_model_finalize (GObject *object)
{
  g_object_unref (SK_CHAT_MODEL (object)->lines);
  g_hash_table_unref (SK_CHAT_MODEL (object)->muted);
  G_OBJECT_CLASS (sk_chat_model_parent_class)->finalize (object);
}

static void
sk_chat_model_class_init (SkChatModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_chat_model_finalize;
  added_signal = g_signal_new ("added", SK_TYPE_CHAT_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, SK_TYPE_CHAT_LINE);
}

static void
sk_chat_model_init (SkChatModel *self)
{
  self->lines = g_list_store_new (SK_TYPE_CHAT_LINE);
  self->muted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

GListModel *
sk_chat_model_get_lines (SkChatModel *self)
{
  return G_LIST_MODEL (self->lines);
}

static void
append (SkChatModel *self, SkChatLine *line)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->lines)) == MOST_LINES)
    g_list_store_remove (self->lines, 0);
  g_list_store_append (self->lines, line);
  g_signal_emit (self, added_signal, 0, line);
}

void
sk_chat_model_add (SkChatModel *self, const SkChatEvent *event, gboolean is_own)
{
  g_autoptr (SkChatLine) line = NULL;

  if (sk_chat_model_is_muted (self, event->from))
    return;

  line = g_object_new (SK_TYPE_CHAT_LINE, NULL);
  line->from = g_strdup (event->from);
  line->text = g_strdup (event->text);
  line->is_own = is_own;
  line->is_for_match = event->is_for_match;
  append (self, line);
}

void
sk_chat_model_take_note (SkChatModel *self, char *text)
{
  g_autoptr (SkChatLine) line = g_object_new (SK_TYPE_CHAT_LINE, NULL);

  line->text = text;
  append (self, line);
}

void
sk_chat_model_set_muted (SkChatModel *self, const char *name, gboolean is_muted)
{
  if (is_muted && *name != '\0')
    g_hash_table_add (self->muted, g_strdup (name));
  else
    g_hash_table_remove (self->muted, name);
  sk_chat_model_take_note (
      self, sk_text_format (is_muted ? _ ("%s is muted.") : _ ("%s is no longer muted."), name));
}

gboolean
sk_chat_model_is_muted (SkChatModel *self, const char *name)
{
  return g_hash_table_contains (self->muted, name);
}

void
sk_chat_model_rename (SkChatModel *self, const SkRenamedEvent *event)
{
  if (g_hash_table_remove (self->muted, event->from) && *event->to != '\0')
    g_hash_table_add (self->muted, g_strdup (event->to));
  sk_chat_model_take_note (
      self, sk_text_format (_ ("The host has renamed %s to %s."), event->from, event->to));
}
