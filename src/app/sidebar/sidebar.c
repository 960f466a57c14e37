/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/sidebar.h"

#include "app/sidebar/chat-view.h"
#include "app/sidebar/host-actions.h"
#include "app/sidebar/pinned-bar.h"
#include "app/sidebar/player-list.h"
#include "app/widgets/name-entry.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

/* A long list of players leaves the chat this share of the height, but need not leave it more than
 * so many pixels. */
#define CHAT_SHARE 0.36
#define AMPLE_CHAT_HEIGHT 300

static const char *const quick_phrases[] = {
  N_ ("Good game!"), N_ ("Nice shot!"), N_ ("Rematch?"),         N_ ("Who wants to play?"),
  N_ ("Yes!"),       N_ ("No, thanks"), N_ ("Back in a minute"),
};

struct _SkSidebar
{
  AdwBin parent_instance;

  GtkWidget *welcome;
  GtkEditable *name_entry;
  GtkWidget *panes;
  SkPlayerList *players;
  GtkBox *chat_pane;
  SkChatView *chat_view;
  GtkWidget *chat_placeholder;
  GtkWidget *audience;
  GtkToggleButton *match_toggle;
  GtkToggleButton *lobby_toggle;
  GtkWidget *composer;
  GtkEntry *entry;
  GtkMenuButton *phrases_button;
  GtkBox *phrases;

  SkSession *party;
};

G_DEFINE_FINAL_TYPE (SkSidebar, sk_sidebar, ADW_TYPE_BIN)

static void
update_placeholder (SkSidebar *self)
{
  const char *text =
      !sk_session_is_connected (self->party) ? _ ("Host or join to chat") : _ ("The chat is off");

  if (sk_session_is_silenced (self->party))
    text = _ ("You are silenced");
  else if (sk_session_can_chat (self->party))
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
  gtk_widget_set_visible (GTK_WIDGET (self->players), is_connected);
  gtk_widget_set_sensitive (self->composer, sk_session_can_chat (self->party));

  if (has_match != gtk_widget_get_visible (self->audience))
    gtk_toggle_button_set_active (has_match ? self->match_toggle : self->lobby_toggle, TRUE);
  gtk_widget_set_visible (self->audience, has_match);
  update_placeholder (self);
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
on_chat_rewritten (SkSidebar *self, SkChatModel *chat)
{
  sk_chat_view_replace (self->chat_view, sk_chat_model_get_lines (chat));
}

static void
say (SkSidebar *self, const char *text)
{
  sk_session_say (self->party, text, gtk_toggle_button_get_active (self->match_toggle));
}

static void
on_phrase_clicked (SkSidebar *self, GtkButton *button)
{
  say (self, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))));
  gtk_menu_button_popdown (self->phrases_button);
}

static void
add_phrases (SkSidebar *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (quick_phrases); i++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "label", _ (quick_phrases[i]), "has-frame", FALSE, NULL);

      gtk_label_set_xalign (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), 0);
      sk_signal_follow (button, "clicked", on_phrase_clicked, self);
      gtk_box_append (self->phrases, button);
    }
}

static void
on_entry_activated (SkSidebar *self)
{
  say (self, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

/* The panes are the list of players and, under it, the chat. */
static void
measure_panes (GtkWidget *panes, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = 0;
  for (GtkWidget *pane = gtk_widget_get_first_child (panes); pane != NULL;
       pane = gtk_widget_get_next_sibling (pane))
    {
      int least;

      gtk_widget_measure (pane, orientation, is_height ? for_size : -1, &least, NULL, NULL, NULL);
      *minimum = is_height ? *minimum + least : MAX (*minimum, least);
    }
  *natural = *minimum;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *panes)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
allocate_panes (GtkWidget *panes, int width, int height, int baseline)
{
  GtkWidget *players = gtk_widget_get_first_child (panes);
  GtkWidget *chat = gtk_widget_get_last_child (panes);
  int least_chat;
  int least;
  int wanted;
  int split;

  gtk_widget_measure (players, GTK_ORIENTATION_VERTICAL, width, &least, &wanted, NULL, NULL);
  gtk_widget_measure (chat, GTK_ORIENTATION_VERTICAL, width, &least_chat, NULL, NULL, NULL);
  split = height - MAX (least_chat, MIN ((int) (height * CHAT_SHARE), AMPLE_CHAT_HEIGHT));
  split = MAX (least, MIN (wanted, split));

  if (gtk_widget_should_layout (players))
    gtk_widget_size_allocate (players, &(GtkAllocation){ 0, 0, width, split }, -1);
  gtk_widget_size_allocate (chat, &(GtkAllocation){ 0, split, width, height - split }, -1);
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
  g_type_ensure (SK_TYPE_PLAYER_LIST);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.leave-chat", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, welcome);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, panes);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, chat_pane);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, players);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, chat_view);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, chat_placeholder);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, audience);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, match_toggle);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, lobby_toggle);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, entry);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, composer);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, phrases_button);
  gtk_widget_class_bind_template_child (widget_class, SkSidebar, phrases);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_placeholder);
}

static void
sk_sidebar_init (SkSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->panes, gtk_custom_layout_new (get_request_mode, measure_panes, allocate_panes));
  add_phrases (self);
}

SkSidebar *
sk_sidebar_new (SkSessionManager *sessions)
{
  SkSidebar *self = g_object_new (SK_TYPE_SIDEBAR, NULL);
  SkSession *party = sk_session_manager_get_party (sessions);

  self->party = g_object_ref (party);
  sk_name_entry_bind (self->name_entry, sessions);
  sk_host_actions_install (GTK_WIDGET (self), party);
  sk_player_list_bind (self->players, party);
  gtk_box_prepend (self->chat_pane, sk_pinned_bar_new (party));
  sk_signal_follow (party, "notify", on_party_changed, self);
  sk_signal_follow (sk_session_get_match (party), "notify::state", on_party_changed, self);
  sk_signal_follow (sk_session_get_chat (party), "added", on_line, self);
  sk_signal_follow (sk_session_get_chat (party), "rewritten", on_chat_rewritten, self);
  on_party_changed (self);
  return self;
}

gboolean
sk_sidebar_is_composing (SkSidebar *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->entry)) != NULL
         && gtk_entry_get_text_length (self->entry) > 0;
}
