/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-client.h"

#include "core/object.h"
#include "games/games.h"

/* All that belongs to one match, and starts as zeroes. */
typedef struct
{
  gint64 id;
  JsonObject *message;
  /* Who plays each seat that is here. They are not owned. */
  SkClient *clients[SK_MAX_SEATS];
  SkViewSummary summary;
  gboolean has_view;
  gboolean has_moved[SK_MAX_SEATS];
  gboolean has_placed;
  SkSeatState seat_states[SK_MAX_SEATS];
  SkSeatEvent links[SK_MAX_SEATS];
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
  SkSeating seating;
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

gboolean
sk_match_client_is_own_turn (SkMatchClient *self)
{
  const SkViewSummary *view = &self->match.summary;

  for (int seat = 0; self->match.has_view && view->phase == SK_PHASE_PLAYING && seat < SK_MAX_SEATS;
       seat++)
    if (self->seating.is_here[seat] && (view->turn == seat || view->is_awaited[seat]))
      return TRUE;
  return FALSE;
}

static int
get_seat_of (SkMatchClient *self, SkClient *client)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (self->match.clients[seat] == client)
      return seat;
  return SK_NO_SEAT;
}

/* Whether what concerns a match as a whole is taken from @client: the first person's, unless others
 * here play it without them, as they may in a cup. */
static gboolean
speaks_for_all (SkMatchClient *self, SkClient *client)
{
  SkClient *first = sk_people_get_first (self->people);
  int seat = sk_seating_get_own_seat (&self->seating);

  if (!has_match (self) || seat == SK_NO_SEAT || get_seat_of (self, first) != SK_NO_SEAT)
    return client == first;
  return client == self->match.clients[seat];
}

/* Starting a local match */

/* The person who has come for a game for two, or 0. Any others are here for a cup. */
static int
find_rival (SkMatchClient *self)
{
  return self->request.play_mode == SK_PLAY_TOGETHER ? sk_people_count (self->people) - 1 : 0;
}

static const char *
get_name (SkMatchClient *self, int person)
{
  return sk_client_get_name (sk_people_get (self->people, person)->client);
}

static void
ask_as (SkMatchClient *self, int person, const char *opponent)
{
  sk_people_send (self->people, person, sk_match_request_to_message (&self->request, opponent));
}

/* Not before all are welcome, because the host alters a name that is taken. */
static void
ask_when_welcome (SkMatchClient *self)
{
  if (self->state != SK_MATCH_STARTING)
    return;
  for (int i = 0; i < sk_people_count (self->people); i++)
    if (sk_client_get_state (sk_people_get (self->people, i)->client) != SK_CLIENT_ONLINE)
      return;

  ask_as (self, 0, find_rival (self) > 0 ? get_name (self, find_rival (self)) : "");
}

static void
on_challenge (SkMatchClient *self)
{
  if (self->state == SK_MATCH_STARTING && find_rival (self) > 0)
    ask_as (self, find_rival (self), get_name (self, 0));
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
seat_person (SkMatchClient *self, int seat, const SkPerson *person)
{
  self->match.clients[seat] = person->client;
  self->seating.is_here[seat] = TRUE;
  self->seating.devices[seat] = person->device;
}

/* The first person here to hear of the match speaks for all. No two at a host have one name. */
static void
take_seats (SkMatchClient *self, SkClient *client, const SkMatchEvent *event)
{
  sk_seating_clear (&self->seating);
  sk_seating_read (&self->seating, event);
  self->seating.is_local = self->is_local;
  self->seating.is_slow = self->is_local && event->speed < 100;
  for (int seat = 0; seat < event->setup.n_seats && event->seat != SK_NO_SEAT; seat++)
    {
      int index = seat == event->seat ? sk_people_find_client (self->people, client)
                                      : sk_people_find_name (self->people, event->names[seat]);
      const SkPerson *person = index >= 0 ? sk_people_get (self->people, index) : NULL;

      if (person == NULL
          || (seat != event->seat
              && (person->client == client || event->setup.levels[seat] != SK_LEVEL_HUMAN)))
        continue;
      seat_person (self, seat, person);
    }
}

static void
reseat (SkMatchClient *self, const SkSeatEvent *event)
{
  gboolean is_handed_over;

  if (self->state != SK_MATCH_RUNNING)
    return;

  is_handed_over = sk_seating_hand_over (&self->seating, event);
  if (!is_handed_over)
    self->seating.is_away[event->seat] =
        event->state == SK_SEAT_AWAY
        || (event->state == SK_SEAT_LEFT && event->computer == SK_LEVEL_HUMAN);
  else if (event->state == SK_SEAT_JOINED)
    self->match.seat_states[event->seat] = SK_SEAT_PRESENT;
  g_signal_emit (self, signals[SIGNAL_RESEATED], 0, is_handed_over ? event : NULL);
}

/* Seats may have changed hands while the link was down. The host then tells again who is away. */
static void
catch_up (SkMatchClient *self, const SkMatchEvent *match)
{
  const SkSeating *seating = &self->seating;

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      SkLevel level = match->setup.levels[seat];
      SkSeatEvent event = { .match = match->id, .seat = seat, .team = match->setup.teams[seat] };
      gboolean has_joined =
          seat >= seating->setup.n_seats
          || (level == SK_LEVEL_HUMAN && g_strcmp0 (seating->names[seat], match->names[seat]) != 0);

      g_strlcpy (event.name, match->names[seat], sizeof event.name);
      event.state = has_joined ? SK_SEAT_JOINED : SK_SEAT_PRESENT;
      reseat (self, &event);

      event.state = SK_SEAT_LEFT;
      event.computer = level;
      if (level != seating->setup.levels[seat])
        reseat (self, &event);
    }
}

/* One more person here has joined the running match. */
static void
take_late_seat (SkMatchClient *self, SkClient *client, int seat)
{
  if (seat == SK_NO_SEAT || self->state != SK_MATCH_RUNNING
      || get_seat_of (self, client) != SK_NO_SEAT)
    return;

  seat_person (self, seat,
               sk_people_get (self->people, sk_people_find_client (self->people, client)));
  g_signal_emit (self, signals[SIGNAL_RESEATED], 0, NULL);
}

static void
on_match (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  SkMatchEvent event = sk_event_read_match (message, sk_games);

  if (self->awaits_resume && event.id == self->match.id)
    catch_up (self, &event);
  self->awaits_resume = FALSE;
  if ((has_match (self) || self->is_leaving) && event.id == self->match.id)
    {
      take_late_seat (self, client, event.seat);
      return;
    }
  if (event.setup.game == NULL)
    {
      sk_people_send (self->people, sk_people_find_client (self->people, client),
                      sk_request_leave ());
      return;
    }

  g_clear_pointer (&self->match.message, json_object_unref);
  self->match = (Match){
    .id = event.id,
    .has_placed = self->continues,
    .duel = sk_event_read_duel (NULL),
  };
  self->continues = FALSE;
  take_seats (self, client, &event);
  self->match.message = sk_event_copy_match_for (message, sk_seating_get_own_seat (&self->seating));
  self->has_request &= !event.is_in_cup;
  /* A rematch has another seed. */
  self->seating.day = self->has_request && self->state == SK_MATCH_STARTING ? self->request.day : 0;
  self->state = SK_MATCH_RUNNING;
  g_signal_emit (self, signals[SIGNAL_BEGAN], 0);
  set_state (self, self->state);
}

static void
take_summary (SkMatchClient *self, const SkViewSummary *summary)
{
  Match *match = &self->match;
  gboolean was_own_turn = sk_match_client_is_own_turn (self);
  int turn = match->has_view ? match->summary.turn : SK_NO_SEAT;

  if (turn != SK_NO_SEAT && turn != summary->turn && summary->reason == NULL)
    match->has_moved[turn] = TRUE;
  if (match->has_view && match->summary.phase == SK_PHASE_PLACING
      && summary->phase == SK_PHASE_PLAYING)
    match->has_placed = TRUE;
  match->summary = *summary;
  match->has_view = TRUE;
  if (sk_match_client_is_own_turn (self) != was_own_turn)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OWN_TURN]);
}

static void
on_view (SkMatchClient *self, JsonObject *view, SkClient *client)
{
  int seat = get_seat_of (self, client);
  gboolean is_last = FALSE;

  if (!is_current (self, view)
      || (seat == SK_NO_SEAT && client != sk_people_get_first (self->people)))
    return;

  if (self->state == SK_MATCH_RUNNING && seat == sk_seating_get_own_seat (&self->seating))
    {
      SkViewSummary summary = sk_event_read_view (view, self->seating.setup.n_seats);

      take_summary (self, &summary);
      self->seating.is_helped = summary.is_helped;
      is_last = summary.phase == SK_PHASE_OVER;
    }

  /* Before the view, so that the result is known if a playfield finishes at once. */
  if (is_last)
    {
      SkRanking ranking = sk_ranking_read (&self->seating.setup, view);

      self->match.result = sk_result_new (&self->seating, &ranking, self->match.summary.reason);
      sk_result_measure (&self->match.result, &self->seating.setup, view);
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
                 event.answers_move ? get_seat_of (self, client) : SK_NO_SEAT, explanation);
}

static void
on_seat (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  SkSeatEvent event = sk_event_read_seat (message, self->seating.setup.n_seats);

  if (!is_current (self, message) || !speaks_for_all (self, client) || event.seat == SK_NO_SEAT)
    return;

  reseat (self, &event);
  if (event.seat >= self->seating.setup.n_seats)
    return;

  self->match.links[event.seat] = event;
  if (event.state == SK_SEAT_AGAIN || event.state == SK_SEAT_LEFT)
    self->match.seat_states[event.seat] = event.state;
  g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, event.seat);
}

static void
on_clock (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  if (!is_current (self, message) || !speaks_for_all (self, client))
    return;

  self->match.clock = sk_event_read_clock (message, self->seating.setup.n_seats);
  g_signal_emit (self, signals[SIGNAL_CLOCK_CHANGED], 0);
}

static void
on_duel (SkMatchClient *self, JsonObject *message, SkClient *client)
{
  if (!is_current (self, message) || !speaks_for_all (self, client))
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
  memset (self->match.links, 0, sizeof self->match.links);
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
  int seat = get_seat_of (self, client);

  g_signal_handlers_disconnect_by_data (client, self);
  if (seat != SK_NO_SEAT)
    self->match.clients[seat] = NULL;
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
  sk_seating_clear (&self->seating);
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
sk_match_client_forget (SkMatchClient *self)
{
  self->has_request = FALSE;
  self->continues = FALSE;
  self->is_leaving = FALSE;
  sk_people_keep (self->people, 1);
  if (sk_people_count (self->people) == 1)
    sk_people_set_device (self->people, 0, (SkDevice){ SK_DEVICE_ANY, 0 });
  if (self->state != SK_MATCH_NONE)
    set_state (self, SK_MATCH_NONE);
}

void
sk_match_client_request (SkMatchClient *self, const SkMatchRequest *request)
{
  g_return_if_fail (sk_people_count (self->people) > 0);

  self->request = *request;
  if (!self->is_local)
    {
      ask_as (self, 0, request->other_name);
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
  if (has_match (self) && seat != SK_NO_SEAT && self->match.clients[seat] != NULL)
    sk_client_send (self->match.clients[seat], message);
}

void
sk_match_client_play_again (SkMatchClient *self)
{
  g_autoptr (JsonObject) again = sk_request_again ();

  for (int seat = 0; seat < SK_MAX_SEATS && self->state == SK_MATCH_OVER; seat++)
    if (self->match.clients[seat] != NULL && self->match.seat_states[seat] != SK_SEAT_AGAIN)
      {
        self->match.seat_states[seat] = SK_SEAT_AGAIN;
        sk_client_send (self->match.clients[seat], again);
        g_signal_emit (self, signals[SIGNAL_SEAT_CHANGED], 0, seat);
      }
}

/* The host tells nothing more to someone who has left, so the latest view is how it ends here. */
static void
give_up (SkMatchClient *self)
{
  const SkSeating *seating = &self->seating;
  const SkViewSummary *summary = &self->match.summary;
  guint leavers = 0;
  SkRanking ranking;

  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    leavers |= seating->is_here[seat] ? 1U << seat : 0;
  ranking = sk_ranking_new_for_leavers (&seating->setup, leavers);
  ranking.score = summary->score;
  ranking.tiebreak = summary->tiebreak;
  ranking.seconds = summary->seconds;

  self->match.result = sk_result_new (seating, &ranking, "left");
  g_signal_emit (self, signals[SIGNAL_ENDED], 0);
}

void
sk_match_client_wait_at_table (SkMatchClient *self, gint64 id, const SkSetup *setup)
{
  if (sk_match_client_is_playing (self) && self->match.has_view)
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

  if (sk_match_client_is_playing (self) && self->match.has_view)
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
  return has_match (self) ? self->seating.setup.game : NULL;
}

const SkSeating *
sk_match_client_get_seating (SkMatchClient *self)
{
  return &self->seating;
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
  return &self->match.summary;
}

gboolean
sk_match_client_is_playing (SkMatchClient *self)
{
  return self->state == SK_MATCH_RUNNING && sk_seating_count_here (&self->seating) > 0;
}

gboolean
sk_match_client_has_played (SkMatchClient *self, int seat)
{
  if (sk_game_is_real_time (self->seating.setup.game))
    return self->match.summary.tick > 0;
  return self->match.has_placed || self->match.has_moved[seat];
}

const SkResult *
sk_match_client_get_result (SkMatchClient *self)
{
  return &self->match.result;
}

SkSeatState
sk_match_client_get_seat_state (SkMatchClient *self, int seat)
{
  return self->match.seat_states[seat];
}

int
sk_match_client_get_seconds_away (SkMatchClient *self, int seat)
{
  const SkSeatEvent *link = &self->match.links[seat];

  if (link->state != SK_SEAT_AWAY)
    return -1;
  return link->seconds >= 0 ? link->seconds : SK_SECONDS_TO_RESUME;
}

gboolean
sk_match_client_has_stand_in (SkMatchClient *self, int seat)
{
  return self->match.links[seat].computer != SK_LEVEL_HUMAN;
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
