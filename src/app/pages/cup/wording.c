/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/wording.h"

#include "app/pages/cup/boards.h"
#include "app/pages/cup/estimate.h"
#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define LEAST_FOR_ALL_PLAY 3

const char *
sk_cup_wording_name_game (const SkSetup *setup)
{
  return _ (setup->mode->is_new ? setup->mode->title : setup->game->title);
}

char *
sk_cup_wording_describe_game (const SkSetup *setup)
{
  const SkMode *mode = setup->mode;
  GString *line = g_string_new (NULL);

  if (mode->is_new)
    sk_wording_append (line, _ (setup->game->title));
  else
    sk_wording_append (line, _ (mode->title));
  for (int i = 0; i < mode->n_options; i++)
    if (setup->choices[i] != 0 || g_str_equal (mode->options[i].id, "time"))
      sk_wording_append (line, _ (mode->options[i].choices[setup->choices[i]].title));
  return g_string_free (line, FALSE);
}

char *
sk_cup_wording_estimate (const SkSetup *games, int n_games, int first, int end)
{
  int minutes = sk_cup_estimate_minutes (games, n_games, first, end);

  return g_strdup_printf (ngettext ("About %d minute", "About %d minutes", minutes), minutes);
}

const SkSetup *
sk_cup_wording_get_setup (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  const SkFixture *fixture = sk_cup_model_get_own_fixture (model);

  if (cup->stage != SK_CUP_PLAYING)
    return NULL;
  return &cup->games[fixture != NULL ? fixture->game : cup->round % cup->n_games];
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
  if (cup->is_paused)
    sk_wording_append (line, _ ("Paused"));
  return g_string_free (line, FALSE);
}

char *
sk_cup_wording_name_champion (const SkCup *cup)
{
  int champion = sk_cup_find_leader (cup);

  if (champion != SK_NOBODY)
    return sk_text_format (_ ("%s Wins the Cup!"), cup->entrants[champion].name);
  return g_strdup (_ ("The Cup Is Shared!"));
}

char *
sk_cup_wording_describe_place (const SkCup *cup, int own)
{
  if (own == SK_NOBODY)
    return g_strdup ("");
  return g_strdup_printf (_ ("You took place %d of %d."), cup->entrants[own].place,
                          cup->n_entrants);
}

char *
sk_cup_wording_get_title (SkCupModel *model)
{
  switch (sk_cup_model_get_cup (model)->stage)
    {
    case SK_CUP_GATHERING:
      return g_strdup (_ ("Who Is In?"));
    case SK_CUP_PLAYING:
      return g_strdup (sk_cup_wording_name_game (sk_cup_wording_get_setup (model)));
    case SK_CUP_OVER:
      return sk_cup_wording_name_champion (sk_cup_model_get_cup (model));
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
advise_before_heat (const SkCup *cup, const SkFixture *heat, int own)
{
  const SkEntrant *awaited = NULL;
  int count = 0;

  if (!cup->entrants[own].is_ready)
    return g_strdup (_ (cup->games[heat->game].mode->summary));
  for (int side = 0; side < heat->n_sides; side++)
    {
      const SkEntrant *entrant = &cup->entrants[heat->sides[side]];

      if (sk_entrant_get_level (entrant) != SK_LEVEL_HUMAN || entrant->is_ready || entrant->is_away)
        continue;
      awaited = entrant;
      count++;
    }
  if (count == 1)
    return sk_text_format (_ ("Waiting for %s to get ready…"), awaited->name);
  if (count == 0)
    return g_strdup (_ ("You are in. Waiting for the start…"));
  return g_strdup_printf (ngettext ("Waiting for %d player to get ready…",
                                    "Waiting for %d players to get ready…", count),
                          count);
}

static char *
advise_before_match (const SkCup *cup, const SkFixture *fixture, int own, gboolean has_company)
{
  const char *rival = cup->entrants[sk_fixture_get_rival (fixture, own)].name;

  if (cup->entrants[own].is_ready)
    return sk_text_format (_ ("Waiting for %s to get ready…"), rival);
  if (has_company)
    return sk_text_format (_ ("%s plays %s next."), cup->entrants[own].name, rival);
  if (fixture->n_replays > 0)
    return sk_text_format (_ ("That was a draw, so you play %s again."), rival);
  if (cup->games[fixture->game].game->keeps_scores)
    return sk_text_format (_ ("Outscore %s before the time runs out."), rival);
  return sk_text_format (_ ("You play %s next."), rival);
}

static const char *
advise_after_match (const SkFixture *fixture, int own)
{
  if (own == SK_NOBODY)
    return _ ("Matches begin as their players get ready.");
  if (fixture == NULL)
    return _ ("You play from the next round.");
  if (fixture->state == SK_FIXTURE_PLAYING)
    return _ ("Your match is not decided yet.");
  if (fixture->state == SK_FIXTURE_BYE)
    return _ ("You have a bye, which counts as a win.");
  return _ ("The next round begins when the others have finished.");
}

static gboolean
is_round_over (const SkCup *cup)
{
  const SkRound *round = &cup->rounds[cup->round];

  for (int i = 0; i < round->n_fixtures; i++)
    if (!sk_fixture_is_settled (&round->fixtures[i]))
      return FALSE;
  return TRUE;
}

/* Why the entrant @own is not playing on as usual, or NULL. */
static const char *
explain_halt (SkCupModel *model, int own)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  const SkEntrant *entrant = own != SK_NOBODY ? &cup->entrants[own] : NULL;

  if (cup->is_paused)
    return _ ("The cup is paused. No match begins until it goes on.");
  if (entrant != NULL && entrant->has_left)
    return _ ("You have left the cup, and can watch the rest.");
  if (entrant != NULL && cup->format == SK_CUP_KNOCK_OUT && entrant->n_lost > 0)
    return _ ("You are out, and can watch the rest.");
  if (entrant != NULL && entrant->stand_in != SK_LEVEL_HUMAN)
    return _ ("A computer is playing for you.");
  if (entrant != NULL && entrant->sits_out)
    return _ ("You are sitting out, and keep your points.");
  if (sk_cup_lacks_players (cup) && is_round_over (cup))
    return _ ("The next round waits for someone to come back.");
  if (entrant == NULL && sk_cup_model_admits_entrants (model) && !sk_cup_model_is_organiser (model))
    return _ ("It is not too late to join.");
  return NULL;
}

static char *
advise_playing (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  const SkFixture *fixture = sk_cup_model_get_own_fixture (model);
  int own = sk_cup_model_get_next_up (model);
  guint64 people = sk_cup_model_find_people (model, cup);
  const char *halt = explain_halt (model, own);

  if (halt != NULL)
    return g_strdup (halt);
  if (fixture == NULL || fixture->state != SK_FIXTURE_WAITING)
    return g_strdup (advise_after_match (fixture, own));
  if (cup->format == SK_CUP_ALL_PLAY)
    return advise_before_heat (cup, fixture, own);
  return advise_before_match (cup, fixture, own, (people & (people - 1)) != 0);
}

char *
sk_cup_wording_advise (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);

  switch (cup->stage)
    {
    case SK_CUP_GATHERING:
      return g_strdup (advise_gathering (model));
    case SK_CUP_PLAYING:
      return advise_playing (model);
    case SK_CUP_OVER:
      return sk_cup_wording_describe_place (cup, sk_cup_model_get_own (model));
    default:
      return g_strdup (_ ("There is no cup at the moment."));
    }
}

char *
sk_cup_wording_explain (SkCupFormat format, int n_entrants, int n_rounds)
{
  gboolean meets_all = sk_cup_is_round_robin (n_entrants)
                       && n_rounds >= sk_cup_count_rounds (SK_CUP_LEAGUE, n_entrants, 1);

  if (format == SK_CUP_ALL_PLAY && n_entrants > SK_MAX_SEATS)
    return g_strdup_printf (ngettext ("%d round in heats of up to eight, with points by place.",
                                      "%d rounds in heats of up to eight, with points by place.",
                                      n_rounds),
                            n_rounds);
  if (format == SK_CUP_ALL_PLAY)
    return g_strdup_printf (ngettext ("%d round with everyone in one match, and points by place.",
                                      "%d rounds with everyone in one match, and points by place.",
                                      n_rounds),
                            n_rounds);
  if (format == SK_CUP_KNOCK_OUT)
    return g_strdup_printf (ngettext ("%d round. Lose once and you are out.",
                                      "%d rounds. Lose once and you are out.", n_rounds),
                            n_rounds);
  if (sk_cup_is_round_robin (n_entrants) && !meets_all)
    return g_strdup_printf (ngettext ("%d round, too few for everyone to meet everyone.",
                                      "%d rounds, too few for everyone to meet everyone.",
                                      n_rounds),
                            n_rounds);
  if (meets_all)
    return g_strdup_printf (ngettext ("%d round, in which everyone meets everyone.",
                                      "%d rounds, in which everyone meets everyone.", n_rounds),
                            n_rounds);
  return g_strdup_printf (ngettext ("%d round against those who are doing as well as you.",
                                    "%d rounds against those who are doing as well as you.",
                                    n_rounds),
                          n_rounds);
}

char *
sk_cup_wording_suggest_all_play (int n_entrants)
{
  if (n_entrants < LEAST_FOR_ALL_PLAY || n_entrants > SK_MAX_SEATS)
    return NULL;
  return g_strdup_printf (ngettext ("All-Play suits %d player best: nobody sits and waits.",
                                    "All-Play suits %d players best: nobody sits and waits.",
                                    n_entrants),
                          n_entrants);
}
