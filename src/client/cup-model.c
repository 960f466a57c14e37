/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/cup-model.h"

#include "core/object.h"
#include "games/games.h"
#include "protocol/events.h"

struct _SkCupModel
{
  GObject parent_instance;

  SkStore *store;
  SkPeople *people;
  SkMatchClient *match;
  SkClient *client;
  gboolean is_own_host;

  SkCup *cup;
  SkCupEvent news;
  int player;
  /* In monotonic time, or 0. */
  gint64 deadline;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_STAGE_CHANGED,
  SIGNAL_RECALLED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkCupModel, sk_cup_model, G_TYPE_OBJECT)

static void
store_place (SkCupModel *self)
{
  const SkCup *cup = self->cup;
  const SkEntrant *own = &cup->entrants[sk_cup_model_get_own (self)];
  gboolean has_won = own->place == 1;
  int order[SK_CUP_MOST_ENTRANTS] = { 0 };

  sk_cup_sort (cup, order);
  sk_store_add (self->store, &(SkResult){
                                 .game = SK_CUP_RESULT,
                                 .mode = sk_cup_formats[cup->format].id,
                                 .n_seats = has_won ? 1 : 2,
                                 .names = { own->name, cup->entrants[order[0]].name },
                                 .levels = { own->level, cup->entrants[order[0]].level },
                                 .winner = has_won ? 0 : 1,
                                 .outcome = has_won ? SK_OUTCOME_WON : SK_OUTCOME_LOST,
                                 .score = own->place,
                                 .tiebreak = cup->n_entrants,
                             });
}

/* The entrant of @cup who is the @person here, or SK_NOBODY. */
static int
find_entrant (SkCupModel *self, const SkCup *cup, int person)
{
  return sk_cup_find_player (
      cup,
      person == 0 ? self->player : sk_client_get_id (sk_people_get (self->people, person)->client));
}

/* People who are back after a restart have not entered through this model. */
static void
hold_people (SkCupModel *self)
{
  for (int i = 1; sk_cup_is_running (self->cup) && i < sk_people_count (self->people); i++)
    if (find_entrant (self, self->cup, i) != SK_NOBODY)
      sk_people_set_in_cup (self->people, i, TRUE);
}

/* Those who are still looking at a match log off when that is left. */
static void
release_people (SkCupModel *self)
{
  gboolean has_any = FALSE;

  for (int i = 1; i < sk_people_count (self->people); i++)
    {
      has_any |= sk_people_get (self->people, i)->is_in_cup;
      sk_people_set_in_cup (self->people, i, FALSE);
    }
  if (has_any && sk_match_client_get_state (self->match) == SK_MATCH_NONE)
    sk_match_client_forget (self->match);
}

/* NULL stands for no cup. */
static void
on_cup (SkCupModel *self, JsonObject *message)
{
  g_autofree SkCup *before = g_memdup2 (self->cup, sizeof (SkCup));
  const SkCup *cup = self->cup;
  int seconds;

  self->news = sk_event_read_cup (message);
  sk_cup_read (self->cup, sk_games, message);
  if (self->news.player != 0)
    self->player = self->news.player;
  seconds = self->news.seconds;
  self->deadline = seconds >= 0 ? g_get_monotonic_time () + seconds * G_TIME_SPAN_SECOND : 0;

  if (cup->stage == SK_CUP_OVER && before->stage != SK_CUP_OVER && before->id == cup->id
      && sk_cup_model_get_own (self) != SK_NOBODY)
    store_place (self);
  if (before->stage == SK_CUP_OVER && sk_cup_is_running (cup))
    g_signal_emit (self, signals[SIGNAL_RECALLED], 0, before);
  if (sk_cup_is_running (cup))
    hold_people (self);
  else
    release_people (self);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (cup->stage != before->stage || cup->id != before->id)
    g_signal_emit (self, signals[SIGNAL_STAGE_CHANGED], 0, before->stage);
}

static void
on_past_cup (SkCupModel *self, JsonObject *message)
{
  g_autofree SkCup *cup = g_new (SkCup, 1);

  sk_cup_read (cup, sk_games, message);
  if (cup->stage == SK_CUP_OVER)
    g_signal_emit (self, signals[SIGNAL_RECALLED], 0, cup);
}

/* Someone whom the cup has refused has no reason to stay. */
static void
on_other_error (SkCupModel *self, JsonObject *message, SkClient *client)
{
  int person = sk_people_find_client (self->people, client);

  if (person > 0 && sk_people_get (self->people, person)->is_in_cup
      && find_entrant (self, self->cup, person) == SK_NOBODY)
    sk_people_remove (self->people, person);
}

/* The cup may name them before their own client knows its id. */
static void
on_other_welcome (SkCupModel *self)
{
  hold_people (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_person_added (SkCupModel *self, SkClient *client)
{
  if (client == sk_people_get_first (self->people))
    return;
  sk_signal_follow (client, "message::error", on_other_error, self);
  sk_signal_follow (client, "message::welcome", on_other_welcome, self);
}

static void
follow (SkCupModel *self)
{
  sk_cup_model_ask (self, "follow");
}

static void
drop_client (SkCupModel *self)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_clear_object (&self->client);
}

static void
sk_cup_model_finalize (GObject *object)
{
  SkCupModel *self = SK_CUP_MODEL (object);

  drop_client (self);
  g_object_unref (self->match);
  g_object_unref (self->people);
  g_object_unref (self->store);
  g_free (self->cup);
  G_OBJECT_CLASS (sk_cup_model_parent_class)->finalize (object);
}

static void
sk_cup_model_class_init (SkCupModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_cup_model_finalize;
  signals[SIGNAL_CHANGED] = sk_signal_new ("changed", SK_TYPE_CUP_MODEL, 0);
  signals[SIGNAL_STAGE_CHANGED] = sk_signal_new ("stage-changed", SK_TYPE_CUP_MODEL, 1, G_TYPE_INT);
  signals[SIGNAL_RECALLED] = sk_signal_new ("recalled", SK_TYPE_CUP_MODEL, 1, G_TYPE_POINTER);
}

static void
sk_cup_model_init (SkCupModel *self)
{
  self->cup = g_new0 (SkCup, 1);
}

SkCupModel *
sk_cup_model_new (SkStore *store, SkPeople *people, SkMatchClient *match)
{
  SkCupModel *self = g_object_new (SK_TYPE_CUP_MODEL, NULL);

  self->store = g_object_ref (store);
  self->people = g_object_ref (people);
  self->match = g_object_ref (match);
  sk_signal_follow (people, "added", on_person_added, self);
  return self;
}

void
sk_cup_model_set_client (SkCupModel *self, SkClient *client, gboolean is_own)
{
  drop_client (self);
  self->is_own_host = is_own;
  self->player = 0;
  on_cup (self, NULL);
  if (client == NULL)
    return;

  self->client = g_object_ref (client);
  g_signal_connect_swapped (client, "message::cup", G_CALLBACK (on_cup), self);
  g_signal_connect_swapped (client, "message::past-cup", G_CALLBACK (on_past_cup), self);
  g_signal_connect_swapped (client, "message::welcome", G_CALLBACK (follow), self);
  /* At once too, so that the player is known before any cup that they open. */
  follow (self);
}

const SkCup *
sk_cup_model_get_cup (SkCupModel *self)
{
  return self->cup;
}

const SkCupEvent *
sk_cup_model_get_news (SkCupModel *self)
{
  return &self->news;
}

gboolean
sk_cup_model_is_flexible (SkCupModel *self)
{
  return self->news.version >= SK_CUP_VERSION;
}

gboolean
sk_cup_model_admits_entrants (SkCupModel *self)
{
  if (self->cup->stage == SK_CUP_GATHERING)
    return TRUE;
  return sk_cup_model_is_flexible (self) && sk_cup_admits_entrants (self->cup)
         && self->cup->n_entrants < SK_CUP_MOST_ENTRANTS;
}

int
sk_cup_model_find_own (SkCupModel *self, const SkCup *cup)
{
  return find_entrant (self, cup, 0);
}

guint64
sk_cup_model_find_people (SkCupModel *self, const SkCup *cup)
{
  guint64 people = 0;

  for (int i = 0; i < sk_people_count (self->people); i++)
    if (find_entrant (self, cup, i) != SK_NOBODY)
      people |= G_GUINT64_CONSTANT (1) << find_entrant (self, cup, i);
  return people;
}

int
sk_cup_model_get_own (SkCupModel *self)
{
  return sk_cup_find_player (self->cup, self->player);
}

/* 0 if @entrant has nothing to play, and more the sooner they will. */
static int
get_urgency (const SkCup *cup, int entrant)
{
  const SkFixture *fixture = sk_cup_find_fixture (cup, cup->round, entrant);

  if (fixture == NULL || sk_fixture_is_settled (fixture)
      || cup->entrants[entrant].stand_in != SK_LEVEL_HUMAN)
    return 0;
  if (fixture->state == SK_FIXTURE_PLAYING)
    return 3;
  return cup->entrants[entrant].is_ready ? 2 : 1;
}

int
sk_cup_model_get_next_up (SkCupModel *self)
{
  int next = sk_cup_model_get_own (self);

  for (int i = 1; i < sk_people_count (self->people); i++)
    if (get_urgency (self->cup, find_entrant (self, self->cup, i)) > get_urgency (self->cup, next))
      next = find_entrant (self, self->cup, i);
  return next;
}

const SkFixture *
sk_cup_model_get_own_fixture (SkCupModel *self)
{
  if (self->cup->stage != SK_CUP_PLAYING)
    return NULL;
  return sk_cup_find_fixture (self->cup, self->cup->round, sk_cup_model_get_next_up (self));
}

gboolean
sk_cup_model_is_running (SkCupModel *self)
{
  return sk_cup_is_running (self->cup);
}

static gboolean
is_competing (const SkCup *cup, int index)
{
  return !cup->entrants[index].has_left
         && (cup->format != SK_CUP_KNOCK_OUT || cup->entrants[index].n_lost == 0);
}

static gboolean
can_come_back (const SkCup *cup, int index)
{
  const SkEntrant *entrant = &cup->entrants[index];

  if (cup->format == SK_CUP_KNOCK_OUT && !is_competing (cup, index))
    return FALSE;
  return entrant->has_left || entrant->sits_out || entrant->stand_in != SK_LEVEL_HUMAN;
}

static gboolean
is_awaited (const SkCup *cup, int index)
{
  return get_urgency (cup, index) == 1;
}

/* Whether the cup is being played and someone here passes @test; with a @fixture, in that. */
static gboolean
has_person_who (SkCupModel *self, gboolean (*test) (const SkCup *cup, int index),
                const SkFixture *fixture)
{
  for (int i = 0; self->cup->stage == SK_CUP_PLAYING && i < sk_people_count (self->people); i++)
    {
      int entrant = find_entrant (self, self->cup, i);

      if (entrant != SK_NOBODY && test (self->cup, entrant)
          && (fixture == NULL || sk_fixture_find_side (fixture, entrant) != SK_NOBODY))
        return TRUE;
    }
  return FALSE;
}

gboolean
sk_cup_model_is_competing (SkCupModel *self)
{
  return has_person_who (self, is_competing, NULL);
}

gboolean
sk_cup_model_awaits_player (SkCupModel *self)
{
  return has_person_who (self, is_awaited, sk_cup_model_get_own_fixture (self));
}

gboolean
sk_cup_model_can_come_back (SkCupModel *self)
{
  return sk_cup_model_is_flexible (self) && has_person_who (self, can_come_back, NULL);
}

gboolean
sk_cup_model_is_organiser (SkCupModel *self)
{
  int organiser = self->cup->organiser;
  gboolean is_here = organiser == self->player;

  for (int i = 1; organiser != 0 && i < sk_people_count (self->people); i++)
    is_here |= organiser == sk_client_get_id (sk_people_get (self->people, i)->client);
  return sk_cup_model_is_running (self) && is_here;
}

gboolean
sk_cup_model_is_in_charge (SkCupModel *self)
{
  return sk_cup_model_is_organiser (self) || (sk_cup_model_is_running (self) && self->is_own_host);
}

int
sk_cup_model_get_seconds_left (SkCupModel *self)
{
  gint64 left = MAX (self->deadline - g_get_monotonic_time (), 0);

  return self->deadline != 0 ? (int) ((left + G_TIME_SPAN_SECOND / 2) / G_TIME_SPAN_SECOND) : -1;
}

void
sk_cup_model_open (SkCupModel *self, const SkCupRequest *request)
{
  sk_people_send (self->people, 0, sk_request_cup_open (request));
}

void
sk_cup_model_ask (SkCupModel *self, const char *command)
{
  gboolean is_withdrawal = g_str_equal (command, "withdraw");
  gboolean is_for_all =
      is_withdrawal || g_str_equal (command, "join") || g_str_equal (command, "sit-out");

  sk_people_send (self->people, 0, sk_request_cup (command));
  for (int i = 1; is_for_all && i < sk_people_count (self->people); i++)
    if (find_entrant (self, self->cup, i) != SK_NOBODY)
      sk_people_send (self->people, i, sk_request_cup (command));
  if (is_withdrawal && self->cup->stage == SK_CUP_GATHERING)
    release_people (self);
}

void
sk_cup_model_ask_for (SkCupModel *self, const char *command, int entrant)
{
  sk_people_send (self->people, 0, sk_request_cup_for (command, entrant));
}

void
sk_cup_model_enter (SkCupModel *self, int person)
{
  sk_people_set_in_cup (self->people, person, TRUE);
  sk_people_send (self->people, person, sk_request_cup ("join"));
}

void
sk_cup_model_change_format (SkCupModel *self, SkCupFormat format)
{
  sk_people_send (self->people, 0, sk_request_cup_set_up (format));
}

void
sk_cup_model_add_round (SkCupModel *self)
{
  sk_people_send (self->people, 0, sk_request_cup_rounds (self->cup->n_rounds + 1));
}

void
sk_cup_model_recall (SkCupModel *self, int id)
{
  sk_people_send (self->people, 0, sk_request_cup_recall (id));
}

void
sk_cup_model_add_computers (SkCupModel *self, int count)
{
  count = CLAMP (count, -SK_CUP_MOST_ENTRANTS, SK_CUP_MOST_ENTRANTS);
  sk_people_send (self->people, 0,
                  sk_request_cup_fill (sk_cup_count_computers (self->cup) + count));
}

void
sk_cup_model_set_ready (SkCupModel *self, gboolean is_ready)
{
  const SkFixture *fixture = sk_cup_model_get_own_fixture (self);

  /* With no fixture, the host says why there is nothing to get ready for. */
  for (int i = 0; i < sk_people_count (self->people); i++)
    if (fixture != NULL
            ? sk_fixture_find_side (fixture, find_entrant (self, self->cup, i)) != SK_NOBODY
            : i == 0)
      sk_people_send (self->people, i, sk_request_cup_ready (is_ready));
}
