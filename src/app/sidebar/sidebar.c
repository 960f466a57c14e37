/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/sidebar.h"

#include "app/sidebar/chat-view.h"
#include "app/sidebar/player-row.h"
#include "app/widgets/name-entry.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define MOST_PLAYERS_SHOWN 100

struct _SkSidebar
{
  AdwBin parent_instance;

  GtkWidget *welcome;
  GtkEditable *name_entry;
  GtkWidget *people;
  GtkLabel *people_title;
  GtkListBox *players;
  SkChatView *chat_view;
  GtkWidget *chat_placeholder;
  GtkWidget *audience;
  GtkToggleButton *match_toggle;
  GtkToggleButton *lobby_toggle;
  GtkEntry *entry;

  SkSession *party;
};

G_DEFINE_FINAL_TYPE (SkSidebar, sk_sidebar, ADW_TYPE_BIN)

static void
update_placeholder (SkSidebar *self)
{
  const char *text =
      !sk_session_is_connected (self->party) ? _ ("Host or join to chat") : _ ("The chat is off");

  if (sk_session_can_chat (self->party))
    text = gtk_toggle_button_get_active (self->match_toggle) ? _ ("Message to this match")
                                                             : _ ("Message to everyone");
  gtk_entry_set_placeholder_text (self->entry, text);
}

static void
on_party_changed (SkSidebar *self)
{
  gboolean is_connected = sk_session_is_connected (self->party);
  gboolean has_match =
      sk_match_client_get_state (sk_session_get_match (self->party)) >= SK_MATCH_RUNNING;

  gtk_widget_set_visible (self->welcome, !is_connected);
  gtk_widget_set_visible (self->people, is_connected);
  gtk_widget_set_sensitive (GTK_WIDGET (self->entry), sk_session_can_chat (self->party));

  if (has_match != gtk_widget_get_visible (self->audience))
    gtk_toggle_button_set_active (has_match ? self->match_toggle : self->lobby_toggle, TRUE);
  gtk_widget_set_visible (self->audience, has_match);
  update_placeholder (self);
}

static void
on_roster_changed (SkSidebar *self, SkRoster *roster)
{
  guint count = sk_roster_count (roster, SK_LIST_PLAYERS);
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u Player Here", "%u Players Here", count), count);

  gtk_label_set_text (self->people_title, title);
}

static void
on_line (SkSidebar *self, const SkChatLine *line)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  gtk_widget_set_visible (self->chat_placeholder, FALSE);
  sk_chat_view_append (self->chat_view, line);

  if (focus != NULL && line->from != NULL && !line->is_own)
    {
      /* Translators: what a screen reader speaks for a chat line: a name, then the text. */
      g_autofree char *spoken = sk_text_format (_ ("%s says: %s"), line->from, line->text);

      sk_compat_announce_news (focus, spoken);
    }
}

static void
on_entry_activated (SkSidebar *self)
{
  sk_session_say (self->party, gtk_editable_get_text (GTK_EDITABLE (self->entry)),
                  gtk_toggle_button_get_active (self->match_toggle));
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

static gboolean
sk_sidebar_grab_focus (GtkWidget *widget)
{
  SkSidebar *self = SK_SIDEBAR (widget);

  if (!sk_session_is_connected (self->party))
    return gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
  return gtk_entry_grab_focus_without_selecting (self->entry);
}

static void
sk_sidebar_finalize (GObject *object)
{
  g_object_unref (SK_SIDEBAR (object)->party);
  G_OBJECT_CLASS (sk_sidebar_parent_class)->finalize (object);
}

static void
sk_sidebar_class_init (SkSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_sidebar_finalize;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_sidebar_grab_focus;

  g_type_ensure (SK_TYPE_CHAT_VIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.leave-chat", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, welcome);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, people);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, people_title);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, players);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, chat_view);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, chat_placeholder);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, audience);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, match_toggle);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, lobby_toggle);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_placeholder);
}

static void
sk_sidebar_init (SkSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SkSidebar *
sk_sidebar_new (SkSessionManager *sessions)
{
  SkSidebar *self = g_object_new (SK_TYPE_SIDEBAR, NULL);
  SkSession *party = sk_session_manager_get_party (sessions);
  SkRoster *roster = sk_session_get_roster (party);

  self->party = g_object_ref (party);
  sk_name_entry_bind (self->name_entry, sessions);
  sk_list_bind (self->players, sk_roster_get_list (roster, SK_LIST_PLAYERS), MOST_PLAYERS_SHOWN,
                sk_player_row_new, party);
  sk_signal_follow (party, "notify", on_party_changed, self);
  sk_signal_follow (sk_session_get_match (party), "notify::state", on_party_changed, self);
  sk_signal_follow (sk_session_get_chat (party), "added", on_line, self);
  sk_signal_follow (roster, "changed", on_roster_changed, self);
  on_party_changed (self);
  return self;
}

gboolean
sk_sidebar_is_composing (SkSidebar *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->entry)) != NULL
         && gtk_entry_get_text_length (self->entry) > 0;
}
