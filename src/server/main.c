/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/language.h"
#include "games/battleship/shot-report.h"
#include "games/games.h"
#include "host/host.h"
#include "naval-battle/avahi.h"
#include "naval-battle/listener.h"
#include "protocol/password-file.h"
#include "server/output.h"
#include "web/server.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define EXIT_USAGE 2
#define LONGEST_TURN_SECONDS 3600

typedef struct
{
  /* As bytes, because GLib would refuse a name in UTF-8 under the C locale of a service. */
  char *name;
  char *address;
  char *port;
  char *password_file;
  char *state;
  char *turn_seconds;
  char *web_port;
  char *naval_port;
  char *naval_fleet;
  gboolean no_cups;
  gboolean no_discovery;
  gboolean no_rate_limit;
  gboolean shows_version;
} Arguments;

/* Whether, and how, KDE Naval Battle may join. */
typedef struct
{
  gboolean is_wanted;
  guint64 port;
  int fleet;
} NavalOptions;

/* Whether, and where, phones may. */
typedef struct
{
  gboolean is_wanted;
  guint64 port;
} WebOptions;

typedef struct
{
  const SkHostOptions *options;
  WebOptions web_options;
  SkWebServer *web;
  const NavalOptions *naval;
  SkNavalListener *listener;
  SkAnnouncement *announcement;
  SkHost *host;
  SkOutput *output;
  gboolean is_done;
  int status;
} Server;

static void
arguments_clear (Arguments *self)
{
  g_free (self->name);
  g_free (self->address);
  g_free (self->port);
  g_free (self->password_file);
  g_free (self->state);
  g_free (self->turn_seconds);
  g_free (self->web_port);
  g_free (self->naval_port);
  g_free (self->naval_fleet);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, arguments_clear)

static gboolean
parse_arguments (Arguments *self, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &self->name,
      N_ ("The name that players see (default: this computer’s)"), N_ ("NAME") },
    { "listen", 0, 0, G_OPTION_ARG_FILENAME, &self->address,
      N_ ("Listen on this IP address only (default: all)"), N_ ("ADDRESS") },
    { "port", 0, 0, G_OPTION_ARG_FILENAME, &self->port,
      N_ ("Listen on this port; 0 picks a free one (default: 26480)"), "N" },
    { "password-file", 0, 0, G_OPTION_ARG_FILENAME, &self->password_file,
      N_ ("Ask players for the password in this file"), N_ ("FILE") },
    { "state", 0, 0, G_OPTION_ARG_FILENAME, &self->state,
      N_ ("Keep the party in this file, and go on from it at the next start"), N_ ("FILE") },
    { "turn-seconds", 0, 0, G_OPTION_ARG_FILENAME, &self->turn_seconds,
      N_ ("A player who takes longer over a turn loses (default: no limit)"), "N" },
    { "web-port", 0, 0, G_OPTION_ARG_FILENAME, &self->web_port,
      N_ ("Let phones join on this port, unencrypted; 0 picks a free one"), "N" },
    { "naval-battle-port", 0, 0, G_OPTION_ARG_FILENAME, &self->naval_port,
      N_ ("Let KDE Naval Battle join on this port, unencrypted; its own is 54321"), "N" },
    { "naval-battle-fleet", 0, 0, G_OPTION_ARG_FILENAME, &self->naval_fleet,
      N_ ("Its fleet: four, ten, four-apart or ten-apart (default: four)"), N_ ("FLEET") },
    { "no-cups", 0, 0, G_OPTION_ARG_NONE, &self->no_cups,
      N_ ("Do not let players open a Party Cup"), NULL },
    { "no-discovery", 0, 0, G_OPTION_ARG_NONE, &self->no_discovery,
      N_ ("Do not announce the server on the network"), NULL },
    { "no-rate-limit", 0, 0, G_OPTION_ARG_NONE, &self->no_rate_limit,
      N_ ("Lift the limits on message rate and connections per address"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->shows_version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_summary (context, _ ("Hosts Skirmish games without a window."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (argc > 1)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("“%s” is not an option. See --help."), argv[1]);
  return argc <= 1;
}

static gboolean
parse_number (const char *option, char *text, guint highest, guint64 *number, GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (g_strstrip (text), 10, 0, highest, number, NULL))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a number from 0 to %u, not “%s”."), option, highest, text);
  return FALSE;
}

static gboolean
parse_naval_options (NavalOptions *self, Arguments *arguments, GError **error)
{
  char *fleet = arguments->naval_fleet;

  self->is_wanted = arguments->naval_port != NULL;
  while (fleet != NULL && self->fleet < SK_N_REPORTING_FLEETS
         && g_ascii_strcasecmp (g_strstrip (fleet), sk_reporting_fleets[self->fleet].id) != 0)
    self->fleet++;

  if (self->fleet == SK_N_REPORTING_FLEETS)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--naval-battle-fleet takes four, ten, four-apart or ten-apart, not “%s”."),
                 fleet);
  else if (fleet != NULL && !self->is_wanted)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("--naval-battle-fleet needs --naval-battle-port."));
  else
    return parse_number ("--naval-battle-port", arguments->naval_port, G_MAXUINT16, &self->port,
                         error);
  return FALSE;
}

static int
fail (const GError *error, int status)
{
  /* Not g_printerr(), which would turn the text into question marks under the C locale. */
  fprintf (stderr, "skirmish-server: %s\n", error->message);
  return status;
}

static void
on_event (SkHost *host, SkEventKind kind, const char *text, Server *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *line =
      g_strdup_printf ("%02d:%02d:%02d %s", g_date_time_get_hour (now),
                       g_date_time_get_minute (now), g_date_time_get_second (now), text);

  sk_output_add (self->output, line);
}

static gboolean
open_naval_port (Server *self, GInetSocketAddress *address, GError **error)
{
  if (!self->naval->is_wanted)
    return TRUE;

  self->listener =
      sk_naval_listener_new (self->host, self->options, address, self->naval->port, error);
  if (self->listener != NULL)
    sk_naval_listener_set_fleet (self->listener, self->naval->fleet);
  return self->listener != NULL;
}

static void
log_naval_port (Server *self)
{
  g_autofree char *text = g_strdup_printf (
      _ ("KDE Naval Battle can join on port %u. That is not encrypted, and trusts its reports."),
      sk_naval_listener_get_port (self->listener));

  on_event (self->host, SK_EVENT_SERVER, text, self);
}

static gboolean
open_web_port (Server *self, GInetSocketAddress *address, GError **error)
{
  if (self->web_options.is_wanted)
    self->web = sk_web_server_new (self->host, sk_games, address, self->web_options.port, error);
  return !self->web_options.is_wanted || self->web != NULL;
}

static void
log_invitation (Server *self)
{
  const SkPhoneInvitation *invitation = sk_web_server_get_invitation (self->web);
  g_autofree char *url = sk_phone_invitation_dup_url (invitation);
  g_autofree char *sentence = g_strdup_printf (
      _ ("Phones can join, unencrypted, with the code %s or at:"), invitation->code);
  /* Scripts look for the address at the end, whatever the language. */
  g_autofree char *text = g_strjoin (" ", sentence, url, NULL);

  on_event (self->host, SK_EVENT_SERVER, text, self);
}

static gboolean
on_renewal_signal (gpointer user_data)
{
  const Server *self = user_data;

  if (self->web != NULL)
    sk_web_server_renew (self->web);
  return G_SOURCE_CONTINUE;
}

static void
on_listening (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Server *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInetSocketAddress) address = sk_host_listen_finish (self->host, result, &error);
  g_autofree char *where = NULL;
  g_autofree char *first_line = NULL;
  g_autofree char *fingerprint = NULL;

  if (address == NULL || !open_naval_port (self, address, &error)
      || !open_web_port (self, address, &error))
    {
      self->status = fail (error, EXIT_FAILURE);
      if (address == NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
        fprintf (stderr, "%s\n", _ ("Choose another with --port N, or a free one with --port 0."));
      self->is_done = TRUE;
      return;
    }

  /* Scripts read this line, so it is never translated. */
  where = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (address));
  first_line = g_strconcat ("listening on ", where, NULL);
  sk_output_add (self->output, first_line);
  fingerprint =
      g_strdup_printf (_ ("This host’s fingerprint is %s"), sk_host_get_fingerprint (self->host));
  on_event (self->host, SK_EVENT_SERVER, fingerprint, self);
  if (self->listener != NULL)
    log_naval_port (self);
  if (self->web != NULL)
    {
      log_invitation (self);
      g_signal_connect_swapped (self->web, "changed", G_CALLBACK (log_invitation), self);
    }
  self->announcement = sk_announcement_new (SK_SKIRMISH_SERVICE, self->options, address);
}

static void
on_stopped (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Server *self = user_data;

  sk_host_stop_finish (self->host, result);
  self->is_done = TRUE;
}

static gboolean
on_signal (gpointer user_data)
{
  Server *self = user_data;

  sk_host_stop_async (self->host, on_stopped, self);
  return G_SOURCE_CONTINUE;
}

static int
serve (const SkHostOptions *options, const NavalOptions *naval, WebOptions web, const char *address,
       guint16 port)
{
  Server self = { .options = options,
                  .naval = naval,
                  .web_options = web,
                  .host = sk_host_new (sk_games, options),
                  .output = sk_output_new (STDOUT_FILENO) };

  signal (SIGPIPE, SIG_IGN);
  g_unix_signal_add (SIGINT, on_signal, &self);
  g_unix_signal_add (SIGTERM, on_signal, &self);
  g_unix_signal_add (SIGUSR1, on_renewal_signal, &self);
  g_signal_connect (self.host, "event", G_CALLBACK (on_event), &self);
  sk_host_listen_async (self.host, address, port, NULL, on_listening, &self);
  while (!self.is_done)
    g_main_context_iteration (NULL, TRUE);

  g_clear_object (&self.announcement);
  g_clear_object (&self.listener);
  g_clear_object (&self.web);
  g_object_unref (self.host);
  sk_output_finish (self.output);
  return self.status;
}

int
main (int argc, char **argv)
{
  g_auto (Arguments) arguments = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *password = NULL;
  guint64 port = SK_DEFAULT_PORT;
  guint64 turn_seconds = 0;
  NavalOptions naval = { 0 };
  guint64 web_port = 0;

  sk_language_set_up ();
  if (!parse_arguments (&arguments, argc, argv, &error)
      || !parse_number ("--port", arguments.port, G_MAXUINT16, &port, &error)
      || !parse_number ("--turn-seconds", arguments.turn_seconds, LONGEST_TURN_SECONDS,
                        &turn_seconds, &error)
      || !parse_number ("--web-port", arguments.web_port, G_MAXUINT16, &web_port, &error)
      || !parse_naval_options (&naval, &arguments, &error))
    return fail (error, EXIT_USAGE);
  if (arguments.shows_version)
    return puts ("skirmish-server " PACKAGE_VERSION) < 0;
  if (arguments.password_file != NULL)
    password = sk_password_read_file (arguments.password_file, &error);
  if (error != NULL)
    return fail (error, EXIT_FAILURE);

  return serve (&(SkHostOptions){ .name = arguments.name,
                                  .password = password,
                                  .journal = arguments.state,
                                  .needs_journal = arguments.state != NULL,
                                  .reserves_cups = arguments.no_cups,
                                  .no_discovery = arguments.no_discovery,
                                  .no_rate_limit = arguments.no_rate_limit,
                                  .turn_time = (int) turn_seconds * 1000 },
                &naval, (WebOptions){ arguments.web_port != NULL, web_port }, arguments.address,
                port);
}
