/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cost of a frame in a real window, in each kind of scene of a voyage that the test pilot
 * flies. The rules and the pilot run in this process too.
 *
 * Arguments, all optional: width, height, frames a scene, and a prefix for pictures. */

#include "games/voyage/widget/ui.h"
#include "playfield/action/action-field.h"
#include "playfield/paint/paint.h"
#include "support/stage.h"
#include "voyage/pilot.h"

#include <time.h>

#define WARM_UP_FRAMES 12

typedef struct
{
  const char *name;
  int chapter;
  gboolean (*has_come) (const SkVoyage *seen);
} Scene;

static double
measure_to_goal (const SkVoyage *seen)
{
  return sk_vector_distance (sk_voyage_get_goal (seen).body.position,
                             seen->sector.ships->body.position);
}

static gboolean
is_landing (const SkVoyage *seen)
{
  return seen->flight == SK_FLIGHT_FLYING && measure_to_goal (seen) < 190;
}

static gboolean
is_approaching (const SkVoyage *seen)
{
  return seen->flight == SK_FLIGHT_FLYING && measure_to_goal (seen) < 850;
}

static gboolean
is_in_port (const SkVoyage *seen)
{
  return seen->screen == SK_SCREEN_PORT;
}

static gboolean
is_cruising (const SkVoyage *seen)
{
  return seen->flight == SK_FLIGHT_CRUISING && seen->flight_ticks > 100
         && sk_voyage_get_height (seen) < 1400;
}

static gboolean
is_fighting (const SkVoyage *seen)
{
  return sk_voyage_is_hunted (seen, 380);
}

static const Scene scenes[] = {
  { "hop", 0, is_landing },          { "port", 1, is_in_port },    { "station", 1, is_landing },
  { "cruise", 2, is_cruising },      { "landing", 2, is_landing }, { "wreck", 3, is_landing },
  { "orbit", 4, is_landing },        { "fight", 6, is_fighting },  { "giant", 8, is_approaching },
  { "descent", 10, is_approaching }, { "lava", 10, is_landing },   { "base", 11, is_fighting },
};

static void
fly (Stage *stage, Pilot *pilot, gboolean is_shown)
{
  pilot_act (pilot, stage->referee);
  if (is_shown)
    stage_tick (stage, 1);
  for (int i = 0; !is_shown && i < PILOT_TICKS; i++)
    sk_referee_tick (stage->referee);
}

static void
measure (Stage *stage, Pilot *pilot, const char *name, int n_frames, const char *prefix)
{
  clock_t start = 0;

  sk_playfield_begin (stage->playfield, &stage->seating);
  for (int i = -WARM_UP_FRAMES; i < n_frames; i++)
    {
      if (i == 0)
        start = clock ();
      fly (stage, pilot, TRUE);
      stage_await_frame (stage);
    }
  g_print ("%-8s %4.1f ms of CPU a frame\n", name,
           1e3 * (double) (clock () - start) / CLOCKS_PER_SEC / n_frames);
  if (prefix != NULL)
    {
      g_autoptr (cairo_surface_t) picture = stage_take_picture (stage);
      g_autofree char *path = g_strconcat (prefix, name, ".png", NULL);

      cairo_surface_write_to_png (picture, path);
    }
}

static int
get_argument (int argc, char **argv, int index, int fallback)
{
  return index < argc ? (int) g_ascii_strtoll (argv[index], NULL, 10) : fallback;
}

int
main (int argc, char **argv)
{
  SkSetup setup = voyage_setup_new (1);
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  g_autoptr (Stage) stage = NULL;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  adw_init ();
  stage = stage_new (&sk_voyage_ui, &setup, get_argument (argc, argv, 1, 1280),
                     get_argument (argc, argv, 2, 720));
  stage->seating.is_local = TRUE;
  stage_begin (stage);
  for (const Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      do
        fly (stage, pilot, FALSE);
      while (sk_referee_is_ticking (stage->referee)
             && (pilot->seen.log.chapter < scene->chapter || !scene->has_come (&pilot->seen)));
      measure (stage, pilot, scene->name, get_argument (argc, argv, 3, 90),
               argc > 4 ? argv[4] : NULL);
    }
  return 0;
}
