/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/career.h"
#include "games/voyage/coach.h"
#include "games/voyage/flight.h"
#include "games/voyage/market.h"
#include "games/voyage/menu.h"
#include "games/voyage/pirates.h"
#include "games/voyage/view.h"
#include "store/saves.h"
#include "voyage/rig.h"

#include <glib/gstdio.h>

/* Far above the plane of anything: no world, belt or pull. */
static SkReferee *
start_in_open_space (void)
{
  SkReferee *referee = start_from (1, "");
  SkVoyage *voyage = get_voyage (referee);
  const SkWorld *sun = &voyage->system->worlds[SK_WORLD_SUN];

  put_ship (voyage, (SkBody){ .position = sk_world_get_point (sun, 0, 39000) }, G_PI);
  voyage->log.is_returning = FALSE;
  return referee;
}

static void
test_systems (void)
{
  g_autofree SkStarSystem *system = g_new (SkStarSystem, 1);

  for (guint64 seed = 0; seed < 60; seed++)
    {
      double span = 0;

      sk_star_system_init (system, seed);
      for (const SkWorld *world = system->worlds; world < system->worlds + SK_N_WORLDS; world++)
        {
          SkVector edge =
              sk_world_get_point (world, (double) seed, world->radius + SK_WORLD_ZONE - 1);

          g_assert_true (sk_star_system_find_world (system, edge) == world);
          g_assert_cmpfloat (sk_vector_distance (edge, system->worlds[SK_WORLD_SUN].center), <,
                             1.1 * SK_SYSTEM_RADIUS);
          for (const SkWorld *other = system->worlds; other < world; other++)
            {
              span = MAX (span, sk_vector_distance (world->center, other->center));
              g_assert_cmpstr (world->name, !=, other->name);
            }
        }
      g_assert_cmpfloat (span, >, 30 * 1200);
      for (int pad = 0; pad < 2 * SK_N_SOLID_WORLDS; pad++)
        g_assert_cmpfloat_with_epsilon (
            sk_star_system_get_height (system, system->ports[pad].position), 0, 0.01);
    }
}

static void
test_orbit_holds (void)
{
  g_autoptr (SkReferee) referee = start_from (1, "");
  SkVoyage *voyage = get_voyage (referee);
  const SkBody *body = &voyage->sector.ships->body;

  for (int id = 0; id < SK_N_SOLID_WORLDS; id += 4)
    {
      const SkWorld *world = &voyage->system->worlds[id];
      double radius = world->radius + 400;
      double turned = 0;

      put_ship (voyage, sk_world_get_orbit (world, 0, radius), 0);
      while (turned < 10 * SK_TURN)
        {
          sk_referee_tick (referee);
          turned += sk_angle_between (turned, sk_world_get_bearing (world, body->position));
          g_assert_cmpfloat_with_epsilon (
              sk_vector_distance (body->position, world->center) / radius, 1, 0.01);
          g_assert_cmpint (voyage->flight, ==, SK_FLIGHT_FLYING);
        }
    }
}

static void
test_gravity_pulls_rocks (void)
{
  g_autoptr (SkReferee) referee = start_from (1, "");
  SkVoyage *voyage = get_voyage (referee);
  const SkWorld *moon = &voyage->system->worlds[SK_WORLD_HOME_MOON];
  double bearing = voyage->system->ports[NEXT_PAD].bearing;

  sk_sector_add_rock (&voyage->sector, SK_ROCK_SMALL,
                      sk_world_get_point (moon, bearing, moon->radius + 800), sk_vector (0, 0));
  play (referee, SK_BUTTON_NONE, SECONDS (1));
  g_assert_cmpfloat (
      sk_star_system_get_height (voyage->system, voyage->sector.rocks->body.position), <, 797);
  play (referee, SK_BUTTON_NONE, SECONDS (3));
  g_assert_cmpint (voyage->sector.n_rocks, ==, 0);
}

static SkNews
drop_on_pad (double along, double speed, double tilt)
{
  g_autoptr (SkReferee) referee = start_from (1, "");
  SkVoyage *voyage = get_voyage (referee);
  const SkWorld *moon = &voyage->system->worlds[SK_WORLD_HOME_MOON];
  double bearing = voyage->system->ports[NEXT_PAD].bearing + along / moon->radius;
  SkVector above =
      sk_world_get_point (moon, bearing, sk_world_get_ground (moon, bearing) + SK_LEG_HEIGHT + 1);

  put_ship (voyage, (SkBody){ above, sk_vector_polar (bearing, -speed) }, bearing + tilt);
  voyage->log.fuel = 5;
  voyage->log.hull = 1;
  play (referee, SK_BUTTON_NONE, SECONDS (4));
  g_assert_cmpint (voyage->flight, ==, SK_FLIGHT_LANDED);
  g_assert_cmpint (voyage->log.port, ==, voyage->news == SK_NEWS_PAID ? NEXT_PAD : HOME_PAD);
  g_assert_cmpfloat (voyage->log.fuel, ==, 100);
  g_assert_cmpint (voyage->log.hull, ==, 5);
  g_assert_cmpint (voyage->checkpoint, ==, 1);
  return voyage->news;
}

static void
test_landing (void)
{
  g_assert_cmpint (drop_on_pad (100, SK_SAFE_SPEED - 3, SK_SAFE_TILT - 0.02), ==, SK_NEWS_PAID);
  g_assert_cmpint (drop_on_pad (0, SK_SAFE_SPEED + 1, 0), ==, SK_NEWS_TOO_FAST);
  g_assert_cmpint (drop_on_pad (0, 10, -SK_SAFE_TILT - 0.02), ==, SK_NEWS_TILTED);
  g_assert_cmpint (drop_on_pad (125, 10, 0), ==, SK_NEWS_OFF_PAD);
}

static void
test_cargo_fuel_and_tow (void)
{
  g_autoptr (SkReferee) referee = start_in_open_space ();
  SkVoyage *voyage = get_voyage (referee);
  const SkBody *body = &voyage->sector.ships->body;

  voyage->log.is_returning = TRUE;
  voyage->job.mass = 25;
  play (referee, SK_BUTTON_UP, SECONDS (1));
  g_assert_cmpfloat_with_epsilon (sk_vector_length (body->velocity), 215 / 1.25, 1);
  g_assert_cmpfloat_with_epsilon (voyage->log.fuel, 97.4, 0.1);

  voyage->log.fuel = 1;
  voyage->log.credits = 25;
  play (referee, SK_BUTTON_UP, SECONDS (2));
  g_assert_cmpint (voyage->flight, ==, SK_FLIGHT_TOWED);
  play (referee, SK_BUTTON_NONE, SECONDS (3));
  g_assert_cmpint (voyage->flight, ==, SK_FLIGHT_LANDED);
  g_assert_cmpint (voyage->log.credits, ==, 0);
  g_assert_cmpfloat (voyage->log.fuel, ==, 100);
}

static void
test_pirates_notice_and_flee (void)
{
  g_autoptr (SkReferee) referee = start_in_open_space ();
  SkVoyage *voyage = get_voyage (referee);
  SkVector ship = voyage->sector.ships->body.position;
  const SkBody *pirate = &voyage->sector.enemies->body;
  SkNews reason;

  sk_pirates_add (voyage, SK_ENEMY_SAUCER, sk_vector (ship.x, ship.y + 850), SK_PIRATE_PATROLLING);
  play (referee, SK_BUTTON_NONE, 5);
  g_assert_cmpint (voyage->pirates->state, ==, SK_PIRATE_PATROLLING);

  voyage->log.is_returning = TRUE;
  play (referee, SK_BUTTON_NONE, SECONDS (5));
  g_assert_cmpfloat (sk_vector_distance (ship, pirate->position), <, 400);
  g_assert_false (sk_flight_can_cruise (voyage, &reason));
  g_assert_cmpint (reason, ==, SK_NEWS_JAMMED);

  sk_pirates_hurt (voyage, 0, 4);
  play (referee, SK_BUTTON_NONE, SECONDS (5));
  g_assert_cmpfloat (sk_vector_distance (ship, pirate->position), >, 900);
}

static void
test_pirates_keep_clear_of_worlds (void)
{
  for (SkEnemyKind kind = 0; kind < SK_N_ENEMY_KINDS; kind++)
    {
      g_autoptr (SkReferee) referee = start_from (1, "");
      SkVoyage *voyage = get_voyage (referee);
      const SkWorld *lava = &voyage->system->worlds[SK_WORLD_LAVA];
      SkBody bait = { .position = sk_world_get_point (lava, 0, lava->radius + 170) };

      g_assert_true (sk_pirates_add (
          voyage, kind, sk_world_get_point (lava, 0.2, lava->radius + 800), SK_PIRATE_HUNTING));
      for (int tick = 0; tick < SECONDS (30); tick++)
        {
          put_ship (voyage, bait, 0);
          voyage->sector.ships->shield_ticks = 2;
          sk_referee_tick (referee);
          g_assert_cmpfloat (
              sk_star_system_get_height (voyage->system, voyage->sector.enemies->body.position), >,
              100);
        }
    }
}

static void
test_port_and_map (void)
{
  g_autoptr (SkReferee) referee = start_from (1, "");
  SkVoyage *voyage = get_voyage (referee);
  int ticks;

  sk_career_arrive (voyage, NEXT_PAD);
  tap (referee, SK_BUTTON_FIRE);
  g_assert_cmpint (voyage->log.contract, ==, SK_CONTRACT_NONE);
  play (referee, SK_BUTTON_NONE, SECONDS (1));
  tap (referee, SK_BUTTON_FIRE);
  g_assert_true (sk_voyage_is_laden (voyage));

  sk_menu_choose (voyage, SK_OFFER_UPGRADE + SK_UPGRADE_LASER);
  g_assert_cmpint (voyage->news, ==, SK_NEWS_REFUSED);
  tap (referee, SK_BUTTON_UP);
  tap (referee, SK_BUTTON_FIRE);
  g_assert_cmpint (voyage->log.credits, ==, 50);
  g_assert_cmpfloat (voyage->log.fuel, ==, 145);

  sk_menu_choose (voyage, SK_OFFER_LAUNCH);
  play (referee, SK_BUTTON_SPECIAL, SECONDS (0.5));
  ticks = voyage->log.ticks;
  tap (referee, SK_BUTTON_LEFT);
  g_assert_cmpint (sk_voyage_get_goal (voyage).port, ==, SK_DOCK (SK_WORLD_FAR_STATION));
  g_assert_cmpint (voyage->log.ticks, ==, ticks);
  tap (referee, SK_BUTTON_FIRE);
  g_assert_cmpint (voyage->screen, ==, SK_SCREEN_SPACE);
}

static void
test_late_delivery (void)
{
  g_autoptr (SkReferee) referee = start_from (1, "");
  SkVoyage *voyage = get_voyage (referee);

  voyage->log = (SkLogbook){ .seed = 1, .chapter = 5, .contract = SK_CONTRACT_CHAPTER };
  voyage->job = sk_voyage_look_up_job (voyage);
  sk_career_arrive (voyage, voyage->job.source);
  sk_menu_choose (voyage, SK_OFFER_LAUNCH);
  play (referee, SK_BUTTON_NONE, SECONDS (voyage->job.seconds));
  sk_career_arrive (voyage, voyage->job.destination);
  g_assert_cmpint (voyage->log.credits, ==, 125);
  g_assert_cmpint (voyage->log.chapter, ==, 6);
}

/* Someone who does just what the coach says, and needs @delay ticks to react. */
static void
follow_coach (guint64 seed, int delay)
{
  static const SkButtons answers[SK_N_ADVICES] = {
    [SK_ADVICE_LIFT_OFF] = SK_BUTTON_UP,
    [SK_ADVICE_PULL_UP] = SK_BUTTON_UP,
    [SK_ADVICE_LEAN_LEFT] = SK_BUTTON_LEFT | SK_BUTTON_UP,
    [SK_ADVICE_LEAN_RIGHT] = SK_BUTTON_RIGHT | SK_BUTTON_UP,
    [SK_ADVICE_SETTLE] = SK_BUTTON_DOWN,
  };
  g_autoptr (SkReferee) referee = start_from (seed, "");
  const SkVoyage *voyage = get_voyage (referee);
  SkAdvice read[SK_TICKS_PER_SECOND] = { 0 };

  for (int tick = 0; tick < SECONDS (60) && voyage->log.chapter == 0; tick++)
    {
      SkAdvice advice = read[tick % delay];

      read[tick % delay] = sk_coach_advise (voyage);
      play (referee, answers[advice], 1);
    }
  g_test_message ("seed %d, delay %d: %d s, %d lost", (int) seed, delay,
                  voyage->log.ticks / SK_TICKS_PER_SECOND, voyage->log.n_ships_lost);
  g_assert_cmpint (voyage->log.chapter, ==, 1);
  g_assert_cmpint (voyage->log.n_ships_lost, ==, 0);
}

static void
test_newcomer_lands (void)
{
  for (guint64 seed = 1; seed <= 5; seed++)
    for (int delay = SECONDS (0.2); delay <= SECONDS (1); delay += SECONDS (0.2))
      follow_coach (seed, delay);
}

static void
test_whole_chain (void)
{
  for (guint64 seed = 1; seed <= 2; seed++)
    {
      g_autoptr (SkReferee) referee = start_from (seed, "");
      g_autofree Pilot *pilot = g_new0 (Pilot, 1);

      pilot_fly_to_chapter (pilot, referee, G_MAXINT);
      g_assert_cmpint (sk_referee_get_state (referee)->phase, ==, SK_PHASE_OVER);
      g_assert_cmpint (sk_referee_get_state (referee)->winner, ==, 0);
      g_assert_cmpint (pilot->seen.log.n_jobs_done, ==, SK_N_CHAPTERS);
      g_assert_cmpint (pilot->n_caves, >=, 3);
      g_assert_cmpint (pilot->first_fight_ticks, <, SECONDS (60));
      g_assert_cmpint (pilot->longest_cruise_ticks, <, SECONDS (60));
    }
}

/* Saves */

static void
test_resumes_in_flight (void)
{
  g_autoptr (SkReferee) referee = start_from (G_MAXUINT64 - 5, "");
  g_autoptr (SkReferee) resumed = NULL;
  g_autofree char *save = NULL;
  g_autofree char *again = NULL;

  play (referee, SK_BUTTON_UP | SK_BUTTON_RIGHT, SECONDS (1));
  save = dup_save (referee);
  resumed = start_from (2, save);
  again = dup_save (resumed);
  g_assert_cmpstr (again, ==, save);

  play (referee, SK_BUTTON_NONE, SECONDS (1));
  play (resumed, SK_BUTTON_NONE, SECONDS (1));
  g_assert_cmpfloat (sk_vector_distance (get_voyage (referee)->sector.ships->body.position,
                                         get_voyage (resumed)->sector.ships->body.position),
                     <, 0.1);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* Stores @save, or loads if that is NULL. */
static GAsyncResult *
run_errand (const char *save)
{
  SkSetup setup = voyage_setup_new (0);
  GAsyncResult *result = NULL;

  if (save != NULL)
    sk_saves_store_async (&setup, save, keep_result, &result);
  else
    sk_saves_load_async (&setup, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return result;
}

static char *
load (GError **error)
{
  g_autoptr (GAsyncResult) result = run_errand (NULL);

  return sk_saves_load_finish (result, error);
}

static char *
plant (const char *text)
{
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), "skirmish", NULL);
  char *path = g_build_filename (directory, "asteroids-voyage.save", NULL);

  g_mkdir_with_parents (directory, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
remove_saves (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "skirmish", NULL);
  g_autoptr (GDir) directory = g_dir_open (path, 0, NULL);
  const char *name;

  while (directory != NULL && (name = g_dir_read_name (directory)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_remove (file);
    }
  g_assert_cmpint (g_remove (path), ==, 0);
}

static char *
read_fixture (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "voyage", name, NULL),
                                      &text, NULL, NULL));
  return text;
}

/* The names and places pin the way that a system is made, on which every save depends. */
static void
test_version_1 (void)
{
  g_autofree char *text = read_fixture ("version-1.save");
  g_autofree char *path = plant (text);
  g_autofree char *save = load (NULL);
  g_autoptr (SkReferee) referee = start_from (0, save);
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  const SkVoyage *voyage = get_voyage (referee);

  g_assert_cmpint (voyage->log.chapter, ==, 5);
  g_assert_cmpint (voyage->log.credits, ==, 480);
  g_assert_cmpstr (voyage->system->worlds[SK_WORLD_DESERT].name, ==, "Lumos");
  g_assert_cmpfloat_with_epsilon (
      voyage->system->ports[SK_PAD (SK_WORLD_SULPHUR_MOON, 1)].position.x, 68898, 1);
  pilot_fly_to_chapter (pilot, referee, 6);
  g_assert_cmpint (voyage->log.chapter, ==, 6);
  remove_saves ();
}

static char *
describe_terms (const SkJob *job)
{
  return g_strdup_printf ("%d %d %d %d %d %d %d %.0f %.0f", job->kind, job->source,
                          job->destination, job->pay, job->mass, job->n_pirates, job->seconds,
                          job->site.x, job->site.y);
}

/* The new save must begin with all that the old one held, and go on with the same job. */
static void
check_migration (const char *old_save, const char *terms)
{
  g_autoptr (SkReferee) referee = start_from (0, old_save);
  g_autofree char *new_save = dup_save (referee);
  g_autoptr (SkReferee) resumed = start_from (0, new_save);
  const SkVoyage *voyage = get_voyage (resumed);
  g_autofree char *new_terms = describe_terms (&voyage->job);
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  int n_jobs_done = voyage->log.n_jobs_done;
  gsize old_size;
  gsize new_size;
  g_autofree guchar *old_bytes = g_base64_decode (old_save, &old_size);
  g_autofree guchar *new_bytes = g_base64_decode (new_save, &new_size);

  g_assert_cmpuint (new_size, >, old_size);
  g_assert_cmpmem (new_bytes + 1, old_size - 1, old_bytes + 1, old_size - 1);
  g_assert_cmpint (new_bytes[0], ==, old_bytes[0] + 1);
  g_assert_cmpstr (new_terms, ==, terms);

  pilot_fly_until (pilot, resumed, voyage_has_no_job);
  g_assert_cmpint (voyage->log.n_jobs_done, ==, n_jobs_done + 1);
  g_assert_false (voyage->log.has_old_quest);
}

static void
test_migration (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  int n_saves = 0;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "voyage", "version-1-jobs.txt", NULL), &text, NULL, NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '#')
      {
        g_auto (GStrv) parts = g_strsplit (*line, " ", 2);

        check_migration (parts[0], parts[1]);
        n_saves++;
      }
  g_assert_cmpint (n_saves, >, SK_N_CHAPTERS);
}

/* The numbers pin the way that caves, jobs and prices are made, on which every save depends. */
static void
test_version_2 (void)
{
  g_autofree char *text = read_fixture ("version-2.save");
  g_autofree char *path = plant (text);
  g_autofree char *save = load (NULL);
  g_autoptr (SkReferee) referee = start_from (0, save);
  g_autofree Pilot *pilot = g_new0 (Pilot, 1);
  const SkVoyage *voyage = get_voyage (referee);
  g_autofree char *terms = describe_terms (&voyage->job);
  g_autofree char *again = dup_save (referee);

  g_assert_cmpstr (again, ==, save);
  g_assert_cmpstr (terms, ==, "7 1 0 540 15 1 65 48221 65388");
  g_assert_true (sk_voyage_find_cave (voyage) == &voyage->system->caves[SK_CAVE_DESERT]);
  g_assert_cmpint (sk_voyage_count_guns (voyage), ==, 3);
  g_assert_cmpint (voyage->log.crates[SK_GOOD_ORE], ==, 2);
  g_assert_cmpint (sk_market_get_cost (voyage, SK_PAD (SK_WORLD_DESERT, 0), SK_GOOD_ORE), ==, 65);
  pilot_fly_until (pilot, referee, voyage_has_no_job);
  g_assert_cmpint (voyage->log.contract, ==, SK_CONTRACT_NONE);
  remove_saves ();
}

static void
test_cut_and_newer (void)
{
  g_autoptr (SkReferee) referee = start_from (1, "");
  g_autofree char *save = dup_save (referee);
  g_autofree SkVoyage *voyage = g_new0 (SkVoyage, 1);
  gsize size;
  g_autofree guchar *bytes = g_base64_decode (save, &size);
  g_autofree char *cut = g_base64_encode (bytes, size - 1);
  g_autofree char *newer = NULL;

  g_assert_false (sk_voyage_read_save (voyage, cut));
  bytes[0]++;
  newer = g_base64_encode (bytes, size);
  g_assert_false (sk_voyage_read_save (voyage, newer));
}

static void
check_kept (const char *find, const char *replacement, const char *explanation, int number)
{
  g_autofree char *fixture = read_fixture ("version-1.save");
  g_autoptr (GString) text = g_string_new (fixture);
  g_autoptr (SkReferee) referee = start_from (1, "");
  g_autofree char *save = dup_save (referee);
  g_autoptr (GAsyncResult) stored = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  g_autofree char *kept_path = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *loaded = NULL;

  g_assert_cmpuint (g_string_replace (text, find != NULL ? find : fixture, replacement, 1), ==, 1);
  path = plant (text->str);
  g_assert_null (load (&error));
  g_assert_nonnull (strstr (error->message, explanation));
  g_assert_nonnull (strstr (error->message, path));

  stored = run_errand (save);
  g_assert_true (sk_saves_store_finish (stored, NULL));
  loaded = load (NULL);
  g_assert_cmpstr (loaded, ==, save);
  kept_path = g_strdup_printf ("%s.kept-%d", path, number);
  g_assert_true (g_file_get_contents (kept_path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, text->str);
}

static void
test_bad_saves_are_kept (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load (&error));
  g_assert_no_error (error);
  check_kept ("Format=1", "Format=3", "newer", 1);
  check_kept ("State=AAEA", "State=AAIA", "damaged", 2);
  check_kept ("[", "\xff", "damaged", 3);
  check_kept (NULL, "", "damaged", 4);
  remove_saves ();
}

static void
test_failure_to_save (void)
{
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), "skirmish", NULL);
  g_autoptr (GAsyncResult) stored = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (directory, "in the way", -1, NULL));
  stored = run_errand ("AAAA");
  g_assert_false (sk_saves_store_finish (stored, &error));
  g_assert_nonnull (strstr (error->message, directory));
  sk_saves_flush ();
  remove_saves ();
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("skirmish-XXXXXX", NULL);
  int status;

  /* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/voyage/systems", test_systems);
  g_test_add_func ("/voyage/orbit-holds", test_orbit_holds);
  g_test_add_func ("/voyage/gravity-pulls-rocks", test_gravity_pulls_rocks);
  g_test_add_func ("/voyage/landing", test_landing);
  g_test_add_func ("/voyage/cargo-fuel-and-tow", test_cargo_fuel_and_tow);
  g_test_add_func ("/voyage/pirates/notice-and-flee", test_pirates_notice_and_flee);
  g_test_add_func ("/voyage/pirates/keep-clear-of-worlds", test_pirates_keep_clear_of_worlds);
  g_test_add_func ("/voyage/port-and-map", test_port_and_map);
  g_test_add_func ("/voyage/late-delivery", test_late_delivery);
  g_test_add_func ("/voyage/newcomer-lands", test_newcomer_lands);
  g_test_add_func ("/voyage/whole-chain", test_whole_chain);
  g_test_add_func ("/voyage/saves/resumes-in-flight", test_resumes_in_flight);
  g_test_add_func ("/voyage/saves/version-1", test_version_1);
  g_test_add_func ("/voyage/saves/migration", test_migration);
  g_test_add_func ("/voyage/saves/version-2", test_version_2);
  g_test_add_func ("/voyage/saves/cut-and-newer", test_cut_and_newer);
  g_test_add_func ("/voyage/saves/bad-ones-are-kept", test_bad_saves_are_kept);
  g_test_add_func ("/voyage/saves/failure", test_failure_to_save);
  status = g_test_run ();
  sk_saves_flush ();
  g_rmdir (home);
  return status;
}
