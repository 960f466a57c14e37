/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* One parser, fed bytes from anywhere. It may not crash, warn, leak or break a promise. */
typedef struct
{
  const char *name;
  void (*run) (const guint8 *data, gsize size);
} SkFuzzTarget;

/* Ends in one with no name. */
extern const SkFuzzTarget sk_fuzz_targets[];

/* A whole lobby: each line is a digit for one of four clients, and then what that client sends. A
 * digit alone cuts that client's link, and "@" stands for the token it was last given. */
void sk_fuzz_lobby (const guint8 *data, gsize size);

/* A client, with its roster and its copy of the cup: each line is one from its host. */
void sk_fuzz_client (const guint8 *data, gsize size);

/* Each line is a host's message about moving the party. A lobby then carries on from the copy. */
void sk_fuzz_hand_over (const guint8 *data, gsize size);

/* Datagrams, each after two bytes of length: as they are inside DTLS, and on the wire. */
void sk_fuzz_datagram (const guint8 *data, gsize size);

/* A journal, whose lines are given their checksums, and the lobby that goes on from it. */
void sk_fuzz_journal (const guint8 *data, gsize size);

/* Fails unless @text is fit to show. */
void sk_fuzz_check_is_safe (const char *text);
