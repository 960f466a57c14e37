/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/application.h"

#include "app/desktop/preferences.h"
#include "app/desktop/shortcuts.h"
#include "app/launch.h"
#include "app/navigation/leave-question.h"
#include "app/renderer.h"
#include "app/screen/screen-window.h"
#include "app/window.h"
#include "config.h"
#include "playfield/compat.h"
#include "playfield/gamepad/gamepads.h"
#include "playfield/sound/sound.h"
#include "store/saves.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define EXIT_USAGE 2

struct _SkApplication
{
  AdwApplication parent_instance;

  SkLaunch launch;
  SkStore *store;
  SkSessionManager *sessions;
  /* Each is NULL while it is not open. */
  GtkWindow *window;
  GtkWindow *screen;
  guint inhibit_cookie;
  guint screen_inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (SkApplication, sk_application, ADW_TYPE_APPLICATION)

static int
sk_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  SkApplication *self = SK_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("skirmish %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  if (!sk_launch_read (&self->launch, options, &error))
    {
      g_printerr ("skirmish: %s\n", error->message);
      return EXIT_USAGE;
    }

  if (!gtk_init_check ())
    {
      g_printerr ("skirmish: %s\n",
                  _ ("There is no display. To host without a window, run skirmish-server."));
      return EXIT_FAILURE;
    }
  return -1;
}

/* No question is asked: whoever sends a signal is not there to answer. */
static gboolean
on_terminate (gpointer user_data)
{
  SkApplication *self = user_data;

  if (self->window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.close-anyway", NULL);
  else if (self->screen != NULL)
    gtk_window_destroy (self->screen);
  return G_SOURCE_CONTINUE;
}

static void
sk_application_startup (GApplication *application)
{
  SkApplication *self = SK_APPLICATION (application);

  self->store = sk_store_new (NULL);
  G_APPLICATION_CLASS (sk_application_parent_class)->startup (application);

  g_set_application_name (_ ("Skirmish"));
  gtk_window_set_default_icon_name (APPLICATION_ID);
  sk_compat_add_style_sheet ("/games/skirmish/Skirmish/style.css");
  sk_compat_add_style_sheet ("/games/skirmish/Skirmish/pages/cup/cup.css");
  sk_compat_add_style_sheet ("/games/skirmish/Skirmish/pages/progress/progress.css");
  sk_compat_add_style_sheet ("/games/skirmish/Skirmish/pages/standings/standings.css");
  /* After those that it overrides. */
  sk_compat_add_style_sheet ("/games/skirmish/Skirmish/screen/screen.css");
  sk_renderer_choose (gdk_display_get_default ());
  sk_shortcuts_install (GTK_APPLICATION (application));
  sk_preferences_follow_style ();
  g_unix_signal_add (SIGTERM, on_terminate, application);
  g_unix_signal_add (SIGINT, on_terminate, application);
}

/* A machine that went to sleep would take the party with it. */
static void
on_server_running (SkApplication *self, GParamSpec *property, SkEmbeddedServer *server)
{
  GtkApplication *application = GTK_APPLICATION (self);

  /* The party that --host has gone on with is no longer on offer. */
  if (sk_embedded_server_is_running (server) && self->launch.crashed != NULL)
    sk_saved_sessions_refresh (sk_session_manager_get_saved (self->sessions));
  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (application, self->inhibit_cookie);
  self->inhibit_cookie = 0;
  if (sk_embedded_server_is_running (server))
    self->inhibit_cookie =
        gtk_application_inhibit (application, gtk_application_get_active_window (application),
                                 GTK_APPLICATION_INHIBIT_SUSPEND, _ ("Hosting games"));
}

static void
follow_launch (const SkLaunch *launch, SkNavigator *navigator)
{
  gboolean is_on_network = launch->host || launch->join != NULL;
  const SkStartChoices choices = {
    .play_mode = sk_play_modes[is_on_network ? SK_PLAY_NETWORK : SK_PLAY_SOLO].id,
    .mode = launch->mode != NULL ? launch->mode->id : NULL,
  };

  if (launch->host)
    sk_session_manager_host (sk_navigator_get_sessions (navigator));
  if (launch->join != NULL)
    {
      sk_navigator_start_after_join (navigator, launch->ui, &choices);
      sk_navigator_show_join (navigator, launch->join);
    }
  else if (launch->replay != NULL)
    sk_navigator_show_replay (navigator, launch->replay);
  else if (launch->ui != NULL)
    sk_navigator_show_start (navigator, launch->ui, &choices);
}

static void
show_window (SkApplication *self)
{
  if (self->window == NULL)
    self->window = GTK_WINDOW (sk_window_new (GTK_APPLICATION (self), self->sessions));
  gtk_window_present (self->window);
  sk_gamepads_start ();
}

/* With no main window, the screen takes the party along. */
static gboolean
on_screen_close_request (SkApplication *self)
{
  if (self->window != NULL || sk_session_manager_count_guests (self->sessions) == 0)
    return GDK_EVENT_PROPAGATE;
  sk_leave_question_ask_to_close (self->screen, self->sessions, "screen.close-anyway");
  return GDK_EVENT_STOP;
}

static void
open_screen (SkApplication *self, const char *address)
{
  GtkApplication *application = GTK_APPLICATION (self);

  self->screen = GTK_WINDOW (
      sk_screen_window_new (application, self->sessions, address, self->launch.password));
  g_signal_connect_swapped (self->screen, "close-request", G_CALLBACK (on_screen_close_request),
                            self);
  self->screen_inhibit_cookie = gtk_application_inhibit (
      application, NULL, GTK_APPLICATION_INHIBIT_IDLE, _ ("Showing the party"));
}

static void
on_big_screen (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkApplication *self = user_data;

  if (self->screen == NULL)
    {
      if (!sk_session_manager_is_online (self->sessions))
        sk_session_manager_host (self->sessions);
      open_screen (self, NULL);
      sk_screen_window_place_beside (SK_SCREEN_WINDOW (self->screen), self->window);
    }
  gtk_window_present (self->screen);
}

static void
on_lobby (GSimpleAction *action, GVariant *target, gpointer self)
{
  show_window (self);
}

static void
on_quit (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkApplication *self = user_data;
  GtkWindow *first = self->window != NULL ? self->window : self->screen;

  if (first == NULL)
    return;
  /* It may have a question to ask. */
  if (!gtk_window_is_active (first))
    gtk_window_present (first);
  gtk_window_close (first);
}

/* The screen may go alone. The main window takes it along, and either may be the last. */
static void
sk_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  SkApplication *self = SK_APPLICATION (application);

  if (window == self->screen)
    {
      self->screen = NULL;
      if (self->screen_inhibit_cookie != 0)
        gtk_application_uninhibit (application, self->screen_inhibit_cookie);
      if (self->window == NULL)
        sk_session_manager_shut_down (self->sessions);
    }
  else if (window == self->window)
    {
      self->window = NULL;
      if (self->screen != NULL)
        gtk_window_destroy (self->screen);
    }
  GTK_APPLICATION_CLASS (sk_application_parent_class)->window_removed (application, window);
}

static void
start_as_screen (SkApplication *self)
{
  if (self->launch.host)
    sk_session_manager_serve (self->sessions, NULL);
  open_screen (self, self->launch.join);
  gtk_window_fullscreen (self->screen);
  gtk_window_present (self->screen);
}

static void
start_as_player (SkApplication *self)
{
  self->window = GTK_WINDOW (sk_window_new (GTK_APPLICATION (self), self->sessions));
  if (self->launch.fullscreen)
    gtk_window_fullscreen (self->window);
  follow_launch (&self->launch, sk_window_get_navigator (SK_WINDOW (self->window)));
  show_window (self);
}

static void
sk_application_activate (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "big-screen", .activate = on_big_screen },
    { .name = "lobby", .activate = on_lobby },
    { .name = "quit", .activate = on_quit },
  };
  SkApplication *self = SK_APPLICATION (application);

  if (self->sessions != NULL)
    {
      gtk_window_present (gtk_application_get_active_window (GTK_APPLICATION (self)));
      return;
    }
  self->sessions = sk_session_manager_new (self->store, &self->launch.session);
  g_signal_connect_object (sk_session_manager_get_server (self->sessions), "notify::running",
                           G_CALLBACK (on_server_running), self, G_CONNECT_SWAPPED);
  sk_embedded_server_set_resumed (sk_session_manager_get_server (self->sessions),
                                  self->launch.crashed);
  sk_saved_sessions_refresh (sk_session_manager_get_saved (self->sessions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  if (self->launch.screen)
    start_as_screen (self);
  else
    start_as_player (self);
}

static void
sk_application_shutdown (GApplication *application)
{
  g_clear_object (&SK_APPLICATION (application)->sessions);
  g_clear_object (&SK_APPLICATION (application)->store);
  sk_saves_flush ();
  sk_gamepads_stop ();
  sk_sound_shut_down ();
  G_APPLICATION_CLASS (sk_application_parent_class)->shutdown (application);
}

static void
sk_application_finalize (GObject *object)
{
  sk_launch_clear (&SK_APPLICATION (object)->launch);
  G_OBJECT_CLASS (sk_application_parent_class)->finalize (object);
}

static void
sk_application_class_init (SkApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_application_finalize;
  application_class->handle_local_options = sk_application_handle_local_options;
  application_class->startup = sk_application_startup;
  application_class->activate = sk_application_activate;
  application_class->shutdown = sk_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_removed = sk_application_window_removed;
}

static void
sk_application_init (SkApplication *self)
{
  g_application_add_main_option_entries (G_APPLICATION (self), sk_launch_options);
  g_application_set_option_context_summary (G_APPLICATION (self), _ ("A LAN party in one window."));
}

SkApplication *
sk_application_new (void)
{
  return g_object_new (SK_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_NON_UNIQUE, NULL);
}
