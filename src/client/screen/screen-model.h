/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/replay-receiver.h"
#include "client/screen/screen-link.h"

/* The second is for the other side of a cup's duel, or for another match that needs the screen. */
#define SK_SCREEN_SIDES 2

typedef enum
{
  /* It is at no party. */
  SK_SCENE_OFFLINE,
  /* How to join, who is here, and the standings. */
  SK_SCENE_PARTY,
  /* The cup's invitation, its round or its podium. */
  SK_SCENE_CUP,
  SK_SCENE_MATCH,
  SK_SCENE_REPLAY,
} SkScene;

/* Decides what a big screen shows, and watches it. docs/big-screen.md has the rules. It emits
 * "changed" () after each change of the scene, the cup or the listing. */
#define SK_TYPE_SCREEN_MODEL (sk_screen_model_get_type ())
G_DECLARE_FINAL_TYPE (SkScreenModel, sk_screen_model, SK, SCREEN_MODEL, GObject)

/* A model that is at whatever party @link keeps it at. */
SkScreenModel *sk_screen_model_new (SkScreenLink *link);

/* Makes a second last @milliseconds, so that a test need not wait. */
void sk_screen_model_set_second (SkScreenModel *self, guint milliseconds);

SkScene sk_screen_model_get_scene (SkScreenModel *self);

/* Whether the second side is shown, and is no part of the first's duel. */
gboolean sk_screen_model_shows_two_matches (SkScreenModel *self);

/* Whether the player's window of the same program has a match, or shows the replay. */
gboolean sk_screen_model_is_drowned_out (SkScreenModel *self);

/* These never change. A @side is shown while its state is SK_MATCH_RUNNING or SK_MATCH_OVER. */
SkMatchClient *sk_screen_model_get_side (SkScreenModel *self, int side);
SkReplayReceiver *sk_screen_model_get_replay (SkScreenModel *self);
