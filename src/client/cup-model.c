/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/cup-model.h"

#include "core/object.h"
#include "games/games.h"
#include "protocol/events.h"

struct _SkCupModel
{
  GObject parent_instance;

  SkStore *store;
  SkClient *client;
  gboolean is_own_host;

  SkCup *cup;
  int player;
  /* In monotonic time, or 0. */
  gint64 deadline;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_STAGE_CHANGED,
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

/* NULL stands for no cup. */
static void
on_cup (SkCupModel *self, JsonObject *message)
{
  SkCupEvent event = sk_event_read_cup (message);
  SkCupStage before = self->cup->stage;
  int id = self->cup->id;

  sk_cup_read (self->cup, sk_games, message);
  if (event.player != 0)
    self->player = event.player;
  self->deadline =
      event.seconds >= 0 ? g_get_monotonic_time () + event.seconds * G_TIME_SPAN_SECOND : 0;

  if (self->cup->stage == SK_CUP_OVER && before != SK_CUP_OVER && id == self->cup->id
      && sk_cup_model_get_own (self) != SK_NOBODY)
    store_place (self);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (self->cup->stage != before || self->cup->id != id)
    g_signal_emit (self, signals[SIGNAL_STAGE_CHANGED], 0, before);
}

/* Takes over @message. */
static void
send_once (SkCupModel *self, JsonObject *message)
{
  if (self->client != NULL)
    sk_client_send (self->client, message);
  json_object_unref (message);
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
}

static void
sk_cup_model_init (SkCupModel *self)
{
  self->cup = g_new0 (SkCup, 1);
}

SkCupModel *
sk_cup_model_new (SkStore *store)
{
  SkCupModel *self = g_object_new (SK_TYPE_CUP_MODEL, NULL);

  self->store = g_object_ref (store);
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
  g_signal_connect_swapped (client, "message::welcome", G_CALLBACK (follow), self);
  /* At once too, so that the player is known before any cup that they open. */
  follow (self);
}

const SkCup *
sk_cup_model_get_cup (SkCupModel *self)
{
  return self->cup;
}

int
sk_cup_model_get_own (SkCupModel *self)
{
  return sk_cup_find_player (self->cup, self->player);
}

const SkFixture *
sk_cup_model_get_own_fixture (SkCupModel *self)
{
  if (self->cup->stage != SK_CUP_PLAYING)
    return NULL;
  return sk_cup_find_fixture (self->cup, self->cup->round, sk_cup_model_get_own (self));
}

gboolean
sk_cup_model_is_running (SkCupModel *self)
{
  return self->cup->stage == SK_CUP_GATHERING || self->cup->stage == SK_CUP_PLAYING;
}

gboolean
sk_cup_model_is_competing (SkCupModel *self)
{
  int own = sk_cup_model_get_own (self);

  if (self->cup->stage != SK_CUP_PLAYING || own == SK_NOBODY || self->cup->entrants[own].has_left)
    return FALSE;
  return self->cup->format != SK_CUP_KNOCK_OUT || self->cup->entrants[own].n_lost == 0;
}

gboolean
sk_cup_model_awaits_player (SkCupModel *self)
{
  const SkFixture *fixture = sk_cup_model_get_own_fixture (self);

  return fixture != NULL && fixture->state == SK_FIXTURE_WAITING
         && !self->cup->entrants[sk_cup_model_get_own (self)].is_ready;
}

gboolean
sk_cup_model_is_organiser (SkCupModel *self)
{
  return sk_cup_model_is_running (self) && self->cup->organiser == self->player;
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
  send_once (self, sk_request_cup_open (request));
}

void
sk_cup_model_ask (SkCupModel *self, const char *command)
{
  send_once (self, sk_request_cup (command));
}

void
sk_cup_model_add_computers (SkCupModel *self, int count)
{
  count = CLAMP (count, -SK_CUP_MOST_ENTRANTS, SK_CUP_MOST_ENTRANTS);
  send_once (self, sk_request_cup_fill (sk_cup_count_computers (self->cup) + count));
}

void
sk_cup_model_set_ready (SkCupModel *self, gboolean is_ready)
{
  send_once (self, sk_request_cup_ready (is_ready));
}
