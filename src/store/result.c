/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/result.h"

#include <string.h>

static void
append_option (GString *text, const SkSetup *setup, int index)
{
  const SkOption *option = &setup->mode->options[index];

  g_string_append_printf (text, " %s=%s", option->id, option->choices[setup->choices[index]].id);
}

/* Each word of @text has a space before it. */
static const char *
intern_words (const GString *text)
{
  return g_intern_string (text->len > 0 ? text->str + 1 : "");
}

static void
append_computers (GString *text, const SkSetup *setup)
{
  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    {
      int count = 0;

      for (int seat = 0; seat < setup->n_seats; seat++)
        count += setup->levels[seat] == level;
      if (count > 0)
        g_string_append_printf (text, " %d-%s", count, sk_level_to_string (level));
    }
}

const char *
sk_seating_get_variant (const SkSeating *seating)
{
  const SkSetup *setup = &seating->setup;
  g_autoptr (GString) text = g_string_new (seating->is_slow ? " slow" : "");

  if (seating->is_helped)
    g_string_append (text, " helped");
  if (seating->day != 0)
    g_string_append_printf (text, " daily-%d", seating->day);

  /* The first release ranked all slow games of a mode together. */
  if (!setup->game->keeps_scores || (seating->is_slow && !setup->mode->is_new))
    return intern_words (text);

  if (setup->n_seats > 1)
    g_string_append_printf (text, " %d-seats", setup->n_seats);
  if (setup->mode->is_new)
    append_computers (text, setup);
  for (int i = 0; i < setup->mode->n_options; i++)
    if (setup->choices[i] != 0)
      append_option (text, setup, i);
  return intern_words (text);
}

static const char *
list_options (const SkSetup *setup)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < setup->mode->n_options; i++)
    append_option (text, setup, i);
  return intern_words (text);
}

static SkOutcome
judge (const SkSeating *seating, const SkRanking *ranking)
{
  int own_seat = sk_seating_get_own_seat (seating);
  gboolean is_a_rival_first = FALSE;

  if (seating->setup.game->keeps_scores)
    return SK_OUTCOME_SCORED;
  if (own_seat == SK_NO_SEAT)
    return SK_OUTCOME_SHARED;
  if (ranking->winner == own_seat && sk_seating_count_here (seating) == 1)
    return SK_OUTCOME_WON;

  for (int seat = 0; seat < ranking->n_seats; seat++)
    {
      if (sk_setup_are_allies (&seating->setup, own_seat, seat))
        continue;
      if (seating->is_here[seat])
        return SK_OUTCOME_SHARED;
      is_a_rival_first |= ranking->places[seat] == 1;
    }

  if (ranking->places[own_seat] > 1)
    return SK_OUTCOME_LOST;
  return is_a_rival_first || ranking->n_seats == 1 ? SK_OUTCOME_DRAWN : SK_OUTCOME_WON;
}

SkResult
sk_result_new (const SkSeating *seating, const SkRanking *ranking, const char *reason)
{
  const SkSetup *setup = &seating->setup;
  SkResult self = {
    .finished_at = g_get_real_time () / G_USEC_PER_SEC,
    .game = setup->game->id,
    .mode = setup->mode->id,
    .variant = sk_seating_get_variant (seating),
    .options = list_options (setup),
    .n_seats = setup->n_seats,
    .has_teams = sk_setup_has_teams (setup),
    .n_figures = ranking->has_figures ? setup->mode->n_figures : 0,
    .own_seat = sk_seating_get_own_seat (seating),
    .winner = ranking->winner,
    .outcome = judge (seating, ranking),
    .reason = reason,
    .score = ranking->score,
    .tiebreak = ranking->tiebreak,
    .seconds = ranking->seconds,
  };

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      self.names[seat] = seating->names[seat];
      self.levels[seat] = setup->levels[seat];
      self.teams[seat] = sk_setup_get_team (setup, seat);
      self.places[seat] = ranking->places[seat];
    }
  for (int i = 0; i < self.n_figures; i++)
    self.figure_ids[i] = setup->mode->figures[i].id;
  memcpy (self.figures, ranking->figures, sizeof self.figures);
  return self;
}

static void
unpack_options (const SkResult *self, SkSetup *setup)
{
  g_auto (GStrv) words = g_strsplit (self->options != NULL ? self->options : "", " ", -1);

  for (int i = 0; i < setup->mode->n_options; i++)
    for (int choice = 0; choice < setup->mode->options[i].n_choices; choice++)
      {
        const SkOption *option = &setup->mode->options[i];
        g_autofree char *word = g_strjoin ("=", option->id, option->choices[choice].id, NULL);

        if (g_strv_contains ((const char *const *) words, word))
          setup->choices[i] = choice;
      }
}

/* By their ids, since a mode may have gained or lost figures since. */
static void
unpack_figures (const SkResult *self, const SkMode *mode, SkRanking *ranking)
{
  for (int i = 0; i < mode->n_figures; i++)
    for (int stored = 0; stored < self->n_figures; stored++)
      if (g_str_equal (mode->figures[i].id, self->figure_ids[stored]))
        {
          ranking->has_figures = TRUE;
          for (int seat = 0; seat < self->n_seats; seat++)
            ranking->figures[seat][i] = self->figures[seat][stored];
        }
}

void
sk_result_measure (SkResult *self, const SkSetup *setup, JsonObject *view)
{
  SkMeasures measures;

  if (setup->mode->is_new || setup->game->measure == NULL)
    return;
  measures = setup->game->measure (view, self->own_seat);
  for (self->n_figures = 0;
       self->n_figures < SK_MAX_FIGURES && measures.ids[self->n_figures] != NULL; self->n_figures++)
    self->figure_ids[self->n_figures] = measures.ids[self->n_figures];
  memcpy (self->figures, measures.values, sizeof self->figures);
}

gboolean
sk_result_find_figure (const SkResult *self, const char *id, int *value)
{
  for (int i = 0; i < self->n_figures && self->own_seat != SK_NO_SEAT; i++)
    if (g_str_equal (self->figure_ids[i], id))
      {
        *value = self->figures[self->own_seat][i];
        return TRUE;
      }
  return FALSE;
}

gboolean
sk_result_has_variant (const SkResult *self, const char *word)
{
  g_auto (GStrv) words = g_strsplit (self->variant, " ", -1);

  return g_strv_contains ((const char *const *) words, word);
}

gboolean
sk_result_unpack (const SkResult *self, const SkGame *const *games, SkSeating *seating,
                  SkRanking *ranking)
{
  const SkGame *game = sk_game_find (games, self->game, self->mode);
  const SkMode *mode = game != NULL ? sk_game_find_mode (game, self->mode) : NULL;

  if (mode == NULL)
    return FALSE;

  seating->setup = sk_setup_new_for_mode (game, mode);
  seating->setup.n_seats = self->n_seats;
  *ranking = (SkRanking){ .n_seats = self->n_seats,
                          .winner = self->winner,
                          .score = self->score,
                          .tiebreak = self->tiebreak,
                          .seconds = self->seconds };

  for (int seat = 0; seat < self->n_seats; seat++)
    {
      seating->names[seat] = g_strdup (self->names[seat]);
      seating->is_here[seat] = seat == self->own_seat && self->outcome != SK_OUTCOME_WATCHED;
      seating->setup.levels[seat] = self->levels[seat];
      if (self->has_teams)
        seating->setup.teams[seat] = self->teams[seat];
      ranking->places[seat] = self->places[seat];
    }
  unpack_options (self, &seating->setup);
  unpack_figures (self, mode, ranking);
  return TRUE;
}

/* Copies */

static char *
copy_text (const char *text)
{
  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

/* Anyone may have edited the file, and the window uses seats, teams and places as indices. */
static void
make_sound (SkResult *self)
{
  gboolean has_places = TRUE;

  self->n_seats = CLAMP (self->n_seats, 1, SK_MAX_SEATS);
  self->n_figures = CLAMP (self->n_figures, 0, SK_MAX_FIGURES);
  self->own_seat = CLAMP (self->own_seat, 0, self->n_seats - 1);
  if (self->winner < 0 || self->winner >= self->n_seats)
    self->winner = SK_NO_SEAT;

  for (int seat = 0; seat < self->n_seats; seat++)
    {
      self->has_teams &= self->teams[seat] >= 0 && self->teams[seat] < SK_MAX_TEAMS;
      has_places &= self->places[seat] >= 1 && self->places[seat] <= self->n_seats;
    }
  if (!has_places)
    sk_rank_by_winner (self->places, self->n_seats, self->winner);
}

SkResult *
sk_result_copy (const SkResult *result)
{
  SkResult *self = g_atomic_rc_box_new (SkResult);

  *self = *result;
  make_sound (self);
  self->game = copy_text (result->game);
  self->mode = copy_text (result->mode);
  self->variant = copy_text (result->variant);
  self->options = copy_text (result->options);
  self->reason = result->reason != NULL ? copy_text (result->reason) : NULL;
  self->replay = result->replay != NULL ? copy_text (result->replay) : NULL;
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    self->names[seat] = seat < self->n_seats ? copy_text (result->names[seat]) : NULL;
  for (int i = 0; i < SK_MAX_FIGURES; i++)
    self->figure_ids[i] = i < self->n_figures ? copy_text (result->figure_ids[i]) : NULL;
  return self;
}

static void
free_texts (gpointer data)
{
  const SkResult *self = data;

  g_free ((char *) self->game);
  g_free ((char *) self->mode);
  g_free ((char *) self->variant);
  g_free ((char *) self->options);
  g_free ((char *) self->reason);
  g_free ((char *) self->replay);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_free ((char *) self->names[seat]);
  for (int i = 0; i < self->n_figures; i++)
    g_free ((char *) self->figure_ids[i]);
}

void
sk_result_unref (SkResult *self)
{
  g_atomic_rc_box_release_full (self, free_texts);
}

GPtrArray *
sk_result_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sk_result_unref);
}
