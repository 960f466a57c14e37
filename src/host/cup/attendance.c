/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/cup/attendance.h"

/* NULL for a computer, and for someone whom one stands in for. */
static const SkPlayer *
find_person (SkLobby *lobby, const SkEntrant *entrant)
{
  if (sk_entrant_get_level (entrant) != SK_LEVEL_HUMAN)
    return NULL;
  return sk_lobby_find_player (lobby, entrant->player);
}

static void
update_entrant (SkLobby *lobby, SkCup *cup, int index)
{
  SkEntrant *entrant = &cup->entrants[index];
  const SkPlayer *player = sk_lobby_find_player (lobby, entrant->player);
  gboolean is_back = entrant->is_away && player != NULL;

  entrant->is_away = entrant->level == SK_LEVEL_HUMAN && player == NULL;
  if (entrant->is_away)
    entrant->is_ready = FALSE;
  if (player != NULL)
    g_strlcpy (entrant->name, player->name, sizeof entrant->name);
  if (is_back && !entrant->has_left && !entrant->sits_out)
    sk_cup_bring_back (cup, index, SK_LEVEL_HUMAN);
}

static void
update_windows (SkLobby *lobby, SkCup *cup)
{
  const SkPlayer *people[SK_CUP_MOST_ENTRANTS];

  for (int i = 0; i < cup->n_entrants; i++)
    {
      people[i] = find_person (lobby, &cup->entrants[i]);
      cup->entrants[i].window = 0;
      for (int first = 0; people[i] != NULL && first < i && cup->entrants[i].window == 0; first++)
        if (people[first] != NULL && sk_player_is_beside (people[first], people[i]))
          cup->entrants[i].window = cup->entrants[first].window = people[first]->id;
    }
}

static int
choose_organiser (SkLobby *lobby, const SkCup *cup)
{
  if (sk_lobby_find_player (lobby, cup->opener) != NULL)
    return cup->opener;
  if (sk_lobby_find_player (lobby, cup->organiser) != NULL)
    return cup->organiser;
  for (const SkEntrant *entrant = cup->entrants; entrant < cup->entrants + cup->n_entrants;
       entrant++)
    if (entrant->level == SK_LEVEL_HUMAN && !entrant->has_left && !entrant->is_away)
      return entrant->player;
  return 0;
}

void
sk_attendance_update (SkLobby *lobby, SkCup *cup)
{
  for (int i = 0; i < cup->n_entrants; i++)
    update_entrant (lobby, cup, i);
  update_windows (lobby, cup);
  cup->organiser = choose_organiser (lobby, cup);
}

gboolean
sk_attendance_has_guest (SkLobby *lobby, const SkCup *cup)
{
  for (const SkEntrant *entrant = cup->entrants; entrant < cup->entrants + cup->n_entrants;
       entrant++)
    {
      const SkPlayer *player = sk_lobby_find_player (lobby, entrant->player);

      if (entrant->level == SK_LEVEL_HUMAN && !entrant->has_left
          && (player == NULL || !sk_player_is_local (player)))
        return TRUE;
    }
  return FALSE;
}

/* Whether someone at the window of a side of @fixture is playing another, or @counts_ready is. */
static gboolean
is_window_taken (const SkCup *cup, const SkFixture *fixture, int side, gboolean counts_ready)
{
  int window = cup->entrants[fixture->sides[side]].window;

  for (int i = 0; window != 0 && i < cup->n_entrants; i++)
    {
      const SkFixture *other = sk_cup_find_fixture (cup, cup->round, i);

      if (cup->entrants[i].window == window && other != NULL && other != fixture
          && (other->state == SK_FIXTURE_PLAYING || (counts_ready && cup->entrants[i].is_ready)))
        return TRUE;
    }
  return FALSE;
}

void
sk_attendance_check (SkLobby *lobby, const SkCup *cup, const SkFixture *fixture,
                     gboolean has_come[SK_MAX_SEATS])
{
  for (int side = 0; side < fixture->n_sides; side++)
    {
      const SkEntrant *entrant = &cup->entrants[fixture->sides[side]];
      const SkPlayer *player = find_person (lobby, entrant);

      if (player == NULL)
        has_come[side] = sk_entrant_get_level (entrant) != SK_LEVEL_HUMAN;
      else
        has_come[side] = entrant->is_ready && !sk_player_is_away (player)
                         && !sk_match_is_played_by (player)
                         && !is_window_taken (cup, fixture, side, FALSE);
    }
}

gboolean
sk_attendance_is_complete (SkLobby *lobby, const SkCup *cup, const SkFixture *fixture)
{
  gboolean has_come[SK_MAX_SEATS];
  gboolean has_person = FALSE;
  gboolean has_absentee = FALSE;

  sk_attendance_check (lobby, cup, fixture, has_come);
  for (int side = 0; side < fixture->n_sides; side++)
    {
      const SkEntrant *entrant = &cup->entrants[fixture->sides[side]];

      if (!has_come[side] && !(entrant->is_away && cup->format == SK_CUP_ALL_PLAY))
        return FALSE;
      has_absentee |= !has_come[side];
      has_person |= has_come[side] && sk_entrant_get_level (entrant) == SK_LEVEL_HUMAN;
    }
  return has_person || !has_absentee;
}

gboolean
sk_attendance_is_held_up (const SkCup *cup, const SkFixture *fixture)
{
  for (int side = 0; side < fixture->n_sides; side++)
    if (is_window_taken (cup, fixture, side, !cup->entrants[fixture->sides[side]].is_ready))
      return TRUE;
  return FALSE;
}

gboolean
sk_attendance_can_play (const SkPlayer *player, const SkCup *cup)
{
  for (int i = 0; i < cup->n_games; i++)
    if (!sk_player_can_play (player, &cup->games[i]))
      return FALSE;
  return TRUE;
}
