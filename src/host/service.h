/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/entrance.h"
#include "host/lobby/lobby.h"

/* The thread behind an SkHost, with the lobby, its link supervisor, the port and the announcer. The
 * functions here are for the host's own thread, and none but the last waits. */
typedef struct SkService SkService;

/* How listening went: an @error, or the rest. */
typedef struct
{
  GError *error;
  GInetSocketAddress *address;
  char *identity;
  char *fingerprint;
  char *certificate_digest;
  char *identity_warning;
} SkListening;

/* Called on the host's own thread. */
typedef struct
{
  void (*listened) (SkHost *host, const SkListening *outcome);
  void (*event) (SkHost *host, SkEventKind kind, const char *line);
  void (*listing) (SkHost *host, GBytes *line);
  void (*warning) (SkHost *host, const char *text, gboolean is_kept);
  void (*stopped) (SkHost *host);
} SkServiceObserver;

/* What the person who hosts can ask for. */
typedef struct
{
  int number;
  const char *text;
} SkHostCommand;

/* Carries out @command on the lobby's thread. */
typedef void (*SkHostCommandFunc) (SkLobby *lobby, const SkHostCommand *command);

/* Starts the thread. @options is copied, and @observer is static. */
SkService *sk_service_new (const SkGame *const *games, const SkHostOptions *options,
                           const SkServiceObserver *observer, SkHost *host);

/* A new in-memory connection, for someone at @address, or in this process if that is NULL. */
SkConnection *sk_service_connect (SkService *self, GInetAddress *address);

/* A new reference to the way in for phones. */
SkEntrance *sk_service_ref_entrance (SkService *self);

/* Asks for a port, which "listened" answers. */
void sk_service_listen (SkService *self, const char *address, guint16 port);

/* Has @handle called with a copy of @command. */
void sk_service_post (SkService *self, SkHostCommandFunc handle, SkHostCommand command);

/* Asks the thread to finish, which "stopped" answers. */
void sk_service_stop (SkService *self);

/* Stops the thread, waits for it, and frees @self. The observer hears no more. */
void sk_service_free (SkService *self);
