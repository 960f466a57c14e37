/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/embedded-server.h"
#include "client/session.h"

typedef struct _SkHandOverModel SkHandOverModel;
typedef struct _SkPartyFinder SkPartyFinder;
typedef struct _SkPlaceKeeper SkPlaceKeeper;

/* What the command line can settle. The strings are copied. */
typedef struct
{
  /* The player's name for this run alone, or NULL for the one last used. */
  const char *name;
  /* Where to host: an address, or NULL for all; and a port, or 0 for a free one. */
  const char *listen_address;
  guint16 port;
  gboolean no_discovery;
  /* For the parties that this window hosts, unless they are given another; or NULL. */
  const char *password;
  /* Makes the games at this window repeatable. */
  gboolean has_seed;
  guint64 seed;
  /* Where journals are kept, or NULL for nowhere. */
  const char *journals;
} SkSessionOptions;

/* All that one window knows, apart from its widgets: the player's name, the session at the party,
 * the session for games and cups at this window alone, and the server. At most one of the two
 * sessions has a match, or waits for one.
 *
 * Its property "player-name" is never empty. Two windows share their settings but not their name,
 * so it is read from there only once; a name that is set is remembered for the next start. */
#define SK_TYPE_SESSION_MANAGER (sk_session_manager_get_type ())
G_DECLARE_FINAL_TYPE (SkSessionManager, sk_session_manager, SK, SESSION_MANAGER, GObject)

SkSessionManager *sk_session_manager_new (SkStore *store, const SkSessionOptions *options);

/* Leaves everything and stops the servers. Guests hear that the host has stopped. What can go on
 * later is kept, and is not given up. */
void sk_session_manager_shut_down (SkSessionManager *self);

SkStore *sk_session_manager_get_store (SkSessionManager *self);
SkSession *sk_session_manager_get_party (SkSessionManager *self);
SkSession *sk_session_manager_get_local (SkSessionManager *self);

/* The server that others can join. */
SkEmbeddedServer *sk_session_manager_get_server (SkSessionManager *self);

/* What can go on from a journal. */
SkSavedSessions *sk_session_manager_get_saved (SkSessionManager *self);

/* The server of the local session, which never listens. */
SkEmbeddedServer *sk_session_manager_get_local_server (SkSessionManager *self);

/* Whether what is played at this window alone would go on after it has closed. */
gboolean sk_session_manager_keeps_local (SkSessionManager *self);

/* Hosts the party that was @saved, and joins it; unless this window hosts one already. */
void sk_session_manager_resume_party (SkSessionManager *self, SkSavedSession *saved);

/* Goes on with the game or cup that was @saved, in the place of any at this window alone. */
void sk_session_manager_continue (SkSessionManager *self, SkSavedSession *saved,
                                  gboolean is_free_to_leave);

/* The hosts on the network: an SkBrowser, or an empty list if discovery is off. */
GListModel *sk_session_manager_get_found_hosts (SkSessionManager *self);

/* What brings the window back to its party, or takes the party elsewhere. */
SkPlaceKeeper *sk_session_manager_get_place_keeper (SkSessionManager *self);
SkPartyFinder *sk_session_manager_get_party_finder (SkSessionManager *self);
SkHandOverModel *sk_session_manager_get_hand_over (SkSessionManager *self);

const char *sk_session_manager_get_player_name (SkSessionManager *self);

/* Whether that was given or typed in this run. */
gboolean sk_session_manager_has_chosen_name (SkSessionManager *self);

/* The session that has a match or waits for one, or NULL. */
SkSession *sk_session_manager_get_playing (SkSessionManager *self);

/* Whether the window is at a party, or about to be at its own. */
gboolean sk_session_manager_is_online (SkSessionManager *self);

/* Starts the match of @request. For one on the network, a window that is at no party first hosts
 * one. */
void sk_session_manager_play (SkSessionManager *self, const SkMatchRequest *request);

/* Opens a table for @setup, with a computer in each of its seats that has a level. It is at the
 * party if there is one whose host has that mode, and otherwise at this window alone. */
void sk_session_manager_open_table (SkSessionManager *self, const SkSetup *setup);

/* Hosts a party, and moves the table at this window there, with its people and computers. */
void sk_session_manager_host_table (SkSessionManager *self);

/* Seats one more person at the table of @session. */
void sk_session_manager_add_person (SkSessionManager *self, SkSession *session, const char *name,
                                    SkDevice device);

/* Opens a cup in the same way as a match. SK_PLAY_SOLO starts it at once, and
 * SK_PLAY_TOGETHER lets the others at this window join first. */
void sk_session_manager_open_cup (SkSessionManager *self, const SkCupRequest *request,
                                  SkPlayMode play_mode);

/* Starts the server, unless it runs, and joins it. */
void sk_session_manager_host (SkSessionManager *self);

/* Starts the server without joining it. @password may be NULL. */
void sk_session_manager_serve (SkSessionManager *self, const char *password);

/* The same with the public @parts of a party that it is to carry on. */
void sk_session_manager_serve_copy (SkSessionManager *self, JsonObject *parts,
                                    const char *password);

/* Joins that server, once it runs, as the player that this window was at the party. */
void sk_session_manager_move_to_own_server (SkSessionManager *self);

/* Leaves a party that goes on elsewhere, so that no game is lost by it. One that is hosted here
 * stops. */
void sk_session_manager_abandon_party (SkSessionManager *self);

/* Stops the server, and logs off if the player is there. */
void sk_session_manager_stop_hosting (SkSessionManager *self);

/* How many players other than this window's are on its server. */
guint sk_session_manager_count_guests (SkSessionManager *self);
