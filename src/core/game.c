/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/game.h"

#include <glib/gi18n.h>

static const char *const phase_names[] = {
  [SK_PHASE_PLACING] = "placing",
  [SK_PHASE_PLAYING] = "playing",
  [SK_PHASE_OVER] = "over",
};

const SkChoice sk_levels[SK_LEVEL_HARD] = {
  { "easy", N_ ("Easy") },
  { "normal", N_ ("Normal") },
  { "hard", N_ ("Hard") },
};

const SkGame *
sk_game_find (const SkGame *const *games, const char *id, const char *mode)
{
  const SkGame *first = NULL;

  for (; *games != NULL; games++)
    {
      if (g_strcmp0 ((*games)->id, id) != 0)
        continue;
      if (sk_game_find_mode (*games, mode) != NULL)
        return *games;
      if (first == NULL)
        first = *games;
    }
  return first;
}

gboolean
sk_game_owns_id (const SkGame *self, const SkGame *const *games)
{
  return sk_game_find (games, self->id, NULL) == self;
}

const SkMode *
sk_game_find_mode (const SkGame *self, const char *id)
{
  for (int i = 0; i < self->n_modes + self->n_unlisted_modes; i++)
    if (id == NULL || g_str_equal (self->modes[i].id, id))
      return &self->modes[i];
  return NULL;
}

gboolean
sk_game_is_real_time (const SkGame *self)
{
  return self->step != NULL;
}

gboolean
sk_game_has_computer (const SkGame *self)
{
  return self->think != NULL || self->steer != NULL;
}

int
sk_mode_get_max_teams (const SkMode *self)
{
  if (self->teams == SK_TEAMS_NONE)
    return 0;
  return self->teams == SK_TEAMS_TWO ? 2 : SK_MAX_TEAMS;
}

guint
sk_game_state_get_awaited (const SkGameState *self)
{
  if (self->phase == SK_PHASE_OVER)
    return 0;
  if (self->phase == SK_PHASE_PLAYING && self->turn != SK_NO_SEAT)
    return 1U << self->turn;
  return self->waiting;
}

SkSetup
sk_setup_new_for_mode (const SkGame *game, const SkMode *mode)
{
  SkSetup self = {
    .game = game,
    .mode = mode,
    .n_seats = mode->min_seats,
    .first_seat = SK_NO_SEAT,
  };
  gboolean needs_teams = mode->teams == SK_TEAMS_TWO || mode->teams == SK_TEAMS_SEVERAL;

  sk_setup_deal_teams (&self, needs_teams ? 2 : 0);
  return self;
}

SkSetup
sk_setup_new (const SkGame *game)
{
  return sk_setup_new_for_mode (game, &game->modes[0]);
}

gboolean
sk_setup_is_saved (const SkSetup *self)
{
  return self->game->save_format > 0;
}

gboolean
sk_setup_has_house_rules (const SkSetup *self)
{
  for (int i = 0; self->mode->has_house_rules && i < self->mode->n_options; i++)
    if (self->choices[i] != 0)
      return TRUE;
  return FALSE;
}

gboolean
sk_setup_is_new (const SkSetup *self)
{
  return self->mode->is_new || sk_setup_has_house_rules (self);
}

static gboolean
read_choice (const SkOption *option, JsonObject *options, int *choice, GError **error)
{
  if (options == NULL || !json_object_has_member (options, option->id))
    return TRUE;

  for (*choice = 0; *choice < option->n_choices; (*choice)++)
    if (g_strcmp0 (option->choices[*choice].id, sk_json_get_string (options, option->id)) == 0)
      return TRUE;
  return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That option has no such choice."));
}

gboolean
sk_setup_read (SkSetup *self, const SkGame *const *games, JsonObject *message, GError **error)
{
  const char *mode = sk_json_get_string (message, "mode");
  const SkGame *game = sk_game_find (games, sk_json_get_string (message, "game"), mode);
  JsonObject *options = sk_json_get_object (message, "options");

  if (game == NULL)
    return sk_refuse (error, SK_REFUSAL_UNKNOWN_GAME, N_ ("There is no such game here."));

  if (sk_game_find_mode (game, mode) == NULL)
    return sk_refuse (error, SK_REFUSAL_BAD_OPTION, N_ ("That game has no such mode."));

  *self = sk_setup_new_for_mode (game, sk_game_find_mode (game, mode));
  for (int i = 0; i < self->mode->n_options; i++)
    if (!read_choice (&self->mode->options[i], options, &self->choices[i], error))
      return FALSE;
  return TRUE;
}

void
sk_setup_write (const SkSetup *self, JsonObject *message)
{
  json_object_set_string_member (message, "game", self->game->id);
  json_object_set_string_member (message, "mode", self->mode->id);
  if (!self->mode->has_house_rules || sk_setup_has_house_rules (self))
    sk_setup_write_options (self, message);
}

void
sk_setup_write_options (const SkSetup *self, JsonObject *message)
{
  JsonObject *options;

  if (self->mode->n_options == 0)
    return;

  options = json_object_new ();
  for (int i = 0; i < self->mode->n_options; i++)
    {
      const SkOption *option = &self->mode->options[i];

      json_object_set_string_member (options, option->id, option->choices[self->choices[i]].id);
    }
  json_object_set_object_member (message, "options", options);
}

const char *
sk_phase_to_string (SkPhase phase)
{
  return phase_names[phase];
}

SkPhase
sk_view_get_phase (JsonObject *view)
{
  for (SkPhase phase = SK_PHASE_PLACING; phase <= SK_PHASE_OVER; phase++)
    if (g_strcmp0 (phase_names[phase], sk_json_get_string (view, "phase")) == 0)
      return phase;
  return SK_PHASE_PLAYING;
}

int
sk_view_get_seat (JsonObject *view, const char *name, int n_seats)
{
  int seat = sk_json_get_int (view, name, SK_NO_SEAT);

  return seat >= 0 && seat < n_seats ? seat : SK_NO_SEAT;
}

const char *
sk_level_to_string (SkLevel level)
{
  return level != SK_LEVEL_HUMAN ? sk_levels[level - SK_LEVEL_EASY].id : NULL;
}

SkLevel
sk_level_from_string (const char *name)
{
  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    if (g_strcmp0 (sk_level_to_string (level), name) == 0)
      return level;
  return SK_LEVEL_HUMAN;
}

const char *
sk_level_get_title (SkLevel level)
{
  g_assert (level != SK_LEVEL_HUMAN);

  return _ (sk_levels[level - SK_LEVEL_EASY].title);
}
