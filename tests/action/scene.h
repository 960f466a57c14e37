/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "action/checks.h"

/* The busiest moment of a mode, and a match that plays on from there with nobody at the keys. */

typedef enum
{
  /* Computers at every seat have played for a set time. */
  SCENE_COMPUTERS,
  /* The voyage's test pilot is under fire in a late cave. */
  SCENE_CAVE,
  /* A game of turns has had some rounds, and another follows as soon as the last has been shown. */
  SCENE_SALVOS,
} SceneKind;

typedef struct
{
  const char *game;
  const char *mode;
  SceneKind kind;
  int n_seats;
  SkLevel level;
  int busy_second;
  double craft_length;
  /* Of the mode's first option. */
  int choice;
} Scene;

typedef struct Play Play;

/* The widget that shows @self. */
const SkGameUi *scene_get_ui (const Scene *self);

/* The mode of @self for this many people. */
SkSetup scene_create_setup (const Scene *self, int n_seats);

/* A match that has come to @self, and will last for a quarter of a minute more. */
Play *scene_play (const Scene *self);

/* Plays for a sixtieth of a second. Returns whether there are new views. */
gboolean play_tick (Play *self);

/* The match's referee. */
SkReferee *play_get_referee (const Play *self);

/* A window of this size that shows the match to its first two seats. No clock moves a real-time
 * game's picture. */
Stage *play_open_stage (const Play *self, int width, int height);

/* Shows the present views on such a @stage. */
void play_show_views (const Play *self, Stage *stage);

/* Frees @self. */
void play_free (Play *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Play, play_free)
