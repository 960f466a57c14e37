/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/system.h"

/* A quest: fetch something from a source, and bring it to a port. Like the system, each follows
 * from a few numbers. */

#define SK_N_CHAPTERS 12
/* How many odd jobs each port offers. */
#define SK_N_ODD_JOBS 4

typedef enum
{
  SK_JOB_NONE,
  /* From a port. */
  SK_JOB_CARGO,
  /* From a port, against the clock. */
  SK_JOB_RUSH,
  /* From a wreck in a belt. */
  SK_JOB_SALVAGE,
  /* From a pod in orbit. */
  SK_JOB_RESCUE,
  /* Beat a gang of pirates, and report. */
  SK_JOB_BOUNTY,
  /* Destroy the pirates' base. */
  SK_JOB_ASSAULT,
  /* Silence the guns in a cave, and get out in time with their strongbox. */
  SK_JOB_CAVE,
  SK_N_JOB_KINDS,
} SkJobKind;

typedef struct
{
  SkJobKind kind;
  /* A port for cargo, a world for a rescue, a cave, and otherwise a belt. */
  int source;
  int destination;
  int pay;
  /* What it adds to the ship's mass, in per cent. */
  int mass;
  /* How many pirates guard the source or lie in wait on the way. */
  int n_pirates;
  /* They wait at the destination instead, which stays shut while they do. */
  gboolean is_blockade;
  /* The rest is worked out for each system. */
  int seconds;
  SkVector site;
} SkJob;

/* The quest of @chapter, from 0, in the chain that ends at the pirates' base. */
SkJob sk_job_for_chapter (const SkStarSystem *system, int chapter);

/* The same as saves of format 1 knew it. Whoever holds such a quest finishes it on those terms. */
SkJob sk_job_for_old_chapter (const SkStarSystem *system, int chapter);

/* Odd job @number of those that @port offers to a pilot who has done @n_done jobs and reached
 * @chapter. No two are of one kind. */
SkJob sk_job_for_port (const SkStarSystem *system, int port, int n_done, int chapter, int number);

/* Whether its source is a port. */
gboolean sk_job_starts_at_port (const SkJob *self);

/* Where its source is, @ticks into the voyage, unless that is a port. */
SkBody sk_job_locate_site (const SkJob *self, const SkStarSystem *system, int ticks);
