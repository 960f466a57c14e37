/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/chat-view.h"

#include "app/wording.h"

#include <glib/gi18n.h>

#define MOST_LINES 2000

/* Each pair is readable on a light and on a dark background. */
static const struct
{
  const char *tag;
  const char *light;
  const char *dark;
} colors[] = {
  { "quiet", "#5e5c64", "#b5b4b0" },  { "own", "#1a5fb4", "#78aeed" },
  { "name-0", "#a34700", "#ffa348" }, { "name-1", "#1b7444", "#8ff0a4" },
  { "name-2", "#813d9c", "#dc8add" }, { "name-3", "#b3172f", "#ff8f8a" },
  { "name-4", "#00707e", "#6fdbe8" },
};

#define FIRST_NAME_COLOR 2

struct _SkChatView
{
  AdwBin parent_instance;

  GtkTextView *text_view;
  GtkAdjustment *scroll;
  GtkTextBuffer *buffer;
  /* The heading of the last line. Lines that follow under the same one do not repeat it. */
  char *last_heading;
  gboolean follows;
};

G_DEFINE_FINAL_TYPE (SkChatView, sk_chat_view, ADW_TYPE_BIN)

static void
update_colors (SkChatView *self)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (self->buffer);
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    g_object_set (gtk_text_tag_table_lookup (tags, colors[i].tag), "foreground",
                  is_dark ? colors[i].dark : colors[i].light, NULL);
}

static void
create_tags (GtkTextBuffer *buffer)
{
  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    gtk_text_buffer_create_tag (buffer, colors[i].tag, NULL);
  gtk_text_buffer_create_tag (buffer, "name", "weight", PANGO_WEIGHT_BOLD, "pixels-above-lines", 10,
                              NULL);
  gtk_text_buffer_create_tag (buffer, "small", "scale", PANGO_SCALE_SMALL, NULL);
  gtk_text_buffer_create_tag (buffer, "note", "scale", 0.9, "justification", GTK_JUSTIFY_CENTER,
                              "pixels-above-lines", 8, NULL);
}

static void
insert (SkChatView *self, const char *text, const char *color, const char *style)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  gtk_text_buffer_insert_with_tags_by_name (self->buffer, &end, text, -1, color, style, NULL);
}

static void
start_line (SkChatView *self)
{
  if (gtk_text_buffer_get_char_count (self->buffer) > 0)
    insert (self, "\n", NULL, NULL);
}

static const char *
choose_color (const SkChatLine *line)
{
  guint n_colors = G_N_ELEMENTS (colors) - FIRST_NAME_COLOR;

  return line->is_own ? "own" : colors[FIRST_NAME_COLOR + g_str_hash (line->from) % n_colors].tag;
}

static void
insert_heading (SkChatView *self, const SkChatLine *line)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* Translators: the time of a chat line, in the format of g_date_time_format(). */
  g_autofree char *time = g_date_time_format (now, _ ("%H:%M"));
  g_autoptr (GString) detail = g_string_new (time);
  g_autofree char *heading = NULL;

  sk_wording_append (detail, line->is_for_match ? _ ("in the match") : NULL);
  g_string_prepend (detail, "  ");
  heading = g_strconcat (line->from, detail->str, NULL);
  if (g_strcmp0 (heading, self->last_heading) == 0)
    return;

  start_line (self);
  insert (self, line->from, choose_color (line), "name");
  insert (self, detail->str, "quiet", "small");
  g_free (self->last_heading);
  self->last_heading = g_steal_pointer (&heading);
}

static void
drop_old_lines (SkChatView *self)
{
  int excess = gtk_text_buffer_get_line_count (self->buffer) - MOST_LINES;
  GtkTextIter start;
  GtkTextIter end;

  if (excess <= 0)
    return;

  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_get_iter_at_line (self->buffer, &end, excess);
  gtk_text_buffer_delete (self->buffer, &start, &end);
}

static void
on_scrolled (SkChatView *self)
{
  double bottom =
      gtk_adjustment_get_value (self->scroll) + gtk_adjustment_get_page_size (self->scroll);

  self->follows = bottom >= gtk_adjustment_get_upper (self->scroll) - 8;
}

static void
follow (SkChatView *self)
{
  if (self->follows)
    gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_upper (self->scroll));
}

static void
sk_chat_view_finalize (GObject *object)
{
  g_free (SK_CHAT_VIEW (object)->last_heading);
  G_OBJECT_CLASS (sk_chat_view_parent_class)->finalize (object);
}

static void
sk_chat_view_class_init (SkChatViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_chat_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/sidebar/chat-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkChatView, text_view);
  gtk_widget_class_bind_template_child (widget_class, SkChatView, scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, follow);
}

static void
sk_chat_view_init (SkChatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->follows = TRUE;
  self->buffer = gtk_text_view_get_buffer (self->text_view);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  create_tags (self->buffer);
  update_colors (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (update_colors), self, G_CONNECT_SWAPPED);
}

void
sk_chat_view_append (SkChatView *self, const SkChatLine *line)
{
  if (line->from != NULL)
    insert_heading (self, line);
  else
    g_clear_pointer (&self->last_heading, g_free);

  start_line (self);
  if (line->from != NULL)
    insert (self, line->text, NULL, NULL);
  else
    insert (self, line->text, "quiet", "note");
  drop_old_lines (self);
  self->follows |= line->is_own;
}
