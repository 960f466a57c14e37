/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The error domain of everything that a host refuses. Each code has a name on the wire. */
#define SK_REFUSAL (sk_refusal_quark ())

typedef enum
{
  SK_REFUSAL_BAD_MESSAGE,
  SK_REFUSAL_UNKNOWN_TYPE,
  SK_REFUSAL_HELLO_FIRST,
  SK_REFUSAL_TLS_REQUIRED,
  SK_REFUSAL_CLIENT_TOO_OLD,
  SK_REFUSAL_HOST_TOO_OLD,
  SK_REFUSAL_BAD_NAME,
  SK_REFUSAL_BAD_PASSWORD,
  SK_REFUSAL_BANNED,
  SK_REFUSAL_TOO_LONG,
  SK_REFUSAL_TOO_FAST,
  SK_REFUSAL_FULL,
  SK_REFUSAL_CHAT_OFF,
  SK_REFUSAL_UNKNOWN_GAME,
  SK_REFUSAL_BAD_OPTION,
  SK_REFUSAL_NOT_FOUND,
  SK_REFUSAL_BUSY,
  SK_REFUSAL_NOT_ALLOWED,
  SK_REFUSAL_IN_MATCH,
  SK_REFUSAL_NO_MATCH,
  SK_REFUSAL_STALE_MOVE,
  SK_REFUSAL_WRONG_PHASE,
  SK_REFUSAL_NOT_YOUR_TURN,
  SK_REFUSAL_BAD_MOVE,
  SK_REFUSAL_OFF_BOARD,
  SK_REFUSAL_REPEATED,
  SK_REFUSAL_BAD_PLACEMENT,
  SK_N_REFUSALS,
} SkRefusal;

/* The quark behind SK_REFUSAL. */
GQuark sk_refusal_quark (void);

/* Sets @error and returns FALSE. @message is a whole English sentence marked with N_(): it
 * travels untranslated, and each window shows it in its own player's language. */
gboolean sk_refuse (GError **error, SkRefusal code, const char *message);

/* The name of @code on the wire, such as "not-your-turn". */
const char *sk_refusal_to_string (SkRefusal code);

/* The code called @name. One that is unknown, or NULL, gives SK_REFUSAL_BAD_MESSAGE. */
SkRefusal sk_refusal_from_string (const char *name);
