/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/help.h"
#include "app/notifier.h"
#include "app/pages/cup/entries.h"
#include "app/pages/history/history-page.h"
#include "app/pages/lobby/lobby-page.h"
#include "app/pages/lobby/network-panel.h"
#include "app/profile.h"
#include "app/widgets/parts.h"
#include "core/settings.h"
#include "net/discovery/discovery.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SkWindow, sk_window, ADW_TYPE_APPLICATION_WINDOW)

void
sk_window_update (SkWindow *self)
{
  SkSitting *sitting = sk_window_get_sitting (self);
  gboolean is_busy = self->page != self->lobby && self->ui != NULL;

  sk_window_update_sidebar (self);
  sk_window_update_cup (self);
  sk_window_update_watchers (self);

  sk_window_enable (self, "help", self->ui != NULL);
  sk_window_enable (self, "history", !is_busy);
  sk_window_enable (self, "open-replay", !is_busy);
  sk_window_enable (self, "join", !is_busy);
  sk_window_enable (self, "monitor", !is_busy);
  sk_window_enable (self, "play-again", sitting != NULL && sk_sitting_has_match (sitting));
  sk_window_enable (self, "challenge", sitting == NULL || !sk_sitting_is_running (sitting));
  sk_window_enable (self, "join-own", sk_party_get_client (self->party) == NULL);
}

void
sk_window_focus_page (SkWindow *self)
{
  if (gtk_widget_grab_focus (self->page))
    return;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_child_focus (self->page, GTK_DIR_TAB_FORWARD);
}

void
sk_window_show_page (SkWindow *self, GtkWidget *page, const char *title, const char *subtitle,
                     const SkGameUi *ui)
{
  GtkWidget *before = self->page;
  gboolean is_chatting = sk_sidebar_is_composing (self->sidebar);

  g_cancellable_cancel (self->page_work);
  g_clear_object (&self->page_work);
  self->page_work = g_cancellable_new ();
  self->page = page;
  self->ui = ui;
  adw_window_title_set_title (self->window_title, title);
  adw_window_title_set_subtitle (self->window_title, subtitle != NULL ? subtitle : "");

  if (gtk_widget_get_parent (page) == NULL)
    gtk_stack_add_child (self->stack, page);
  gtk_stack_set_visible_child (self->stack, page);
  if (before != page && before != self->lobby)
    gtk_stack_remove (self->stack, before);

  if (sk_compat_split_view_is_folded (self->split_view) && !is_chatting)
    sk_compat_split_view_show_sidebar (self->split_view, FALSE);
  sk_window_update (self);
  if (!is_chatting)
    sk_window_focus_page (self);
}

void
sk_window_show_lobby (SkWindow *self)
{
  sk_window_show_page (self, self->lobby, _ ("Skirmish"), NULL, NULL);
}

void
sk_window_dismiss_toast (SkWindow *self)
{
  AdwToast *toast = self->toast;

  g_clear_weak_pointer (&self->toast);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

void
sk_window_toast (SkWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  /* The newest takes the place of one that is showing, so that a refusal is never late. */
  sk_window_dismiss_toast (self);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_set_timeout (toast, 4);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
sk_window_enable (SkWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
on_store_problem (SkWindow *self, const char *message)
{
  sk_banners_show (self->banners, "store", message);
  sk_banners_add_close_button (self->banners);
}

static void
on_copy (GSimpleAction *action, GVariant *text, gpointer self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), g_variant_get_string (text, NULL));
  sk_window_toast (self, _ ("Copied"));
}

static void
on_history (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_window_show_page (self, sk_history_page_new (SK_WINDOW (self)->store), _ ("History"), NULL,
                       NULL);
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
on_close_anyway (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_hosting_stop (SK_WINDOW (self)->hosting);
  gtk_window_close (self);
}

static const GActionEntry actions[] = {
  { .name = "copy", .activate = on_copy, .parameter_type = "s" },
  { .name = "history", .activate = on_history },
  { .name = "fullscreen", .activate = on_fullscreen },
  { .name = "about", .activate = on_about },
  { .name = "close-anyway", .activate = on_close_anyway },
};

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
  guint n_guests = sk_window_count_guests (self);

  if (n_guests > 0)
    {
      g_autofree char *body = sk_window_describe_stopping (n_guests);

      sk_compat_confirm (GTK_WIDGET (self), _ ("Close and Stop Hosting?"), body, _ ("C_lose"),
                         "win.close-anyway");
      return GDK_EVENT_STOP;
    }

  save_size (window);
  sk_window_leave_play (self);
  sk_party_log_off (self->party);
  sk_hosting_stop (self->hosting);
  sk_notifier_withdraw (window);
  return GTK_WINDOW_CLASS (sk_window_parent_class)->close_request (window);
}

/* A window that is shown for the first time would otherwise start in its header bar. */
static void
sk_window_show (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_window_parent_class)->show (widget);
  sk_window_focus_page (SK_WINDOW (widget));
}

static void
sk_window_dispose (GObject *object)
{
  SkWindow *self = SK_WINDOW (object);

  g_cancellable_cancel (self->page_work);
  g_clear_object (&self->page_work);
  g_clear_handle_id (&self->split_view_idle, g_source_remove);
  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->pilot);
  g_clear_object (&self->party_sitting_signals);
  g_clear_object (&self->local_sitting);
  g_clear_object (&self->party_cup);
  g_clear_object (&self->private_cup);
  g_clear_object (&self->party);
  g_clear_object (&self->hosting);
  g_clear_object (&self->found_hosts);
  g_clear_object (&self->store);
  g_clear_pointer (&self->first_request, json_object_unref);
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
  gtk_widget_class_set_template_from_resource (widget_class, "/games/skirmish/Skirmish/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SkWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, prompt_bar);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, help_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, unread_label);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, SkWindow, body);
}

static void
sk_window_init (SkWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (sk_notifier_withdraw), NULL);
  restore_size (GTK_WINDOW (self));
}

static void
create_models (SkWindow *self)
{
  const SkLaunch *launch = self->launch;

  self->party = sk_party_new ();
  self->hosting = sk_hosting_new (launch->listen, launch->no_discovery);
  self->found_hosts = launch->no_discovery ? G_LIST_MODEL (g_list_store_new (SK_TYPE_FOUND_HOST))
                                           : G_LIST_MODEL (sk_browser_new ());
  g_signal_connect_object (sk_party_get_roster (self->party), "changed",
                           G_CALLBACK (sk_window_update_watchers), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "problem", G_CALLBACK (on_store_problem), self,
                           G_CONNECT_SWAPPED);
}

static void
create_body (SkWindow *self)
{
  self->page = self->lobby = sk_lobby_page_new (
      self->store, sk_cup_card_new (self->party_cup, self->private_cup, self->store),
      sk_network_panel_new (self->party, self->hosting, self->found_hosts));
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->stack, NULL);
  sk_window_set_up_sidebar (self);
}

static void
follow_launch (SkWindow *self, const SkLaunch *launch)
{
  if (launch->fullscreen)
    gtk_window_fullscreen (GTK_WINDOW (self));
  if (launch->host)
    sk_window_host (self, NULL);

  if (launch->join != NULL)
    sk_window_join (self, launch->join);
  else if (launch->replay != NULL)
    sk_window_open_replay (self, launch->replay);
  else if (launch->ui != NULL)
    sk_window_follow_play_option (self);
}

SkWindow *
sk_window_new (GtkApplication *application, const SkLaunch *launch, SkStore *store)
{
  SkWindow *self = g_object_new (SK_TYPE_WINDOW, "application", application, NULL);

  self->launch = launch;
  self->store = g_object_ref (store);
  if (launch->name != NULL)
    sk_profile_override_name (launch->name);

  create_models (self);
  sk_window_set_up_play (self);
  sk_window_set_up_party (self);
  sk_window_set_up_hosting (self);
  sk_window_set_up_cup (self);
  sk_window_set_up_replays (self);
  create_body (self);
  sk_window_set_up_desktop (self);
  sk_window_show_lobby (self);
  follow_launch (self, launch);
  return self;
}
