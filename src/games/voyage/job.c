/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/job.h"

#define POD_HEIGHT 1000.0
/* Those from cargo to bounty. */
#define N_COMMON_KINDS 5
/* The way out of a cave is timed for this speed, with some seconds to spare. */
#define ESCAPE_SPEED 60.0

#define JOB(job_kind, from, to, credits, per_cent, pirates)                                        \
  {                                                                                                \
    .kind = SK_JOB_##job_kind, .source = (from), .destination = (to), .pay = (credits),            \
    .mass = (per_cent), .n_pirates = (pirates)                                                     \
  }
#define PAD(world, number) SK_PAD (SK_WORLD_##world, number)
#define DOCK(station) SK_DOCK (SK_WORLD_##station##_STATION)

/* Pads get narrower, worlds and loads heavier, and pirates more. */
static const SkJob chapters[SK_N_CHAPTERS] = {
  JOB (CARGO, PAD (HOME_MOON, 0), PAD (HOME_MOON, 1), 200, 5, 0),
  { SK_JOB_CARGO, PAD (HOME_MOON, 1), DOCK (HOME), 200, 15, .n_pirates = 1, .is_blockade = TRUE },
  JOB (CAVE, SK_CAVE_MOON, PAD (GARDEN, 0), 350, 15, 0),
  JOB (SALVAGE, 0, DOCK (HOME), 350, 15, 1),
  JOB (RESCUE, SK_WORLD_DESERT, PAD (DESERT, 0), 400, 5, 1),
  JOB (RUSH, PAD (DESERT, 1), PAD (GARDEN, 1), 500, 10, 1),
  JOB (BOUNTY, 0, DOCK (TRADE), 550, 0, 3),
  JOB (CAVE, SK_CAVE_DESERT, PAD (ICE, 0), 700, 25, 3),
  JOB (RESCUE, SK_WORLD_GIANT, DOCK (FAR), 700, 5, 3),
  JOB (CAVE, SK_CAVE_ICE, PAD (SULPHUR_MOON, 0), 900, 20, 4),
  JOB (RUSH, PAD (LAVA, 0), DOCK (FAR), 1000, 35, 3),
  JOB (ASSAULT, 0, DOCK (FAR), 3000, 0, 3),
};

/* Those that were different in format 1. */
static const SkJob old_chapters[SK_N_CHAPTERS] = {
  [1] = JOB (CARGO, PAD (HOME_MOON, 1), DOCK (HOME), 200, 15, 0),
  [2] = JOB (CARGO, PAD (GARDEN, 0), PAD (HOME_MOON, 0), 300, 20, 0),
  [7] = JOB (CARGO, PAD (CRYSTAL_MOON, 0), PAD (ICE, 0), 650, 35, 3),
  [9] = JOB (SALVAGE, 1, PAD (SULPHUR_MOON, 0), 800, 30, 4),
};

gboolean
sk_job_starts_at_port (const SkJob *self)
{
  return self->kind == SK_JOB_CARGO || self->kind == SK_JOB_RUSH;
}

static double
measure_trip (const SkJob *self, const SkStarSystem *system)
{
  return sk_vector_distance (system->ports[self->source].position,
                             system->ports[self->destination].position);
}

/* Well clear of any world, so that it has rocks on all sides. */
static SkVector
choose_site (const SkStarSystem *system, int belt, double bearing)
{
  for (int step = 0;; step++)
    {
      SkVector site = sk_world_get_point (&system->worlds[SK_WORLD_SUN], bearing + 0.05 * step,
                                          system->belt_radii[belt]);
      gboolean is_clear = TRUE;

      for (const SkWorld *world = system->worlds; world < system->worlds + SK_N_WORLDS; world++)
        is_clear &= sk_vector_distance (site, world->center) > world->radius + SK_WORLD_ZONE + 900;
      if (is_clear)
        return site;
    }
}

static SkJob
work_out (SkJob job, const SkStarSystem *system, SkRandom *random)
{
  if (job.kind == SK_JOB_RUSH)
    job.seconds = 5 * (10 + 2 * job.n_pirates + (int) (measure_trip (&job, system) / 7000));
  else if (job.kind == SK_JOB_SALVAGE || job.kind == SK_JOB_BOUNTY)
    job.site = choose_site (system, job.source, sk_random_between (random, 0, SK_TURN));
  else if (job.kind == SK_JOB_ASSAULT)
    job.site = system->worlds[SK_WORLD_BASE].center;
  else if (job.kind == SK_JOB_CAVE)
    {
      job.site = system->caves[job.source].strongbox;
      job.seconds = 5 * (4 + (int) (system->caves[job.source].length / ESCAPE_SPEED / 5));
    }
  return job;
}

static SkJob
work_out_chapter (SkJob job, const SkStarSystem *system, int chapter)
{
  SkRandom random = sk_random_new (system->seed + 1 + (guint64) chapter);

  return work_out (job, system, &random);
}

SkJob
sk_job_for_chapter (const SkStarSystem *system, int chapter)
{
  return work_out_chapter (chapters[chapter], system, chapter);
}

SkJob
sk_job_for_old_chapter (const SkStarSystem *system, int chapter)
{
  const SkJob *table = old_chapters[chapter].kind != SK_JOB_NONE ? old_chapters : chapters;

  return work_out_chapter (table[chapter], system, chapter);
}

/* A harder cave comes on offer every third chapter, and the easiest ones go. */
static SkJob
make_cave_job (int port, int n_done, int chapter, SkRandom *random)
{
  int hardest = MIN (chapter / 3, SK_N_CAVES - 1);
  int cave = hardest - sk_random_below (random, MIN (hardest + 1, 3));
  int n_pirates = MIN (n_done / 3, 3);

  return (SkJob) JOB (CAVE, cave, port, 260 + 220 * cave + 60 * n_pirates, 15, n_pirates);
}

static SkJob
make_common_job (SkJobKind kind, int port, int n_done, SkRandom *random)
{
  SkJob job = { .kind = kind, .destination = port };

  job.n_pirates = MIN (n_done / 3, 3) + (job.kind == SK_JOB_BOUNTY ? 2 : 0);
  job.mass = job.kind == SK_JOB_BOUNTY ? 0 : 5;
  if (sk_job_starts_at_port (&job))
    {
      job.source = port;
      job.destination = (port + 1 + sk_random_below (random, SK_N_PORTS - 1)) % SK_N_PORTS;
      job.mass += 5 * sk_random_below (random, 6);
    }
  else
    job.source =
        sk_random_below (random, job.kind == SK_JOB_RESCUE ? SK_N_SOLID_WORLDS : SK_N_BELTS);
  job.pay = (job.kind == SK_JOB_CARGO ? 120 : 200) + 4 * job.mass + 60 * job.n_pirates;
  return job;
}

/* Number 0 is the one job that a port had in format 1. */
SkJob
sk_job_for_port (const SkStarSystem *system, int port, int n_done, int chapter, int number)
{
  SkRandom random = sk_random_new (~system->seed + (guint64) n_done * SK_N_PORTS + (guint64) port);
  SkJobKind kind =
      SK_JOB_CARGO + (sk_random_below (&random, N_COMMON_KINDS) + 2 * number) % N_COMMON_KINDS;
  SkJob job;

  if (number > 0)
    random = sk_random_new (sk_random_next (&random) + (guint64) number);
  job = number == SK_N_ODD_JOBS - 1 ? make_cave_job (port, n_done, chapter, &random)
                                    : make_common_job (kind, port, n_done, &random);
  return work_out (job, system, &random);
}

SkBody
sk_job_locate_site (const SkJob *self, const SkStarSystem *system, int ticks)
{
  const SkWorld *world;
  double distance;
  double speed;

  if (self->kind != SK_JOB_RESCUE)
    return (SkBody){ .position = self->site };

  world = &system->worlds[self->source];
  distance = world->radius + POD_HEIGHT;
  speed = sk_vector_length (sk_world_get_orbit (world, 0, distance).velocity);
  return sk_world_get_orbit (world, speed / distance * ticks * SK_SPACE_TICK, distance);
}
