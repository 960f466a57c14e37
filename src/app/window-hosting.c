/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/naval/naval-notices.h"
#include "app/pages/monitor/monitor-page.h"
#include "app/profile.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

static gboolean
is_on_own_host (SkWindow *self)
{
  SkClient *client = sk_party_get_client (self->party);

  return client != NULL && sk_client_get_certificate (client) == NULL
         && !sk_naval_is_host_of (client);
}

guint
sk_window_count_guests (SkWindow *self)
{
  SkRoster *roster = sk_hosting_get_roster (self->hosting);
  guint n_players = g_list_model_get_n_items (sk_roster_get_list (roster, SK_ROSTER_PLAYERS));

  return n_players > 0 && is_on_own_host (self) ? n_players - 1 : n_players;
}

char *
sk_window_describe_stopping (guint n_guests)
{
  return g_strdup_printf (
      ngettext ("%u other player is connected. Their game and the chat will end.",
                "%u other players are connected. Their games and the chat will end.", n_guests),
      n_guests);
}

static void
log_on (SkWindow *self)
{
  g_autoptr (SkConnection) connection = sk_host_connect (sk_hosting_get_host (self->hosting));
  g_autoptr (SkClient) client = sk_client_new (connection, sk_profile_get_name ());

  sk_party_join (self->party, client);
}

static void
join_own_host (SkWindow *self)
{
  g_autoptr (JsonObject) request = g_steal_pointer (&self->first_request);

  self->joins_own_host = FALSE;
  sk_banners_hide (self->banners, "lost");
  /* A second client would find its name taken by the first. */
  if (!is_on_own_host (self))
    log_on (self);
  if (request != NULL)
    sk_party_send (self->party, request);
}

void
sk_window_host (SkWindow *self, JsonObject *request)
{
  const SkHostOptions options = { .name = sk_profile_get_name () };

  g_clear_pointer (&self->first_request, json_object_unref);
  self->first_request = request != NULL ? json_object_ref (request) : NULL;
  self->joins_own_host = TRUE;

  if (sk_hosting_get_host (self->hosting) != NULL)
    join_own_host (self);
  else
    sk_hosting_start (self->hosting, self->launch->port, &options);
}

/* A laptop that goes to sleep would take everyone's game with it. */
static void
keep_awake (SkWindow *self, gboolean is_needed)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (application, self->inhibit_cookie);
  self->inhibit_cookie =
      is_needed ? gtk_application_inhibit (application, GTK_WINDOW (self),
                                           GTK_APPLICATION_INHIBIT_SUSPEND, _ ("Hosting games"))
                : 0;
}

static void
on_hosting_changed (SkWindow *self)
{
  gboolean is_running = sk_hosting_get_host (self->hosting) != NULL;

  sk_banners_hide (self->banners, "hosting");
  keep_awake (self, is_running);
  if (is_running && self->joins_own_host)
    join_own_host (self);
}

static void
on_hosting_failed (SkWindow *self, const GError *error)
{
  sk_banners_show (self->banners, "hosting", error->message);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    sk_banners_add_main_button (self->banners, _ ("Use a _Free Port"), "win.host-on-free-port",
                                NULL);
  sk_banners_add_close_button (self->banners);
}

static void
on_host (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_window_host (self, NULL);
}

static void
on_host_on_free_port (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_hosting_start_on_free_port (SK_WINDOW (self)->hosting);
}

static void
on_join_own (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_window_host (self, NULL);
  sk_window_show_lobby (self);
}

static void
on_monitor (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;

  self->joins_own_host = FALSE;
  sk_window_show_page (self, GTK_WIDGET (sk_monitor_page_new (self->hosting, self->launch->port)),
                       _ ("Server Monitor"), NULL, NULL);
}

static void
on_stop_anyway (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;

  /* Stopped first, so that an opponent hears that the host has stopped, and is given no win. */
  sk_hosting_stop (self->hosting);
  if (is_on_own_host (self))
    sk_party_log_off (self->party);
}

static void
on_stop_hosting (GSimpleAction *action, GVariant *target, gpointer self)
{
  guint n_guests = sk_window_count_guests (self);
  g_autofree char *body = sk_window_describe_stopping (n_guests);

  if (n_guests > 0)
    sk_compat_confirm (self, _ ("Stop Hosting?"), body, _ ("_Stop"), "win.stop-hosting-anyway");
  else
    on_stop_anyway (action, target, self);
}

static const GActionEntry actions[] = {
  { .name = "host", .activate = on_host },
  { .name = "host-on-free-port", .activate = on_host_on_free_port },
  { .name = "join-own", .activate = on_join_own },
  { .name = "monitor", .activate = on_monitor },
  { .name = "stop-hosting", .activate = on_stop_hosting },
  { .name = "stop-hosting-anyway", .activate = on_stop_anyway },
};

void
sk_window_set_up_hosting (SkWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_object_connect (self->hosting, "swapped-object-signal::changed", on_hosting_changed, self,
                    "swapped-object-signal::failed", on_hosting_failed, self, NULL);
}
