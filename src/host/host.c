/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/host.h"

#include "core/message.h"
#include "host/journal/journal.h"
#include "host/links/pipe.h"
#include "host/lobby/chat.h"
#include "host/lobby/moderation.h"
#include "host/service.h"

#include <glib/gi18n.h>

struct _SkHost
{
  GObject parent_instance;

  /* NULL once it has stopped. */
  SkService *service;
  gboolean is_stopping;
  GTask *listening;
  GSList *stop_tasks;
  char *identity;
  char *fingerprint;
  char *certificate_digest;
  char *identity_warning;
};

G_DEFINE_FINAL_TYPE (SkHost, sk_host, G_TYPE_OBJECT)

static guint event_signal;
static guint listing_signal;

static void
on_listened (SkHost *self, const SkListening *outcome)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->listening);

  self->identity = g_strdup (outcome->identity);
  self->fingerprint = g_strdup (outcome->fingerprint);
  self->certificate_digest = g_strdup (outcome->certificate_digest);
  self->identity_warning = g_strdup (outcome->identity_warning);
  if (outcome->error != NULL)
    g_task_return_error (task, g_error_copy (outcome->error));
  else
    g_task_return_pointer (task, g_object_ref (outcome->address), g_object_unref);
}

static void
on_event (SkHost *self, SkEventKind kind, const char *line)
{
  g_signal_emit (self, event_signal, 0, kind, line);
}

static void
on_listing (SkHost *self, GBytes *line)
{
  g_autoptr (JsonObject) message = NULL;

  if (!g_signal_has_handler_pending (self, listing_signal, 0, FALSE))
    return;
  message = sk_message_parse (g_bytes_get_data (line, NULL), g_bytes_get_size (line), NULL);
  g_signal_emit (self, listing_signal, 0, message);
}

static void
on_warning (SkHost *self, const char *text, gboolean is_kept)
{
  g_signal_emit_by_name (self, "warning", text, is_kept);
}

static void
finish_stopping (SkHost *self)
{
  g_autoslist (GTask) tasks = g_steal_pointer (&self->stop_tasks);

  g_clear_pointer (&self->service, sk_service_free);
  for (const GSList *item = tasks; item != NULL; item = item->next)
    g_task_return_boolean (item->data, TRUE);
}

static void
sk_host_dispose (GObject *object)
{
  SkHost *self = SK_HOST (object);
  g_autoptr (GTask) listening = g_steal_pointer (&self->listening);

  self->is_stopping = TRUE;
  finish_stopping (self);
  if (listening != NULL)
    g_task_return_new_error (listening, G_IO_ERROR, G_IO_ERROR_CLOSED, _ ("The host has stopped"));
  G_OBJECT_CLASS (sk_host_parent_class)->dispose (object);
}

static void
sk_host_finalize (GObject *object)
{
  SkHost *self = SK_HOST (object);

  g_free (self->identity);
  g_free (self->fingerprint);
  g_free (self->certificate_digest);
  g_free (self->identity_warning);
  G_OBJECT_CLASS (sk_host_parent_class)->finalize (object);
}

static void
sk_host_class_init (SkHostClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_host_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_host_finalize;
  event_signal = g_signal_new ("event", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               2, G_TYPE_INT, G_TYPE_STRING);
  g_signal_new ("warning", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_BOOLEAN);
  listing_signal = g_signal_new ("listing", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
}

static void
sk_host_init (SkHost *self)
{
}

SkHost *
sk_host_new (const SkGame *const *games, const SkHostOptions *options)
{
  static const SkServiceObserver observer = { on_listened, on_event, on_listing, on_warning,
                                              finish_stopping };
  static const SkHostOptions defaults = { 0 };
  SkHost *self = g_object_new (SK_TYPE_HOST, NULL);

  self->service = sk_service_new (games, options != NULL ? options : &defaults, &observer, self);
  return self;
}

SkConnection *
sk_host_connect (SkHost *self)
{
  return sk_host_connect_for (self, NULL);
}

SkConnection *
sk_host_connect_for (SkHost *self, GInetAddress *address)
{
  if (self->is_stopping)
    return sk_pipe_open (NULL, NULL, NULL);
  return sk_service_connect (self->service, address);
}

SkEntrance *
sk_host_ref_entrance (SkHost *host)
{
  return sk_service_ref_entrance (host->service);
}

void
sk_host_listen_async (SkHost *self, const char *address, guint16 port, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (self->listening == NULL && self->identity == NULL && !self->is_stopping);

  self->listening = g_task_new (self, cancellable, callback, user_data);
  sk_service_listen (self->service, address, port);
}

GInetSocketAddress *
sk_host_listen_finish (SkHost *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const char *
sk_host_get_identity (SkHost *self)
{
  return self->identity;
}

const char *
sk_host_get_fingerprint (SkHost *self)
{
  return self->fingerprint;
}

const char *
sk_host_get_certificate_digest (SkHost *self)
{
  return self->certificate_digest;
}

const char *
sk_host_get_identity_warning (SkHost *self)
{
  return self->identity_warning;
}

static void
post_command (SkHost *self, SkHostCommandFunc handle, int number, const char *text)
{
  if (!self->is_stopping)
    sk_service_post (self->service, handle, (SkHostCommand){ number, text });
}

static void
handle_rename (SkLobby *lobby, const SkHostCommand *command)
{
  SkPlayer *player = sk_lobby_find_player (lobby, command->number);

  if (player != NULL)
    sk_lobby_rename_player (lobby, player, command->text);
}

gboolean
sk_host_rename_player (SkHost *self, int id, const char *name, GError **error)
{
  g_autofree char *clean = sk_name_clean (name, error);

  if (clean != NULL)
    post_command (self, handle_rename, id, clean);
  return clean != NULL;
}

static void
handle_remove (SkLobby *lobby, const SkHostCommand *command)
{
  SkPlayer *player = sk_lobby_find_player (lobby, command->number);

  if (player != NULL)
    sk_lobby_remove_player (lobby, player, SK_DEPARTURE_REMOVED);
}

void
sk_host_remove_player (SkHost *self, int id)
{
  post_command (self, handle_remove, id, NULL);
}

static void
handle_ban (SkLobby *lobby, const SkHostCommand *command)
{
  SkPlayer *player = sk_lobby_find_player (lobby, command->number);

  if (player != NULL)
    sk_moderation_ban (lobby->moderation, player, FALSE);
}

void
sk_host_ban_player (SkHost *self, int id)
{
  post_command (self, handle_ban, id, NULL);
}

static void
handle_lift_bans (SkLobby *lobby, const SkHostCommand *command)
{
  sk_moderation_lift_bans (lobby->moderation);
}

void
sk_host_lift_bans (SkHost *self)
{
  post_command (self, handle_lift_bans, 0, NULL);
}

static void
handle_chatting (SkLobby *lobby, const SkHostCommand *command)
{
  sk_chat_set_allowed (lobby->chat, command->number);
}

void
sk_host_set_chat_allowed (SkHost *self, gboolean allowed)
{
  post_command (self, handle_chatting, allowed != FALSE, NULL);
}

static void
handle_turn_time (SkLobby *lobby, const SkHostCommand *command)
{
  lobby->options.turn_time = command->number;
}

void
sk_host_set_turn_time (SkHost *self, int milliseconds)
{
  post_command (self, handle_turn_time, milliseconds, NULL);
}

static void
handle_reserving (SkLobby *lobby, const SkHostCommand *command)
{
  lobby->options.reserves_cups = command->number;
}

void
sk_host_set_cups_reserved (SkHost *self, gboolean reserved)
{
  post_command (self, handle_reserving, reserved != FALSE, NULL);
}

static void
handle_discarding (SkLobby *lobby, const SkHostCommand *command)
{
  if (lobby->journal != NULL)
    sk_journal_discard (lobby->journal);
}

void
sk_host_discard_journal (SkHost *self)
{
  post_command (self, handle_discarding, 0, NULL);
}

void
sk_host_stop_async (SkHost *self, GAsyncReadyCallback callback, gpointer user_data)
{
  self->is_stopping = TRUE;
  self->stop_tasks =
      g_slist_append (self->stop_tasks, g_task_new (self, NULL, callback, user_data));
  if (self->service != NULL)
    sk_service_stop (self->service);
  else
    finish_stopping (self);
}

void
sk_host_stop_finish (SkHost *self, GAsyncResult *result)
{
  g_task_propagate_boolean (G_TASK (result), NULL);
}

char *
sk_host_describe_lost_lines (guint count)
{
  return g_strdup_printf (ngettext ("The log was read too slowly, and %u line was left out",
                                    "The log was read too slowly, and %u lines were left out",
                                    count),
                          count);
}
