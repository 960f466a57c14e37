/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/missions/game.h"
#include "games/tank-wars/melee/missions/mission.h"
#include "games/tank-wars/melee/widget/ui.h"

/* It has all five kinds of enemy. */
#define NIGHT_SHIFT 18

static gboolean
shows (Stage *stage, const char *text)
{
  return check_shows_text (GTK_WIDGET (stage->playfield), text);
}

/* Only the first seat is a person's. */
static Stage *
open_stage (int index, int n_seats)
{
  SkSetup setup = sk_setup_new (&sk_tank_missions_game);
  Stage *stage;

  setup.choices[0] = index;
  setup.n_seats = n_seats;
  for (int seat = 1; seat < n_seats; seat++)
    setup.levels[seat] = SK_LEVEL_EASY;
  stage = stage_new (&sk_tank_missions_ui, &setup, 720, 460);
  stage_begin (stage);
  return stage;
}

static void
fight (Stage *stage, int n_ticks)
{
  SkMelee *melee = (SkMelee *) sk_referee_get_state (stage->referee);

  for (int seat = 0; seat < melee->n_seats; seat++)
    sk_melee_pick (melee, seat, SK_TANK_HEAVY);
  for (int i = 0; i < SK_COUNTDOWN_TICKS + n_ticks; i++)
    check_pass_frame (stage);
}

static void
test_briefing_names_the_enemies (void)
{
  g_autoptr (Stage) stage = open_stage (5, 1);

  g_assert_true (shows (stage, "The Bulwark"));
  g_assert_true (shows (stage, "Hit it from behind"));
  g_assert_true (shows (stage, "Sentry"));
  g_assert_false (shows (stage, "Mortar"));
  g_assert_true (shows (stage, "3 enemies left"));
}

static void
test_wrong_views_and_screens (void)
{
  g_autoptr (Stage) stage = open_stage (NIGHT_SHIFT, SK_MISSION_MOST_SEATS);

  fight (stage, 230);
  check_screens (stage);
  check_wrong_views (stage);
}

int
main (int argc, char **argv)
{
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/mission-field/briefing-names-the-enemies", test_briefing_names_the_enemies);
  g_test_add_func ("/mission-field/wrong-views-and-screens", test_wrong_views_and_screens);
  return g_test_run ();
}
