/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window.h"

#include "app/actions.h"
#include "app/alerts/cup-alerts.h"
#include "app/alerts/match-alerts.h"
#include "app/alerts/notifier.h"
#include "app/alerts/party-alerts.h"
#include "app/alerts/recovery-alerts.h"
#include "app/desktop/gamepad-navigator.h"
#include "app/desktop/header-view.h"
#include "app/desktop/preferences.h"
#include "app/desktop/prompt-bar.h"
#include "app/desktop/shortcuts.h"
#include "app/help.h"
#include "app/navigation/leave-question.h"
#include "app/pages/match/match-page.h"
#include "app/phones/match-display.h"
#include "app/sidebar/sidebar-view.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "core/settings.h"
#include "playfield/gamepad/gamepads.h"

#include <glib/gi18n.h>

struct _SkWindow
{
  AdwApplicationWindow parent_instance;

  SkHeaderView *header_view;
  GtkWidget *back_button;
  GtkWidget *help_button;
  GtkMenuButton *menu_button;
  GtkWidget *sidebar_button;
  GtkLabel *unread_label;
  SkBanners *banners;
  AdwBin *body;
  AdwToastOverlay *toasts;
  SkPageStack *stack;
  SkPromptBar *prompt_bar;
  SkSidebarView *sidebar_view;

  SkSessionManager *sessions;
  SkAlerts *alerts;
  SkNavigator *navigator;
  SkCupAlerts *cup_alerts;
  SkRecoveryAlerts *recovery_alerts;
  SkGamepadNavigator *gamepad_navigator;
  gboolean closes_anyway;
};

G_DEFINE_FINAL_TYPE (SkWindow, sk_window, ADW_TYPE_APPLICATION_WINDOW)

static SkPage *
get_page (SkWindow *self)
{
  return sk_page_stack_get_visible_page (self->stack);
}

static gboolean
shows_lobby (SkWindow *self)
{
  return sk_page_stack_get_depth (self->stack) == 1;
}

static gboolean
shows_real_time_match (SkWindow *self)
{
  return SK_IS_MATCH_PAGE (get_page (self))
         && sk_game_is_real_time (sk_page_get_game (get_page (self))->game);
}

/* What surrounds the page */

/* With nobody to talk to and nothing to read, a game gets the whole window. */
static gboolean
has_use_for_sidebar (SkWindow *self)
{
  SkSession *party = sk_session_manager_get_party (self->sessions);
  GListModel *chat = sk_chat_model_get_lines (sk_session_get_chat (party));

  if (shows_lobby (self) || sk_session_is_connected (party))
    return TRUE;
  return g_list_model_get_n_items (chat) > 0 && !sk_page_stack_is_busy (self->stack);
}

static void
update_unread (SkWindow *self)
{
  guint count = sk_sidebar_view_count_unread (self->sidebar_view);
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
  gboolean is_narrow = sk_sidebar_view_is_folded (self->sidebar_view);
  gboolean has_chat = has_use_for_sidebar (self);
  const char *back =
      sk_page_stack_get_depth (self->stack) > 2 ? _ ("Back") : _ ("Back to the Lobby");

  gtk_widget_set_visible (self->back_button, !shows_lobby (self));
  gtk_widget_set_tooltip_text (self->back_button, back);
  sk_widget_set_name (self->back_button, back);
  gtk_widget_set_visible (self->sidebar_button, has_chat);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button),
                          shows_lobby (self) || !is_narrow || !has_chat);
  gtk_widget_set_visible (self->help_button,
                          sk_page_get_game (get_page (self)) != NULL && !is_narrow);
  sk_header_view_set_floating (self->header_view, gtk_window_is_fullscreen (GTK_WINDOW (self))
                                                      && SK_IS_MATCH_PAGE (get_page (self)));
  update_unread (self);
}

static SkPrompts
choose_prompts (SkWindow *self)
{
  SkPrompts prompts = shows_lobby (self) ? 0 : SK_PROMPT_BACK;

  if (shows_real_time_match (self))
    return SK_PROMPT_HIDDEN;
  if (SK_IS_MATCH_PAGE (get_page (self)))
    prompts |= SK_PROMPT_NEXT;
  if (sk_sidebar_view_is_folded (self->sidebar_view) && prompts != 0)
    return prompts;
  return prompts | SK_PROMPT_MENU
         | (sk_page_get_game (get_page (self)) != NULL ? SK_PROMPT_HELP : 0);
}

static void
update (SkWindow *self)
{
  sk_sidebar_view_set_available (self->sidebar_view, has_use_for_sidebar (self));
  update_header_bar (self);
  sk_prompt_bar_set_prompts (self->prompt_bar, choose_prompts (self));
}

/* A board can wait for the end of a sentence in the chat. A real-time game cannot. */
static void
on_page_changed (SkWindow *self)
{
  gboolean keeps_chatting =
      sk_sidebar_is_composing (sk_sidebar_view_get_sidebar (self->sidebar_view))
      && !shows_real_time_match (self);

  if (!keeps_chatting)
    sk_sidebar_view_uncover (self->sidebar_view);
  update (self);
  if (!keeps_chatting)
    sk_page_stack_focus (self->stack);
}

static void
on_sidebar_changed (SkWindow *self)
{
  update (self);
  /* A sidebar that lay over the page, if only while it folded, has taken the keyboard from it. */
  if (!sk_sidebar_view_is_shown (self->sidebar_view)
      && gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) == NULL)
    sk_page_stack_focus (self->stack);
}

static void
on_menu_toggled (SkWindow *self, GParamSpec *property, GtkWidget *menu)
{
  if (gtk_widget_get_visible (menu))
    sk_page_interrupt (get_page (self));
}

static void
on_gamepad_changed (SkWindow *self, int player)
{
  gboolean is_plugged = sk_gamepads_read (player).kind != SK_GAMEPAD_UNPLUGGED;
  g_autofree char *text = is_plugged ? g_strdup_printf (_ ("Gamepad %d connected"), player + 1)
                                     : g_strdup_printf (_ ("Gamepad %d disconnected"), player + 1);

  sk_alerts_toast (self->alerts, text);
}

/* The actions that concern the window itself */

static void
on_copy (GSimpleAction *action, GVariant *text, gpointer self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), g_variant_get_string (text, NULL));
  sk_alerts_toast (SK_WINDOW (self)->alerts, _ ("Copied"));
}

static void
on_fullscreen (GSimpleAction *action, GVariant *target, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
on_about (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_help_show_about (self);
}

static void
on_preferences (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_preferences_show (self, SK_WINDOW (self)->sessions);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_shortcuts_show (self);
}

/* A narrow header bar may have no room for the menu. */
static void
on_main_menu (GSimpleAction *action, GVariant *target, gpointer self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (SK_WINDOW (self)->menu_button)))
    gtk_menu_button_popup (SK_WINDOW (self)->menu_button);
  else
    on_preferences (action, target, self);
}

static void
on_toggle_sidebar (GSimpleAction *action, GVariant *target, gpointer self)
{
  SkSidebarView *view = SK_WINDOW (self)->sidebar_view;

  sk_sidebar_view_set_shown (view, !sk_sidebar_view_is_shown (view));
}

static void
on_chat (GSimpleAction *action, GVariant *target, gpointer self)
{
  SkSidebarView *view = SK_WINDOW (self)->sidebar_view;

  sk_sidebar_view_set_shown (view, TRUE);
  if (sk_sidebar_view_is_shown (view))
    gtk_widget_grab_focus (GTK_WIDGET (sk_sidebar_view_get_sidebar (view)));
}

static void
on_leave_chat (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_sidebar_view_uncover (SK_WINDOW (self)->sidebar_view);
  sk_page_stack_focus (SK_WINDOW (self)->stack);
}

static void
on_gamepad_back (GSimpleAction *action, GVariant *target, gpointer self)
{
  GtkWidget *focus = gtk_root_get_focus (self);

  if (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (SK_WINDOW (self)->stack)))
    g_action_group_activate_action (self, "back", NULL);
  else
    on_leave_chat (action, target, self);
}

static void
on_close_anyway (GSimpleAction *action, GVariant *target, gpointer self)
{
  SK_WINDOW (self)->closes_anyway = TRUE;
  gtk_window_close (self);
}

static const GActionEntry actions[] = {
  { .name = "copy", .activate = on_copy, .parameter_type = "s" },
  { .name = "fullscreen", .activate = on_fullscreen },
  { .name = "about", .activate = on_about },
  { .name = "preferences", .activate = on_preferences },
  { .name = "shortcuts", .activate = on_shortcuts },
  { .name = "main-menu", .activate = on_main_menu },
  { .name = "toggle-sidebar", .activate = on_toggle_sidebar },
  { .name = "chat", .activate = on_chat },
  { .name = "leave-chat", .activate = on_leave_chat },
  { .name = "gamepad-back", .activate = on_gamepad_back },
  { .name = "close-anyway", .activate = on_close_anyway },
};

/* Opening and closing */

static void
restore_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (sk_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, 320), MAX (height, 320));
  if (g_settings_get_boolean (sk_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
}

static void
save_size (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (sk_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (sk_settings_get (), "window-maximized", gtk_window_is_maximized (window));
}

static gboolean
sk_window_close_request (GtkWindow *window)
{
  SkWindow *self = SK_WINDOW (window);

  if (!self->closes_anyway
      && sk_leave_question_ask (self->navigator, SK_LEAVES_APP, "win.close-anyway"))
    return GDK_EVENT_STOP;

  save_size (window);
  sk_session_manager_shut_down (self->sessions);
  sk_notifier_withdraw (window);
  return GTK_WINDOW_CLASS (sk_window_parent_class)->close_request (window);
}

/* A window that is shown for the first time would otherwise start in its header bar. */
static void
sk_window_show (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_window_parent_class)->show (widget);
  sk_page_stack_focus (SK_WINDOW (widget)->stack);
}

static void
sk_window_dispose (GObject *object)
{
  SkWindow *self = SK_WINDOW (object);

  /* A dialog or a file that is being copied may hold on to these, and they must fall silent now. */
  if (self->navigator != NULL)
    g_object_run_dispose (G_OBJECT (self->navigator));
  if (self->alerts != NULL)
    g_object_run_dispose (G_OBJECT (self->alerts));

  g_clear_object (&self->gamepad_navigator);
  g_clear_object (&self->cup_alerts);
  g_clear_object (&self->recovery_alerts);
  g_clear_object (&self->navigator);
  g_clear_object (&self->alerts);
  g_clear_object (&self->sessions);
  G_OBJECT_CLASS (sk_window_parent_class)->dispose (object);
}

static void
sk_window_class_init (SkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_window_dispose;
  widget_class->show = sk_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = sk_window_close_request;

  g_type_ensure (SK_TYPE_BANNERS);
  g_type_ensure (SK_TYPE_HEADER_VIEW);
  g_type_ensure (SK_TYPE_PAGE);
  g_type_ensure (SK_TYPE_PAGE_STACK);
  g_type_ensure (SK_TYPE_PROMPT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/skirmish/Skirmish/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SkWindow, header_view);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, help_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, unread_label);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, body);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, prompt_bar);
}

static void
sk_window_init (SkWindow *self)
{
  g_autoptr (GAction) mute = g_settings_create_action (sk_settings_get (), "muted");

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), mute);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (sk_notifier_withdraw), NULL);
  restore_size (GTK_WINDOW (self));
}

SkWindow *
sk_window_new (GtkApplication *application, SkSessionManager *sessions)
{
  SkWindow *self = g_object_new (SK_TYPE_WINDOW, "application", application, NULL);
  SkSession *party = sk_session_manager_get_party (sessions);

  self->sessions = g_object_ref (sessions);
  self->sidebar_view = sk_sidebar_view_new (GTK_WIDGET (self->toasts), sessions);
  adw_bin_set_child (self->body, GTK_WIDGET (self->sidebar_view));

  self->alerts = sk_alerts_new (self->banners, self->toasts);
  self->navigator = sk_navigator_new (self->stack, sessions, self->alerts);
  self->gamepad_navigator = sk_gamepad_navigator_new (GTK_WINDOW (self));
  sk_actions_install (GTK_APPLICATION_WINDOW (self), self->navigator);
  sk_match_display_attach (self->navigator);

  self->cup_alerts = sk_cup_alerts_new (self->navigator);
  self->recovery_alerts = sk_recovery_alerts_new (GTK_WINDOW (self), self->navigator);
  sk_party_alerts_connect (self->alerts, sessions);
  sk_match_alerts_connect (self->alerts, party);
  sk_match_alerts_connect (self->alerts, sk_session_manager_get_local (sessions));

  sk_signal_follow (self, "notify::fullscreened", update, self);
  sk_signal_follow (party, "notify::connected", update, self);
  sk_signal_follow (self->stack, "notify::visible-page", on_page_changed, self);
  sk_signal_follow (self->sidebar_view, "changed", on_sidebar_changed, self);
  sk_signal_follow (gtk_menu_button_get_popover (self->menu_button), "notify::visible",
                    on_menu_toggled, self);
  sk_signal_follow (sk_gamepads_get (), "changed", on_gamepad_changed, self);
  update (self);
  return self;
}

SkNavigator *
sk_window_get_navigator (SkWindow *self)
{
  return self->navigator;
}
