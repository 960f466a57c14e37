/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/art/globe-outlines.h"

#include "games/space/noise.h"

typedef struct
{
  SkWorld world;
  double sun_bearing;
  double raggedness;
  SkGlobeOutlines outlines;
} Entry;

static SkVector
place_on_ground (int index, double radius)
{
  return sk_vector_polar (SK_TURN * index / SK_TERRAIN_POINTS, radius);
}

static void
trace_far_hills (const SkWorld *world, SkVector *points)
{
  for (int i = 0; i < SK_TERRAIN_POINTS; i++)
    {
      double noise = sk_noise (~world->seed, sk_vector ((double) i / SK_TERRAIN_POINTS, 0), 32, 3);

      points[i] = place_on_ground (i, world->radius + 42 + 150 * (noise - 0.5));
    }
}

static void
trace_stratum (const SkWorld *world, double depth, SkVector *points)
{
  for (int i = 0; i < SK_TERRAIN_POINTS; i++)
    {
      double relief = (world->terrain[i] - world->radius) * MAX (1 - depth / 260, 0);
      double waves = sk_noise_layer (world->seed + (guint32) depth,
                                     sk_vector ((double) i / SK_TERRAIN_POINTS, 0), 64);

      points[i] = place_on_ground (i, world->radius + relief - depth * (0.85 + 0.3 * waves));
    }
}

/* Wraps a flat map round the face of a globe, so that things narrow towards its edge. */
static SkVector
wrap_round (SkVector point, const SkWorld *world)
{
  double arc = MAX (sk_vector_length (point), 1e-6);

  return sk_vector_scale (point, (world->radius - 95) * sin (MIN (arc, G_PI_2)) / arc);
}

static void
trace_patch (const Entry *entry, int index, SkPatch *patch)
{
  const SkWorld *world = &entry->world;
  SkVector middle = sk_vector_polar (2.4 * index + 0.5 * sk_noise_hash (world->seed, index, 0),
                                     1.32 * sqrt ((index + 0.5) / SK_N_PATCHES));
  double size =
      0.035
      + (0.13 + 0.14 * MIN (entry->raggedness, 1)) * pow (sk_noise_hash (world->seed, index, 1), 2);
  SkVector sunwards = sk_vector_add (middle, sk_vector_polar (entry->sun_bearing, 0.1 * size));

  patch->middle = wrap_round (middle, world);
  patch->reach = 0;
  for (int i = 0; i < SK_PATCH_POINTS; i++)
    {
      double turns = (double) i / SK_PATCH_POINTS;
      double noise = sk_noise (world->seed + 9 * (guint32) index, sk_vector (turns, 0), 4, 3);
      SkVector way = sk_vector_polar (SK_TURN * turns,
                                      size * MAX (1 + 2 * entry->raggedness * (noise - 0.5), 0.15));

      patch->rim[i] = wrap_round (sk_vector_add (middle, sk_vector_scale (way, 1.18)), world);
      patch->floor[i] = wrap_round (sk_vector_add (sunwards, way), world);
      patch->reach =
          fmax (patch->reach, fmax (sk_vector_distance (patch->rim[i], patch->middle),
                                    sk_vector_distance (patch->floor[i], patch->middle)));
    }
}

/* From pole to pole along one edge, and back along the other. */
static void
trace_shade (const SkWorld *world, double sun_bearing, int shade, SkVector *points)
{
  const int last = SK_SHADE_POINTS / 2 - 1;

  for (int i = 0; i < SK_SHADE_POINTS; i++)
    {
      int edge = i <= last ? shade : shade + 1;
      double angle = G_PI_2 + G_PI * (i <= last ? i : SK_SHADE_POINTS - 1 - i) / last;
      double bulge = edge == SK_N_SHADES ? 1 : -0.1 + 0.16 * edge;
      double reach = sk_mix (world->radius, sk_world_get_ground (world, sun_bearing + angle),
                             edge == SK_N_SHADES ? 1 : pow (sin (angle), 40));

      points[i] = sk_vector_add (sk_vector_polar (sun_bearing, reach * bulge * cos (angle)),
                                 sk_vector_polar (sun_bearing + G_PI_2, reach * sin (angle)));
    }
}

static void
trace (Entry *entry)
{
  static const double depths[SK_N_STRATA] = { 0, 8, 42, 82 };
  SkGlobeOutlines *outlines = &entry->outlines;

  trace_far_hills (&entry->world, outlines->far_hills);
  for (int i = 0; i < SK_N_STRATA; i++)
    trace_stratum (&entry->world, depths[i], outlines->strata[i]);
  for (int i = 0; i < SK_N_PATCHES; i++)
    trace_patch (entry, i, &outlines->patches[i]);
  for (int i = 0; i < SK_N_SHADES; i++)
    trace_shade (&entry->world, entry->sun_bearing, i, outlines->shades[i]);
}

static gboolean
is_for (const Entry *entry, const SkWorld *world, double sun_bearing, double raggedness)
{
  for (int i = 0; i < SK_TERRAIN_POINTS; i++)
    if (entry->world.terrain[i] != world->terrain[i])
      return FALSE;
  return entry->world.seed == world->seed && entry->world.radius == world->radius
         && entry->sun_bearing == sun_bearing && entry->raggedness == raggedness;
}

const SkGlobeOutlines *
sk_globe_outlines_find (const SkWorld *world, double sun_bearing, double raggedness)
{
  static GPrivate entries_of_thread = G_PRIVATE_INIT (g_free);
  Entry *entries = g_private_get (&entries_of_thread);
  Entry *entry;

  if (entries == NULL)
    {
      entries = g_new0 (Entry, SK_N_WORLDS);
      g_private_set (&entries_of_thread, entries);
    }

  entry = &entries[world->id];
  if (!is_for (entry, world, sun_bearing, raggedness))
    {
      entry->world = *world;
      entry->sun_bearing = sun_bearing;
      entry->raggedness = raggedness;
      trace (entry);
    }
  return &entry->outlines;
}
