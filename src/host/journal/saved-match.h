/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* How a match began, which with its inputs is all that it takes to restore it. */

typedef struct
{
  int id;
  /* What sk_saved_match_write() gave. */
  JsonObject *start;
  /* What sk_saved_match_write_presence() last gave, or NULL if the match began after that. */
  JsonObject *presence;
  const char *const *inputs;
} SkSavedMatch;

/* The set-up and the people of @match, which has just started. */
JsonObject *sk_saved_match_write (SkLobby *lobby, const SkMatch *match);

/* Who is with @match now, and whether it has ended. */
JsonObject *sk_saved_match_write_presence (const SkMatch *match);

/* Puts the match back in @lobby and returns it, or NULL if it cannot go on. It takes @log in either
 * case. Nothing in @self is trusted. Unless the match has ended, call sk_match_take_up() later. */
SkMatch *sk_saved_match_restore (const SkSavedMatch *self, SkLobby *lobby, SkInputLog *log);
