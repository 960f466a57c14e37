/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/sitting.h"

#include "app/wording.h"
#include "core/message.h"
#include "games/games.h"
#include "host/host.h"

#include <glib/gi18n.h>

#define MOST_CLIENTS 2
#define NO_MATCH (-1)

struct _SkSitting
{
  GObject parent_instance;

  /* Only for a local sitting. */
  SkHost *host;
  JsonObject *request;
  gboolean is_private;

  SkClient *clients[MOST_CLIENTS];
  int n_clients;
  int seats[MOST_CLIENTS];

  gint64 match_id;
  SkSeating seating;
  SkSeatState seat_states[SK_MAX_SEATS];
  JsonObject *match;
  JsonObject *view;
  gboolean has_ended;
};

enum
{
  SIGNAL_BEGAN,
  SIGNAL_VIEW,
  SIGNAL_REFUSED,
  SIGNAL_ENDED,
  SIGNAL_SEATS_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkSitting, sk_sitting, G_TYPE_OBJECT)

static int
get_seat_of (SkSitting *self, SkClient *client)
{
  return self->seats[client == self->clients[0] ? 0 : 1];
}

gboolean
sk_sitting_read_seating (SkSeating *seating, JsonObject *match)
{
  SkSetup *setup = &seating->setup;

  if (!sk_setup_read (setup, sk_games, match, NULL))
    return FALSE;

  setup->n_seats = (int) sk_json_get_length (match, "players");
  if (setup->n_seats < setup->mode->min_seats || setup->n_seats > setup->mode->max_seats)
    return FALSE;

  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      setup->levels[seat] = sk_level_from_string (sk_json_get_string_at (match, "computers", seat));
      seating->names[seat] = sk_wording_name_seat (sk_json_get_string_at (match, "players", seat),
                                                   setup->levels[seat]);
    }
  return TRUE;
}

/* With two players here, the first to hear of the match speaks for both. */
static void
take_seats (SkSitting *self, SkClient *client, JsonObject *match)
{
  int seat = sk_view_get_seat (match, "seat", self->seating.setup.n_seats);

  self->seating.is_local = self->host != NULL || self->is_private;
  self->seating.is_slow = self->host != NULL && sk_json_get_int (match, "speed", 100) < 100;
  for (int i = 0; i < self->n_clients; i++)
    {
      self->seats[i] = self->clients[i] == client ? seat : 1 - seat;
      if (self->seats[i] != SK_NO_SEAT)
        self->seating.is_here[self->seats[i]] = TRUE;
    }
}

static void
on_match (SkSitting *self, JsonObject *match, SkClient *client)
{
  g_auto (SkSeating) seating = { 0 };
  gint64 id = sk_json_get_int64 (match, "id", 0);

  if (id == self->match_id)
    return;

  if (!sk_sitting_read_seating (&seating, match))
    {
      sk_client_say (client, "leave");
      return;
    }

  sk_sitting_forget (self);
  self->match_id = id;
  sk_seating_assign (&self->seating, &seating);
  take_seats (self, client, match);
  self->match = sk_message_copy (match);
  sk_json_set_seat (self->match, "seat", sk_seating_get_own_seat (&self->seating));
  g_signal_emit (self, signals[SIGNAL_BEGAN], 0);
}

static gboolean
is_current (SkSitting *self, JsonObject *message)
{
  return self->match_id != NO_MATCH
         && sk_json_get_int64 (message, "match", self->match_id) == self->match_id;
}

static void
end (SkSitting *self, JsonObject *view)
{
  self->has_ended = TRUE;
  g_signal_emit (self, signals[SIGNAL_ENDED], 0, view);
}

static void
on_view (SkSitting *self, JsonObject *view, SkClient *client)
{
  if (!is_current (self, view))
    return;

  g_clear_pointer (&self->view, json_object_unref);
  self->view = json_object_ref (view);
  /* Before the view, so that the result is known if the playfield finishes at once. */
  if (!self->has_ended && sk_view_get_phase (view) == SK_PHASE_OVER
      && get_seat_of (self, client) == sk_seating_get_own_seat (&self->seating))
    end (self, view);
  g_signal_emit (self, signals[SIGNAL_VIEW], 0, get_seat_of (self, client), view);
}

static void
on_error (SkSitting *self, JsonObject *refusal, SkClient *client)
{
  g_autofree char *explanation = sk_client_explain_refusal (refusal);
  gboolean is_move = g_strcmp0 (sk_json_get_string (refusal, "request"), "move") == 0;
  SkRefusal code = sk_refusal_from_string (sk_json_get_string (refusal, "code"));

  if (code == SK_REFUSAL_STALE_MOVE || (is_move && self->match_id == NO_MATCH))
    return;
  g_signal_emit (self, signals[SIGNAL_REFUSED], 0,
                 is_move ? get_seat_of (self, client) : SK_NO_SEAT, explanation);
}

static void
on_seat (SkSitting *self, JsonObject *message)
{
  int seat = sk_view_get_seat (message, "seat", self->seating.setup.n_seats);
  const char *state = sk_json_get_string (message, "state");

  if (!is_current (self, message) || seat == SK_NO_SEAT)
    return;

  if (g_strcmp0 (state, "again") == 0)
    self->seat_states[seat] = SK_SEAT_AGAIN;
  else if (g_strcmp0 (state, "left") == 0)
    self->seat_states[seat] = SK_SEAT_LEFT;
  g_signal_emit (self, signals[SIGNAL_SEATS_CHANGED], 0);
}

static void
add_client (SkSitting *self, SkClient *client)
{
  static const struct
  {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "message::match", G_CALLBACK (on_match) },
    { "message::view", G_CALLBACK (on_view) },
    { "message::error", G_CALLBACK (on_error) },
    { "message::seat", G_CALLBACK (on_seat) },
  };

  self->clients[self->n_clients++] = g_object_ref (client);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (client, handlers[i].signal, handlers[i].handler, self,
                             G_CONNECT_SWAPPED);
}

static void
challenge (SkSitting *self, SkClient *from, SkClient *to)
{
  json_object_set_string_member (self->request, "opponent", sk_client_get_name (to));
  sk_client_send (from, self->request);
}

/* Not before both are welcome, because the host alters a name that is taken. */
static void
on_local_welcome (SkSitting *self)
{
  for (int i = 0; i < self->n_clients; i++)
    if (sk_client_get_state (self->clients[i]) != SK_CLIENT_ONLINE)
      return;

  if (self->n_clients == 1)
    sk_client_send (self->clients[0], self->request);
  else
    challenge (self, self->clients[0], self->clients[1]);
}

static void
on_local_challenge (SkSitting *self)
{
  challenge (self, self->clients[1], self->clients[0]);
}

static void
add_local_player (SkSitting *self, const char *name)
{
  g_autoptr (SkConnection) connection = sk_host_connect (self->host);
  g_autoptr (SkClient) client = sk_client_new (connection, name);

  add_client (self, client);
  g_signal_connect_object (client, "message::welcome", G_CALLBACK (on_local_welcome), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "message::challenge", G_CALLBACK (on_local_challenge), self,
                           G_CONNECT_SWAPPED);
}

static void
on_host_stopped (GObject *host, GAsyncResult *result, gpointer user_data)
{
  sk_host_stop_finish (SK_HOST (host), result);
}

static void
sk_sitting_finalize (GObject *object)
{
  SkSitting *self = SK_SITTING (object);

  for (int i = 0; i < self->n_clients; i++)
    g_object_unref (self->clients[i]);
  /* In the background, because joining the match's threads may take a moment. */
  if (self->host != NULL)
    sk_host_stop_async (self->host, on_host_stopped, NULL);
  g_clear_object (&self->host);
  g_clear_pointer (&self->request, json_object_unref);
  sk_sitting_forget (self);
  sk_seating_clear (&self->seating);
  G_OBJECT_CLASS (sk_sitting_parent_class)->finalize (object);
}

static void
sk_sitting_class_init (SkSittingClass *klass)
{
  GType type = SK_TYPE_SITTING;

  G_OBJECT_CLASS (klass)->finalize = sk_sitting_finalize;

  signals[SIGNAL_BEGAN] =
      g_signal_new ("began", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_VIEW] = g_signal_new ("view", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 2, G_TYPE_INT, JSON_TYPE_OBJECT);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
  signals[SIGNAL_ENDED] = g_signal_new ("ended", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
  signals[SIGNAL_SEATS_CHANGED] =
      g_signal_new ("seats-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_sitting_init (SkSitting *self)
{
  self->match_id = NO_MATCH;
}

SkSitting *
sk_sitting_new_local (const SkPlan *plan)
{
  SkSitting *self = g_object_new (SK_TYPE_SITTING, NULL);

  self->host = sk_host_new (sk_games, NULL);
  self->request = sk_plan_to_message (plan);
  add_local_player (self, plan->name);
  if (plan->way == SK_WAY_TOGETHER)
    add_local_player (self, plan->other_name);
  return self;
}

SkSitting *
sk_sitting_new_remote (SkClient *client)
{
  SkSitting *self = g_object_new (SK_TYPE_SITTING, NULL);

  add_client (self, client);
  return self;
}

SkSitting *
sk_sitting_new_private (SkClient *client)
{
  SkSitting *self = sk_sitting_new_remote (client);

  self->is_private = TRUE;
  return self;
}

const SkSeating *
sk_sitting_get_seating (SkSitting *self)
{
  return &self->seating;
}

JsonObject *
sk_sitting_get_match (SkSitting *self)
{
  return self->match;
}

SkSeatState
sk_sitting_get_seat_state (SkSitting *self, int seat)
{
  return self->seat_states[seat];
}

gboolean
sk_sitting_is_under_way (SkSitting *self)
{
  return self->match_id != NO_MATCH && !self->has_ended;
}

gboolean
sk_sitting_is_running (SkSitting *self)
{
  return sk_sitting_is_under_way (self) && self->seats[0] != SK_NO_SEAT;
}

gboolean
sk_sitting_has_match (SkSitting *self)
{
  return self->match_id != NO_MATCH;
}

gint64
sk_sitting_get_round_trip (SkSitting *self)
{
  return sk_client_get_round_trip (self->clients[0]);
}

void
sk_sitting_send (SkSitting *self, int seat, JsonObject *message)
{
  json_object_set_int_member (message, "match", self->match_id);
  for (int i = 0; i < self->n_clients; i++)
    if (self->seats[i] == seat && self->match_id != NO_MATCH)
      sk_client_send (self->clients[i], message);
}

void
sk_sitting_play_again (SkSitting *self)
{
  for (int i = 0; i < self->n_clients; i++)
    if (self->seats[i] != SK_NO_SEAT && self->seat_states[self->seats[i]] != SK_SEAT_AGAIN)
      {
        self->seat_states[self->seats[i]] = SK_SEAT_AGAIN;
        sk_client_say (self->clients[i], "again");
      }
  g_signal_emit (self, signals[SIGNAL_SEATS_CHANGED], 0);
}

/* The host sends no last view to someone who has left, so this is the one it would have sent. */
static void
give_up (SkSitting *self)
{
  const SkSetup *setup = &self->seating.setup;
  g_autoptr (JsonObject) view = g_steal_pointer (&self->view);

  json_object_set_string_member (view, "phase", sk_phase_to_string (SK_PHASE_OVER));
  json_object_set_string_member (view, "reason", "left");
  sk_json_set_seat (view, "winner", setup->game->keeps_scores ? SK_NO_SEAT : 1 - self->seats[0]);
  end (self, view);
}

void
sk_sitting_leave (SkSitting *self)
{
  if (sk_sitting_is_running (self) && self->n_clients == 1 && self->view != NULL
      && (self->host == NULL || sk_view_get_phase (self->view) == SK_PHASE_PLAYING))
    give_up (self);

  for (int i = 0; i < self->n_clients; i++)
    sk_client_say (self->clients[i], "leave");
  sk_sitting_forget (self);
}

void
sk_sitting_forget (SkSitting *self)
{
  self->match_id = NO_MATCH;
  self->has_ended = FALSE;
  g_clear_pointer (&self->match, json_object_unref);
  g_clear_pointer (&self->view, json_object_unref);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    self->seat_states[seat] = SK_SEAT_PRESENT;
}
