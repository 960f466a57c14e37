/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "host/alarm.h"
#include "host/links/link.h"
#include "host/quota.h"

typedef struct _SkLobby SkLobby;
typedef struct _SkMatch SkMatch;
typedef struct SkTable SkTable;

/* Someone who has said hello, from then until they quit or stay away too long. Like everything in
 * the lobby, it belongs to the lobby's thread. Its members may be read there; only the module
 * named beside one writes it.
 *
 * Signals:
 *   "changed"                         what the listing says of the player may have changed
 *   "renamed" (const char *before)
 *   "dropped" (const char *cause)     the link is down; @cause may be NULL
 *   "resumed"                         a new link has been welcomed, and must be told the state
 *   "refused" (GError *error)
 *   "left" (int departure)            last
 */
#define SK_TYPE_PLAYER (sk_player_get_type ())
G_DECLARE_FINAL_TYPE (SkPlayer, sk_player, SK, PLAYER, GObject)

typedef enum
{
  SK_DEPARTURE_QUIT,
  SK_DEPARTURE_STAYED_AWAY,
  SK_DEPARTURE_REMOVED,
  SK_DEPARTURE_BANNED,
  SK_DEPARTURE_HOST_STOPPED,
} SkDeparture;

struct _SkPlayer
{
  GObject parent_instance;

  /* The lobby's. */
  SkLobby *lobby;
  int id;
  char *name;
  SkAlarm away;

  /* The guest book's. NULL for a player who was restored, until they are back. */
  char *token;

  /* Set through sk_player_set_link(). The link is NULL while the player is away, and the peer
   * for someone in this process or not back since they were restored. */
  SkLink *link;
  SkPeerAddress *peer;
  gboolean is_phone;
  gboolean is_local;

  /* What the client has shown of itself. One that does not know tables is the first release, or a
   * script written for it. The window may be NULL. */
  GPtrArray *new_modes;
  gboolean knows_tables;
  char *window;
  /* It is a big screen, which is no player: it is not listed, and only watches. */
  gboolean is_screen;

  /* The match's: the last one that the player has not left, even if it is over. */
  SkMatch *match;
  int seat;

  /* The table's: where the player sits, and the id of the last one that they sat at. */
  SkTable *table;
  int last_table_id;

  /* The pairing's and the table's: the game that the player waits for. */
  const SkGame *awaited;
  SkRateLimiter challenge_limiter;

  /* The requests'. */
  const SkGame *solo;
  gint64 serial;

  /* The chat's: the numbers of the last line before the player came, and of the last one heard. */
  gint64 chat_before;
  gint64 chat_heard;
  SkRateLimiter chat_limiter;
};

/* A player with no token and no link. */
SkPlayer *sk_player_new (int id);

/* Changes the link, or with NULL takes it away. */
void sk_player_set_link (SkPlayer *self, SkLink *link);

/* Whether the player's link is down. */
gboolean sk_player_is_away (const SkPlayer *self);

/* Whether the player is in this process. */
gboolean sk_player_is_local (const SkPlayer *self);

/* Notes that the client can play the mode of @setup, and its house rules if any is in force. */
void sk_player_add_mode (SkPlayer *self, const SkSetup *setup);

/* The same for each mode that a @hello lists. */
void sk_player_add_listed_modes (SkPlayer *self, JsonObject *hello);

/* Whether it has shown that, or @setup is one that every client has. */
gboolean sk_player_can_play (const SkPlayer *self, const SkSetup *setup);

/* Whether the two are the same, or people at one window. */
gboolean sk_player_is_beside (const SkPlayer *self, const SkPlayer *other);

/* Send something, unless the player is away. The second frees @message. */
void sk_player_send_line (SkPlayer *self, GBytes *line, SkDelivery delivery);
void sk_player_send (SkPlayer *self, JsonObject *message);

/* Answers a message of the type @request, which may be NULL, with the SK_REFUSAL @error. */
void sk_player_refuse (SkPlayer *self, const char *request, const GError *error);

/* Emits "changed". */
void sk_player_changed (SkPlayer *self);
