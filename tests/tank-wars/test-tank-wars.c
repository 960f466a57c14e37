/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/packing.h"
#include "games/tank-wars/view.h"
#include "range.h"
#include "support/quoting.h"

static void
assert_move (SkReferee *referee, int seat, const char *text, int refusal)
{
  g_autoptr (JsonObject) move = parse_object (text);
  g_autoptr (GError) error = NULL;
  const SkBattle *battle = (SkBattle *) sk_referee_get_state (referee);
  g_autofree SkBattle *before = g_memdup2 (battle, sizeof *battle);

  g_assert_cmpint (sk_referee_move (referee, seat, move, &error), ==, refusal < 0);
  if (refusal >= 0)
    {
      g_assert_error (error, SK_REFUSAL, refusal);
      g_assert_cmpmem (battle, sizeof *battle, before, sizeof *before);
    }
}

static void
test_picking (void)
{
  SkSetup setup = sk_setup_new (&sk_tank_wars_game);
  g_autoptr (SkReferee) referee = sk_referee_new (&setup);
  const SkBattle *battle = (SkBattle *) sk_referee_get_state (referee);

  assert_move (referee, 0, "{}", SK_REFUSAL_BAD_MOVE);
  assert_move (referee, 0, "{\"tank\":\"bicycle\"}", SK_REFUSAL_BAD_MOVE);
  assert_move (referee, 0, "{\"tank\":\"scout\",\"handicap\":-1}", SK_REFUSAL_BAD_MOVE);
  assert_move (referee, 0, "{\"tank\":\"scout\",\"handicap\":3}", SK_REFUSAL_BAD_MOVE);
  assert_move (referee, 0, "{\"tank\":\"scout\",\"handicap\":\"1\"}", SK_REFUSAL_BAD_MOVE);
  assert_move (referee, 0, "{\"tank\":\"scout\"}", -1);
  assert_move (referee, 0, "{\"tank\":\"heavy\"}", -1);
  g_assert_cmpint (battle->state.phase, ==, SK_PHASE_PLACING);

  assert_move (referee, 1, "{\"tank\":\"heavy\",\"handicap\":2}", -1);
  g_assert_cmpint (battle->state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (battle->tanks[0].kind, ==, SK_TANK_HEAVY);
  g_assert_cmpint (battle->tanks[0].health, ==, 2 * battle->tanks[1].health);
  assert_move (referee, 1, "{\"tank\":\"heavy\"}", SK_REFUSAL_WRONG_PHASE);
}

static void
test_options (void)
{
  const SkGame *games[] = { &sk_tank_wars_game, NULL };
  g_autoptr (JsonObject) message =
      parse_object ("{\"game\":\"tank-wars\",\"mode\":\"deathmatch\","
                    "\"options\":{\"arena\":\"glacier\",\"time\":\"180\"}}");
  SkSetup setup;
  SkBattle *battle;
  int seen = 0;

  g_assert_true (sk_setup_read (&setup, games, message, NULL));
  battle = (SkBattle *) sk_tank_wars_game.create (&setup);
  g_assert_cmpint (battle->arena.kind, ==, SK_ARENA_GLACIER);
  g_assert_cmpint (battle->clock, ==, 180 * SK_TICKS_PER_SECOND);
  g_free (battle);

  for (setup = sk_setup_new (&sk_tank_wars_game); setup.seed < 40; setup.seed++)
    {
      battle = (SkBattle *) sk_tank_wars_game.create (&setup);
      g_assert_false (battle->is_deathmatch);
      seen |= 1 << battle->arena.kind;
      g_free (battle);
    }
  g_assert_cmpint (seen, ==, (1 << SK_N_ARENAS) - 1);
}

static void
test_first_kill_wins (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);

  /* The loser's own shell is one tick from landing. */
  battle.tanks[0].health = battle.tanks[1].health = 1;
  range_run (&battle, 0, SK_BUTTON_FIRE, 1);
  range_shoot (&battle, SK_BUTTON_FIRE);
  g_assert_cmpint (battle.state.phase, ==, SK_PHASE_OVER);
  g_assert_cmpint (battle.state.winner, ==, 1);
  g_assert_cmpint (battle.tanks[1].health, ==, 1);
  g_assert_cmpint (battle.n_shells, ==, 1);
}

static void
kill_both (SkBattle *battle)
{
  battle->tanks[0].health = battle->tanks[1].health = 1;
  range_run (battle, SK_BUTTON_FIRE, SK_BUTTON_FIRE, 1);
  while (battle->n_shells > 0 && battle->state.phase == SK_PHASE_PLAYING)
    range_run (battle, 0, 0, 1);
  g_assert_cmpint (battle->tanks[0].health + battle->tanks[1].health, ==, 0);
}

static void
test_both_die (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 0);
  SkArena fresh;

  kill_both (&battle);
  range_run (&battle, 0, 0, SK_BATTLE_INTERVAL_TICKS);
  sk_arena_init (&fresh, battle.arena.kind);
  g_assert_cmpint (battle.state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (battle.round, ==, 2);
  g_assert_cmpmem (&battle.arena, sizeof fresh, &fresh, sizeof fresh);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      g_assert_cmpint (battle.tanks[seat].health, ==, sk_tank_get_model (SK_TANK_SCOUT)->armor);
      g_assert_cmpfloat (battle.tanks[seat].position.x, ==, sk_arena_get_pad (seat).x);
    }
}

static void
test_higher_score_wins (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 10);

  battle.tanks[1].health = 1;
  range_shoot (&battle, SK_BUTTON_FIRE);
  g_assert_cmpint (battle.tanks[0].score, ==, 1);
  g_assert_cmpint (battle.tanks[1].score, ==, 0);
  range_run (&battle, 0, 0, 1000);
  g_assert_cmpint (battle.tick, ==, 10 * SK_TICKS_PER_SECOND);
  g_assert_cmpint (battle.state.winner, ==, 0);
}

static void
test_sudden_death (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 1);

  range_run (&battle, 0, 0, 200);
  kill_both (&battle);
  range_run (&battle, 0, 0, SK_BATTLE_RESPAWN_TICKS + SK_BATTLE_SHIELD_TICKS);
  g_assert_cmpint (battle.state.phase, ==, SK_PHASE_PLAYING);
  g_assert_cmpint (battle.tanks[0].score, ==, 1);

  battle.tanks[0].health = 1;
  range_run (&battle, 0, SK_BUTTON_FIRE, 200);
  g_assert_cmpint (battle.state.winner, ==, 1);
}

static void
test_safe_respawn (void)
{
  for (int pad = 0; pad < SK_ARENA_N_PADS; pad++)
    {
      SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 60);
      const SkTank *victim = &battle.tanks[1];

      battle.tanks[1].health = 1;
      range_shoot (&battle, SK_BUTTON_FIRE);
      battle.tanks[0].position = sk_arena_get_pad (pad);
      range_run (&battle, 0, SK_BUTTON_ALL & ~SK_BUTTON_UP, victim->respawn - 1);
      g_assert_cmpint (victim->health + victim->n_shots, ==, 0);
      g_assert_cmpfloat (victim->position.y, ==, 9);
      range_run (&battle, 0, 0, 1);
      g_assert_cmpint (victim->health, ==, sk_tank_get_full_health (victim));
      g_assert_cmpint (victim->shield, ==, SK_BATTLE_SHIELD_TICKS);
      g_assert_cmpfloat (sk_vector_distance (victim->position, battle.tanks[0].position), >, 20);
    }
}

static void
test_shield (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_SCOUT, 60);

  battle.tanks[1].shield = SK_BATTLE_SHIELD_TICKS;
  range_shoot (&battle, SK_BUTTON_FIRE);
  g_assert_cmpint (battle.tanks[1].health, ==, sk_tank_get_full_health (&battle.tanks[1]));
  g_assert_cmpint (battle.tanks[1].shield, >, 1);
  range_run (&battle, 0, SK_BUTTON_FIRE, 1);
  g_assert_cmpint (battle.tanks[1].shield, ==, 0);
}

static char *
describe (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  return sk_json_to_string (view);
}

static void
assert_view_is_whole (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, SK_NO_SEAT);
  g_autoptr (JsonObject) again = json_object_new ();
  const SkBattle *battle = (SkBattle *) sk_referee_get_state (referee);
  SkBattle read;

  g_assert_true (sk_battle_read (&read, view));
  g_assert_cmpmem (&read.arena, sizeof read.arena, &battle->arena, sizeof read.arena);
  sk_battle_write (&read, again);
  g_assert_cmpstr (sk_json_get_string (again, "battle"), ==, sk_json_get_string (view, "battle"));
}

static void
test_views (void)
{
  SkSetup setup = sk_setup_new (&sk_tank_wars_game);
  g_autoptr (SkReferee) referee = NULL;
  g_autoptr (SkReferee) twin = NULL;

  setup.mode = sk_game_find_mode (&sk_tank_wars_game, "deathmatch");
  setup.levels[0] = setup.levels[1] = SK_LEVEL_HARD;
  referee = range_start_match (&setup, SK_TANK_SCOUT, SK_TANK_HEAVY);
  twin = range_start_match (&setup, SK_TANK_SCOUT, SK_TANK_HEAVY);
  for (int look = 0; look < 300; look++)
    {
      g_autofree char *text = describe (referee);
      g_autofree char *twin_text = describe (twin);

      g_assert_cmpstr (text, ==, twin_text);
      g_assert_cmpuint (strlen (text) * 30, <, 30000);
      assert_view_is_whole (referee);
      for (int i = 0; i < 10; i++)
        {
          sk_referee_tick (referee);
          sk_referee_tick (twin);
        }
    }
}

static void
test_short_views_are_refused (void)
{
  SkBattle battle = range_new (SK_TANK_SCOUT, SK_TANK_HEAVY, 0);
  g_autoptr (JsonObject) view = json_object_new ();
  g_auto (SkUnpacker) whole = { 0 };

  range_run (&battle, SK_BUTTON_SPECIAL, SK_BUTTON_FIRE, 30);
  sk_battle_write (&battle, view);
  whole = sk_unpacker_new (view, "battle");
  for (gsize length = 0; length <= whole.length; length++)
    {
      g_autofree char *text = g_base64_encode (whole.data, length);

      json_object_set_string_member (view, "battle", text);
      g_assert_cmpint (sk_battle_read (&battle, view), ==, length == whole.length);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_driving_tests ();
  add_weapon_tests ();
  g_test_add_func ("/tank-wars/match/picking", test_picking);
  g_test_add_func ("/tank-wars/match/options", test_options);
  g_test_add_func ("/tank-wars/competitive/first-kill-wins", test_first_kill_wins);
  g_test_add_func ("/tank-wars/competitive/both-die", test_both_die);
  g_test_add_func ("/tank-wars/deathmatch/higher-score-wins", test_higher_score_wins);
  g_test_add_func ("/tank-wars/deathmatch/sudden-death", test_sudden_death);
  g_test_add_func ("/tank-wars/deathmatch/safe-respawn", test_safe_respawn);
  g_test_add_func ("/tank-wars/deathmatch/shield", test_shield);
  g_test_add_func ("/tank-wars/view/whole-small-and-repeatable", test_views);
  g_test_add_func ("/tank-wars/view/short-is-refused", test_short_views_are_refused);
  add_computer_tests ();
  return g_test_run ();
}
