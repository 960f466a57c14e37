/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/service.h"

#include "core/message.h"
#include "core/text.h"
#include "host/journal/journal.h"
#include "host/links/listener.h"
#include "host/links/pipe.h"
#include "host/lobby/guest-book.h"
#include "host/lobby/link-supervisor.h"
#include "host/lobby/listing.h"
#include "host/lobby/parts.h"
#include "host/lobby/phones.h"
#include "host/lobby/screens.h"
#include "host/log.h"
#include "net/certificate.h"
#include "net/discovery/discovery.h"

#include <glib/gi18n.h>

/* In milliseconds. Events go in batches, so that relaying a line wakes no other thread. */
#define EVENT_INTERVAL 20

/* How much of the log may wait for a thread that does not take it. */
#define MOST_UNREAD_BYTES (4 << 20)

/* In milliseconds: how long to wait for a thread of GIO's that may never get to run. */
#define LONGEST_STOP 2000

struct SkService
{
  /* Never changed once the thread runs. */
  const SkGame *const *games;
  SkHostOptions options;
  char *name;
  char *password;
  char *journal;
  /* As text, because JSON objects cannot be shared between threads. */
  char *carried;
  const SkServiceObserver *observer;
  SkHost *host;
  GThread *thread;
  GMainContext *context;
  SkMailbox *inbox;
  SkMailbox *outbox;

  /* Atomic. */
  int n_unread_bytes;

  /* For the thread alone. */
  SkLobby *lobby;
  SkLinkSupervisor *supervisor;
  SkListener *listener;
  SkAnnouncer *announcer;
  /* For each event, its kind in one byte, and then its line with a NUL. */
  GString *events;
  guint n_lost_events;
  /* What the journal has said before there was a log, and why it could not be used. */
  GPtrArray *early_news;
  GError *journal_error;
  SkAlarm event_batch;
  SkAlarm stop_deadline;
  gboolean is_stopping;
};

typedef struct
{
  SkHostCommandFunc handle;
  int number;
  char *text;
} PostedCommand;

static void
read_listening (gpointer owner, gpointer data)
{
  const SkService *self = owner;

  self->observer->listened (self->host, data);
}

static void
read_events (gpointer owner, gpointer data)
{
  SkService *self = owner;
  /* A handler may drop the host, and @self with it. */
  g_autoptr (SkHost) host = g_object_ref (self->host);
  const SkServiceObserver *observer = self->observer;
  gsize size;
  const char *events = g_bytes_get_data (data, &size);

  g_atomic_int_add (&self->n_unread_bytes, -(int) size);
  for (const char *next = events; next < events + size; next += strlen (next + 1) + 2)
    observer->event (host, (guchar) next[0], next + 1);
}

static void
read_listing (gpointer owner, gpointer data)
{
  const SkService *self = owner;

  self->observer->listing (self->host, data);
}

static void
read_warning (gpointer owner, gpointer data)
{
  const SkService *self = owner;

  self->observer->warning (self->host, data, TRUE);
}

static void
read_failure (gpointer owner, gpointer data)
{
  const SkService *self = owner;

  self->observer->warning (self->host, data, FALSE);
}

static void
read_stopped (gpointer owner, gpointer data)
{
  const SkService *self = owner;

  self->observer->stopped (self->host);
}

static void
add_event (SkService *self, SkEventKind kind, const char *line)
{
  g_string_append_c (self->events, (char) kind);
  g_string_append_len (self->events, line, (gssize) strlen (line) + 1);
}

static void
send_events (gpointer user_data)
{
  SkService *self = user_data;

  sk_alarm_cancel (&self->event_batch);
  g_atomic_int_add (&self->n_unread_bytes, (int) self->events->len);
  sk_mailbox_post (self->outbox, read_events, g_string_free_to_bytes (self->events),
                   (GDestroyNotify) g_bytes_unref);
  self->events = g_string_new (NULL);
}

static void
on_log (SkLobby *lobby, SkEventKind kind, const char *line, SkService *self)
{
  if (g_atomic_int_get (&self->n_unread_bytes) > MOST_UNREAD_BYTES)
    {
      self->n_lost_events++;
      return;
    }
  if (self->n_lost_events > 0)
    {
      g_autofree char *note = sk_host_describe_lost_lines (self->n_lost_events);

      add_event (self, SK_EVENT_SERVER, note);
      self->n_lost_events = 0;
    }
  add_event (self, kind, line);
  if (!sk_alarm_is_set (&self->event_batch))
    sk_alarm_set (&self->event_batch, EVENT_INTERVAL);
}

static void
on_listing (SkLobby *lobby, GBytes *line, SkService *self)
{
  if (self->announcer != NULL)
    g_object_set (self->announcer, "players", sk_screens_count_people (lobby->screens), NULL);
  sk_mailbox_post (self->outbox, read_listing, g_bytes_ref (line), (GDestroyNotify) g_bytes_unref);
}

static void
on_access_changed (SkLobby *lobby, SkService *self)
{
  if (self->announcer != NULL)
    g_object_set (self->announcer, "locked", lobby->options.password != NULL, NULL);
}

static void
on_journal_news (gpointer user_data, const char *text, SkJournalNews news)
{
  SkService *self = user_data;

  if (news == SK_JOURNAL_NEWS_SET_ASIDE)
    sk_mailbox_post (self->outbox, read_warning, g_strdup (text), g_free);
  else if (news == SK_JOURNAL_NEWS_FAILING)
    sk_mailbox_post (self->outbox, read_failure, g_strdup (text), g_free);
  else if (news == SK_JOURNAL_NEWS_MENDED)
    sk_mailbox_post (self->outbox, read_warning, NULL, g_free);
  if (self->listener != NULL)
    sk_lobby_log (self->lobby, SK_EVENT_SERVER, "%s", text);
  else
    g_ptr_array_add (self->early_news, g_strdup (text));
}

static void
open_journal (SkService *self)
{
  self->lobby->journal =
      sk_journal_new (self->lobby, self->journal, on_journal_news, self, &self->journal_error);
  if (self->journal_error == NULL || self->options.needs_journal)
    return;
  on_journal_news (self, self->journal_error->message, SK_JOURNAL_NEWS_FAILING);
  g_clear_error (&self->journal_error);
}

static void
on_link (SkListener *listener, SkLink *link, SkService *self)
{
  sk_link_supervisor_add (self->supervisor, link);
}

static void
start_announcing (SkService *self, const SkListening *listening)
{
  GInetAddress *address = g_inet_socket_address_get_address (listening->address);

  if (self->options.no_discovery || g_inet_address_get_is_loopback (address))
    return;
  self->announcer = sk_announcer_new (listening->identity, self->name,
                                      g_inet_address_get_is_any (address) ? NULL : address,
                                      g_inet_socket_address_get_port (listening->address));
  sk_announcer_set_party (self->announcer, sk_guest_book_get_party (self->lobby->guests),
                          sk_guest_book_count_moves (self->lobby->guests));
  on_access_changed (self->lobby, self);
}

static void
open_to_the_network (SkService *self, SkListening *listening)
{
  GTlsCertificate *certificate = sk_listener_get_certificate (self->listener);

  listening->address = g_object_ref (sk_listener_get_address (self->listener));
  listening->identity = sk_certificate_dup_identity (certificate);
  listening->fingerprint = sk_certificate_dup_fingerprint (certificate);
  listening->certificate_digest = sk_certificate_dup_digest (certificate);
  listening->identity_warning = g_strdup (sk_listener_get_identity_warning (self->listener));
  sk_link_supervisor_set_identity (self->supervisor, listening->identity);
  g_signal_connect (self->listener, "link", G_CALLBACK (on_link), self);
  g_signal_connect (self->lobby, "log", G_CALLBACK (on_log), self);
  g_signal_connect (self->lobby, "listing", G_CALLBACK (on_listing), self);
  g_signal_connect (self->lobby, "access-changed", G_CALLBACK (on_access_changed), self);
  sk_log_attach (self->lobby);
  if (listening->identity_warning != NULL)
    sk_lobby_log (self->lobby, SK_EVENT_SERVER, "%s", listening->identity_warning);
  for (guint i = 0; i < self->early_news->len; i++)
    sk_lobby_log (self->lobby, SK_EVENT_SERVER, "%s", (const char *) self->early_news->pdata[i]);
  if (self->lobby->journal != NULL)
    sk_journal_set_venue (self->lobby->journal,
                          (SkVenue){ g_inet_socket_address_get_port (listening->address),
                                     sk_listener_get_slot (self->listener) });
  start_announcing (self, listening);
}

static void
listening_free (gpointer data)
{
  SkListening *listening = data;

  g_clear_error (&listening->error);
  g_clear_object (&listening->address);
  g_free (listening->identity);
  g_free (listening->fingerprint);
  g_free (listening->certificate_digest);
  g_free (listening->identity_warning);
  g_free (listening);
}

/* Guests look for a party that goes on where it was, and trust the certificate it had. */
static SkListener *
create_listener (SkService *self, const char *address, guint16 port, GError **error)
{
  SkLobby *lobby = self->lobby;
  const SkLimits *limits = &lobby->options.limits;
  SkVenue last = lobby->journal != NULL ? sk_journal_get_venue (lobby->journal) : (SkVenue){ 0 };
  SkListener *listener = NULL;

  if (self->journal_error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->journal_error));
      return NULL;
    }
  if (port == 0 && last.port != 0)
    listener =
        sk_listener_new (address, last.port, last.slot, lobby->alarms, lobby->peers, limits, NULL);
  if (listener == NULL)
    listener =
        sk_listener_new (address, port, last.slot, lobby->alarms, lobby->peers, limits, error);
  return listener;
}

static void
handle_listen (gpointer owner, gpointer data)
{
  SkService *self = owner;
  const PostedCommand *posted = data;
  SkLobby *lobby = self->lobby;
  SkListening *listening = g_new0 (SkListening, 1);
  g_autoptr (GBytes) whole = NULL;

  self->listener = create_listener (self, posted->text, posted->number, &listening->error);
  if (self->listener != NULL)
    {
      sk_screens_set_bound (lobby->screens, sk_listener_get_address (self->listener));
      open_to_the_network (self, listening);
    }
  sk_mailbox_post (self->outbox, read_listening, listening, listening_free);
  if (self->listener == NULL)
    return;
  whole = sk_listing_dup_whole (lobby->listing);
  on_listing (lobby, whole, self);
}

static void
handle_command (gpointer owner, gpointer data)
{
  const SkService *self = owner;
  const PostedCommand *posted = data;

  posted->handle (self->lobby, &(SkHostCommand){ posted->number, posted->text });
  sk_lobby_mark_changed (self->lobby);
}

static void
handle_stop (gpointer owner, gpointer data)
{
  SkService *self = owner;

  if (self->is_stopping)
    return;
  self->is_stopping = TRUE;
  g_clear_object (&self->announcer);
  if (self->listener != NULL)
    sk_listener_close (self->listener);
  if (self->lobby->journal != NULL)
    sk_journal_seal (self->lobby->journal);
  sk_lobby_close (self->lobby);
  sk_link_supervisor_close (self->supervisor);
  sk_alarm_set (&self->stop_deadline, LONGEST_STOP);
}

static void
on_pipe_opened (gpointer owner, SkLink *link, GInetAddress *address)
{
  const SkService *self = owner;

  if (address != NULL)
    {
      SkPeerAddress *peer = sk_peer_address_obtain (self->lobby->peers, address);

      sk_link_set_peer (link, peer);
      sk_peer_address_release (peer);
    }
  sk_link_supervisor_add (self->supervisor, link);
}

static void
on_phone_connected (gpointer owner, SkLink *link, GInetAddress *address)
{
  const SkService *self = owner;

  sk_link_mark_phone (link);
  on_pipe_opened (owner, link, address);
  if (self->is_stopping)
    sk_link_say_bye (link, SK_BYE_STOPPED);
}

static void
handle_invitation (gpointer owner, gpointer invitation)
{
  const SkService *self = owner;

  sk_phones_invite (self->lobby->phones, invitation);
}

static void
wake (gpointer user_data)
{
}

static gboolean
has_stopped (SkService *self)
{
  return self->is_stopping && sk_link_supervisor_is_empty (self->supervisor)
         && g_hash_table_size (self->lobby->matches) == 0
         && (self->listener == NULL || !sk_listener_is_busy (self->listener)
             || !sk_alarm_is_set (&self->stop_deadline));
}

static void
carry_on (SkService *self)
{
  g_autoptr (JsonObject) parts = sk_message_parse (self->carried, strlen (self->carried), NULL);

  sk_lobby_restore (self->lobby, parts, SK_SAVE_PUBLIC);
}

static gpointer
run (gpointer data)
{
  SkService *self = data;

  g_main_context_push_thread_default (self->context);
  self->lobby = sk_lobby_new (self->games, &self->options, self->inbox);
  self->supervisor = sk_link_supervisor_new (self->lobby);
  self->events = g_string_new (NULL);
  self->event_batch = sk_alarm_new (self->lobby->alarms, send_events, self);
  self->stop_deadline = sk_alarm_new (self->lobby->alarms, wake, NULL);
  self->early_news = g_ptr_array_new_with_free_func (g_free);
  if (self->journal != NULL)
    open_journal (self);
  if (self->carried != NULL)
    carry_on (self);

  while (!has_stopped (self))
    g_main_context_iteration (self->context, TRUE);

  sk_lobby_log (self->lobby, SK_EVENT_SERVER, "%s", _ ("The host has stopped"));
  send_events (self);
  sk_mailbox_close (self->inbox);
  g_clear_pointer (&self->lobby->journal, sk_journal_free);
  g_clear_error (&self->journal_error);
  g_ptr_array_unref (self->early_news);
  sk_alarm_cancel (&self->stop_deadline);
  g_string_free (self->events, TRUE);
  sk_link_supervisor_free (self->supervisor);
  g_clear_object (&self->listener);
  g_object_unref (self->lobby);
  g_main_context_pop_thread_default (self->context);
  sk_mailbox_post (self->outbox, read_stopped, NULL, NULL);
  return NULL;
}

static void
copy_options (SkService *self, const SkHostOptions *options)
{
  self->name = sk_text_clean (options->name, SK_LONGEST_HOST_NAME);
  if (*self->name == '\0')
    {
      g_free (self->name);
      self->name = sk_text_clean (g_get_host_name (), SK_LONGEST_HOST_NAME);
    }
  self->password = sk_password_clean (options->password);
  self->journal = g_strdup (options->journal);
  self->carried = options->carried != NULL ? sk_json_to_string (options->carried) : NULL;
  self->options = *options;
  self->options.carried = NULL;
  self->options.journal = self->journal;
  self->options.name = self->name;
  self->options.password = self->password;
}

SkService *
sk_service_new (const SkGame *const *games, const SkHostOptions *options,
                const SkServiceObserver *observer, SkHost *host)
{
  SkService *self = g_new0 (SkService, 1);

  self->games = games;
  self->observer = observer;
  self->host = host;
  copy_options (self, options);
  self->context = g_main_context_new ();
  self->inbox = sk_mailbox_new (self->context, self);
  self->outbox = sk_mailbox_new (g_main_context_get_thread_default (), self);
  self->thread = g_thread_new ("lobby", run, self);
  return self;
}

SkConnection *
sk_service_connect (SkService *self, GInetAddress *address)
{
  return sk_pipe_open (self->inbox, on_pipe_opened, address);
}

/* An entrance is the inbox, under a type that allows nothing else. */
SkEntrance *
sk_service_ref_entrance (SkService *self)
{
  return (SkEntrance *) sk_mailbox_ref (self->inbox);
}

void
sk_entrance_unref (SkEntrance *self)
{
  sk_mailbox_unref ((SkMailbox *) self);
}

void
sk_entrance_invite (SkEntrance *self, const SkPhoneInvitation *invitation)
{
  sk_mailbox_post ((SkMailbox *) self, handle_invitation,
                   g_memdup2 (invitation, sizeof *invitation), g_free);
}

SkConnection *
sk_entrance_connect (SkEntrance *self, GInetAddress *address)
{
  return sk_pipe_open_for_lines ((SkMailbox *) self, on_phone_connected, address);
}

static void
posted_command_free (gpointer data)
{
  PostedCommand *posted = data;

  g_free (posted->text);
  g_free (posted);
}

static void
post (SkService *self, SkMailboxFunc deliver, SkHostCommandFunc handle, SkHostCommand command)
{
  PostedCommand *posted = g_new (PostedCommand, 1);

  *posted = (PostedCommand){ handle, command.number, g_strdup (command.text) };
  sk_mailbox_post (self->inbox, deliver, posted, posted_command_free);
}

void
sk_service_listen (SkService *self, const char *address, guint16 port)
{
  post (self, handle_listen, NULL, (SkHostCommand){ port, address });
}

void
sk_service_post (SkService *self, SkHostCommandFunc handle, SkHostCommand command)
{
  post (self, handle_command, handle, command);
}

void
sk_service_stop (SkService *self)
{
  sk_mailbox_post (self->inbox, handle_stop, NULL, NULL);
}

void
sk_service_free (SkService *self)
{
  sk_service_stop (self);
  g_thread_join (self->thread);
  sk_mailbox_close (self->outbox);
  sk_mailbox_unref (self->outbox);
  sk_mailbox_unref (self->inbox);
  g_main_context_unref (self->context);
  g_free (self->name);
  g_free (self->password);
  g_free (self->journal);
  g_free (self->carried);
  g_free (self);
}
