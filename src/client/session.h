/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/challenge.h"
#include "client/chat-model.h"
#include "client/cup-model.h"
#include "client/match-recorder.h"
#include "client/moderation-model.h"
#include "client/phone-model.h"
#include "client/roster.h"
#include "client/standings-model.h"
#include "client/table-model.h"

/* Whose host a session is at. */
typedef enum
{
  SK_HOST_KIND_NONE,
  /* This window's own server, whether it listens or not. */
  SK_HOST_KIND_OWN,
  SK_HOST_KIND_REMOTE,
  SK_HOST_KIND_NAVAL_BATTLE,
} SkHostKind;

/* This window's place at one host at a time: its connections, who is there, the chat, the
 * challenges, the cup, the table and the match. It and its parts outlive each connection, so a page
 * binds to them once. It stores the results, replays and saves of its matches.
 *
 * Properties:
 *   "connected"      it is at a host, though the link may be down
 *   "reconnecting"   the link is down, and the host keeps the player's place for a while
 *   "can-chat"       it is at a host that allows chat, and has not silenced the player
 *   "can-chat"       it is at a host that allows chat
 *   "has-screen"     that host has a big screen
 *
 * Signals:
 *   "lost" (const char *explanation)   the host, or the seat, is gone against the player's will
 *   "notice" (const char *text)        something that is worth a moment's attention
 */
#define SK_TYPE_SESSION (sk_session_get_type ())
G_DECLARE_FINAL_TYPE (SkSession, sk_session, SK, SESSION, GObject)

/* A session that is at no host yet. If it @is_local, its hosts will be this window's alone. */
SkSession *sk_session_new (SkStore *store, gboolean is_local);

/* The same for a big screen, which stores nothing. */
SkSession *sk_session_new_screen (SkStore *store);

/* Logs off any other host, and goes on with @client, which is or soon will be online. */
void sk_session_connect (SkSession *self, SkClient *client, SkHostKind kind);

/* Leaves any match, logs off and drops the connections. */
void sk_session_log_off (SkSession *self);

/* The same where the party goes on elsewhere: a match is forgotten, and not given up. */
void sk_session_abandon (SkSession *self);

gboolean sk_session_is_connected (SkSession *self);
gboolean sk_session_is_reconnecting (SkSession *self);
gboolean sk_session_can_chat (SkSession *self);
gboolean sk_session_is_silenced (SkSession *self);
gboolean sk_session_has_screen (SkSession *self);
gboolean sk_session_is_screen (SkSession *self);
SkHostKind sk_session_get_host_kind (SkSession *self);

/* The first person's client, or NULL. */
SkClient *sk_session_get_client (SkSession *self);

/* Whether @name is that of someone at this window. */
gboolean sk_session_is_own_name (SkSession *self, const char *name);

/* Its parts. The roster is empty while there is no host. */
SkRoster *sk_session_get_roster (SkSession *self);
SkChatModel *sk_session_get_chat (SkSession *self);
SkModerationModel *sk_session_get_moderation (SkSession *self);
SkStandingsModel *sk_session_get_standings (SkSession *self);
SkCupModel *sk_session_get_cup (SkSession *self);
SkMatchClient *sk_session_get_match (SkSession *self);
SkTableModel *sk_session_get_table (SkSession *self);
SkPeople *sk_session_get_people (SkSession *self);
SkPhoneModel *sk_session_get_phones (SkSession *self);
SkMatchRecorder *sk_session_get_recorder (SkSession *self);

/* The challenges and invitations to the player that stand, as a list of SkChallenge. */
GListModel *sk_session_get_challenges (SkSession *self);

/* The rest ask the host, and do nothing if there is none. */

/* Says @text to the lobby or the match, in several lines if it is too long for one. */
void sk_session_say (SkSession *self, const char *text, gboolean is_for_match);

/* Tells the others that the player is busy with a @game of their own; or with NULL, no longer. */
void sk_session_set_solo_game (SkSession *self, const SkGame *game);

void sk_session_join_table (SkSession *self, gint64 table);
void sk_session_start_table (SkSession *self);
void sk_session_join_match (SkSession *self, gint64 match);
void sk_session_watch (SkSession *self, gint64 match);
void sk_session_accept (SkSession *self, const char *name, const char *game, const char *mode);
void sk_session_decline (SkSession *self, const char *name);

/* Hides or shows again the chat and challenges of the player called @name. */
void sk_session_set_muted (SkSession *self, const char *name, gboolean is_muted);
