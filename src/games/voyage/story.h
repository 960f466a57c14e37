/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* The names and the story of a voyage, translated. */

/* The name of @port. */
char *sk_story_name_port (const SkStarSystem *system, int port);

/* What the marker points to. */
char *sk_story_name_goal (const SkVoyage *voyage);

/* The title of the quest of @chapter, and the message that goes with it. */
const char *sk_story_get_title (int chapter);
const char *sk_story_get_briefing (int chapter);

/* What @port pays for a crate of each good, in a line. */
char *sk_story_list_prices (const SkVoyage *voyage, int port);

/* The whole of @job, in a sentence. */
char *sk_story_describe_job (const SkStarSystem *system, const SkJob *job);

/* What is to be done next, in a line. */
char *sk_story_describe_objective (const SkVoyage *voyage);

/* An amount of money. */
char *sk_story_format_credits (int credits);
