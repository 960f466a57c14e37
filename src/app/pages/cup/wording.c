/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/wording.h"

#include "app/pages/cup/boards.h"
#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

const SkGame *
sk_cup_wording_get_game (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  const SkFixture *fixture = sk_cup_model_get_own_fixture (model);

  if (cup->stage != SK_CUP_PLAYING)
    return NULL;
  return cup->games[fixture != NULL ? fixture->game : cup->round % cup->n_games].game;
}

char *
sk_cup_wording_describe_stage (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  g_autofree char *round = sk_cup_name_round (cup, cup->round);
  GString *line = g_string_new (NULL);

  if (cup->stage != SK_CUP_NONE)
    sk_wording_append (line, _ (sk_cup_formats[cup->format].title));
  if (cup->stage == SK_CUP_PLAYING)
    sk_wording_append (line, round);
  for (int i = 0; cup->stage == SK_CUP_GATHERING && i < cup->n_games; i++)
    sk_wording_append (line, _ (cup->games[i].game->title));
  return g_string_free (line, FALSE);
}

static char *
name_champion (const SkCup *cup)
{
  const SkEntrant *champion = NULL;
  int count = 0;

  for (int i = 0; i < cup->n_entrants; i++)
    if (cup->entrants[i].place == 1 && count++ == 0)
      champion = &cup->entrants[i];
  if (count == 1)
    return sk_text_format (_ ("%s Wins the Cup!"), champion->name);
  return g_strdup (_ ("The Cup Is Shared!"));
}

char *
sk_cup_wording_get_title (SkCupModel *model)
{
  switch (sk_cup_model_get_cup (model)->stage)
    {
    case SK_CUP_GATHERING:
      return g_strdup (_ ("Who Is In?"));
    case SK_CUP_PLAYING:
      return g_strdup (_ (sk_cup_wording_get_game (model)->title));
    case SK_CUP_OVER:
      return name_champion (sk_cup_model_get_cup (model));
    default:
      return g_strdup (_ ("Party Cup"));
    }
}

static const char *
advise_gathering (SkCupModel *model)
{
  if (sk_cup_model_is_in_charge (model))
    return _ ("Everyone at this host is invited. Start when all have joined.");
  if (sk_cup_model_get_own (model) == SK_NOBODY)
    return _ ("Join now to play, or stay and watch.");
  return _ ("You are in. Waiting for the start…");
}

static char *
advise_before_match (const SkCup *cup, const SkFixture *fixture, int own)
{
  const char *rival = cup->entrants[sk_fixture_get_rival (fixture, own)].name;

  if (cup->entrants[own].is_ready)
    return sk_text_format (_ ("Waiting for %s to get ready…"), rival);
  if (fixture->n_replays > 0)
    return sk_text_format (_ ("That was a draw, so you play %s again."), rival);
  if (cup->games[fixture->game].game->keeps_scores)
    return sk_text_format (_ ("Outscore %s before the time runs out."), rival);
  return sk_text_format (_ ("You play %s next."), rival);
}

static const char *
advise_after_match (const SkCup *cup, const SkFixture *fixture, int own)
{
  if (own == SK_NOBODY)
    return _ ("Matches begin as their players get ready.");
  if (cup->entrants[own].has_left)
    return _ ("You have left the cup, and can watch the rest.");
  if (cup->format == SK_CUP_KNOCK_OUT && cup->entrants[own].n_lost > 0)
    return _ ("You are out, and can watch the rest.");
  if (fixture != NULL && fixture->state == SK_FIXTURE_PLAYING)
    return _ ("Your match is not decided yet.");
  if (fixture != NULL && fixture->state == SK_FIXTURE_BYE)
    return _ ("You have a bye, which counts as a win.");
  return _ ("The next round begins when the others have finished.");
}

char *
sk_cup_wording_advise (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  const SkFixture *fixture = sk_cup_model_get_own_fixture (model);
  int own = sk_cup_model_get_own (model);

  if (cup->stage == SK_CUP_GATHERING)
    return g_strdup (advise_gathering (model));
  if (fixture != NULL && fixture->state == SK_FIXTURE_WAITING)
    return advise_before_match (cup, fixture, own);
  if (cup->stage == SK_CUP_PLAYING)
    return g_strdup (advise_after_match (cup, fixture, own));
  if (cup->stage == SK_CUP_NONE)
    return g_strdup (_ ("There is no cup at the moment."));
  if (own == SK_NOBODY)
    return g_strdup ("");
  return g_strdup_printf (_ ("You took place %d of %d."), cup->entrants[own].place,
                          cup->n_entrants);
}

char *
sk_cup_wording_explain (SkCupFormat format, int n_entrants, int n_games)
{
  int n_rounds = sk_cup_count_rounds (format, n_entrants, n_games);

  if (format == SK_CUP_KNOCK_OUT)
    return g_strdup_printf (ngettext ("%d round. Lose once and you are out.",
                                      "%d rounds. Lose once and you are out.", n_rounds),
                            n_rounds);
  if (sk_cup_is_round_robin (n_entrants))
    return g_strdup_printf (ngettext ("%d round, in which everyone meets everyone.",
                                      "%d rounds, in which everyone meets everyone.", n_rounds),
                            n_rounds);
  return g_strdup_printf (ngettext ("%d round against those who are doing as well as you.",
                                    "%d rounds against those who are doing as well as you.",
                                    n_rounds),
                          n_rounds);
}
