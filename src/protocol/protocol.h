/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The numbers that a host and its clients agree on. docs/protocol.md describes the messages. */

#define SK_PROTOCOL_VERSION 1
#define SK_DEFAULT_PORT 26480

/* In characters, not bytes. */
#define SK_LONGEST_NAME 32
#define SK_LONGEST_CHAT 1000
