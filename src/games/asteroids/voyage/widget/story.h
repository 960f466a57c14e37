/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/voyage/coach.h"

/* All the words of a voyage, translated. */

/* The name of @port. */
char *sk_story_name_port (const SkStarSystem *system, int port);

/* What the marker points to. */
char *sk_story_name_goal (const SkVoyage *voyage);

/* The title of the quest of @chapter, and the message that goes with it. */
const char *sk_story_get_title (int chapter);
const char *sk_story_get_briefing (int chapter);

/* The whole of @job, in a sentence. */
char *sk_story_describe_job (const SkStarSystem *system, const SkJob *job);

/* What is to be done next, in a line. */
char *sk_story_describe_objective (const SkVoyage *voyage);

/* @advice, with the player's own keys, or the on-screen controls' signs; NULL for none. */
char *sk_story_word_advice (SkAdvice advice, gboolean has_pads);

/* The same for the map, and for a port's menu. */
char *sk_story_explain_map (void);
char *sk_story_explain_menu (void);

/* An amount of money. */
char *sk_story_format_credits (int credits);
