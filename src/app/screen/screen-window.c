/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/screen-window.h"

#include "app/desktop/header-view.h"
#include "app/pages/cup/art.h"
#include "app/pages/join/join-page.h"
#include "app/screen/cup-scene.h"
#include "app/screen/match-scene.h"
#include "app/screen/party-scene.h"
#include "app/screen/quiet.h"
#include "app/widgets/parts.h"
#include "app/widgets/zoom-bin.h"
#include "core/object.h"
#include "core/settings.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

struct _SkScreenWindow
{
  AdwApplicationWindow parent_instance;

  SkHeaderView *header_view;
  GtkStack *stack;
  GtkWidget *show;
  AdwBin *backdrop;
  GtkStack *scenes;
  GtkLabel *problem;
  AdwBin *form;

  SkSessionManager *sessions;
  SkScreenLink *link;
  SkScreenModel *model;
};

G_DEFINE_FINAL_TYPE (SkScreenWindow, sk_screen_window, ADW_TYPE_APPLICATION_WINDOW)

static void
on_scene_changed (SkScreenWindow *self)
{
  static const char *const names[] = {
    [SK_SCENE_OFFLINE] = "offline", [SK_SCENE_PARTY] = "party",  [SK_SCENE_CUP] = "cup",
    [SK_SCENE_MATCH] = "match",     [SK_SCENE_REPLAY] = "match",
  };
  SkScene scene = sk_screen_model_get_scene (self->model);

  gtk_stack_set_visible_child_name (self->scenes, names[scene]);
  /* It would be painted under every frame of a game. */
  gtk_widget_set_visible (GTK_WIDGET (self->backdrop),
                          scene != SK_SCENE_MATCH && scene != SK_SCENE_REPLAY);
}

/* The form tries once more, and so comes to ask for what is missing. */
static void
open_form (SkScreenWindow *self)
{
  g_autofree char *address = sk_screen_link_dup_address (self->link);
  SkPage *page =
      sk_join_page_new_for_screen (self->sessions, sk_screen_link_get_session (self->link));

  adw_bin_set_child (self->form, GTK_WIDGET (page));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->form));
  sk_join_page_connect (SK_JOIN_PAGE (page), address);
}

static void
on_link_changed (SkScreenWindow *self)
{
  const GError *problem = sk_screen_link_get_problem (self->link);

  sk_label_show (self->problem, problem != NULL ? problem->message : NULL);
  if (!sk_screen_link_needs_person (self->link))
    {
      gtk_stack_set_visible_child (self->stack, self->show);
      adw_bin_set_child (self->form, NULL);
    }
  else if (adw_bin_get_child (self->form) == NULL)
    open_form (self);
}

static void
on_fullscreened (SkScreenWindow *self)
{
  gboolean is_fullscreen = gtk_window_is_fullscreen (GTK_WINDOW (self));

  sk_header_view_set_floating (self->header_view, is_fullscreen);
  gtk_widget_set_cursor_from_name (self->show, is_fullscreen ? "none" : NULL);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *target, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static gboolean
on_escape (GtkWidget *self, GVariant *arguments, gpointer user_data)
{
  gtk_window_unfullscreen (GTK_WINDOW (self));
  return GDK_EVENT_STOP;
}

static void
sk_screen_window_dispose (GObject *object)
{
  SkScreenWindow *self = SK_SCREEN_WINDOW (object);

  /* First, because the scenes read the models. */
  G_OBJECT_CLASS (sk_screen_window_parent_class)->dispose (object);
  g_clear_object (&self->model);
  g_clear_object (&self->link);
  g_clear_object (&self->sessions);
}

static void
close_anyway (GtkWidget *widget, const char *action, GVariant *target)
{
  gtk_window_destroy (GTK_WINDOW (widget));
}

static void
sk_screen_window_class_init (SkScreenWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_screen_window_dispose;
  gtk_widget_class_install_action (widget_class, "screen.close-anyway", NULL, close_anyway);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  g_type_ensure (SK_TYPE_HEADER_VIEW);
  g_type_ensure (SK_TYPE_ZOOM_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/screen/screen-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SkScreenWindow, header_view);
  gtk_widget_class_bind_template_child (widget_class, SkScreenWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SkScreenWindow, show);
  gtk_widget_class_bind_template_child (widget_class, SkScreenWindow, backdrop);
  gtk_widget_class_bind_template_child (widget_class, SkScreenWindow, scenes);
  gtk_widget_class_bind_template_child (widget_class, SkScreenWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, SkScreenWindow, form);
}

static void
sk_screen_window_init (SkScreenWindow *self)
{
  static const GActionEntry actions[] = { { .name = "fullscreen", .activate = on_fullscreen } };
  g_autoptr (GAction) mute = g_settings_create_action (sk_settings_get (), "muted");

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->backdrop, sk_cup_stage_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), mute);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  sk_sound_prepare ();
}

SkScreenWindow *
sk_screen_window_new (GtkApplication *application, SkSessionManager *sessions, const char *address,
                      const char *password)
{
  SkScreenWindow *self = g_object_new (SK_TYPE_SCREEN_WINDOW, "application", application, NULL);

  self->sessions = g_object_ref (sessions);
  self->link = sk_screen_link_new (sessions, address, password);
  self->model = sk_screen_model_new (self->link);
  sk_screen_keep_quiet (GTK_WIDGET (self), self->model);
  gtk_stack_add_named (self->scenes, sk_party_scene_new (self->link), "party");
  gtk_stack_add_named (self->scenes, sk_cup_scene_new (self->link), "cup");
  gtk_stack_add_named (self->scenes, sk_match_scene_new (self->model, self->link), "match");
  sk_signal_follow (self->model, "changed", on_scene_changed, self);
  sk_signal_follow (self->link, "changed", on_link_changed, self);
  return self;
}

void
sk_screen_window_place_beside (SkScreenWindow *self, GtkWindow *other)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  GListModel *monitors = gdk_display_get_monitors (display);
  GdkMonitor *taken =
      gdk_display_get_monitor_at_surface (display, gtk_native_get_surface (GTK_NATIVE (other)));

  for (guint i = 0; taken != NULL && i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      if (monitor != taken)
        gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
    }
}
