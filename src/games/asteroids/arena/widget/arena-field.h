/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/arena/arena.h"
#include "playfield/action/action-field.h"
#include "playfield/action/kill-feed.h"
#include "playfield/action/scoreboard.h"
#include "playfield/game-ui.h"

/* How the decoded view of every mode that is played in an arena begins. */
typedef struct
{
  SkDecodedView parent;
  SkSpaceArena arena;
} SkArenaView;

/* The base of those modes' widgets: the whole arena under a scoreboard, with a feed of kills. A
 * subclass decodes views, and fills the scoreboard in an enter_view() that chains up first. */
#define SK_TYPE_SPACE_ARENA_FIELD (sk_space_arena_field_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkSpaceArenaField, sk_space_arena_field, SK, SPACE_ARENA_FIELD,
                          SkActionField)

struct _SkSpaceArenaFieldClass
{
  SkActionFieldClass parent_class;
};

/* For a mode: what the buttons do. */
extern const SkControl sk_space_arena_controls[5];

/* For a mode: its displays. */
SkScoreboard *sk_space_arena_field_get_scoreboard (SkSpaceArenaField *self);
SkKillFeed *sk_space_arena_field_get_feed (SkSpaceArenaField *self);

/* For a mode: has screen readers say what the scoreboard shows. */
void sk_space_arena_field_describe_scores (SkSpaceArenaField *self);

/* For a mode: puts a crown on the fighter of @seat, or on none. */
void sk_space_arena_field_set_crowned (SkSpaceArenaField *self, int seat);

/* For a mode: whether the seating is known for every fighter in @arena. */
gboolean sk_space_arena_field_can_show (SkSpaceArenaField *self, const SkSpaceArena *arena);
