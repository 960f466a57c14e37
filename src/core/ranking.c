/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ranking.h"

#include "core/text.h"

#include <glib/gi18n.h>

void
sk_rank_by_scores (int *places, const int *scores, int n)
{
  for (int i = 0; i < n; i++)
    {
      places[i] = 1;
      for (int other = 0; other < n; other++)
        places[i] += scores[other] > scores[i];
    }
}

void
sk_rank_by_team_scores (int *places, const SkSetup *setup, const int *team_scores)
{
  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      places[seat] = 1;
      for (int team = 0; team < SK_MAX_TEAMS; team++)
        places[seat] += sk_setup_count_members (setup, team) > 0
                        && team_scores[team] > team_scores[setup->teams[seat]];
    }
}

int
sk_rank_find_winner (const int *places, int n_seats)
{
  int winner = SK_NO_SEAT;

  for (int seat = 0; seat < n_seats; seat++)
    {
      if (places[seat] != 1)
        continue;
      if (winner != SK_NO_SEAT)
        return SK_NO_SEAT;
      winner = seat;
    }
  return winner;
}

void
sk_rank_by_winner (int *places, int n_seats, int winner)
{
  for (int seat = 0; seat < n_seats; seat++)
    places[seat] = winner == SK_NO_SEAT || winner == seat ? 1 : 2;
}

static guint
get_all_seats (const SkSetup *setup)
{
  return (1U << setup->n_seats) - 1;
}

static gboolean
has_side_left (const SkSetup *setup, int seat, guint leavers)
{
  for (int other = 0; other < setup->n_seats; other++)
    if (sk_setup_are_allies (setup, seat, other) && !(leavers & (1U << other)))
      return FALSE;
  return TRUE;
}

static void
put_leavers_last (int *places, const SkSetup *setup, guint leavers)
{
  int scores[SK_MAX_SEATS] = { 0 };

  for (int seat = 0; seat < setup->n_seats; seat++)
    scores[sk_setup_has_teams (setup) ? setup->teams[seat] : seat] =
        -places[seat] - (has_side_left (setup, seat, leavers) ? SK_MAX_SEATS : 0);

  if (sk_setup_has_teams (setup))
    sk_rank_by_team_scores (places, setup, scores);
  else
    sk_rank_by_scores (places, scores, setup->n_seats);
}

void
sk_rank_finish (SkGameState *state, const SkSetup *setup, guint leavers)
{
  if (setup->game->rank != NULL)
    setup->game->rank (state);
  if (state->ranking[0] == 0)
    sk_rank_by_winner (state->ranking, setup->n_seats, state->winner);
  if (!setup->mode->is_new)
    return;

  if (leavers == get_all_seats (setup) && !setup->game->keeps_scores)
    sk_rank_by_winner (state->ranking, setup->n_seats, SK_NO_SEAT);
  else if (leavers != 0)
    put_leavers_last (state->ranking, setup, leavers);
  state->winner = sk_rank_find_winner (state->ranking, setup->n_seats);
}

void
sk_rank_write (const SkGameState *state, const SkSetup *setup, JsonObject *view)
{
  JsonArray *places = sk_json_add_array (view, "ranking");
  JsonObject *figures = json_object_new ();

  for (int seat = 0; seat < setup->n_seats; seat++)
    json_array_add_int_element (places, state->ranking[seat]);

  for (int i = 0; i < setup->mode->n_figures; i++)
    {
      JsonArray *values = sk_json_add_array (figures, setup->mode->figures[i].id);

      for (int seat = 0; seat < setup->n_seats; seat++)
        json_array_add_int_element (values, setup->game->get_figure (state, seat, i));
    }
  json_object_set_object_member (view, "figures", figures);
}

static gboolean
read_places (int *places, int n_seats, JsonObject *view)
{
  for (int seat = 0; seat < n_seats; seat++)
    {
      places[seat] = sk_json_get_int_at (view, "ranking", seat, 0);
      if (places[seat] < 1 || places[seat] > n_seats)
        return FALSE;
    }
  return TRUE;
}

SkRanking
sk_ranking_read (const SkSetup *setup, JsonObject *view)
{
  JsonObject *figures = sk_json_get_object (view, "figures");
  SkRanking self = {
    .n_seats = setup->n_seats,
    .winner = sk_view_get_seat (view, "winner", setup->n_seats),
    .has_figures = figures != NULL && setup->mode->n_figures > 0,
    .score = sk_json_get_int (view, "score", 0),
    .tiebreak = sk_json_get_int (view, "tiebreak", 0),
    .seconds = sk_json_get_int (view, "seconds", 0),
  };

  if (read_places (self.places, self.n_seats, view))
    self.winner = sk_rank_find_winner (self.places, self.n_seats);
  else
    sk_rank_by_winner (self.places, self.n_seats, self.winner);

  for (int seat = 0; seat < self.n_seats; seat++)
    for (int i = 0; i < setup->mode->n_figures; i++)
      self.figures[seat][i] = sk_json_get_int_at (figures, setup->mode->figures[i].id, seat, 0);
  return self;
}

SkRanking
sk_ranking_new_for_leavers (const SkSetup *setup, guint leavers)
{
  SkRanking self = { .n_seats = setup->n_seats, .winner = SK_NO_SEAT };

  sk_rank_by_winner (self.places, self.n_seats, SK_NO_SEAT);
  if (setup->game->keeps_scores || leavers == get_all_seats (setup))
    return self;

  put_leavers_last (self.places, setup, leavers);
  self.winner = sk_rank_find_winner (self.places, self.n_seats);
  return self;
}

static gboolean
comes_before (const SkRanking *self, const SkSetup *setup, int a, int b)
{
  if (self->places[a] != self->places[b])
    return self->places[a] < self->places[b];
  if (sk_setup_get_team (setup, a) != sk_setup_get_team (setup, b))
    return sk_setup_get_team (setup, a) < sk_setup_get_team (setup, b);
  if (self->figures[a][0] != self->figures[b][0])
    return self->figures[a][0] > self->figures[b][0];
  return a < b;
}

void
sk_ranking_sort (const SkRanking *self, const SkSetup *setup, int *seats)
{
  for (int seat = 0; seat < self->n_seats; seat++)
    {
      int position = 0;

      for (int other = 0; other < self->n_seats; other++)
        position += comes_before (self, setup, other, seat);
      seats[position] = seat;
    }
}

char *
sk_figure_format (SkFigureKind kind, int value)
{
  if (kind == SK_FIGURE_SECONDS)
    return sk_text_format_time (MAX (value, 0));
  if (kind == SK_FIGURE_PERCENT)
    /* Translators: a percentage, such as 75%. */
    return g_strdup_printf (_ ("%d%%"), value);
  return g_strdup_printf ("%'d", value);
}
