/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The functions of SkSetup that concern seats and teams. */

#include "core/game.h"

#include <glib/gi18n.h>

gboolean
sk_setup_has_teams (const SkSetup *self)
{
  if (self->mode == NULL || self->mode->teams == SK_TEAMS_NONE)
    return FALSE;
  return self->mode->teams != SK_TEAMS_OPTIONAL || self->teams[0] != SK_NO_TEAM;
}

int
sk_setup_get_team (const SkSetup *self, int seat)
{
  return sk_setup_has_teams (self) ? self->teams[seat] : SK_NO_TEAM;
}

gboolean
sk_setup_are_allies (const SkSetup *self, int a, int b)
{
  return a == b || (sk_setup_has_teams (self) && self->teams[a] == self->teams[b]);
}

int
sk_setup_count_members (const SkSetup *self, int team)
{
  int count = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    count += sk_setup_get_team (self, seat) == team;
  return count;
}

void
sk_setup_deal_teams (SkSetup *self, int n_teams)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    self->teams[seat] = n_teams > 0 ? seat % n_teams : SK_NO_TEAM;
}

static int
count_teams_in_play (const SkSetup *self)
{
  int count = 0;

  for (int team = 0; team < sk_mode_get_max_teams (self->mode); team++)
    count += sk_setup_count_members (self, team) > 0;
  return count;
}

int
sk_setup_choose_team (const SkSetup *self)
{
  gboolean needs_new_team = count_teams_in_play (self) < 2;
  int smallest = SK_NO_TEAM;
  int fewest = G_MAXINT;

  if (!sk_setup_has_teams (self))
    return SK_NO_TEAM;

  for (int team = 0; team < sk_mode_get_max_teams (self->mode); team++)
    {
      int members = sk_setup_count_members (self, team);

      if (members < fewest && (members > 0 || needs_new_team))
        {
          smallest = team;
          fewest = members;
        }
    }
  return smallest;
}

gboolean
sk_setup_check_team (const SkSetup *self, int team, GError **error)
{
  if (self->mode->teams == SK_TEAMS_NONE)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("This mode is not played in teams."));
  if (team < 0 || team >= sk_mode_get_max_teams (self->mode))
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("There is no such team."));
  return TRUE;
}

static gboolean
check_teams (const SkSetup *self, GError **error)
{
  gboolean has_teams = sk_setup_has_teams (self);

  for (int seat = 0; seat < self->n_seats; seat++)
    {
      if (self->mode->teams == SK_TEAMS_OPTIONAL && (self->teams[seat] != SK_NO_TEAM) != has_teams)
        return sk_refuse (error, SK_REFUSAL_BAD_OPTION,
                          N_ ("Either everyone is in a team, or nobody is."));
      if (has_teams && !sk_setup_check_team (self, self->teams[seat], error))
        return FALSE;
    }
  if (has_teams && count_teams_in_play (self) < 2)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED,
                      N_ ("A team is empty: at least two teams need a player."));
  return TRUE;
}

gboolean
sk_setup_check (const SkSetup *self, GError **error)
{
  if (self->n_seats < self->mode->min_seats)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("This mode needs more players."));
  if (self->n_seats > self->mode->max_seats)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("This mode has no more seats."));

  for (int seat = 0; seat < self->n_seats; seat++)
    if (self->levels[seat] != SK_LEVEL_HUMAN && !sk_game_has_computer (self->game))
      return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("No computer plays this game."));
  return self->mode->teams == SK_TEAMS_NONE || check_teams (self, error);
}

static int
count_people_with (const SkSetup *self, int seat)
{
  int count = 0;

  for (int other = 0; other < self->n_seats; other++)
    count += self->levels[other] == SK_LEVEL_HUMAN && sk_setup_are_allies (self, seat, other);
  return count;
}

/* The one on the side with the fewest people. */
static int
find_computer (const SkSetup *self)
{
  int best = SK_NO_SEAT;

  for (int seat = 0; seat < self->n_seats; seat++)
    if (self->levels[seat] != SK_LEVEL_HUMAN
        && (best == SK_NO_SEAT || count_people_with (self, seat) < count_people_with (self, best)))
      best = seat;
  return best;
}

int
sk_setup_seat_latecomer (SkSetup *self)
{
  int seat = find_computer (self);

  if (!self->mode->admits_latecomers
      || (seat == SK_NO_SEAT && self->n_seats >= self->mode->max_seats))
    return SK_NO_SEAT;

  if (seat == SK_NO_SEAT)
    {
      self->teams[self->n_seats] = sk_setup_choose_team (self);
      seat = self->n_seats++;
    }
  self->levels[seat] = SK_LEVEL_HUMAN;
  return seat;
}

gboolean
sk_setup_replace_leaver (SkSetup *self, int seat, SkLevel first_level)
{
  if (self->game->leave != NULL || !self->mode->is_new || !sk_game_has_computer (self->game))
    return FALSE;
  self->levels[seat] = first_level != SK_LEVEL_HUMAN ? first_level : SK_STAND_IN_LEVEL;
  return TRUE;
}
