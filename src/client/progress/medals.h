/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/progress/goal.h"

typedef enum
{
  SK_METAL_BRONZE,
  SK_METAL_SILVER,
  SK_METAL_GOLD,
} SkMetal;

/* Nothing is stored of a medal. It follows from the history, so earlier results earn a new one. */
typedef struct
{
  SkMetal metal;
  /* Both are marked with N_(). */
  const char *title;
  const char *task;
  SkGoal goal;
} SkMedal;

/* Those of one game stand together. */
extern const SkMedal sk_medals[];
extern const int sk_n_medals;

/* The oldest result that earned @self in a @history of const SkResult *, newest first; or NULL. */
const SkResult *sk_medal_find_result (const SkMedal *self, const GPtrArray *history);

/* Whether @result, which @history may or may not have yet, is the first to earn @self. */
gboolean sk_medal_is_new (const SkMedal *self, const SkResult *result, const GPtrArray *history);

/* How many medals @history has earned. */
int sk_medals_count (const GPtrArray *history);
