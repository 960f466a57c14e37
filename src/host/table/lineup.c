/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/table/lineup.h"

#include <glib/gi18n.h>

SkSetup
sk_lineup_get_setup (const SkLineup *self)
{
  SkSetup setup = sk_setup_new_for_mode (self->setup.game, self->setup.mode);

  memcpy (setup.choices, self->setup.choices, sizeof setup.choices);
  setup.n_seats = self->n_members;
  for (int i = 0; i < self->n_members; i++)
    {
      setup.levels[i] = self->members[i].level;
      setup.teams[i] = self->members[i].team;
    }
  return setup;
}

int
sk_lineup_find_player (const SkLineup *self, const SkPlayer *player)
{
  for (int i = self->n_members - 1; i >= 0; i--)
    if (self->members[i].player == player)
      return i;
  return SK_NO_SEAT;
}

int
sk_lineup_find_match_seat (const SkLineup *self, int match_seat)
{
  for (int i = 0; match_seat != SK_NO_SEAT && i < self->n_members; i++)
    if (self->members[i].match_seat == match_seat)
      return i;
  return SK_NO_SEAT;
}

int
sk_lineup_find_computer (const SkLineup *self)
{
  return sk_lineup_find_player (self, NULL);
}

SkMember *
sk_lineup_get_member (SkLineup *self, const SkPlayer *player)
{
  int index = sk_lineup_find_player (self, player);

  g_assert (index != SK_NO_SEAT);
  return &self->members[index];
}

int
sk_lineup_count_people (const SkLineup *self)
{
  int count = 0;

  for (int i = 0; i < self->n_members; i++)
    count += self->members[i].player != NULL;
  return count;
}

static gboolean
is_full (const SkLineup *self)
{
  return self->n_members >= self->setup.mode->max_seats;
}

static SkMember *
add (SkLineup *self, SkPlayer *player, SkLevel level, GError **error)
{
  SkSetup setup = sk_lineup_get_setup (self);

  if (is_full (self))
    {
      sk_refuse (error, SK_REFUSAL_FULL, N_ ("Every seat is taken."));
      return NULL;
    }
  self->members[self->n_members] = (SkMember){
    .player = player,
    .level = level,
    .team = sk_setup_choose_team (&setup),
    .match_seat = SK_NO_SEAT,
  };
  return &self->members[self->n_members++];
}

SkMember *
sk_lineup_add_person (SkLineup *self, SkPlayer *player, GError **error)
{
  if (is_full (self) && sk_lineup_find_computer (self) != SK_NO_SEAT)
    sk_lineup_remove (self, sk_lineup_find_computer (self));
  return add (self, player, SK_LEVEL_HUMAN, error);
}

SkMember *
sk_lineup_add_computer (SkLineup *self, SkLevel level, GError **error)
{
  if (sk_game_has_computer (self->setup.game))
    return add (self, NULL, level, error);
  sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game has no computer player."));
  return NULL;
}

void
sk_lineup_remove (SkLineup *self, int index)
{
  self->n_members--;
  for (int i = index; i < self->n_members; i++)
    self->members[i] = self->members[i + 1];
}

void
sk_lineup_rotate (SkLineup *self)
{
  SkMember first = self->members[0];

  sk_lineup_remove (self, 0);
  self->members[self->n_members++] = first;
}

/* People are dealt before computers, and within each the stronger first. */
static gboolean
is_dealt_before (const SkMember *a, const SkMember *b)
{
  if ((a->player != NULL) != (b->player != NULL))
    return a->player != NULL;
  if (a->level != b->level)
    return a->level > b->level;
  return a->points != b->points ? a->points > b->points : a < b;
}

/* There and back, as in 0, 1, 1, 0, so that the first team does not get the better of each pair. */
static void
deal (SkLineup *self, int n_teams)
{
  for (SkMember *member = self->members; member < self->members + self->n_members; member++)
    {
      int position = 0;

      for (int other = 0; other < self->n_members; other++)
        position += is_dealt_before (&self->members[other], member);
      if (n_teams == 0)
        member->team = SK_NO_TEAM;
      else if (position / n_teams % 2 == 0)
        member->team = position % n_teams;
      else
        member->team = n_teams - 1 - position % n_teams;
    }
}

static gboolean
fits_teams (const SkLineup *self)
{
  for (int i = 0; i < self->n_members; i++)
    if (!sk_setup_check_team (&self->setup, self->members[i].team, NULL))
      return FALSE;
  return TRUE;
}

gboolean
sk_lineup_set_up (SkLineup *self, const SkSetup *setup, GError **error)
{
  const SkMode *mode = setup->mode;

  if (sk_lineup_count_people (self) > mode->max_seats)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("That mode has too few seats for this table."));
  for (int i = 0; i < self->n_members; i++)
    if (self->members[i].player != NULL && !sk_player_can_play (self->members[i].player, setup))
      return sk_refuse (error, SK_REFUSAL_CLIENT_TOO_OLD,
                        N_ ("Someone at this table must update Skirmish to play that mode."));

  self->setup = *setup;
  while (sk_lineup_find_computer (self) != SK_NO_SEAT
         && (self->n_members > mode->max_seats || !sk_game_has_computer (setup->game)))
    sk_lineup_remove (self, sk_lineup_find_computer (self));
  if (!fits_teams (self))
    deal (self, mode->teams == SK_TEAMS_NONE || mode->teams == SK_TEAMS_OPTIONAL ? 0 : 2);
  return TRUE;
}

gboolean
sk_lineup_set_team (SkLineup *self, int index, int team, GError **error)
{
  if (!sk_setup_check_team (&self->setup, team, error))
    return FALSE;
  if (!fits_teams (self))
    deal (self, 2);
  self->members[index].team = team;
  return TRUE;
}

static int
count_teams (const SkLineup *self)
{
  SkSetup setup = sk_lineup_get_setup (self);
  int count = 0;

  for (int team = 0; team < SK_MAX_TEAMS; team++)
    count += sk_setup_count_members (&setup, team) > 0;
  return count;
}

gboolean
sk_lineup_balance (SkLineup *self, int n_teams, GError **error)
{
  const SkMode *mode = self->setup.mode;

  if (!sk_setup_check_team (&self->setup, 0, error))
    return FALSE;
  if (n_teams < 0)
    n_teams = MAX (count_teams (self), 2);
  if (n_teams == 0 ? mode->teams != SK_TEAMS_OPTIONAL
                   : n_teams < 2 || n_teams > sk_mode_get_max_teams (mode))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                      N_ ("This mode cannot be played in that many teams."));
  deal (self, n_teams);
  return TRUE;
}

void
sk_lineup_tally (SkLineup *self, const int *places, int n_seats)
{
  for (SkMember *member = self->members; member < self->members + self->n_members; member++)
    {
      int n_beaten = 0;

      for (int seat = 0; seat < n_seats; seat++)
        n_beaten += places[seat] > places[member->match_seat];
      member->points += n_beaten;
      member->n_wins += places[member->match_seat] == 1 && n_beaten > 0;
    }
}
