/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "asteroids/arena-tests.h"

#include "games/asteroids/arena/shots.h"

static SkVector
locate (const SkSpaceArena *arena, double x, double y)
{
  return sk_vector_add (arena->layout.middle, sk_vector (x, y));
}

/* Seat 0 faces seat 1 across the middle. Seat 2, its ally, is out of the way. None is safe. */
static SkSpaceArena *
create_arena (SkLayoutKind kind)
{
  SkSpaceArena *arena = g_new0 (SkSpaceArena, 1);

  arena->layout = sk_space_layout_new (kind, SK_N_LAYOUT_SIZES - 1);
  arena->n_fighters = 3;
  arena->fighters[0] = sk_fighter_new (locate (arena, -150, 0), 0, 0);
  arena->fighters[1] = sk_fighter_new (locate (arena, 150, 0), G_PI, 1);
  arena->fighters[2] = sk_fighter_new (locate (arena, -800, -400), 0, 0);
  for (int seat = 0; seat < arena->n_fighters; seat++)
    {
      arena->fighters[seat].ship.shield_ticks = 0;
      arena->fighters[seat].ticks_since_crash = SK_TICKS_PER_SECOND;
    }
  return arena;
}

static void
run (SkSpaceArena *arena, int n_ticks, SkButtons first, SkButtons second)
{
  const SkInput inputs[SK_MAX_SEATS] = { { .held = first }, { .held = second } };

  for (int i = 0; i < n_ticks; i++)
    sk_space_arena_step (arena, inputs);
}

static void
fire (SkSpaceArena *arena, SkGun gun)
{
  sk_fighter_arm (&arena->fighters[0], gun);
  sk_space_arena_fire (arena, 0);
}

static void
add_rock (SkSpaceArena *arena, SkRockSize size, double x, double y)
{
  sk_space_arena_add_rock (arena, size, (SkBody){ .position = locate (arena, x, y) });
}

static int
count_events (const SkSpaceArena *arena, SkArenaEventKind kind)
{
  int count = 0;

  for (int i = arena->events.first; i < arena->events.end; i++)
    count += sk_event_log_get (&arena->events, i)->kind == (int) kind;
  return count;
}

static void
assert_last_loss (const SkSpaceArena *arena, int victim, int killer, SkSpaceCause cause)
{
  const SkGameEvent *loss = NULL;

  for (int i = arena->events.first; i < arena->events.end; i++)
    if (sk_event_log_get (&arena->events, i)->kind == SK_ARENA_EVENT_DESTROYED)
      loss = sk_event_log_get (&arena->events, i);
  g_assert_nonnull (loss);
  g_assert_cmpint (sk_arena_event_get_victim (loss), ==, victim);
  g_assert_cmpint (loss->seat, ==, killer);
  g_assert_cmpint (sk_arena_event_get_cause (loss), ==, cause);
}

static void
test_lasers_destroy (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

  run (arena, 100, SK_BUTTON_FIRE, SK_BUTTON_DOWN);
  g_assert_cmpint (count_events (arena, SK_ARENA_EVENT_HURT), ==, SK_FIGHTER_HULL - 1);
  assert_last_loss (arena, 1, 0, SK_SPACE_CAUSE_LASER);
  g_assert_cmpint (sk_space_arena_get_accuracy (arena, 0), ==, 80);
}

static void
test_allies_are_safe (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

  arena->fighters[1].side = 0;
  for (int gun = 0; gun < SK_N_GUNS; gun++)
    fire (arena, gun);
  run (arena, 120, SK_BUTTON_FIRE, 0);
  g_assert_cmpint (arena->fighters[1].hull, ==, SK_FIGHTER_HULL);
}

static void
test_return (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);
  const SkFighter *fighter = &arena->fighters[1];

  sk_space_arena_hurt (arena, 1, 0, SK_SPACE_CAUSE_LANCE, SK_FIGHTER_HULL);
  run (arena, SK_FIGHTER_RETURN_TICKS - 1, 0, 0);
  g_assert_false (sk_fighter_is_flying (fighter));
  run (arena, 1, 0, 0);
  g_assert_cmpint (fighter->hull, ==, SK_FIGHTER_HULL);
  g_assert_cmpfloat (sk_vector_distance (fighter->ship.body.position, locate (arena, -150, 0)), >,
                     500);

  run (arena, 60, 0, 0);
  g_assert_false (sk_space_arena_hurt (arena, 1, 0, SK_SPACE_CAUSE_LASER, 1));
  run (arena, 47, 0, SK_BUTTON_FIRE);
  g_assert_true (sk_space_arena_hurt (arena, 1, 0, SK_SPACE_CAUSE_LASER, 1));
}

static void
test_shield_reflects (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

  fire (arena, SK_GUN_LANCE);
  run (arena, 40, 0, SK_BUTTON_SPECIAL | SK_BUTTON_FIRE);
  assert_last_loss (arena, 0, 1, SK_SPACE_CAUSE_REFLECTION);
  g_assert_cmpint (arena->fighters[1].hull, ==, SK_FIGHTER_HULL);
  g_assert_cmpint (arena->n_fired[1], ==, 0);
}

static void
test_shield_runs_out (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);
  int n_up = 0;

  for (int i = 0; i < 600; i++)
    {
      run (arena, 1, SK_BUTTON_SPECIAL, 0);
      n_up += arena->fighters[0].is_shielding;
      if (i == 70 || i == 80)
        g_assert_cmpint (arena->fighters[0].is_shielding, ==, i == 70);
    }
  g_assert_cmpint (n_up, <, 200);
  run (arena, SK_FIGHTER_ENERGY, 0, 0);
  g_assert_cmpint (arena->fighters[0].energy, ==, SK_FIGHTER_ENERGY);
}

static void
test_ramming (void)
{
  for (gboolean has_shield = FALSE; has_shield <= TRUE; has_shield++)
    {
      g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

      run (arena, 70, SK_BUTTON_UP | (has_shield ? SK_BUTTON_SPECIAL : 0), 0);
      g_assert_cmpint (arena->fighters[0].hull, ==, SK_FIGHTER_HULL);
      g_assert_cmpint (arena->fighters[1].hull, ==, SK_FIGHTER_HULL - (has_shield ? 2 : 0));
      g_assert_cmpfloat (arena->fighters[1].ship.body.velocity.x, >, 200);
    }
}

static void
test_early_tap_is_kept (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);
  const SkInput tap[SK_MAX_SEATS] = { { SK_BUTTON_FIRE, SK_BUTTON_FIRE } };

  sk_space_arena_step (arena, tap);
  sk_space_arena_step (arena, tap);
  g_assert_cmpint (arena->n_fired[0], ==, 1);
  run (arena, 60, 0, 0);
  g_assert_cmpint (arena->n_fired[0], ==, 2);
}

static void
test_rocks_give_cover (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

  add_rock (arena, SK_ROCK_LARGE, 0, 0);
  run (arena, 40, SK_BUTTON_FIRE, 0);
  g_assert_cmpint (arena->n_rocks, ==, 1);
  g_assert_cmpfloat (arena->rocks[0].rock.body.velocity.x, >, 0);
  run (arena, 12, SK_BUTTON_FIRE, 0);
  g_assert_cmpint (arena->n_rocks, ==, SK_ROCK_PIECES);
  g_assert_cmpint (arena->fighters[1].hull, ==, SK_FIGHTER_HULL);
}

static void
test_only_a_hard_crash_hurts (void)
{
  for (int speed = 90; speed < 400; speed += 260)
    {
      g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

      add_rock (arena, SK_ROCK_LARGE, -50, 0);
      arena->fighters[0].ship.body.velocity.x = speed;
      run (arena, 40, 0, 0);
      g_assert_cmpfloat (arena->fighters[0].ship.body.velocity.x, <, 0);
      g_assert_cmpint (arena->fighters[0].hull, ==, SK_FIGHTER_HULL - (speed > 100));
    }
}

static void
test_no_rock_stays_outside (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

  add_rock (arena, SK_ROCK_SMALL, 0, arena->layout.half.y + 100);
  add_rock (arena, SK_ROCK_LARGE, arena->layout.half.x + 100, 0);
  run (arena, 4 * SK_TICKS_PER_SECOND, 0, 0);
  for (int i = 0; i < 2; i++)
    g_assert_cmpfloat (
        sk_space_layout_get_depth (&arena->layout, arena->rocks[i].rock.body.position), >, 0);
}

static void
test_lance_goes_through (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

  add_rock (arena, SK_ROCK_LARGE, 0, 0);
  arena->fighters[2].side = 2;
  arena->fighters[2].ship.body.position = locate (arena, 600, 0);
  fire (arena, SK_GUN_LANCE);
  run (arena, 40, 0, 0);
  g_assert_cmpint (count_events (arena, SK_ARENA_EVENT_DESTROYED), ==, 2);
  assert_last_loss (arena, 2, 0, SK_SPACE_CAUSE_LANCE);
}

static void
test_seeker_turns (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

  arena->fighters[0].ship.angle = 1.2;
  fire (arena, SK_GUN_SEEKERS);
  run (arena, 120, 0, 0);
  g_assert_cmpint (arena->fighters[1].hull, ==, SK_FIGHTER_HULL - 2);
}

static void
test_mine_waits (void)
{
  for (gboolean shoots = FALSE; shoots <= TRUE; shoots++)
    {
      g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);

      arena->fighters[1].ship.body.position = locate (arena, 400, 0);
      fire (arena, SK_GUN_MINES);
      run (arena, 300, 0, 0);
      g_assert_cmpint (arena->n_shots, ==, 1);
      run (arena, 75, 0, shoots ? SK_BUTTON_FIRE : SK_BUTTON_UP);
      g_assert_cmpint (count_events (arena, SK_ARENA_EVENT_BLAST), ==, 1);
      g_assert_cmpint (sk_fighter_is_flying (&arena->fighters[1]), ==, shoots);
    }
}

static void
test_pickups (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_BELT);
  SkFighter *fighter = &arena->fighters[0];

  fighter->hull = 1;
  fighter->ship.angle = G_PI;
  sk_space_arena_add_pickup (arena, SK_SUPPLY_REPAIR, fighter->ship.body.position);
  sk_space_arena_add_pickup (arena, (SkSupply) SK_GUN_TRIPLE, fighter->ship.body.position);
  sk_space_arena_add_pickup (arena, SK_SUPPLY_NOVA, locate (arena, 0, 300));
  run (arena, 1, SK_BUTTON_FIRE, 0);
  g_assert_cmpint (fighter->hull, ==, SK_FIGHTER_HULL);
  g_assert_cmpint (arena->n_shots, ==, 3);
  g_assert_cmpint (arena->n_pickups, ==, 1);

  run (arena, SK_ARENA_PICKUP_TICKS, SK_BUTTON_FIRE, 0);
  g_assert_cmpint (fighter->gun, ==, SK_GUN_LASER);
  g_assert_cmpint (arena->n_pickups, ==, 0);
}

static void
test_sun (void)
{
  for (gboolean is_pushed = FALSE; is_pushed <= TRUE; is_pushed++)
    {
      g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_SUN);

      if (is_pushed)
        sk_space_arena_push (arena, 1, 2, sk_vector (-20, 0));
      arena->fighters[0].ship.angle = G_PI;
      run (arena, 60, SK_BUTTON_UP, SK_BUTTON_SPECIAL);
      assert_last_loss (arena, 1, is_pushed ? 2 : SK_NO_SEAT, SK_SPACE_CAUSE_WELL);
      g_assert_cmpfloat (arena->fighters[0].ship.body.velocity.x, <, -100);
    }
}

static void
test_bumper_returns_shots (void)
{
  g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_PINBALL);

  fire (arena, SK_GUN_LASER);
  run (arena, 25, 0, 0);
  g_assert_cmpfloat (arena->shots[0].body.velocity.x, <, -700);
  g_assert_cmpint (arena->fighters[0].hull, ==, SK_FIGHTER_HULL);
}

static void
test_comet_warns (void)
{
  for (int seed = 0; seed < 50; seed++)
    {
      g_autofree SkSpaceArena *arena = create_arena (SK_LAYOUT_COMETS);

      arena->random = sk_random_new (seed);
      sk_space_arena_send_comet (arena);
      while (sk_space_layout_get_depth (&arena->layout, arena->comets[0].position) < 0
             && arena->tick < 600)
        run (arena, 1, 0, 0);
      g_assert_cmpfloat_with_epsilon (arena->tick * SK_SPACE_TICK, SK_COMET_WARNING_SECONDS, 0.2);

      arena->fighters[1].ship.body.position = arena->comets[0].position;
      run (arena, 1, 0, 0);
      assert_last_loss (arena, 1, SK_NO_SEAT, SK_SPACE_CAUSE_COMET);
      run (arena, 300, 0, 0);
      g_assert_cmpint (arena->n_comets, ==, 0);
    }
}

void
add_arena_tests (void)
{
  g_test_add_func ("/arena/lasers-destroy", test_lasers_destroy);
  g_test_add_func ("/arena/allies-are-safe", test_allies_are_safe);
  g_test_add_func ("/arena/return", test_return);
  g_test_add_func ("/arena/shield-reflects", test_shield_reflects);
  g_test_add_func ("/arena/shield-runs-out", test_shield_runs_out);
  g_test_add_func ("/arena/ramming", test_ramming);
  g_test_add_func ("/arena/early-tap-is-kept", test_early_tap_is_kept);
  g_test_add_func ("/arena/rocks-give-cover", test_rocks_give_cover);
  g_test_add_func ("/arena/only-a-hard-crash-hurts", test_only_a_hard_crash_hurts);
  g_test_add_func ("/arena/no-rock-stays-outside", test_no_rock_stays_outside);
  g_test_add_func ("/arena/lance-goes-through", test_lance_goes_through);
  g_test_add_func ("/arena/seeker-turns", test_seeker_turns);
  g_test_add_func ("/arena/mine-waits", test_mine_waits);
  g_test_add_func ("/arena/pickups", test_pickups);
  g_test_add_func ("/arena/sun", test_sun);
  g_test_add_func ("/arena/bumper-returns-shots", test_bumper_returns_shots);
  g_test_add_func ("/arena/comet-warns", test_comet_warns);
}
