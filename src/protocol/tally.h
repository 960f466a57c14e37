/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ranking.h"
#include "protocol/standings.h"

/* What a host has counted over a party, from which its standings follow.
 *
 * Each rival whom a person has met is worth points once: the most if the person has finished ahead
 * more often than behind. So no number of wins against one rival is worth two rivals beaten. */
typedef struct SkTally SkTally;

#define SK_POINTS_AHEAD 3
#define SK_POINTS_LEVEL 2
#define SK_POINTS_BEHIND 1

/* In seconds. A result that comes so long after the last one begins a new party. */
#define SK_LONGEST_PARTY_BREAK ((gint64) 12 * 3600)

/* A match that has been played to its end. */
typedef struct
{
  SkSetup setup;
  SkRanking ranking;
  /* For each seat, the player's id or 0 for a computer, and the name. */
  int ids[SK_MAX_SEATS];
  const char *names[SK_MAX_SEATS];
  /* A bit for each seat whose person gave up. */
  guint leavers;
  gboolean is_of_cup;
  /* They played a game for points against each other, where otherwise they would be partners. */
  gboolean is_duel;
  /* In seconds since 1970. */
  gint64 time;
} SkFinishedMatch;

SkTally *sk_tally_new (void);
void sk_tally_free (SkTally *self);

/* Counts @match, and returns the number of its result. It returns 0 and changes nothing if fewer
 * than two people played, or all gave up. */
int sk_tally_add (SkTally *self, const SkFinishedMatch *match);

/* Gives the person with @id another @name, in past results too. Returns whether that changed any.
 */
gboolean sk_tally_rename (SkTally *self, int id, const char *name);

/* How things stand. It holds until the next change. */
const SkStandings *sk_tally_get_standings (SkTally *self);

/* All of @self, none of which is secret. */
JsonObject *sk_tally_save (SkTally *self);

/* Replaces all of @self with what @saved holds, which is not trusted. */
void sk_tally_restore (SkTally *self, JsonObject *saved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkTally, sk_tally_free)
