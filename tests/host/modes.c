/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every mode of the real games, at a full table of one host. They play side by side, so that all
 * their countdowns pass at once. */

#include "core/ranking.h"
#include "games/games.h"
#include "host/party.h"
#include "protocol/events.h"

#define MOST_PEOPLE 3
#define TICKS_TO_PLAY (SK_TICKS_PER_SECOND / 2)

/* A guest who lets the game's computer choose their moves. */
typedef struct
{
  SkGuest *guest;
  SkMatchEvent match;
  SkComputer *computer;
  JsonObject *view;
  /* Where all move at once: the round that has been answered. Placing is round 0. */
  int answered;
  gboolean has_paused;
  SkSeatEvent seats[SK_MAX_SEATS];
  SkTableEvent table;
} Person;

typedef struct
{
  SkSetup setup;
  Person people[MOST_PEOPLE];
  int n_people;
  Person latecomer;
  Person spectator;
} Table;

static void
post (Person *self, JsonObject *message)
{
  sk_connection_send (self->guest->connection, message);
  json_object_unref (message);
}

static gboolean
has_move (Person *self)
{
  const SkSetup *setup = &self->match.setup;
  SkViewSummary summary = sk_event_read_view (self->view, setup->n_seats);
  int round = summary.phase == SK_PHASE_PLACING ? 0 : sk_json_get_int (self->view, "round", 0);

  if (self->match.seat == SK_NO_SEAT || summary.phase == SK_PHASE_OVER
      || (summary.phase == SK_PHASE_PLAYING && sk_game_is_real_time (setup->game)))
    return FALSE;
  if (summary.turn != SK_NO_SEAT)
    return summary.turn == self->match.seat;
  if (round == self->answered)
    return FALSE;
  self->answered = round;
  return TRUE;
}

static void
take_view (Person *self, JsonObject *view)
{
  JsonObject *move;

  g_clear_pointer (&self->view, json_object_unref);
  self->view = json_object_ref (view);
  move = has_move (self) ? self->match.setup.game->think (self->computer, view) : NULL;
  if (move != NULL)
    post (self, move);
  /* Or on a slow machine the match could be over before the test gets to it. */
  if (!self->has_paused && sk_json_get_int (view, "tick", 0) > 0)
    {
      self->has_paused = TRUE;
      post (self, sk_request_pause (TRUE));
    }
}

static void
take_match (Person *self, JsonObject *message)
{
  self->match = sk_event_read_match (message, sk_games);
  g_assert_nonnull (self->match.setup.game);
  self->computer = g_malloc0 (MAX (self->match.setup.game->computer_size, sizeof (SkComputer)));
  *self->computer =
      (SkComputer){ self->match.seat, SK_LEVEL_EASY, sk_random_new (self->guest->id) };
  self->answered = -1;
}

static void
take_seat (Person *self, JsonObject *message)
{
  SkSeatEvent event = sk_event_read_seat (message, self->match.setup.n_seats);

  g_assert_cmpint (event.seat, !=, SK_NO_SEAT);
  self->seats[event.seat] = event;
  sk_event_apply_seat (&event, &self->match.setup);
}

static void
on_message (SkConnection *connection, JsonObject *message, Person *self)
{
  g_queue_clear_full (&self->guest->inbox, (GDestroyNotify) json_object_unref);
  /* A match may end by itself just as it is stopped. */
  if (sk_json_is_type (message, "error")
      && !sk_party_fits (message, "{'request':'table','code':'no-match'}"))
    g_error ("Refused: %s", sk_json_to_string (message));
  else if (sk_json_is_type (message, "match"))
    take_match (self, message);
  else if (sk_json_is_type (message, "view"))
    take_view (self, message);
  else if (sk_json_is_type (message, "seat"))
    take_seat (self, message);
  else if (sk_json_is_type (message, "table"))
    self->table = sk_event_read_table (message, sk_games);
}

static void
arrive (Person *self, SkParty *party)
{
  const SkHelloRequest hello = { .name = "Ada", .window = "sofa", .games = sk_games };

  self->guest = sk_party_connect (party, SK_TRANSPORT_PLAIN);
  post (self, sk_request_hello (&hello));
  sk_guest_expect (self->guest, "{'type':'welcome'}");
  g_signal_connect (self->guest->connection, "message", G_CALLBACK (on_message), self);
}

static void
depart (Person *self)
{
  if (self->guest != NULL)
    g_signal_handlers_disconnect_by_data (self->guest->connection, self);
  g_clear_pointer (&self->view, json_object_unref);
  g_free (self->computer);
}

static void
table_free (gpointer data)
{
  Table *self = data;

  for (int i = 0; i < self->n_people; i++)
    depart (&self->people[i]);
  depart (&self->latecomer);
  depart (&self->spectator);
  g_free (self);
}

static Table *
start_table (SkParty *party, const SkGame *game, const SkMode *mode)
{
  Table *self = g_new0 (Table, 1);
  Person *opener = &self->people[0];

  self->setup = sk_setup_new_for_mode (game, mode);
  self->n_people = MIN (mode->max_seats, MOST_PEOPLE);
  for (Person *person = opener; person < opener + self->n_people; person++)
    {
      arrive (person, party);
      post (person, person == opener
                        ? sk_request_table_open (&(SkQueueRequest){ .setup = self->setup }, FALSE)
                        : sk_request_table (opener->table.id));
      sk_wait_until (person->table.id != 0);
    }
  for (int seat = self->n_people; seat < mode->max_seats; seat++)
    post (opener, sk_request_table_add_computer (SK_LEVEL_EASY + seat % 3));
  post (opener, sk_request_start ());
  return self;
}

static int
get_tick (const Person *person)
{
  return sk_json_get_int (person->view, "tick", 0);
}

static void
admit_latecomer (Table *self, SkParty *party)
{
  Person *latecomer = &self->latecomer;

  latecomer->has_paused = TRUE;
  arrive (latecomer, party);
  post (latecomer, sk_request_join (self->people[0].match.id));
  sk_wait_until (latecomer->view != NULL);
  g_assert_cmpint (latecomer->match.seat, >=, self->n_people);
  sk_wait_until (self->spectator.seats[latecomer->match.seat].state == SK_SEAT_JOINED);
  post (latecomer, sk_request_buttons (SK_BUTTON_UP | SK_BUTTON_FIRE, 0));
}

static void
come_and_go (Table *self, SkParty *party)
{
  Person *opener = &self->people[0];

  sk_wait_until (sk_json_get_boolean (opener->view, "paused", FALSE));
  post (opener, sk_request_buttons (SK_BUTTON_LEFT | SK_BUTTON_FIRE, 0));
  self->spectator.has_paused = TRUE;
  arrive (&self->spectator, party);
  post (&self->spectator, sk_request_watch (opener->match.id));
  sk_wait_until (self->spectator.view != NULL);
  if (self->setup.mode->admits_latecomers)
    admit_latecomer (self, party);
  post (opener, sk_request_pause (FALSE));
  if (self->n_people < MOST_PEOPLE)
    return;
  sk_guest_drop (self->people[MOST_PEOPLE - 1].guest);
  sk_wait_until (opener->seats[MOST_PEOPLE - 1].computer != SK_LEVEL_HUMAN);
}

/* A real-time match would take minutes, so it is stopped. */
static void
check_end (Table *self, int last_tick)
{
  Person *opener = &self->people[0];
  const SkMode *mode = self->setup.mode;
  gboolean is_real_time = sk_game_is_real_time (self->setup.game);

  g_test_message ("%s/%s", self->setup.game->id, mode->id);
  sk_wait_until (!is_real_time || get_tick (opener) >= last_tick
                 || opener->table.stage == SK_TABLE_FINISHED);
  if (is_real_time)
    post (opener, sk_request_table_stop ());
  sk_wait_until (opener->table.stage == SK_TABLE_FINISHED);

  g_assert_cmpint (sk_view_get_phase (opener->view), ==, SK_PHASE_OVER);
  g_assert_cmpint (opener->table.setup.n_seats, ==, mode->max_seats);
  g_assert_cmpint (opener->table.n_matches, ==, !sk_json_has (opener->view, "reason"));
  g_assert_cmpint (sk_setup_has_teams (&opener->match.setup), ==,
                   sk_setup_has_teams (&self->setup));
  g_assert_cmpint (sk_json_get_length (opener->view, "ranking"), ==,
                   mode->is_new ? mode->max_seats : 0);
  g_assert_cmpint (sk_ranking_read (&opener->match.setup, opener->view).winner, ==,
                   sk_json_get_int (opener->view, "winner", SK_NO_SEAT));
}

static void
test_every_mode (void)
{
  g_autoptr (SkParty) party = sk_party_new_with_games (
      sk_games, (SkHostOptions){ .no_rate_limit = TRUE, .limits.round_time = 1 });
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (table_free);
  g_autofree int *last_ticks = NULL;

  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    for (const SkMode *mode = (*game)->modes; mode < (*game)->modes + (*game)->n_modes; mode++)
      if (mode->max_seats > 1)
        g_ptr_array_add (tables, start_table (party, *game, mode));
  g_assert_cmpuint (tables->len, >=, 10);

  last_ticks = g_new0 (int, tables->len);
  for (guint i = 0; i < tables->len; i++)
    {
      Table *table = g_ptr_array_index (tables, i);

      if (sk_game_is_real_time (table->setup.game))
        come_and_go (table, party);
      last_ticks[i] = get_tick (&table->people[0]) + TICKS_TO_PLAY;
    }
  for (guint i = 0; i < tables->len; i++)
    check_end (g_ptr_array_index (tables, i), last_ticks[i]);
}

void
sk_add_mode_tests (void)
{
  g_test_add_func ("/modes/every-one", test_every_mode);
}
