/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/bots.h"

#include "host/folder.h"
#include "host/quota.h"

#include <errno.h>
#include <gio/gnetworking.h>
#include <stdio.h>
#include <sys/epoll.h>

#define PATIENCE (2 * G_TIME_SPAN_MINUTE)

static int
get_poller (void)
{
  static int poller = -1;

  if (poller < 0)
    poller = epoll_create1 (EPOLL_CLOEXEC);
  return poller;
}

static GSocket *
dial (guint16 port)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", port);
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  return g_socket_connect (socket, address, NULL, NULL) ? g_steal_pointer (&socket) : NULL;
}

static void
open_link (SkBot *self, guint16 port, gboolean uses_tls)
{
  static gnutls_certificate_credentials_t credentials;

  self->socket = dial (port);
  if (self->socket == NULL)
    g_error ("Nothing listens on port %u", port);
  self->input = g_string_new (NULL);
  if (!uses_tls)
    return;
  if (credentials == NULL)
    gnutls_certificate_allocate_credentials (&credentials);
  gnutls_init (&self->session, GNUTLS_CLIENT | GNUTLS_NONBLOCK | GNUTLS_NO_SIGNAL);
  gnutls_set_default_priority (self->session);
  gnutls_credentials_set (self->session, GNUTLS_CRD_CERTIFICATE, credentials);
  gnutls_transport_set_int (self->session, g_socket_get_fd (self->socket));
}

void
sk_bot_connect (SkBot *self, guint16 port, gboolean uses_tls, SkBotFunc take)
{
  struct epoll_event event = { .events = EPOLLIN, .data.ptr = self };
  int status = 0;

  self->take = take;
  open_link (self, port, uses_tls);
  while (uses_tls && (status = gnutls_handshake (self->session)) == GNUTLS_E_AGAIN)
    g_socket_condition_wait (self->socket, G_IO_IN, NULL, NULL);
  if (status < 0)
    g_error ("The handshake failed: %s", gnutls_strerror (status));
  epoll_ctl (get_poller (), EPOLL_CTL_ADD, g_socket_get_fd (self->socket), &event);
}

static ssize_t
pull_nothing (gnutls_transport_ptr_t transport, void *data, size_t size)
{
  errno = EAGAIN;
  return -1;
}

void
sk_bot_stall (SkBot *self, guint16 port)
{
  open_link (self, port, TRUE);
  gnutls_transport_set_pull_function (self->session, pull_nothing);
  gnutls_handshake (self->session);
}

void
sk_bot_send (SkBot *self, const char *format, ...)
{
  char line[1024];
  va_list arguments;
  int length;

  if (self->socket == NULL)
    return;
  va_start (arguments, format);
  length = g_vsnprintf (line, sizeof line - 1, format, arguments);
  va_end (arguments);
  g_strdelimit (line, "'", '"');
  line[length++] = '\n';

  if (self->session == NULL)
    g_socket_send (self->socket, line, length, NULL, NULL);
  else
    while (gnutls_record_send (self->session, line, length) == GNUTLS_E_AGAIN)
      g_socket_condition_wait (self->socket, G_IO_OUT, NULL, NULL);
}

void
sk_bot_place_fleet (SkBot *self)
{
  sk_bot_send (self, "{'type':'move','fleet':[{'ship':'carrier','x':0,'y':0,'vertical':false},"
                     "{'ship':'battleship','x':9,'y':1,'vertical':true},"
                     "{'ship':'cruiser','x':2,'y':3,'vertical':false},"
                     "{'ship':'submarine','x':6,'y':2,'vertical':true},"
                     "{'ship':'destroyer','x':3,'y':4,'vertical':false}]}");
}

static const char *
find_value (const char *line, const char *name)
{
  char key[32];
  const char *found;

  g_snprintf (key, sizeof key, "\"%s\":", name);
  found = strstr (line, key);
  return found != NULL ? found + strlen (key) : "";
}

int
sk_bot_choose_target (const char *view)
{
  return (int) strcspn (find_value (view, "target"), ".") - 1;
}

void
sk_bot_close (SkBot *self)
{
  if (self->socket == NULL)
    return;
  g_clear_pointer (&self->session, gnutls_deinit);
  g_clear_object (&self->socket);
  g_string_free (g_steal_pointer (&self->input), TRUE);
}

gboolean
sk_line_has (const char *line, const char *name, const char *value)
{
  const char *found = find_value (line, name);

  return *found == '"' && g_str_has_prefix (found + 1, value) && found[1 + strlen (value)] == '"';
}

int
sk_line_get_number (const char *line, const char *name)
{
  const char *found = find_value (line, name);

  return g_ascii_isdigit (*found) ? (int) g_ascii_strtoll (found, NULL, 10) : -1;
}

static void
take_lines (SkBot *self)
{
  gsize start = 0;
  char *end;

  while ((end = memchr (self->input->str + start, '\n', self->input->len - start)) != NULL)
    {
      const char *line = self->input->str + start;

      *end = '\0';
      start += end - line + 1;
      if (g_str_equal (line, "{\"type\":\"ping\"}"))
        sk_bot_send (self, "{'type':'pong'}");
      else if (g_str_has_prefix (line, "PING "))
        sk_bot_send (self, "PONG %s", line + strlen ("PING "));
      else
        self->take (self, line);
      if (self->socket == NULL)
        return;
    }
  g_string_erase (self->input, 0, (gssize) start);
}

/* Returns whether there may be more: TLS gives one record at a time. */
static gboolean
read_input (SkBot *self)
{
  char bytes[17 * 1024];
  gssize size = self->session != NULL
                    ? gnutls_record_recv (self->session, bytes, sizeof bytes)
                    : recv (g_socket_get_fd (self->socket), bytes, sizeof bytes, MSG_DONTWAIT);

  if (size > 0)
    {
      self->n_bytes_read += size;
      g_string_append_len (self->input, bytes, size);
      take_lines (self);
    }
  else if (size != GNUTLS_E_AGAIN)
    {
      sk_bot_close (self);
      self->take (self, "{\"type\":\"error\",\"code\":\"hung-up\"}");
    }
  return size > 0 && self->session != NULL;
}

void
sk_bots_pump (int milliseconds)
{
  struct epoll_event events[256];
  int n_events = epoll_wait (get_poller (), events, G_N_ELEMENTS (events), milliseconds);

  for (int i = 0; i < n_events; i++)
    while (read_input (events[i].data.ptr))
      continue;
}

void
sk_bots_await (const int *count, int goal)
{
  for (gint64 start = g_get_monotonic_time (); *count < goal; sk_bots_pump (100))
    if (g_get_monotonic_time () - start > PATIENCE)
      g_error ("Only %d of %d came about", *count, goal);
}

void
sk_bots_pass_time (int milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  while (g_get_monotonic_time () < end)
    sk_bots_pump (1);
}

static SkServerProcess
prepare_server (void)
{
  g_autoptr (GSocketListener) listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) free_port = NULL;
  SkServerProcess self = { .directory = g_dir_make_tmp ("skirmish-XXXXXX", NULL) };

  /* So that the figures so far are not lost if a later step fails. */
  setlinebuf (stdout);
  sk_descriptors_raise_limit ();
  g_socket_listener_add_address (listener, any_port, G_SOCKET_TYPE_STREAM, 0, NULL, &free_port,
                                 NULL);
  self.port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (free_port));
  self.log_path = g_build_filename (self.directory, "log", NULL);
  return self;
}

static gboolean
answers (guint16 port)
{
  g_autoptr (GSocket) probe = dial (port);

  return probe != NULL;
}

static void
launch (SkServerProcess *self, const char *const *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;
  g_autoptr (GError) error = NULL;

  /* So that it does not outlive a benchmark that fails. */
  g_strv_builder_add_many (builder, "setpriv", "--pdeathsig", "TERM", NULL);
  g_strv_builder_addv (builder, (const char **) arguments);
  command = g_strv_builder_end (builder);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", self->directory, TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  g_subprocess_launcher_set_stdout_file_path (launcher, self->log_path);
  self->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, &error);
  if (self->process == NULL)
    g_error ("%s", error->message);
  while (!answers (self->port))
    {
      if (g_subprocess_get_identifier (self->process) == NULL)
        g_error ("%s did not start", arguments[0]);
      g_usleep (10 * G_TIME_SPAN_MILLISECOND);
    }
}

void
sk_server_process_restart (SkServerProcess *self)
{
  g_autofree char *own_path = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program = g_canonicalize_filename ("../../src/server/skirmish-server", own_path);
  g_autofree char *port = g_strdup_printf ("%u", self->port);
  g_autofree char *state = g_strconcat ("--state=", self->directory, "/journal", NULL);

  launch (self,
          (const char *const[]){ program, "--no-discovery", "--listen", "127.0.0.1", "--port", port,
                                 "--no-rate-limit", self->keeps_journal ? state : NULL, NULL });
}

SkServerProcess
sk_server_process_start_skirmish (void)
{
  SkServerProcess self = prepare_server ();

  sk_server_process_restart (&self);
  return self;
}

SkServerProcess
sk_server_process_start_with_journal (void)
{
  SkServerProcess self = prepare_server ();

  self.keeps_journal = TRUE;
  sk_server_process_restart (&self);
  return self;
}

void
sk_server_process_kill (SkServerProcess *self)
{
  g_autoptr (GSubprocess) process = g_steal_pointer (&self->process);

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
}

SkServerProcess
sk_server_process_start_ngircd (const char *program)
{
  SkServerProcess self = prepare_server ();
  g_autofree char *path = g_build_filename (self.directory, "ngircd.conf", NULL);
  g_autofree char *settings = g_strdup_printf (
      "[Global]\nName=bench.invalid\nInfo=Benchmark\nListen=127.0.0.1\nPorts=%u\nMotdPhrase=Hello\n"
      "[Limits]\nMaxConnections=0\nMaxConnectionsIP=0\nMaxPenaltyTime=0\n"
      "[Options]\nDNS=no\nIdent=no\nPAM=no\nIncludeDir=%s/none\n",
      self.port, self.directory);

  g_file_set_contents (path, settings, -1, NULL);
  launch (&self, (const char *const[]){ program, "--nodaemon", "--config", path, NULL });
  return self;
}

static char *
get_proc_path (const SkServerProcess *self, const char *name)
{
  return g_build_filename ("/proc", g_subprocess_get_identifier (self->process), name, NULL);
}

gint64
sk_server_process_get_status (const SkServerProcess *self, const char *name)
{
  g_autofree char *path = get_proc_path (self, "status");
  g_autofree char *status = NULL;

  g_file_get_contents (path, &status, NULL, NULL);
  return g_ascii_strtoll (strstr (status, name) + strlen (name) + 1, NULL, 10);
}

int
sk_server_process_count_descriptors (const SkServerProcess *self)
{
  g_autofree char *path = get_proc_path (self, "fd");
  g_autoptr (GDir) directory = g_dir_open (path, 0, NULL);
  int count = 0;

  while (g_dir_read_name (directory) != NULL)
    count++;
  return count;
}

gint64
sk_server_process_get_processor_time (const SkServerProcess *self)
{
  clockid_t clock;
  struct timespec time;

  clock_getcpuclockid (
      (pid_t) g_ascii_strtoll (g_subprocess_get_identifier (self->process), NULL, 10), &clock);
  clock_gettime (clock, &time);
  return time.tv_sec * G_TIME_SPAN_SECOND + time.tv_nsec / 1000;
}

int
sk_server_process_count_in_log (const SkServerProcess *self, const char *text)
{
  g_autoptr (GIOChannel) log = g_io_channel_new_file (self->log_path, "r", NULL);
  g_autoptr (GString) line = g_string_new (NULL);
  int count = 0;

  while (g_io_channel_read_line_string (log, line, NULL, NULL) == G_IO_STATUS_NORMAL)
    count += strstr (line->str, text) != NULL;
  return count;
}

gboolean
sk_server_process_stop (SkServerProcess *self)
{
  g_autoptr (GSubprocess) process = g_steal_pointer (&self->process);
  gboolean ended_well;

  g_subprocess_send_signal (process, SIGTERM);
  ended_well = g_subprocess_wait_check (process, NULL, NULL);
  sk_remove_folder (self->directory);
  g_free (self->directory);
  g_free (self->log_path);
  return ended_well;
}

static int
compare_samples (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

gint64
sk_samples_get_quantile (GArray *samples, double share)
{
  g_array_sort (samples, compare_samples);
  return g_array_index (samples, gint64, (guint) (share * (samples->len - 1)));
}
