/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"
#include "host/lobby/names.h"
#include "host/match/match.h"

typedef struct SkChat SkChat;
typedef struct SkCupRunner SkCupRunner;
typedef struct SkGuestBook SkGuestBook;
typedef struct SkJournal SkJournal;
typedef struct SkListing SkListing;
typedef struct SkModeration SkModeration;
typedef struct SkPairing SkPairing;
typedef struct SkScorekeeper SkScorekeeper;
typedef struct SkPhones SkPhones;
typedef struct SkScreens SkScreens;
typedef struct SkSuccession SkSuccession;

/* The players and the running matches of one host, on a thread of their own. It only keeps them:
 * chat, pairing, tables, the listing and the log are observers, as anything new can be. Its members
 * may be read.
 *
 * Signals:
 *   "player-joined" (SkPlayer *player)   once the player has been welcomed
 *   "match-started" (SkMatch *match)     its players are seated, and about to be told
 *   "chat" (SkPlayer *from, SkMatch *match, const char *text)   @match is NULL for the lobby
 *   "listing" (GBytes *line)             a "listing" message with the latest changes
 *   "access-changed" ()                  the password, the bans, or whether the party is closed
 *   "log" (SkEventKind kind as int, const char *text)   something else for the log
 */
#define SK_TYPE_LOBBY (sk_lobby_get_type ())
G_DECLARE_FINAL_TYPE (SkLobby, sk_lobby, SK, LOBBY, GObject)

struct _SkLobby
{
  GObject parent_instance;

  const SkGame *const *games;
  /* With every limit filled in. */
  SkHostOptions options;
  SkMailbox *mailbox;
  SkAlarms *alarms;
  GHashTable *peers;

  /* By id. A match is here until its thread is gone, which is just after it has ended. */
  GHashTable *players;
  GHashTable *matches;
  SkGuestBook *guests;
  SkNames *names;
  int last_player_id;
  int last_match_id;
  int n_running_matches;

  /* See parts.h. */
  GQueue parts;
  gboolean has_changed;
  /* May be NULL. It belongs to whoever made the lobby. */
  SkJournal *journal;

  /* The tables', of SkTable, the oldest first. */
  GQueue tables;
  int last_table_id;

  SkChat *chat;
  SkModeration *moderation;
  SkScorekeeper *scorekeeper;
  SkListing *listing;
  SkSuccession *succession;
  SkPairing *pairing;
  SkPhones *phones;
  SkScreens *screens;
  SkCupRunner *cup_runner;
};

/* A lobby on the calling thread, which @mailbox delivers to. The strings of @options must outlive
 * it, and it must have been closed and have no matches left before it is freed. */
SkLobby *sk_lobby_new (const SkGame *const *games, const SkHostOptions *options,
                       SkMailbox *mailbox);

/* A new player on @link, under the clean @name or a variant of it; with no link, one who is away.
 * Once that player is in the guest book and has been welcomed, call sk_lobby_emit_joined(). */
SkPlayer *sk_lobby_add_player (SkLobby *self, int id, const char *name, SkLink *link);

/* Tells the observers of a new @player. */
void sk_lobby_emit_joined (SkLobby *self, SkPlayer *player);

/* Keeps the name and seat of @player, whose link has ended, for a while. */
void sk_lobby_drop_player (SkLobby *self, SkPlayer *player, const char *cause);

/* Logs @player off, and closes their link. */
void sk_lobby_remove_player (SkLobby *self, SkPlayer *player, SkDeparture departure);

/* Gives @player the clean @name or a variant of it, and tells everyone. */
void sk_lobby_rename_player (SkLobby *self, SkPlayer *player, const char *name);

/* The player with @id, or NULL. */
SkPlayer *sk_lobby_find_player (SkLobby *self, int id);

/* The running match with @id, or NULL. */
SkMatch *sk_lobby_find_match (SkLobby *self, int id);

/* A plan for @setup with nobody seated, a fresh seed and the host's turn time. */
SkMatchPlan sk_lobby_plan_match (SkLobby *self, const SkSetup *setup);

/* Starts a match of players who are not playing, or refuses and changes nothing. @self owns it. */
SkMatch *sk_lobby_start_match (SkLobby *self, const SkMatchPlan *plan, GError **error);

/* The same for a match from the journal, as it stands; or NULL. The observers hear nothing of one
 * that has ended. */
SkMatch *sk_lobby_restore_match (SkLobby *self, int id, const SkMatchPlan *plan, SkMatchPast *past);

/* Whether @player may do once more what is allowed @per_second times, in bursts of @burst. */
gboolean sk_lobby_allows (SkLobby *self, const SkPlayer *player, SkRateLimiter *limiter,
                          int per_second, int burst);

/* Sends @line to every player. */
void sk_lobby_broadcast (SkLobby *self, GBytes *line);

/* Emits "log". */
void sk_lobby_log (SkLobby *self, SkEventKind kind, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Stops every match without a result, and sends every player away. */
void sk_lobby_close (SkLobby *self);
