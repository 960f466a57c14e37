/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/sidebar-view.h"

#include "core/object.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

/* With less than this beside it, the sidebar folds away. */
#define LEAST_CONTENT_WIDTH 560

struct _SkSidebarView
{
  AdwBin parent_instance;

  GtkWidget *split_view;
  SkSidebar *sidebar;

  gboolean is_available;
  gboolean is_unwanted;
  gboolean was_folded;
  guint n_unread;
  guint idle;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkSidebarView, sk_sidebar_view, ADW_TYPE_BIN)

static void
update (SkSidebarView *self)
{
  if (!sk_sidebar_view_is_folded (self) || !self->is_available)
    sk_compat_split_view_show_sidebar (self->split_view, self->is_available && !self->is_unwanted);
}

static void
follow_split_view (gpointer user_data)
{
  SkSidebarView *self = user_data;

  self->idle = 0;
  if (self->was_folded != sk_sidebar_view_is_folded (self))
    {
      self->was_folded = !self->was_folded;
      sk_sidebar_view_uncover (self);
      update (self);
    }
  if (sk_sidebar_view_is_shown (self))
    self->n_unread = 0;
  g_signal_emit (self, changed_signal, 0);
}

/* It folds while the window is laid out, which is too late to change anything else. */
static void
on_split_view_changed (SkSidebarView *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (follow_split_view, self);
}

static void
on_chat_line (SkSidebarView *self, const SkChatLine *line)
{
  if (line->from == NULL || line->is_own)
    return;

  sk_sound_play (SK_SOUND_CHAT, 0.4);
  if (sk_sidebar_view_is_shown (self))
    return;
  self->n_unread++;
  g_signal_emit (self, changed_signal, 0);
}

static void
sk_sidebar_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (sk_sidebar_view_parent_class)->dispose (object);
  g_clear_handle_id (&SK_SIDEBAR_VIEW (object)->idle, g_source_remove);
}

static void
sk_sidebar_view_class_init (SkSidebarViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_sidebar_view_dispose;
  changed_signal = sk_signal_new ("changed", SK_TYPE_SIDEBAR_VIEW, 0);
}

static void
sk_sidebar_view_init (SkSidebarView *self)
{
}

SkSidebarView *
sk_sidebar_view_new (GtkWidget *content, SkSessionManager *sessions)
{
  SkSidebarView *self = g_object_new (SK_TYPE_SIDEBAR_VIEW, NULL);

  self->sidebar = sk_sidebar_new (sessions);
  self->split_view =
      sk_compat_split_view_new (content, GTK_WIDGET (self->sidebar), LEAST_CONTENT_WIDTH,
                                G_CALLBACK (on_split_view_changed), self);
  adw_bin_set_child (ADW_BIN (self), self->split_view);
  g_signal_connect_object (sk_session_get_chat (sk_session_manager_get_party (sessions)), "added",
                           G_CALLBACK (on_chat_line), self, G_CONNECT_SWAPPED);
  return self;
}

SkSidebar *
sk_sidebar_view_get_sidebar (SkSidebarView *self)
{
  return self->sidebar;
}

void
sk_sidebar_view_set_available (SkSidebarView *self, gboolean is_available)
{
  self->is_available = is_available;
  update (self);
}

void
sk_sidebar_view_set_shown (SkSidebarView *self, gboolean is_shown)
{
  if (!sk_sidebar_view_is_folded (self))
    self->is_unwanted = !is_shown;
  sk_compat_split_view_show_sidebar (self->split_view, is_shown && self->is_available);
}

void
sk_sidebar_view_uncover (SkSidebarView *self)
{
  if (sk_sidebar_view_is_folded (self))
    sk_compat_split_view_show_sidebar (self->split_view, FALSE);
}

gboolean
sk_sidebar_view_is_shown (SkSidebarView *self)
{
  return sk_compat_split_view_shows_sidebar (self->split_view);
}

gboolean
sk_sidebar_view_is_folded (SkSidebarView *self)
{
  return sk_compat_split_view_is_folded (self->split_view);
}

guint
sk_sidebar_view_count_unread (SkSidebarView *self)
{
  return self->n_unread;
}
