/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/refusal.h"

static const char *const names[SK_N_REFUSALS] = {
  [SK_REFUSAL_BAD_MESSAGE] = "bad-message",
  [SK_REFUSAL_UNKNOWN_TYPE] = "unknown-type",
  [SK_REFUSAL_HELLO_FIRST] = "hello-first",
  [SK_REFUSAL_TLS_REQUIRED] = "tls-required",
  [SK_REFUSAL_CLIENT_TOO_OLD] = "client-too-old",
  [SK_REFUSAL_HOST_TOO_OLD] = "host-too-old",
  [SK_REFUSAL_BAD_NAME] = "bad-name",
  [SK_REFUSAL_BAD_PASSWORD] = "bad-password",
  [SK_REFUSAL_BANNED] = "banned",
  [SK_REFUSAL_TOO_LONG] = "too-long",
  [SK_REFUSAL_TOO_FAST] = "too-fast",
  [SK_REFUSAL_FULL] = "full",
  [SK_REFUSAL_CHAT_OFF] = "chat-off",
  [SK_REFUSAL_UNKNOWN_GAME] = "unknown-game",
  [SK_REFUSAL_BAD_OPTION] = "bad-option",
  [SK_REFUSAL_NOT_FOUND] = "not-found",
  [SK_REFUSAL_BUSY] = "busy",
  [SK_REFUSAL_NOT_ALLOWED] = "not-allowed",
  [SK_REFUSAL_IN_MATCH] = "in-match",
  [SK_REFUSAL_NO_MATCH] = "no-match",
  [SK_REFUSAL_STALE_MOVE] = "stale-move",
  [SK_REFUSAL_WRONG_PHASE] = "wrong-phase",
  [SK_REFUSAL_NOT_YOUR_TURN] = "not-your-turn",
  [SK_REFUSAL_BAD_MOVE] = "bad-move",
  [SK_REFUSAL_OFF_BOARD] = "off-board",
  [SK_REFUSAL_REPEATED] = "repeated",
  [SK_REFUSAL_BAD_PLACEMENT] = "bad-placement",
};

G_DEFINE_QUARK (sk - refusal, sk_refusal)

gboolean
sk_refuse (GError **error, SkRefusal code, const char *message)
{
  g_set_error_literal (error, SK_REFUSAL, code, message);
  return FALSE;
}

const char *
sk_refusal_to_string (SkRefusal code)
{
  g_assert (code < SK_N_REFUSALS);

  return names[code];
}

SkRefusal
sk_refusal_from_string (const char *name)
{
  for (SkRefusal code = 0; code < SK_N_REFUSALS; code++)
    if (g_strcmp0 (names[code], name) == 0)
      return code;
  return SK_REFUSAL_BAD_MESSAGE;
}
