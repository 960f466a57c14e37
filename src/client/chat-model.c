/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/chat-model.h"

#include "core/object.h"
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
  /* The position of the first line since the window came to this host. */
  guint first_of_host;
  GHashTable *muted;
  char *pinned;
};

enum
{
  PROP_PINNED = 1,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];
static guint added_signal;
static guint rewritten_signal;

G_DEFINE_FINAL_TYPE (SkChatModel, sk_chat_model, G_TYPE_OBJECT)

static void
sk_chat_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  SkChatModel *self = SK_CHAT_MODEL (object);

  g_value_set_string (value, self->pinned);
}

static void
sk_chat_model_finalize (GObject *object)
{
  SkChatModel *self = SK_CHAT_MODEL (object);

  g_object_unref (self->lines);
  g_hash_table_unref (self->muted);
  g_free (self->pinned);
  G_OBJECT_CLASS (sk_chat_model_parent_class)->finalize (object);
}

static void
sk_chat_model_class_init (SkChatModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_chat_model_get_property;
  object_class->finalize = sk_chat_model_finalize;

  properties[PROP_PINNED] = g_param_spec_string ("pinned", NULL, NULL, NULL, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  added_signal = sk_signal_new ("added", SK_TYPE_CHAT_MODEL, 1, SK_TYPE_CHAT_LINE);
  rewritten_signal = sk_signal_new ("rewritten", SK_TYPE_CHAT_MODEL, 0);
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

static guint
count (SkChatModel *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->lines));
}

/* The list keeps its own reference, so the line outlives this call. */
static const SkChatLine *
peek (SkChatModel *self, guint position)
{
  g_autoptr (SkChatLine) line = g_list_model_get_item (G_LIST_MODEL (self->lines), position);

  return line;
}

static void
remove_line (SkChatModel *self, guint position)
{
  g_list_store_remove (self->lines, position);
  self->first_of_host -= position < self->first_of_host;
}

static void
insert (SkChatModel *self, guint position, SkChatLine *line)
{
  g_list_store_insert (self->lines, position, line);
  if (count (self) > MOST_LINES)
    remove_line (self, 0);
}

static void
append (SkChatModel *self, SkChatLine *line)
{
  insert (self, count (self), line);
  g_signal_emit (self, added_signal, 0, line);
}

static SkChatLine *
create_line (const SkChatEvent *event, gboolean is_own)
{
  SkChatLine *line = g_object_new (SK_TYPE_CHAT_LINE, NULL);

  line->from = g_strdup (event->from);
  line->text = g_strdup (event->text);
  line->is_own = is_own;
  line->is_for_match = event->is_for_match;
  line->is_from_host = event->is_from_host;
  line->player = event->player;
  line->number = event->number;
  line->time = event->time;
  return line;
}

void
sk_chat_model_add (SkChatModel *self, const SkChatEvent *event, gboolean is_own)
{
  g_autoptr (SkChatLine) line = NULL;

  if (sk_chat_model_is_muted (self, event->from))
    return;

  line = create_line (event, is_own);
  append (self, line);
}

void
sk_chat_model_change_host (SkChatModel *self)
{
  self->first_of_host = count (self);
  sk_chat_model_set_pinned (self, NULL);
}

/* It may be from an earlier visit to the same party. */
static gboolean
has_line (SkChatModel *self, const SkChatEvent *event)
{
  for (guint i = count (self); i > 0; i--)
    {
      const SkChatLine *line = peek (self, i - 1);

      if (line->number == event->number && line->time == event->time
          && g_str_equal (line->text, event->text))
        return TRUE;
    }
  return FALSE;
}

/* Just after the last line that was said before it. */
static guint
find_position (SkChatModel *self, const SkChatEvent *event)
{
  guint position = count (self);

  while (position > self->first_of_host
         && (peek (self, position - 1)->from == NULL
             || peek (self, position - 1)->number > event->number))
    position--;
  return position;
}

void
sk_chat_model_merge_history (SkChatModel *self, const GArray *history, int own)
{
  gboolean has_changed = FALSE;

  for (guint i = 0; i < history->len; i++)
    {
      const SkChatEvent *event = &g_array_index (history, SkChatEvent, i);
      g_autoptr (SkChatLine) line = NULL;

      if (sk_chat_model_is_muted (self, event->from) || has_line (self, event))
        continue;
      line = create_line (event, event->player == own);
      insert (self, find_position (self, event), line);
      has_changed = TRUE;
    }
  if (has_changed)
    g_signal_emit (self, rewritten_signal, 0);
}

void
sk_chat_model_delete (SkChatModel *self, const SkDeletedEvent *event)
{
  guint n_before = count (self);

  for (guint i = n_before; i > 0; i--)
    {
      const SkChatLine *line = peek (self, i - 1);

      /* At an earlier host, the id may have been someone else's. */
      if (line->from != NULL && line->player == event->player && line->number < event->before
          && (i > self->first_of_host || g_str_equal (line->from, event->from)))
        remove_line (self, i - 1);
    }
  if (count (self) == n_before)
    return;
  g_signal_emit (self, rewritten_signal, 0);
  sk_chat_model_take_note (self,
                           sk_text_format (_ ("The host has deleted what %s said."), event->from));
}

const SkChatLine *
sk_chat_model_find_last (SkChatModel *self, int id)
{
  for (guint i = count (self); i > self->first_of_host; i--)
    {
      const SkChatLine *line = peek (self, i - 1);

      if (line->from != NULL && line->player == id && !line->is_for_match)
        return line;
    }
  return NULL;
}

void
sk_chat_model_set_pinned (SkChatModel *self, const SkChatEvent *line)
{
  gboolean is_pinned = line != NULL && *line->text != '\0';

  if (!is_pinned && self->pinned == NULL)
    return;
  g_free (self->pinned);
  self->pinned = is_pinned ? g_strdup (line->text) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PINNED]);
}

const char *
sk_chat_model_get_pinned (SkChatModel *self)
{
  return self->pinned;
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
