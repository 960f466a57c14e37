/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-client.h"

#include "client/match-progress.h"
#include "client/match-seats.h"
#include "core/object.h"
#include "games/games.h"

/* All that belongs to one match, and starts as zeroes. */
typedef struct
{
  gint64 id;
  JsonObject *message;
  SkMatchProgress progress;
  SkClockEvent clock;
  SkDuelEvent duel;
  SkResult result;
} Match;

struct _SkMatchClient
{
  GObject parent_instance;

  gboolean is_local;
  SkPeople *people;

  SkMatchState state;
  gboolean awaits_resume;
  /* @match was left, and what the host may still say of it is stale. */
  gboolean is_leaving;
  SkMatchRequest request;
  gboolean has_request;
  /* The next match was under way when the window last closed. */
  gboolean continues;
  SkQueuedEvent wait;
  SkMatchSeats seats;
  Match match;
};

enum
{
  PROP_STATE = 1,
  PROP_OWN_TURN,
  N_PROPERTIES,
};

enum
{
  SIGNAL_BEGAN,
  SIGNAL_RESEATED,
  SIGNAL_VIEW,
  SIGNAL_ENDED,
  SIGNAL_REFUSED,
  SIGNAL_SEAT_CHANGED,
  SIGNAL_CLOCK_CHANGED,
  SIGNAL_DUEL_CHANGED,
  SIGNAL_LOST,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE (SkMatchState, sk_match_state, G_DEFINE_ENUM_VALUE (SK_MATCH_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (SK_MATCH_WAITING, "waiting"),
                    G_DEFINE_ENUM_VALUE (SK_MATCH_STARTING, "starting"),
                    G_DEFINE_ENUM_VALUE (SK_MATCH_RUNNING, "running"),
                    G_DEFINE_ENUM_VALUE (SK_MATCH_OVER, "over"))

G_DEFINE_FINAL_TYPE (SkMatchClient, sk_match_client, G_TYPE_OBJECT)

static void
set_state (SkMatchClient *self, SkMatchState state)
{
  self->state = state;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

static gboolean
has_match (SkMatchClient *self)
{
  return self->state == SK_MATCH_RUNNING || self->state == SK_MATCH_OVER;
}

static gboolean
is_current (SkMatchClient *self, JsonObject *message)
{
  return has_match (self) && sk_event_is_for_match (message, self->match.id);
}

/* All that concerns a match as a whole comes to each person here, and must count once. */
static gboolean
is_news (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  return is_current (self, message)
         && client == sk_match_seats_get_speaker (&self->seats, sk_people_get_first (self->people));
}

/* Starting a local match */

/* Not before all are welcome, because the host alters a name that is taken. */
static void
ask_when_welcome (SkMatchClient *self)
{
  if (self->state != SK_MATCH_STARTING)
    return;
  for (int i = 0; i < sk_people_count (self->people); i++)
    if (sk_client_get_state (sk_people_get (self->people, i)->client) != SK_CLIENT_ONLINE)
      return;

  sk_match_request_send (&self->request, self->people);
}

static void
on_challenge (SkMatchClient *self)
{
  if (self->state == SK_MATCH_STARTING)
    sk_match_request_accept (&self->request, self->people);
}

/* What the host says */

static void
on_queued (SkMatchClient *self, JsonObject *message)
{
  if (self->is_local)
    return;

  self->awaits_resume = FALSE;
  self->wait = sk_event_read_queued (message, sk_games);
  set_state (self, SK_MATCH_WAITING);
  if (self->wait.setup.game == NULL)
    sk_match_client_leave (self);
}

static void
on_declined (SkMatchClient *self)
{
  if (self->state == SK_MATCH_WAITING)
    sk_match_client_forget (self);
}

static void
emit_reseated (gpointer self, const SkSeatEvent *handover)
{
  g_signal_emit (self, signals[SIGNAL_RESEATED], 0, handover);
}

/* One more person here has joined the running match. */
static void
take_late_seat (SkMatchClient *self, SkClient *client, int seat)
{
  if (seat == SK_NO_SEAT || self->state != SK_MATCH_RUNNING
      || sk_match_seats_find (&self->seats, client) != SK_NO_SEAT)
    return;

  sk_match_seats_give (&self->seats, seat,
                       sk_people_get (self->people, sk_people_find_client (self->people, client)));
  emit_reseated (self, NULL);
}

static void
begin (SkMatchClient *self, const SkMatchEvent *event, JsonObject *message, SkClient *client)
{
  SkSeating *seating = &self->seats.seating;

  g_clear_pointer (&self->match.message, json_object_unref);
  self->match = (Match){
    .id = event->id,
    .progress.has_placed = self->continues,
    .duel = sk_event_read_duel (NULL),
  };
  self->continues = FALSE;
  sk_match_seats_take (&self->seats, event, self->people, client);
  seating->is_local = self->is_local;
  seating->is_slow = self->is_local && event->speed < 100;
  self->match.message = sk_event_copy_match_for (message, sk_seating_get_own_seat (seating));
  self->has_request &= !event->is_in_cup;
  /* A rematch has another seed. */
  seating->day = self->has_request && self->state == SK_MATCH_STARTING ? self->request.day : 0;
  self->state = SK_MATCH_RUNNING;
  g_signal_emit (self, signals[SIGNAL_BEGAN], 0);
  set_state (self, self->state);
}

static void
on_match (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  SkMatchEvent event = sk_event_read_match (message, sk_games);

  if (self->awaits_resume && self->state == SK_MATCH_RUNNING && event.id == self->match.id)
    sk_match_seats_catch_up (&self->seats, &event, emit_reseated, self);
  self->awaits_resume = FALSE;
  if ((has_match (self) || self->is_leaving) && event.id == self->match.id)
    take_late_seat (self, client, event.seat);
  else if (event.setup.game == NULL)
    sk_people_send (self->people, sk_people_find_client (self->people, client),
                    sk_request_leave ());
  else
    begin (self, &event, message, client);
}

static void
take_summary (SkMatchClient *self, const SkViewSummary *summary)
{
  gboolean was_own_turn = sk_match_client_is_own_turn (self);

  sk_match_progress_take (&self->match.progress, summary);
  if (sk_match_client_is_own_turn (self) != was_own_turn)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OWN_TURN]);
}

static void
on_view (SkMatchClient *self, JsonObject *view, SkClient *client)
{
  int seat = sk_match_seats_find (&self->seats, client);
  gboolean is_last = FALSE;

  if (!is_current (self, view)
      || (seat == SK_NO_SEAT && client != sk_people_get_first (self->people)))
    return;

  if (self->state == SK_MATCH_RUNNING && seat == sk_seating_get_own_seat (&self->seats.seating))
    {
      SkViewSummary summary = sk_event_read_view (view, self->seats.seating.setup.n_seats);

      take_summary (self, &summary);
      self->seats.seating.is_helped = summary.is_helped;
      is_last = summary.phase == SK_PHASE_OVER;
    }

  /* Before the view, so that the result is known if a playfield finishes at once. */
  if (is_last)
    {
      SkRanking ranking = sk_ranking_read (&self->seats.seating.setup, view);

      self->match.result =
          sk_result_new (&self->seats.seating, &ranking, self->match.progress.summary.reason);
      sk_result_measure (&self->match.result, &self->seats.seating.setup, view);
      set_state (self, SK_MATCH_OVER);
    }
  g_signal_emit (self, signals[SIGNAL_VIEW], 0, seat, view);
  if (is_last)
    g_signal_emit (self, signals[SIGNAL_ENDED], 0);
}

static void
on_error (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  g_autofree char *explanation = sk_client_explain_refusal (message);
  SkErrorEvent event = sk_event_read_error (message);

  if (event.code == SK_REFUSAL_STALE_MOVE || (event.answers_move && !has_match (self)))
    return;
  g_signal_emit (self, signals[SIGNAL_REFUSED], 0,
                 event.answers_move ? sk_match_seats_find (&self->seats, client) : SK_NO_SEAT,
                 explanation);
}

static void
on_seat (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  SkSeatEvent event = sk_event_read_seat (message, self->seats.seating.setup.n_seats);

  if (!is_news (self, message, client) || event.seat == SK_NO_SEAT)
    return;

  if (self->state == SK_MATCH_RUNNING)
    sk_match_seats_reseat (&self->seats, &event, emit_reseated, self);
  if (sk_match_seats_note (&self->seats, &event))
    g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, event.seat);
}

static void
on_clock (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  if (!is_news (self, message, client))
    return;

  self->match.clock = sk_event_read_clock (message, self->seats.seating.setup.n_seats);
  g_signal_emit (self, signals[SIGNAL_CLOCK_CHANGED], 0);
}

static void
on_duel (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  if (!is_news (self, message, client))
    return;

  self->match.duel = sk_event_read_duel (message);
  g_signal_emit (self, signals[SIGNAL_DUEL_CHANGED], 0);
}

/* After a resume this says that the match or table went while the link was down. Otherwise it
 * answers our own "leave", which may have crossed a "queued" or a "match". */
static void
on_left (SkMatchClient *self)
{
  gboolean is_lost = self->awaits_resume;

  self->awaits_resume = FALSE;
  self->is_leaving = FALSE;
  if (self->state == SK_MATCH_NONE || self->is_local)
    return;

  sk_match_client_forget (self);
  if (is_lost)
    g_signal_emit (self, signals[SIGNAL_LOST], 0);
}

static void
on_link_changed (SkMatchClient *self, SkClient *client)
{
  if (sk_client_get_state (client) != SK_CLIENT_RECONNECTING)
    return;

  /* After a resume the host tells again of whatever still stands. */
  self->awaits_resume = TRUE;
  memset (self->seats.links, 0, sizeof self->seats.links);
}

static void
on_person_added (SkMatchClient *self, SkClient *client)
{
  static const struct
  {
    const char *signal;
    GCallback handler;
    gboolean is_for_all;
  } handlers[] = {
    { "message::welcome", G_CALLBACK (ask_when_welcome), TRUE },
    { "message::challenge", G_CALLBACK (on_challenge), TRUE },
    { "message::match", G_CALLBACK (on_match), TRUE },
    { "message::view", G_CALLBACK (on_view), TRUE },
    { "message::error", G_CALLBACK (on_error), TRUE },
    { "state-changed", G_CALLBACK (on_link_changed), FALSE },
    { "message::queued", G_CALLBACK (on_queued), FALSE },
    { "message::declined", G_CALLBACK (on_declined), FALSE },
    { "message::seat", G_CALLBACK (on_seat), TRUE },
    { "message::clock", G_CALLBACK (on_clock), TRUE },
    { "message::duel", G_CALLBACK (on_duel), TRUE },
    { "message::left", G_CALLBACK (on_left), FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    if (handlers[i].is_for_all || client == sk_people_get_first (self->people))
      sk_signal_follow (client, handlers[i].signal, handlers[i].handler, self);
}

static void
on_person_removed (SkMatchClient *self, SkClient *client)
{
  int seat = sk_match_seats_find (&self->seats, client);

  g_signal_handlers_disconnect_by_data (client, self);
  if (seat != SK_NO_SEAT)
    self->seats.clients[seat] = NULL;
}

static void
sk_match_client_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  SkMatchClient *self = SK_MATCH_CLIENT (object);

  if (id == PROP_STATE)
    g_value_set_enum (value, self->state);
  else
    g_value_set_boolean (value, sk_match_client_is_own_turn (self));
}

static void
sk_match_client_finalize (GObject *object)
{
  SkMatchClient *self = SK_MATCH_CLIENT (object);

  g_object_unref (self->people);
  g_clear_pointer (&self->match.message, json_object_unref);
  sk_match_seats_clear (&self->seats);
  G_OBJECT_CLASS (sk_match_client_parent_class)->finalize (object);
}

static void
sk_match_client_class_init (SkMatchClientClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = SK_TYPE_MATCH_CLIENT;

  object_class->get_property = sk_match_client_get_property;
  object_class->finalize = sk_match_client_finalize;

  properties[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, SK_TYPE_MATCH_STATE,
                                              SK_MATCH_NONE, SK_PARAM_READABLE);
  properties[PROP_OWN_TURN] =
      g_param_spec_boolean ("own-turn", NULL, NULL, FALSE, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[SIGNAL_BEGAN] = sk_signal_new ("began", type, 0);
  signals[SIGNAL_RESEATED] = sk_signal_new ("reseated", type, 1, G_TYPE_POINTER);
  signals[SIGNAL_VIEW] = sk_signal_new ("view", type, 2, G_TYPE_INT, JSON_TYPE_OBJECT);
  signals[SIGNAL_ENDED] = sk_signal_new ("ended", type, 0);
  signals[SIGNAL_REFUSED] = sk_signal_new ("refused", type, 2, G_TYPE_INT, G_TYPE_STRING);
  signals[SIGNAL_SEAT_CHANGED] = sk_signal_new ("seat-changed", type, 1, G_TYPE_INT);
  signals[SIGNAL_CLOCK_CHANGED] = sk_signal_new ("clock-changed", type, 0);
  signals[SIGNAL_DUEL_CHANGED] = sk_signal_new ("duel-changed", type, 0);
  signals[SIGNAL_LOST] = sk_signal_new ("lost", type, 0);
}

static void
sk_match_client_init (SkMatchClient *self)
{
}

SkMatchClient *
sk_match_client_new (SkPeople *people, gboolean is_local)
{
  SkMatchClient *self = g_object_new (SK_TYPE_MATCH_CLIENT, NULL);

  self->people = g_object_ref (people);
  self->is_local = is_local;
  sk_signal_follow (people, "added", on_person_added, self);
  sk_signal_follow (people, "removed", on_person_removed, self);
  return self;
}

void
sk_match_client_move (SkMatchClient *self)
{
  self->has_request = FALSE;
  self->continues = FALSE;
  self->is_leaving = FALSE;
  if (self->state != SK_MATCH_NONE)
    set_state (self, SK_MATCH_NONE);
}

void
sk_match_client_forget (SkMatchClient *self)
{
  sk_people_keep (self->people, 1);
  if (sk_people_count (self->people) == 1)
    sk_people_set_device (self->people, 0, (SkDevice){ SK_DEVICE_ANY, 0 });
  sk_match_client_move (self);
}

void
sk_match_client_request (SkMatchClient *self, const SkMatchRequest *request)
{
  g_return_if_fail (sk_people_count (self->people) > 0);

  self->request = *request;
  if (!self->is_local)
    {
      sk_match_request_send (request, self->people);
      return;
    }

  self->has_request = TRUE;
  set_state (self, SK_MATCH_STARTING);
  ask_when_welcome (self);
}

void
sk_match_client_expect (SkMatchClient *self, const SkMatchRequest *request)
{
  self->request = *request;
  self->has_request = !request->setup.mode->is_new;
  self->continues = TRUE;
}

void
sk_match_client_send (SkMatchClient *self, int seat, JsonObject *message)
{
  sk_request_set_match (message, self->match.id);
  if (has_match (self) && seat != SK_NO_SEAT && self->seats.clients[seat] != NULL)
    sk_client_send (self->seats.clients[seat], message);
}

void
sk_match_client_play_again (SkMatchClient *self)
{
  g_autoptr (JsonObject) again = sk_request_again ();

  for (int seat = 0; seat < SK_MAX_SEATS && self->state == SK_MATCH_OVER; seat++)
    if (self->seats.clients[seat] != NULL && self->seats.states[seat] != SK_SEAT_AGAIN)
      {
        self->seats.states[seat] = SK_SEAT_AGAIN;
        sk_client_send (self->seats.clients[seat], again);
        g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, seat);
      }
}

/* The host tells nothing more to someone who has left, so the latest view is how it ends here. */
static void
give_up (SkMatchClient *self)
{
  if (!sk_match_client_is_playing (self) || !self->match.progress.has_view)
    return;
  self->match.result = sk_match_progress_give_up (&self->match.progress, &self->seats.seating);
  g_signal_emit (self, signals[SIGNAL_ENDED], 0);
}

void
sk_match_client_wait_at_table (SkMatchClient *self, gint64 id, const SkSetup *setup)
{
  give_up (self);
  self->is_leaving |= has_match (self);
  self->has_request = FALSE;
  self->wait = (SkQueuedEvent){ .setup = *setup, .table = id };
  set_state (self, SK_MATCH_WAITING);
}

void
sk_match_client_leave (SkMatchClient *self)
{
  if (self->state == SK_MATCH_NONE)
    return;

  give_up (self);
  for (int i = 0; i < sk_people_count (self->people); i++)
    sk_people_send (self->people, i, sk_request_leave ());
  sk_match_client_forget (self);
  self->is_leaving = !self->is_local;
}

SkMatchState
sk_match_client_get_state (SkMatchClient *self)
{
  return self->state;
}

const SkQueuedEvent *
sk_match_client_get_wait (SkMatchClient *self)
{
  return &self->wait;
}

const SkMatchRequest *
sk_match_client_get_request (SkMatchClient *self)
{
  return self->has_request ? &self->request : NULL;
}

const SkGame *
sk_match_client_get_game (SkMatchClient *self)
{
  if (self->state == SK_MATCH_WAITING)
    return self->wait.setup.game;
  if (self->state == SK_MATCH_STARTING)
    return self->request.setup.game;
  return has_match (self) ? self->seats.seating.setup.game : NULL;
}

const SkSeating *
sk_match_client_get_seating (SkMatchClient *self)
{
  return &self->seats.seating;
}

gint64
sk_match_client_get_id (SkMatchClient *self)
{
  return self->match.id;
}

JsonObject *
sk_match_client_get_message (SkMatchClient *self)
{
  return self->match.message;
}

const SkViewSummary *
sk_match_client_get_summary (SkMatchClient *self)
{
  return &self->match.progress.summary;
}

gboolean
sk_match_client_is_playing (SkMatchClient *self)
{
  return self->state == SK_MATCH_RUNNING && sk_seating_count_here (&self->seats.seating) > 0;
}

gboolean
sk_match_client_is_own_turn (SkMatchClient *self)
{
  return sk_match_progress_is_own_turn (&self->match.progress, &self->seats.seating);
}

gboolean
sk_match_client_has_played (SkMatchClient *self, int seat)
{
  return sk_match_progress_has_played (&self->match.progress, self->seats.seating.setup.game, seat);
}

const SkResult *
sk_match_client_get_result (SkMatchClient *self)
{
  return &self->match.result;
}

SkSeatState
sk_match_client_get_seat_state (SkMatchClient *self, int seat)
{
  return self->seats.states[seat];
}

int
sk_match_client_get_seconds_away (SkMatchClient *self, int seat)
{
  const SkSeatEvent *link = &self->seats.links[seat];

  if (link->state != SK_SEAT_AWAY)
    return -1;
  return link->seconds >= 0 ? link->seconds : SK_SECONDS_TO_RESUME;
}

gboolean
sk_match_client_has_stand_in (SkMatchClient *self, int seat)
{
  return self->seats.links[seat].computer != SK_LEVEL_HUMAN;
}

const SkClockEvent *
sk_match_client_get_clock (SkMatchClient *self)
{
  return &self->match.clock;
}

const SkDuelEvent *
sk_match_client_get_duel (SkMatchClient *self)
{
  return &self->match.duel;
}

SkClient *
sk_match_client_get_client (SkMatchClient *self)
{
  return sk_people_get_first (self->people);
}
