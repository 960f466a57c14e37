/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* What the person who hosts can ask for, and who may come in. */

typedef enum
{
  /* These take a player. */
  SK_MODERATE_SILENCE,
  SK_MODERATE_UNSILENCE,
  SK_MODERATE_RENAME,
  SK_MODERATE_REMOVE,
  SK_MODERATE_BAN,
  SK_MODERATE_DELETE_LINES,
  /* These do not. */
  SK_MODERATE_PIN,
  SK_MODERATE_UNPIN,
  SK_MODERATE_CLOSE,
  SK_MODERATE_OPEN,
  SK_MODERATE_PASSWORD,
  SK_MODERATE_LIFT_BANS,
  SK_N_MODERATE_COMMANDS,
} SkModerateCommand;

typedef struct
{
  SkModerateCommand command;
  int player;
  /* The new name, the text to pin or the password; or NULL. */
  const char *text;
  /* In the place of a text, the number of the lobby's line to pin. */
  gint64 number;
  /* The ban takes everyone else at the player's address too. */
  gboolean takes_address;
} SkModerateRequest;

typedef struct
{
  gboolean is_closed;
  /* It has a password. */
  gboolean is_locked;
  int n_bans;
} SkAccessEvent;

/* What the person who hosts has decided. */
typedef struct
{
  gboolean is_closed;
  /* Sets of players' ids. */
  GHashTable *silenced;
  GHashTable *banned;
  /* A set of addresses as text, which it owns. */
  GHashTable *banned_addresses;
} SkRestrictions;

/* Whether @command is about one player. */
gboolean sk_moderate_command_takes_player (SkModerateCommand command);

JsonObject *sk_request_moderate (const SkModerateRequest *request);
gboolean sk_request_read_moderate (JsonObject *message, SkModerateRequest *request, GError **error);

JsonObject *sk_request_access (void);
JsonObject *sk_event_access (const SkAccessEvent *event);
SkAccessEvent sk_event_read_access (JsonObject *message);

JsonObject *sk_restrictions_save (const SkRestrictions *self, gboolean with_addresses);

/* Adds what @saved holds, which is not trusted: an address may be any text. */
void sk_restrictions_restore (SkRestrictions *self, JsonObject *saved);
