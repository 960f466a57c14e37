/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/player.h"

/* Who sits at a table, and what they will play. A plain value: a change is made to a copy, so that
 * one that is refused leaves the table as it was. */

typedef struct
{
  /* NULL for a computer. */
  SkPlayer *player;
  SkLevel level;
  int team;
  /* The seat in the table's running or last match, or SK_NO_SEAT. */
  int match_seat;
  /* They asked for these very options. */
  gboolean is_particular;
  /* They have said "again". */
  gboolean is_ready;
  int n_wins;
  int points;
} SkMember;

typedef struct
{
  /* Only its game, mode and choices count. */
  SkSetup setup;
  SkMember members[SK_MAX_SEATS];
  int n_members;
} SkLineup;

/* The setup with a seat for each member. */
SkSetup sk_lineup_get_setup (const SkLineup *self);

/* The index of @player, or of whoever has @match_seat; or SK_NO_SEAT. */
int sk_lineup_find_player (const SkLineup *self, const SkPlayer *player);
int sk_lineup_find_match_seat (const SkLineup *self, int match_seat);

/* The index of the last computer, or SK_NO_SEAT. */
int sk_lineup_find_computer (const SkLineup *self);

/* The member that is @player, who must be one. */
SkMember *sk_lineup_get_member (SkLineup *self, const SkPlayer *player);

int sk_lineup_count_people (const SkLineup *self);

/* Add a member to the smallest team and return it, or refuse if there is no seat. A person takes
 * the last computer's, if need be. */
SkMember *sk_lineup_add_person (SkLineup *self, SkPlayer *player, GError **error);
SkMember *sk_lineup_add_computer (SkLineup *self, SkLevel level, GError **error);

/* Later members move up. */
void sk_lineup_remove (SkLineup *self, int index);

/* Moves the first member to the last seat. */
void sk_lineup_rotate (SkLineup *self);

/* Changes to the game, mode and choices of @setup, less the computers that it has no seats for. */
gboolean sk_lineup_set_up (SkLineup *self, const SkSetup *setup, GError **error);

/* If nobody had a team, everyone gets one. */
gboolean sk_lineup_set_team (SkLineup *self, int index, int team, GError **error);

/* Deals everyone to @n_teams even teams: with 0 to none, and with -1 to as many as there are. */
gboolean sk_lineup_balance (SkLineup *self, int n_teams, GError **error);

/* Adds the places of a match's @n_seats to the tally. */
void sk_lineup_tally (SkLineup *self, const int *places, int n_seats);
