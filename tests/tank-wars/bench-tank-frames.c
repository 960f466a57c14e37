/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a fight that is busier than any real one, in real time at 1280 by 720, and measures the
 * frames and the processor time of the whole process. Usage: bench-tank-frames [SECONDS] */

#include "games/tank-wars/game.h"
#include "games/tank-wars/widget/face.h"
#include "support/stage.h"

#include <time.h>

/* A frame is late if it comes half a frame after it was due. */
#define LATE_MICROSECONDS 25000

typedef struct
{
  Stage *stage;
  SkBattle *battle;
  gint64 start;
  gint64 last_frame;
  int n_ticks;
  int n_frames;
  int n_late;
  /* The processor time of each frame, which other programs hardly change. */
  GArray *costs;
  clock_t last_clock;
} Run;

/* Both tanks start on half armour, and both ultras come round four times as often as they may. */
static gboolean
keep_time (gpointer user_data)
{
  Run *run = user_data;
  gint64 due = (g_get_monotonic_time () - run->start) * SK_TICKS_PER_SECOND / G_USEC_PER_SEC;

  for (; run->n_ticks < due; run->n_ticks++)
    {
      for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
        run->battle->tanks[seat].recharge =
            MIN (run->battle->tanks[seat].recharge, SK_TANK_ULTRA_TICKS / 4);
      stage_tick (run->stage, 1);
    }
  return G_SOURCE_CONTINUE;
}

static void
count_frame (Run *run)
{
  gint64 now = g_get_monotonic_time ();
  clock_t cost = clock () - run->last_clock;

  g_array_append_val (run->costs, cost);
  run->last_clock += cost;
  run->n_late += run->n_frames > 0 && now - run->last_frame > LATE_MICROSECONDS;
  run->n_frames++;
  run->last_frame = now;
}

static int
compare_costs (gconstpointer first, gconstpointer second)
{
  return (int) (*(const clock_t *) first - *(const clock_t *) second);
}

static double
get_milliseconds (GArray *costs, double quantile)
{
  g_array_sort (costs, compare_costs);
  return 1000.0 * g_array_index (costs, clock_t, (guint) (quantile * (costs->len - 1)))
         / CLOCKS_PER_SEC;
}

static Stage *
set_stage (void)
{
  SkSetup setup = sk_setup_new (&sk_tank_wars_game);
  Stage *stage;
  SkBattle *battle;

  setup.mode = sk_game_find_mode (setup.game, "deathmatch");
  setup.choices[0] = 1 + SK_ARENA_FOUNDRY;
  setup.levels[0] = setup.levels[1] = SK_LEVEL_HARD;
  stage = stage_new (&sk_tank_wars_face, &setup, 1280, 720);
  stage_begin (stage);
  battle = (SkBattle *) sk_referee_get_rules (stage->referee);
  sk_battle_pick (battle, 0, SK_TANK_SCOUT, 2);
  sk_battle_pick (battle, 1, SK_TANK_HEAVY, 2);
  for (int i = 0; i < SK_COUNTDOWN_TICKS + 2 * SK_TICKS_PER_SECOND; i++)
    sk_referee_tick (stage->referee);
  stage_show_views (stage);
  stage_await_frame (stage);
  stage_await_frame (stage);
  return stage;
}

int
main (int argc, char **argv)
{
  int seconds = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 0;
  g_autoptr (Stage) stage = NULL;
  GdkFrameClock *frame_clock;
  Run run = { 0 };
  clock_t start;
  double used;
  guint timer;

  seconds = seconds > 0 ? MIN (seconds, 100) : 30;
  stage_init_tests (&argc, &argv);
  stage = set_stage ();
  run = (Run){ stage, (SkBattle *) sk_referee_get_rules (stage->referee),
               .start = g_get_monotonic_time () };
  frame_clock = gtk_widget_get_frame_clock (GTK_WIDGET (stage->window));
  g_signal_connect_swapped (frame_clock, "after-paint", G_CALLBACK (count_frame), &run);
  timer = g_timeout_add (8, keep_time, &run);

  run.costs = g_array_new (FALSE, FALSE, sizeof (clock_t));
  start = run.last_clock = clock ();
  while (run.n_ticks < seconds * SK_TICKS_PER_SECOND)
    g_main_context_iteration (NULL, TRUE);
  used = (double) (clock () - start) / CLOCKS_PER_SEC;

  g_source_remove (timer);
  g_signal_handlers_disconnect_by_data (frame_clock, &run);
  g_print ("%.1f frames a second, %.1f%% on time, %.0f%% of a core\n",
           (double) run.n_frames / seconds, 100 - 100.0 * run.n_late / run.n_frames,
           100 * used / seconds);
  g_print ("CPU a frame: mean %.1f ms, 99%% under %.1f ms, most %.1f ms\n",
           1000 * used / run.n_frames, get_milliseconds (run.costs, 0.99),
           get_milliseconds (run.costs, 1));
  g_array_unref (run.costs);
  return 0;
}
