/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/match/sitting.h"
#include "net/client/roster.h"

/* One line for the chat. */
typedef struct
{
  /* NULL for a line from the app itself. */
  const char *from;
  const char *text;
  gboolean is_own;
  gboolean is_for_match;
} SkChatLine;

/* This window's place at a host on the network: who is there, the chat, and what it waits for.
 * It outlives each visit, so that the pages need to connect to it only once.
 *
 * Signals:
 *   "changed" ()                      it has joined, left, lost or regained a host, or its match
 *   "message" (JsonObject *message)   what the host says, with the type as the detail
 *   "line" (const SkChatLine *line)
 *   "lost" (const char *explanation)  the visit, or the seat, is gone against the player's will
 */
#define SK_TYPE_PARTY (sk_party_get_type ())
G_DECLARE_FINAL_TYPE (SkParty, sk_party, SK, PARTY, GObject)

/* A party that is at no host. */
SkParty *sk_party_new (void);

/* Logs off any other host, and goes on with @client, which is or soon will be online. */
void sk_party_join (SkParty *self, SkClient *client);

/* Logs off and drops the connection. */
void sk_party_log_off (SkParty *self);

/* The client of the current visit, or NULL. */
SkClient *sk_party_get_client (SkParty *self);

/* The matches of the current visit, or NULL. */
SkSitting *sk_party_get_sitting (SkParty *self);

/* Who is at the host. Empty between visits. */
SkRoster *sk_party_get_roster (SkParty *self);

/* Whether @name is this player's. */
gboolean sk_party_is_own_name (SkParty *self, const char *name);

/* Sends @message if there is a host. */
void sk_party_send (SkParty *self, JsonObject *message);

/* Whether there is a host, and it allows chat. */
gboolean sk_party_can_chat (SkParty *self);

/* Says @text to the lobby or the match, in several lines if it is too long for one. */
void sk_party_chat (SkParty *self, const char *text, gboolean is_for_match);

/* Forgets the last match, because the host has moved this player on. */
void sk_party_forget_match (SkParty *self);

/* Adds a line from the app itself to the chat. */
void sk_party_note (SkParty *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Hides or shows again the chat and challenges of the player called @name. */
void sk_party_set_muted (SkParty *self, const char *name, gboolean muted);

/* Whether the player called @name is muted. */
gboolean sk_party_is_muted (SkParty *self, const char *name);
