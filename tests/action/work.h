/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "action/scene.h"

/* Counts the work of drawing a match, in one thread's processor time and in pixels. No clock runs,
 * so the figures need neither a quiet machine nor a GPU. */

/* Prints the figures of @scene. */
void work_report (const Scene *scene);

/* The value that @share of @values, which are doubles, do not exceed. Sorts them. */
double work_get_quantile (GArray *values, double share);
