/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a host and its clients agree on. docs/protocol.md describes the messages. */

#define SK_PROTOCOL_VERSION 1
#define SK_DEFAULT_PORT 26480

/* In characters, not bytes. */
#define SK_LONGEST_NAME 32
#define SK_LONGEST_CHAT 1000

/* The password that @typed stands for, in which the spaces at either end do not count. NULL if that
 * leaves none, or if @typed is NULL. */
char *sk_password_clean (const char *typed);
