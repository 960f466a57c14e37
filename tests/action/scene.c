/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/scene.h"

#include "games/game-uis.h"
#include "voyage/pilot.h"

#define SPARE_TICKS (15 * SK_TICKS_PER_SECOND)
#define MOST_SEEDS 50
#define TICKS_A_ROUND 80
#define CAVE_CHAPTER 9

struct Play
{
  const Scene *scene;
  SkSetup setup;
  SkReferee *referee;
  Pilot pilot;
  int n_ticks;
};

const SkGameUi *
scene_get_ui (const Scene *self)
{
  return sk_game_ui_find (self->game, self->mode);
}

SkSetup
scene_create_setup (const Scene *self, int n_seats)
{
  const SkGame *game = scene_get_ui (self)->game;
  SkSetup setup = sk_setup_new_for_mode (game, sk_game_find_mode (game, self->mode));

  setup.n_seats = n_seats;
  setup.choices[0] = self->choice;
  return setup;
}

static void
let_computers_move (Play *self)
{
  while (sk_referee_play_computer (self->referee))
    ;
}

gboolean
play_tick (Play *self)
{
  int tick = self->n_ticks++;

  if (self->scene->kind == SCENE_SALVOS)
    {
      if (tick % TICKS_A_ROUND != 0)
        return FALSE;

      sk_referee_move_for (self->referee, 0);
      let_computers_move (self);
      return TRUE;
    }

  if (self->scene->kind == SCENE_CAVE && tick % PILOT_TICKS == 0)
    pilot_act (&self->pilot, self->referee);
  sk_referee_tick (self->referee);
  return TRUE;
}

static gboolean
has_come (const Play *self)
{
  const SkVoyage *seen = &self->pilot.seen;

  if (self->scene->kind != SCENE_CAVE)
    return self->n_ticks >= SK_COUNTDOWN_TICKS + self->scene->busy_second * SK_TICKS_PER_SECOND;

  g_assert_true (sk_referee_is_ticking (self->referee));
  return seen->log.chapter >= CAVE_CHAPTER && voyage_is_under_fire (seen);
}

static Play *
play_with_seed (const Scene *scene, guint64 seed)
{
  Play *self = g_new0 (Play, 1);

  self->scene = scene;
  self->setup = scene_create_setup (scene, scene->n_seats);
  self->setup.seed = seed;
  /* In a game of turns, the first seat sets the pace. */
  for (int seat = scene->kind == SCENE_SALVOS; seat < scene->n_seats; seat++)
    self->setup.levels[seat] = scene->level;
  self->referee = sk_referee_new (&self->setup);
  let_computers_move (self);
  while (!has_come (self))
    play_tick (self);
  return self;
}

static gboolean
lasts (const Scene *scene, guint64 seed)
{
  g_autoptr (Play) trial = play_with_seed (scene, seed);

  for (int i = 0; i < SPARE_TICKS; i++)
    play_tick (trial);
  return sk_referee_get_state (trial->referee)->phase != SK_PHASE_OVER;
}

Play *
scene_play (const Scene *self)
{
  /* A scene is measured several times in a row. */
  static const Scene *last_scene;
  static guint64 seed;

  if (self != last_scene)
    for (seed = 1; !lasts (self, seed); seed++)
      g_assert_cmpuint (seed, <, MOST_SEEDS);
  last_scene = self;
  return play_with_seed (self, seed);
}

SkReferee *
play_get_referee (const Play *self)
{
  return self->referee;
}

Stage *
play_open_stage (const Play *self, int width, int height)
{
  Stage *stage = stage_new (scene_get_ui (self->scene), &self->setup, width, height);

  for (int seat = 0; self->scene->kind == SCENE_COMPUTERS && seat < 2; seat++)
    stage->seating.is_here[seat] = TRUE;
  sk_playfield_begin (stage->playfield, &stage->seating);
  if (SK_IS_ACTION_FIELD (stage->playfield))
    sk_action_field_set_frozen (SK_ACTION_FIELD (stage->playfield), TRUE);
  play_show_views (self, stage);
  stage_await_frame (stage);
  return stage;
}

void
play_show_views (const Play *self, Stage *stage)
{
  stage->referee = self->referee;
  stage_show_views (stage);
  stage->referee = NULL;
}

void
play_free (Play *self)
{
  sk_referee_free (self->referee);
  g_free (self);
}
