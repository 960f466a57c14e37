/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/json.h"

/* How many objects and arrays may be open at once, the message itself included. */
#define SK_DEEPEST_NESTING 16

/* The JSON object in the @length bytes at @line, which come from outside and need not end in a
 * NUL. The caller bounds @length. Fails with SK_REFUSAL_TOO_LONG for nesting beyond the limit, and
 * with SK_REFUSAL_BAD_MESSAGE for anything else that is not exactly one JSON object in UTF-8. */
JsonObject *sk_message_parse (const char *line, gsize length, GError **error);

/* @message as the bytes that travel: one line, with its line break. */
GBytes *sk_message_to_bytes (JsonObject *message);

/* A copy of @message that shares nothing with it, and so can be given to another thread:
 * json-glib's own copies share their values, whose references are not atomic. */
JsonObject *sk_message_copy (JsonObject *message);
