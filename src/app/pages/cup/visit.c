/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/visit.h"

#include "app/profile.h"
#include "games/games.h"
#include "host/host.h"

struct _SkCupVisit
{
  GObject parent_instance;

  SkStore *store;
  gboolean is_private;
  SkHost *host;
  SkClient *client;

  SkCup *cup;
  int player;
  /* In monotonic time, or 0. */
  gint64 deadline;
};

G_DEFINE_FINAL_TYPE (SkCupVisit, sk_cup_visit, G_TYPE_OBJECT)

static void
store_place (SkCupVisit *self)
{
  const SkCup *cup = self->cup;
  const SkEntrant *own = &cup->entrants[sk_cup_visit_get_own (self)];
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
on_cup (SkCupVisit *self, JsonObject *message)
{
  SkCupStage before = self->cup->stage;
  int id = self->cup->id;
  int seconds = sk_json_get_int (message, "seconds", -1);

  sk_cup_read (self->cup, sk_games, message);
  self->player = sk_json_get_int (message, "you", self->player);
  self->deadline =
      seconds >= 0 ? g_get_monotonic_time () + MIN (seconds, 3600) * G_TIME_SPAN_SECOND : 0;
  if (self->cup->stage == SK_CUP_OVER && before != SK_CUP_OVER && id == self->cup->id
      && sk_cup_visit_get_own (self) != SK_NOBODY)
    store_place (self);

  g_signal_emit_by_name (self, "changed");
  if (self->cup->stage != before || self->cup->id != id)
    g_signal_emit_by_name (self, "staged", before);
}

static void
on_duel (SkCupVisit *self, JsonObject *message)
{
  g_signal_emit_by_name (self, "duel", message);
}

static void
follow (SkCupVisit *self)
{
  sk_cup_visit_ask (self, "follow");
}

static void
set_client (SkCupVisit *self, SkClient *client)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_set_object (&self->client, client);
  self->player = 0;
  if (client == NULL)
    return;
  g_object_connect (client, "swapped-signal::message::cup", on_cup, self,
                    "swapped-signal::message::duel", on_duel, self,
                    "swapped-signal::message::welcome", follow, self, NULL);
  follow (self);
}

static void
on_party_changed (SkCupVisit *self, SkParty *party)
{
  if (sk_party_get_client (party) == self->client)
    return;
  set_client (self, sk_party_get_client (party));
  on_cup (self, NULL);
}

static void
on_host_stopped (GObject *host, GAsyncResult *result, gpointer user_data)
{
  sk_host_stop_finish (SK_HOST (host), result);
}

static void
leave_host (SkCupVisit *self)
{
  set_client (self, NULL);
  if (self->host != NULL)
    sk_host_stop_async (self->host, on_host_stopped, NULL);
  g_clear_object (&self->host);
}

static void
sk_cup_visit_finalize (GObject *object)
{
  SkCupVisit *self = SK_CUP_VISIT (object);

  leave_host (self);
  g_object_unref (self->store);
  g_free (self->cup);
  G_OBJECT_CLASS (sk_cup_visit_parent_class)->finalize (object);
}

static void
sk_cup_visit_class_init (SkCupVisitClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_cup_visit_finalize;
  g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("staged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  g_signal_new ("duel", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                JSON_TYPE_OBJECT);
}

static void
sk_cup_visit_init (SkCupVisit *self)
{
  self->cup = g_new0 (SkCup, 1);
}

SkCupVisit *
sk_cup_visit_new_private (SkStore *store)
{
  SkCupVisit *self = g_object_new (SK_TYPE_CUP_VISIT, NULL);

  self->store = g_object_ref (store);
  self->is_private = TRUE;
  return self;
}

SkCupVisit *
sk_cup_visit_new_with (SkParty *party, SkStore *store)
{
  SkCupVisit *self = g_object_new (SK_TYPE_CUP_VISIT, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (party, "changed", G_CALLBACK (on_party_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const SkCup *
sk_cup_visit_get_cup (SkCupVisit *self)
{
  return self->cup;
}

SkClient *
sk_cup_visit_get_client (SkCupVisit *self)
{
  return self->client;
}

int
sk_cup_visit_get_own (SkCupVisit *self)
{
  return sk_cup_find_player (self->cup, self->player);
}

const SkFixture *
sk_cup_visit_get_own_fixture (SkCupVisit *self)
{
  if (self->cup->stage != SK_CUP_PLAYING)
    return NULL;
  return sk_cup_find_fixture (self->cup, self->cup->round, sk_cup_visit_get_own (self));
}

gboolean
sk_cup_visit_is_running (SkCupVisit *self)
{
  return self->cup->stage == SK_CUP_GATHERING || self->cup->stage == SK_CUP_PLAYING;
}

gboolean
sk_cup_visit_is_organiser (SkCupVisit *self)
{
  return sk_cup_visit_is_running (self) && self->cup->organiser == self->player;
}

gboolean
sk_cup_visit_is_in_charge (SkCupVisit *self)
{
  return sk_cup_visit_is_running (self)
         && (sk_cup_visit_is_organiser (self) || sk_client_get_certificate (self->client) == NULL);
}

int
sk_cup_visit_get_seconds_left (SkCupVisit *self)
{
  gint64 left = MAX (self->deadline - g_get_monotonic_time (), 0);

  return self->deadline != 0 ? (int) ((left + G_TIME_SPAN_SECOND / 2) / G_TIME_SPAN_SECOND) : -1;
}

JsonObject *
sk_cup_request_new (const char *deed)
{
  JsonObject *request = sk_json_new_message ("cup");

  json_object_set_string_member (request, "do", deed);
  return request;
}

/* Afresh for each cup, because the player may have changed their name since the last. */
static void
join_private_host (SkCupVisit *self)
{
  g_autoptr (SkConnection) connection = NULL;
  g_autoptr (SkClient) client = NULL;

  leave_host (self);
  on_cup (self, NULL);
  self->host = sk_host_new (sk_games, NULL);
  connection = sk_host_connect (self->host);
  client = sk_client_new (connection, sk_profile_get_name ());
  set_client (self, client);
}

void
sk_cup_visit_send (SkCupVisit *self, JsonObject *request)
{
  if (self->is_private && g_strcmp0 (sk_json_get_string (request, "do"), "open") == 0)
    join_private_host (self);
  if (self->client != NULL)
    sk_client_send (self->client, request);
}

void
sk_cup_visit_ask (SkCupVisit *self, const char *deed)
{
  g_autoptr (JsonObject) request = sk_cup_request_new (deed);

  sk_cup_visit_send (self, request);
}
