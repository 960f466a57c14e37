/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/packing.h"
#include "games/tank-wars/melee/view.h"
#include "yard.h"

#define MATCH_TICKS (30 * SK_TICKS_PER_SECOND)

static SkReferee *
start_hard_match (SkMeleeMode mode, guint64 seed)
{
  SkSetup setup = yard_set_up (mode, SK_MAX_SEATS, SK_LEVEL_HARD);

  setup.seed = seed;
  return yard_start_match (&setup);
}

static void
assert_same_tank (const SkTank *a, const SkTank *b)
{
  SkTank copy = *b;

  /* A view leaves these out. */
  copy.n_shots = a->n_shots;
  copy.n_hits = a->n_hits;
  g_assert_cmpmem (a, sizeof *a, &copy, sizeof copy);
}

static void
assert_read_whole (const SkMelee *melee, JsonObject *view, SkMelee *read)
{
  g_autoptr (JsonObject) again = json_object_new ();

  g_assert_true (sk_melee_read (read, view));
  sk_melee_write (read, again);
  g_assert_cmpstr (sk_json_get_string (again, "melee"), ==, sk_json_get_string (view, "melee"));
  g_assert_cmpmem (&read->arena, sizeof (SkArena), &melee->arena, sizeof (SkArena));
  g_assert_cmpmem (read->shells, read->n_shells * sizeof (SkMeleeShell), melee->shells,
                   melee->n_shells * sizeof (SkMeleeShell));
  g_assert_cmpint (read->events.end, ==, melee->events.end);
  for (int seat = 0; seat < melee->n_seats; seat++)
    assert_same_tank (&melee->fighters[seat].tank, &read->fighters[seat].tank);
}

static void
assert_tanks_have_room (const SkMelee *melee)
{
  for (const SkFighter *a = melee->fighters; a < melee->fighters + melee->n_seats; a++)
    if (a->tank.health > 0)
      {
        g_assert_true (sk_arena_fits (&melee->arena, a->tank.position, sk_fighter_get_radius (a)));
        for (const SkFighter *b = melee->fighters; b < a; b++)
          if (b->tank.health > 0)
            g_assert_cmpfloat (sk_vector_distance (a->tank.position, b->tank.position), >=,
                               sk_fighter_get_radius (a) + sk_fighter_get_radius (b));
      }
}

static void
test_whole_small_and_repeatable (gconstpointer data)
{
  g_autoptr (SkReferee) referee = start_hard_match (GPOINTER_TO_INT (data), 1);
  g_autoptr (SkReferee) twin = start_hard_match (GPOINTER_TO_INT (data), 1);
  g_autoptr (SkMelee) read = g_new0 (SkMelee, 1);
  gsize bytes = 0;

  for (int tick = 1; tick <= MATCH_TICKS; tick++)
    {
      sk_referee_tick (referee);
      sk_referee_tick (twin);
      assert_tanks_have_room (yard_get_melee (referee));
      if (tick % 10 == 0)
        {
          g_autoptr (JsonObject) view = sk_referee_view (referee, 0);
          g_autoptr (JsonObject) twin_view = sk_referee_view (twin, SK_NO_SEAT);
          g_autofree char *text = sk_json_to_string (view);

          g_assert_true (json_object_equal (view, twin_view));
          assert_read_whole (yard_get_melee (referee), view, read);
          bytes += strlen (text) + 1;
        }
    }
  /* A host sends five times as many views as were counted. */
  g_assert_cmpuint (5 * bytes / (MATCH_TICKS / SK_TICKS_PER_SECOND), <, 30000);
  g_assert_cmpint (read->events.end, >, 200);
}

static void
test_prediction_is_exact (void)
{
  SkSetup setup = yard_set_up (SK_MELEE_TEAM_BATTLE, 2, SK_LEVEL_HUMAN);
  g_autoptr (SkMelee) melee = g_new (SkMelee, 1);
  g_autoptr (SkMelee) predicted = g_new0 (SkMelee, 1);
  SkRandom random = sk_random_new (3);

  sk_melee_init (melee, &setup, SK_MELEE_TEAM_BATTLE, SK_LAYOUT_PINBALL, 120);
  melee->fighters[0].spread = 5;
  melee->fighters[0].boost = 400;
  melee->fighters[0].mines = 3;
  for (int round = 0; round < 200; round++)
    {
      g_autoptr (JsonObject) view = json_object_new ();
      SkInput inputs[SK_MAX_SEATS] = { { .held = sk_random_below (&random, SK_BUTTON_ALL + 1) } };

      /* Pickups and kills are for the host alone to decide. */
      memset (melee->pickups, 0, sizeof melee->pickups);
      melee->fighters[1].tank.shield = 100;
      sk_melee_write (melee, view);
      g_assert_true (sk_melee_read (predicted, view));
      for (int i = 0; i < 12; i++)
        {
          inputs[0].pressed = i == 0 ? inputs[0].held : SK_BUTTON_NONE;
          sk_melee_step (melee, inputs);
          sk_melee_predict (predicted, 0, inputs[0]);
        }
      assert_same_tank (&melee->fighters[0].tank, &predicted->fighters[0].tank);
      g_assert_cmpmem (predicted->shells, predicted->n_shells * sizeof (SkMeleeShell),
                       melee->shells, melee->n_shells * sizeof (SkMeleeShell));
    }
  g_assert_cmpint (melee->fighters[0].tank.n_shots, >, 30);
}

static void
test_prediction_hurts_nobody (void)
{
  g_autoptr (SkMelee) melee = yard_new (SK_MELEE_LAST_TANK, 2);

  for (int i = 0; i < 100; i++)
    sk_melee_predict (melee, 0, (SkInput){ .held = SK_BUTTON_FIRE });
  g_assert_cmpint (yard_count (melee, SK_MELEE_HIT_TANK), >, 0);
  g_assert_true (sk_melee_is_alive (melee, 1));
}

static gboolean
read_bytes (SkMelee *melee, const guchar *bytes, gsize length)
{
  g_autoptr (JsonObject) view = json_object_new ();
  g_autofree char *text = g_base64_encode (bytes, length);

  json_object_set_string_member (view, "melee", text);
  json_object_set_int_member (view, "tick", G_MAXINT);
  return sk_melee_read (melee, view);
}

static void
assert_seat (const SkMelee *melee, int seat, int lowest)
{
  g_assert_cmpint (seat, >=, lowest);
  g_assert_cmpint (seat, <, melee->n_seats);
}

/* All that a window uses as an index. */
static void
assert_safe_to_use (SkMelee *melee)
{
  g_assert_cmpint (melee->n_seats, <=, SK_MAX_SEATS);
  for (int i = 0; i < melee->n_shells; i++)
    assert_seat (melee, melee->shells[i].seat, 0);
  for (int i = 0; i < melee->n_mines; i++)
    assert_seat (melee, melee->mines[i].seat, 0);
  for (int team = 0; team < SK_MELEE_TEAMS; team++)
    assert_seat (melee, melee->flags[team].carrier, SK_NO_SEAT);
  for (int i = melee->events.first; i < melee->events.end; i++)
    {
      const SkGameEvent *event = sk_event_log_get (&melee->events, i);

      assert_seat (melee, event->seat, event->kind <= SK_MELEE_ENTERED ? 0 : SK_NO_SEAT);
      if (event->kind == SK_MELEE_KILL)
        assert_seat (melee, sk_melee_event_get_attacker (event), SK_NO_SEAT);
    }
  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      g_assert_cmpuint (melee->fighters[seat].tank.kind, <, SK_N_TANK_KINDS);
      if (sk_melee_has_teams (melee))
        g_assert_cmpuint (melee->fighters[seat].team, <, SK_MELEE_TEAMS);
      sk_melee_predict (melee, seat, (SkInput){ SK_BUTTON_ALL & ~SK_BUTTON_UP, SK_BUTTON_ALL });
    }
}

static void
test_hostile_views (gconstpointer data)
{
  g_autoptr (SkReferee) referee = start_hard_match (GPOINTER_TO_INT (data), 2);
  g_autoptr (SkMelee) melee = g_new0 (SkMelee, 1);
  g_autoptr (JsonObject) view = json_object_new ();
  g_auto (SkUnpacker) whole = { 0 };
  SkRandom random = sk_random_new (1);
  int n_refused = 0;

  g_assert_false (sk_melee_read (melee, view));
  while (yard_get_melee (referee)->fighters[0].deaths == 0)
    sk_referee_tick (referee);
  sk_melee_write (yard_get_melee (referee), view);
  whole = sk_unpacker_new (view, "melee");
  for (gsize length = 0; length <= whole.length; length++)
    g_assert_cmpint (read_bytes (melee, whole.data, length), ==, length == whole.length);

  for (gsize i = 0; i < 8 * whole.length; i++)
    {
      guchar *byte = &whole.data[i % whole.length];
      guchar before = *byte;

      *byte = i < whole.length ? G_MAXUINT8 : sk_random_below (&random, 256);
      if (read_bytes (melee, whole.data, whole.length))
        assert_safe_to_use (melee);
      else
        n_refused++;
      *byte = before;
    }
  g_assert_cmpint (n_refused, >, whole.length);
  g_assert_cmpint (n_refused, <, 7 * whole.length);

  whole.data[0]++;
  g_assert_false (read_bytes (melee, whole.data, whole.length));
}

void
add_view_tests (void)
{
  for (int mode = 0; mode < SK_N_MELEE_MODES; mode++)
    {
      const char *id = sk_tank_melee_game.modes[mode].id;
      g_autofree char *whole = g_strconcat ("/melee/view/whole-small-and-repeatable/", id, NULL);
      g_autofree char *hostile = g_strconcat ("/melee/view/hostile/", id, NULL);

      g_test_add_data_func (whole, GINT_TO_POINTER (mode), test_whole_small_and_repeatable);
      g_test_add_data_func (hostile, GINT_TO_POINTER (mode), test_hostile_views);
    }
  g_test_add_func ("/melee/prediction/is-exact", test_prediction_is_exact);
  g_test_add_func ("/melee/prediction/hurts-nobody", test_prediction_hurts_nobody);
}
