/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/state.h"
#include "playfield/action/action-field.h"
#include "playfield/action/kill-feed.h"
#include "playfield/action/scoreboard.h"

/* Puts a melee into words and numbers: the scoreboard, the feed, banners and the status bar. */
typedef struct
{
  SkActionField *field;
  SkScoreboard *scoreboard;
  SkKillFeed *feed;
} SkMeleeNews;

/* Tells how @melee stands, and what has happened since its @previous state, which may be NULL. */
void sk_melee_news_tell (const SkMeleeNews *self, const SkMelee *previous, const SkMelee *melee);
