/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/chat-view.h"

#include "app/widgets/name-color.h"
#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define MOST_LINES 2000
/* So near the end counts as at the end. */
#define END_MARGIN 8

struct _SkChatView
{
  AdwBin parent_instance;

  GtkTextView *text_view;
  GtkAdjustment *scroll;
  GtkButton *new_button;
  GtkTextBuffer *buffer;
  /* The heading of the last line. Lines that follow under the same one do not repeat it. */
  char *last_heading;
  GtkTextTag *quiet_tag;
  GtkTextTag *host_tag;
  GtkTextTag *name_tags[SK_N_NAME_COLORS];
  /* Whether it stays at the end, as it does until the player scrolls up. */
  gboolean follows;
  double position;
  guint scroll_idle;
  /* The lines that have come since then. */
  guint n_new;
};

G_DEFINE_FINAL_TYPE (SkChatView, sk_chat_view, ADW_TYPE_BIN)

static void
update_colors (SkChatView *self)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  g_object_set (self->quiet_tag, "foreground", is_dark ? "#b5b4b0" : "#5e5c64", NULL);
  for (int i = 0; i < SK_N_NAME_COLORS; i++)
    g_object_set (self->name_tags[i], "foreground", sk_name_color_get (i, is_dark), NULL);
}

static void
create_tags (SkChatView *self)
{
  GtkTextBuffer *buffer = self->buffer;

  self->quiet_tag = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  self->host_tag = gtk_text_buffer_create_tag (buffer, NULL, "background", "#f6c445", "foreground",
                                               "#2b1d00", "weight", PANGO_WEIGHT_BOLD, NULL);
  for (int i = 0; i < SK_N_NAME_COLORS; i++)
    self->name_tags[i] = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  gtk_text_buffer_create_tag (buffer, "name", "weight", PANGO_WEIGHT_BOLD, "pixels-above-lines", 10,
                              NULL);
  gtk_text_buffer_create_tag (buffer, "small", "scale", PANGO_SCALE_SMALL, NULL);
  gtk_text_buffer_create_tag (buffer, "note", "scale", 0.9, "justification", GTK_JUSTIFY_CENTER,
                              "pixels-above-lines", 8, NULL);
}

static void
insert (SkChatView *self, const char *text, GtkTextTag *color, const char *style)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (self->buffer);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  gtk_text_buffer_insert_with_tags (self->buffer, &end, text, -1, color,
                                    style != NULL ? gtk_text_tag_table_lookup (tags, style) : NULL,
                                    NULL);
}

static void
start_line (SkChatView *self)
{
  if (gtk_text_buffer_get_char_count (self->buffer) > 0)
    insert (self, "\n", NULL, NULL);
}

/* On a ground of its own, which no name can imitate. */
static void
insert_host_mark (SkChatView *self)
{
  g_autofree char *mark = g_strdup_printf ("\u00a0%s\u00a0", C_ ("person", "Host"));

  insert (self, " ", NULL, NULL);
  insert (self, mark, self->host_tag, "small");
}

static void
insert_heading (SkChatView *self, const SkChatLine *line)
{
  g_autoptr (GDateTime) said =
      line->time > 0 ? g_date_time_new_from_unix_local (line->time) : g_date_time_new_now_local ();
  /* Translators: the time of a chat line, in the format of g_date_time_format(). */
  g_autofree char *time = g_date_time_format (said, _ ("%H:%M"));
  g_autoptr (GString) detail = g_string_new (time);
  g_autofree char *name = sk_text_format ("%s", line->from);
  g_autofree char *heading = NULL;

  sk_wording_append (detail, line->is_for_match ? _ ("in the match") : NULL);
  g_string_prepend (detail, "  ");
  heading = g_strconcat (line->from, detail->str, NULL);
  if (g_strcmp0 (heading, self->last_heading) == 0)
    return;

  start_line (self);
  insert (self, name, self->name_tags[sk_name_choose_color (line->from)], "name");
  if (line->is_from_host)
    insert_host_mark (self);
  insert (self, detail->str, self->quiet_tag, "small");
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
set_n_new (SkChatView *self, guint count)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u New Message", "%u New Messages", count), count);

  self->n_new = count;
  gtk_button_set_label (self->new_button, text);
  gtk_widget_set_visible (GTK_WIDGET (self->new_button), count > 0);
}

/* Only a move upwards ends the following. The view also falls short of the end by itself, whenever
 * the text grows before it has caught up. */
static void
on_scrolled (SkChatView *self)
{
  double position = gtk_adjustment_get_value (self->scroll);
  double end =
      gtk_adjustment_get_upper (self->scroll) - gtk_adjustment_get_page_size (self->scroll);

  if (position >= end - END_MARGIN)
    {
      self->follows = TRUE;
      set_n_new (self, 0);
    }
  else if (position < self->position && self->scroll_idle == 0)
    self->follows = FALSE;
  self->position = position;
}

static void
scroll_to_end (gpointer user_data)
{
  SkChatView *self = user_data;

  self->scroll_idle = 0;
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_upper (self->scroll));
}

/* Later, because a text view that is being laid out puts its own position back. */
static void
queue_scroll (SkChatView *self)
{
  if (self->follows && self->scroll_idle == 0)
    self->scroll_idle = g_idle_add_once (scroll_to_end, self);
}

static void
show_newest (SkChatView *self)
{
  self->follows = TRUE;
  set_n_new (self, 0);
  queue_scroll (self);
}

static void
sk_chat_view_finalize (GObject *object)
{
  g_clear_handle_id (&SK_CHAT_VIEW (object)->scroll_idle, g_source_remove);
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
  gtk_widget_class_bind_template_child (widget_class, SkChatView, new_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, queue_scroll);
  gtk_widget_class_bind_template_callback (widget_class, show_newest);
}

static void
sk_chat_view_init (SkChatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->follows = TRUE;
  self->buffer = gtk_text_view_get_buffer (self->text_view);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  create_tags (self);
  update_colors (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (update_colors), self, G_CONNECT_SWAPPED);
}

static void
insert_line (SkChatView *self, const SkChatLine *line)
{
  if (line->from != NULL)
    insert_heading (self, line);
  else
    g_clear_pointer (&self->last_heading, g_free);

  start_line (self);
  if (line->from != NULL)
    insert (self, line->text, NULL, NULL);
  else
    insert (self, line->text, self->quiet_tag, "note");
  /* If a frame came before its idle handler, the text view would measure the new text while it is
   * drawn, and move a scroll bar that has been laid out already. */
  gtk_widget_queue_resize (GTK_WIDGET (self->text_view));
}

void
sk_chat_view_append (SkChatView *self, const SkChatLine *line)
{
  insert_line (self, line);
  drop_old_lines (self);
  if (self->follows || line->is_own)
    show_newest (self);
  else if (line->from != NULL)
    set_n_new (self, self->n_new + 1);
}

void
sk_chat_view_replace (SkChatView *self, GListModel *lines)
{
  gtk_text_buffer_set_text (self->buffer, "", 0);
  g_clear_pointer (&self->last_heading, g_free);
  for (guint i = 0; i < g_list_model_get_n_items (lines); i++)
    {
      g_autoptr (SkChatLine) line = g_list_model_get_item (lines, i);

      insert_line (self, line);
    }
  show_newest (self);
}
