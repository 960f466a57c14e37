/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* What a host and its clients agree on. docs/protocol.md describes the messages. Each is built and
 * read in this folder, in the file of its topic, by functions with these names:
 *
 *   sk_request_X()   builds a client's message     sk_request_read_X()   reads it, for the host
 *   sk_event_X()     builds a host's message       sk_event_read_X()     reads it, for a client
 *
 * A builder returns a new message. A reader trusts nothing: names and chat come out fit to show,
 * seats are in range or SK_NO_SEAT, and what is missing gets a default. A string that it returns by
 * pointer is as it came, and belongs to the message. A reader of requests that can fail gives the
 * SK_REFUSAL to answer with. A reader of events that takes @games leaves the game of a setup NULL
 * if it is not among them. */

#define SK_PROTOCOL_VERSION 1
#define SK_DEFAULT_PORT 26480

/* In characters, not bytes. */
#define SK_LONGEST_NAME 32
#define SK_LONGEST_HOST_NAME 64
#define SK_LONGEST_CHAT 1000

/* Room for each of those in UTF-8. */
#define SK_NAME_SIZE (4 * SK_LONGEST_NAME + 1)
#define SK_HOST_NAME_SIZE (4 * SK_LONGEST_HOST_NAME + 1)
#define SK_CHAT_SIZE (4 * SK_LONGEST_CHAT + 1)

/* In per cent: how fast a real-time game may run. */
#define SK_FULL_SPEED 100
#define SK_LOWEST_SPEED 25

/* The "type" of @message, or NULL. */
const char *sk_protocol_read_type (JsonObject *message);

/* The password that @typed stands for, in which the spaces at either end do not count. NULL if that
 * leaves none, or if @typed is NULL. */
char *sk_password_clean (const char *typed);
