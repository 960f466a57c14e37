/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/widgets/parts.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* With less than this beside it, the sidebar folds away. */
#define LEAST_PAGE_WIDTH 560

static gboolean
is_folded (SkWindow *self)
{
  return sk_compat_split_view_is_folded (self->split_view);
}

static gboolean
shows_sidebar (SkWindow *self)
{
  return sk_compat_split_view_shows_sidebar (self->split_view);
}

/* With nobody to talk to and nothing to read, a game gets the whole window. */
static gboolean
has_use_for_sidebar (SkWindow *self)
{
  if (self->page == self->lobby || sk_party_get_client (self->party) != NULL)
    return TRUE;
  return sk_sidebar_has_chat (self->sidebar) && self->local_sitting == NULL;
}

static void
update_unread (SkWindow *self)
{
  guint count = self->n_unread = shows_sidebar (self) ? 0 : self->n_unread;
  g_autofree char *number = count > 99 ? g_strdup ("99+") : g_strdup_printf ("%u", count);
  g_autofree char *name = g_strdup_printf (
      ngettext ("Chat, %u unread message", "Chat, %u unread messages", count), count);

  sk_label_show (self->unread_label, count > 0 ? number : NULL);
  sk_widget_set_name (self->sidebar_button, count > 0 ? name : _ ("Chat"));
}

/* A narrow header bar has room for two buttons. */
static void
update_header_bar (SkWindow *self)
{
  gboolean is_lobby = self->page == self->lobby;
  gboolean has_chat = has_use_for_sidebar (self);

  gtk_widget_set_visible (self->back_button, !is_lobby);
  gtk_widget_set_visible (self->sidebar_button, has_chat);
  gtk_widget_set_visible (self->menu_button, is_lobby || !is_folded (self) || !has_chat);
  gtk_widget_set_visible (self->help_button, self->ui != NULL && !is_folded (self));
  update_unread (self);
}

void
sk_window_update_sidebar (SkWindow *self)
{
  if (!is_folded (self) || !has_use_for_sidebar (self))
    sk_compat_split_view_show_sidebar (self->split_view,
                                       has_use_for_sidebar (self) && !self->hides_sidebar);
  update_header_bar (self);
}

static void
follow_split_view (gpointer user_data)
{
  SkWindow *self = user_data;

  self->split_view_idle = 0;
  if (self->was_folded != is_folded (self))
    {
      self->was_folded = is_folded (self);
      if (self->was_folded)
        sk_compat_split_view_show_sidebar (self->split_view, FALSE);
      sk_window_update (self);
    }

  /* A sidebar that lay over the page, if only while it folded, has taken the keyboard from it. */
  if (!shows_sidebar (self) && gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) == NULL)
    sk_window_focus_page (self);
  update_unread (self);
}

/* It folds while the window is laid out, which is too late to change the header bar. */
static void
on_split_view_changed (SkWindow *self)
{
  if (self->split_view_idle == 0)
    self->split_view_idle = g_idle_add_once (follow_split_view, self);
}

static void
on_chat_line (SkWindow *self, const SkChatLine *line)
{
  if (line->from == NULL || line->is_own)
    return;

  self->n_unread++;
  update_unread (self);
  sk_sound_play (SK_SOUND_CHAT, 0.4);
}

static void
show_sidebar (SkWindow *self, gboolean shown)
{
  if (!is_folded (self))
    self->hides_sidebar = !shown;
  sk_compat_split_view_show_sidebar (self->split_view, shown && has_use_for_sidebar (self));
}

static void
on_toggle_sidebar (GSimpleAction *action, GVariant *target, gpointer self)
{
  show_sidebar (self, !shows_sidebar (self));
}

static void
on_chat (GSimpleAction *action, GVariant *target, gpointer self)
{
  show_sidebar (self, TRUE);
  if (shows_sidebar (self))
    gtk_widget_grab_focus (GTK_WIDGET (SK_WINDOW (self)->sidebar));
}

static void
on_leave_chat (GSimpleAction *action, GVariant *target, gpointer self)
{
  if (is_folded (self))
    show_sidebar (self, FALSE);
  sk_window_focus_page (self);
}

static const GActionEntry actions[] = {
  { .name = "toggle-sidebar", .activate = on_toggle_sidebar },
  { .name = "chat", .activate = on_chat },
  { .name = "leave-chat", .activate = on_leave_chat },
};

void
sk_window_set_up_sidebar (SkWindow *self)
{
  self->sidebar = sk_sidebar_new (self->party);
  self->split_view =
      sk_compat_split_view_new (GTK_WIDGET (self->toasts), GTK_WIDGET (self->sidebar),
                                LEAST_PAGE_WIDTH, G_CALLBACK (on_split_view_changed), self);
  adw_bin_set_child (self->body, self->split_view);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->party, "line", G_CALLBACK (on_chat_line), self, G_CONNECT_SWAPPED);
}
