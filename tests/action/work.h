/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "action/checks.h"

/* Counts the work of drawing a match, in the main thread's processor time and in pixels. No clock
 * runs, so the figures hold on a busy machine, and need no GPU. */

/* The moment that computers at every seat of @setup have come to after @n_ticks. */
typedef struct
{
  const SkGameUi *ui;
  SkSetup setup;
  int n_ticks;
} Scene;

/* A match that has come to @scene. */
SkReferee *scene_play (const Scene *scene);

/* Prints the figures of @scene, as it is drawn for two players at one window. */
void work_report (const Scene *scene);

/* The value that @share of @values, which are doubles, do not exceed. Sorts them. */
double work_get_quantile (GArray *values, double share);
