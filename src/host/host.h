/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "host/quota.h"
#include "net/connection.h"

/* What a line of the log is about, for the monitor's filter. */
typedef enum
{
  SK_EVENT_SERVER,
  SK_EVENT_CONNECTION,
  SK_EVENT_CHAT,
  SK_EVENT_MATCH,
  SK_EVENT_MOVE,
  SK_EVENT_REFUSAL,
} SkEventKind;

typedef struct
{
  const char *name;
  /* As it was typed: see sk_password_clean(). NULL for none. */
  const char *password;
  gboolean no_discovery;
  gboolean no_rate_limit;
  /* In milliseconds: how long a player may take over a turn, or 0 for as long as they like. */
  int turn_time;
  /* Only a player in this process may open a cup. */
  gboolean reserves_cups;
  /* The file that the party is kept in and goes on from, or NULL; and whether listening fails if
   * that cannot be used, where otherwise there is a warning. */
  const char *journal;
  gboolean needs_journal;
  /* The public form of a party that this host carries on, or NULL. */
  JsonObject *carried;
  SkLimits limits;
} SkHostOptions;

/* A lobby and its matches. They run on threads of their own; the object belongs to the thread
 * that made it, and emits in that thread's default main context. Disposing it stops it and joins
 * its threads.
 *
 * Signals:
 *   "event" (SkEventKind kind as int, const char *line)
 *       One line of the log, safe for a terminal, and without a time.
 *   "warning" (const char *text, gboolean is_kept)
 *       Translated sentences about the journal, also in the log; or NULL once it is written again.
 *   "listing" (JsonObject *message)
 *       A change to the players, tables or matches: the message that a client gets after "list".
 */
#define SK_TYPE_HOST (sk_host_get_type ())
G_DECLARE_FINAL_TYPE (SkHost, sk_host, SK, HOST, GObject)

/* A host for the NULL-terminated, static list @games. It opens no port until it is told to, and
 * emits nothing until then. @options is copied, and may be NULL. */
SkHost *sk_host_new (const SkGame *const *games, const SkHostOptions *options);

/* A new in-memory link to @self, on which a client says hello as on any other. It needs no
 * password, is never pinged or limited, may choose a match's seed, and leaves when it closes. */
SkConnection *sk_host_connect (SkHost *self);

/* The same on behalf of someone at @address, who gets none of those favours: the password, bans and
 * limits apply as they do at the port, and the log names the address. */
SkConnection *sk_host_connect_for (SkHost *self, GInetAddress *address);

/* Loads or makes the certificate, listens, and starts announcing. @address is NULL for all, and
 * @port 0 for a free one, if possible the journal's. A port that is taken fails with
 * G_IO_ERROR_ADDRESS_IN_USE, and another may then be tried. Cancelling only changes the result:
 * stop @self to close the port. */
void sk_host_listen_async (SkHost *self, const char *address, guint16 port,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);

/* Where @self listens, or NULL with a translated @error that names the cause. */
GInetSocketAddress *sk_host_listen_finish (SkHost *self, GAsyncResult *result, GError **error);

/* Once it listens: the identity that @self announces, and the fingerprint of its certificate. */
const char *sk_host_get_identity (SkHost *self);
const char *sk_host_get_fingerprint (SkHost *self);

/* Once it listens: the whole digest of that certificate. */
const char *sk_host_get_certificate_digest (SkHost *self);

/* Once it listens: NULL if its identity is saved for the next time, and otherwise translated
 * sentences that say so, and why. They are in the log too. */
const char *sk_host_get_identity_warning (SkHost *self);

/* The next three take a player's @id from the listing, and do nothing if that player has gone. */

/* Gives a player @name, or a variant if it is taken. Fails with an untranslated SK_REFUSAL if the
 * name is empty or too long. */
gboolean sk_host_rename_player (SkHost *self, int id, const char *name, GError **error);

/* Logs a player off, who loses any match and may join again. */
void sk_host_remove_player (SkHost *self, int id);

/* Removes a player, and admits nobody new from their address until @self stops. */
void sk_host_ban_player (SkHost *self, int id);

/* Admits every address again. */
void sk_host_lift_bans (SkHost *self);

/* Turns all chat off, or on again. */
void sk_host_set_chat_allowed (SkHost *self, gboolean allowed);

/* Changes the option turn_time for the matches that start from now on. */
void sk_host_set_turn_time (SkHost *self, int milliseconds);

/* Changes the option reserves_cups. */
void sk_host_set_cups_reserved (SkHost *self, gboolean reserved);

/* Has the journal deleted when @self stops, where otherwise it keeps the party as it was then. */
void sk_host_discard_journal (SkHost *self);

/* Says "bye" to everyone, ends the matches and closes the port. Once that has finished, dropping
 * the last reference waits for nothing. */
void sk_host_stop_async (SkHost *self, GAsyncReadyCallback callback, gpointer user_data);

/* Completes sk_host_stop_async(), which cannot fail. */
void sk_host_stop_finish (SkHost *self, GAsyncResult *result);

/* The line that stands in a log for @count lines that there was no room for. */
char *sk_host_describe_lost_lines (guint count);
