/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/referee.h"

#include <glib/gi18n.h>

/* A computer looks at the game twenty times a second, which is still quicker than any person. */
#define TICKS_PER_THOUGHT 3

/* How far ahead a client may date its buttons to make up for its link's delay. */
#define MOST_TICKS_AHEAD SK_TICKS_PER_SECOND

typedef struct
{
  SkComputer *computer;
  SkInputQueue input;
  gboolean wants_pause;
  gboolean has_left;
} Seat;

struct SkReferee
{
  const SkGame *game;
  SkGameState *state;
  Seat seats[SK_MAX_SEATS];
  int n_seats;
  int tick;
  /* 0 for no limit. */
  int last_tick;
  int countdown;
  gboolean held;
  const char *reason;
};

static SkComputer *
create_computer (const SkGame *game, int seat, SkLevel level, guint64 seed)
{
  SkComputer *computer = g_malloc0 (MAX (game->computer_size, sizeof (SkComputer)));

  *computer = (SkComputer){ .seat = seat, .level = level, .random = sk_random_new (seed) };
  return computer;
}

SkReferee *
sk_referee_new (const SkSetup *setup)
{
  SkReferee *self = g_new0 (SkReferee, 1);
  /* Not the rules' own sequence, which would tell a computer what is coming. */
  SkRandom seeds = sk_random_new (~setup->seed);

  self->game = setup->game;
  self->state = self->game->create (setup);
  self->n_seats = setup->n_seats;
  self->countdown = SK_COUNTDOWN_TICKS;
  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->levels[seat] != SK_LEVEL_HUMAN)
      self->seats[seat].computer =
          create_computer (self->game, seat, setup->levels[seat], sk_random_next (&seeds));
  return self;
}

void
sk_referee_free (SkReferee *self)
{
  for (int seat = 0; seat < self->n_seats; seat++)
    g_free (self->seats[seat].computer);
  if (self->game->destroy != NULL)
    self->game->destroy (self->state);
  else
    g_free (self->state);
  g_free (self);
}

SkGameState *
sk_referee_get_state (SkReferee *self)
{
  return self->state;
}

static gboolean
is_paused (SkReferee *self)
{
  gboolean wanted = FALSE;

  for (const Seat *seat = self->seats; seat < self->seats + self->n_seats; seat++)
    {
      if (seat->computer != NULL || seat->has_left)
        continue;
      if (!seat->wants_pause)
        return FALSE;
      wanted = TRUE;
    }
  return wanted && self->state->phase == SK_PHASE_PLAYING;
}

static void
add_clock (SkReferee *self, JsonObject *view)
{
  JsonArray *pausing = sk_json_add_array (view, "pausing");

  for (int seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat].wants_pause)
      json_array_add_int_element (pausing, seat);
  json_object_set_int_member (view, "tick", self->tick);
  json_object_set_int_member (view, "countdown", self->countdown);
  json_object_set_boolean_member (view, "paused", self->held || is_paused (self));
  if (self->held)
    json_object_set_boolean_member (view, "held", TRUE);
}

JsonObject *
sk_referee_view (SkReferee *self, int seat)
{
  JsonObject *view = sk_json_new_message ("view");
  const SkGameState *state = self->state;

  json_object_set_string_member (view, "phase", sk_phase_to_string (state->phase));
  sk_json_set_seat (view, "turn", state->phase == SK_PHASE_PLAYING ? state->turn : SK_NO_SEAT);
  sk_json_set_seat (view, "winner", state->winner);
  if (self->reason != NULL)
    json_object_set_string_member (view, "reason", self->reason);
  if (sk_game_is_real_time (self->game))
    add_clock (self, view);
  self->game->view (state, seat, view);
  return view;
}

gboolean
sk_referee_is_buttons (SkReferee *self, JsonObject *move)
{
  return sk_game_is_real_time (self->game)
         && (self->game->move == NULL || json_object_has_member (move, "buttons"));
}

static gboolean
set_buttons (SkReferee *self, int seat, JsonObject *move, GError **error)
{
  SkInputQueue *input = &self->seats[seat].input;
  int buttons = sk_json_get_int (move, "buttons", -1);
  int tick = sk_json_get_int (move, "tick", 0);

  if (buttons < 0)
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("The move must say which buttons are down."));

  sk_input_queue_push (input, MIN (tick, self->tick + MOST_TICKS_AHEAD), buttons & SK_BUTTON_ALL);
  if (!sk_referee_is_ticking (self) || self->countdown > 0)
    sk_input_queue_settle (input);
  return TRUE;
}

gboolean
sk_referee_move (SkReferee *self, int seat, JsonObject *move, GError **error)
{
  const SkGameState *state = self->state;

  /* Buttons are always on their way when a game ends, and that is nobody's mistake. */
  if (sk_referee_is_buttons (self, move))
    return set_buttons (self, seat, move, error);

  if (state->phase == SK_PHASE_OVER)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The game is over."));
  if (state->phase == SK_PHASE_PLAYING && state->turn != SK_NO_SEAT && state->turn != seat)
    return sk_refuse (error, SK_REFUSAL_NOT_YOUR_TURN, N_ ("It is not your turn."));
  return self->game->move (self->state, seat, move, error);
}

static gboolean
let_think (SkReferee *self, int seat)
{
  g_autoptr (JsonObject) view = NULL;
  g_autoptr (JsonObject) move = NULL;
  g_autoptr (GError) error = NULL;

  if (self->seats[seat].computer == NULL)
    return FALSE;

  view = sk_referee_view (self, seat);
  move = self->game->think (self->seats[seat].computer, view);
  if (move == NULL)
    return FALSE;

  if (!sk_referee_move (self, seat, move, &error))
    g_critical ("The computer's move in %s was refused: %s", self->game->id, error->message);
  return error == NULL && !sk_referee_is_buttons (self, move);
}

gboolean
sk_referee_play_computer (SkReferee *self)
{
  const SkGameState *state = self->state;

  if (state->phase == SK_PHASE_PLAYING)
    return state->turn != SK_NO_SEAT && let_think (self, state->turn);

  for (int seat = 0; state->phase == SK_PHASE_PLACING && seat < self->n_seats; seat++)
    if (let_think (self, seat))
      return TRUE;
  return FALSE;
}

gboolean
sk_referee_is_ticking (SkReferee *self)
{
  return sk_game_is_real_time (self->game) && self->state->phase == SK_PHASE_PLAYING && !self->held
         && !is_paused (self);
}

void
sk_referee_tick (SkReferee *self)
{
  SkInput inputs[SK_MAX_SEATS] = { 0 };

  if (!sk_referee_is_ticking (self))
    return;

  if (self->countdown > 0)
    {
      self->countdown--;
      return;
    }

  for (int seat = 0; seat < self->n_seats; seat++)
    {
      if (self->tick % TICKS_PER_THOUGHT == 0)
        let_think (self, seat);
      inputs[seat] = sk_input_queue_take (&self->seats[seat].input, self->tick + 1);
    }
  self->tick++;
  self->game->step (self->state, inputs);
  if (self->last_tick > 0 && self->tick >= self->last_tick)
    self->state->phase = SK_PHASE_OVER;
}

void
sk_referee_reseed_computers (SkReferee *self, guint64 seed)
{
  for (int seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat].computer != NULL)
      self->seats[seat].computer->random = sk_random_new (seed + seat);
}

void
sk_referee_limit_time (SkReferee *self, int ticks)
{
  self->last_tick = ticks;
}

static int
count_people (SkReferee *self)
{
  int count = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    count += self->seats[seat].computer == NULL && !self->seats[seat].has_left;
  return count;
}

void
sk_referee_ask_pause (SkReferee *self, int seat, gboolean wanted)
{
  gboolean resumes = is_paused (self) && !wanted;

  self->seats[seat].wants_pause = wanted;

  /* The next pause needs everyone's agreement afresh. */
  for (int other = 0; resumes && other < self->n_seats; other++)
    self->seats[other].wants_pause = FALSE;

  /* Only the one who ends the pause knows that it is coming. */
  if (resumes && count_people (self) > 1)
    self->countdown = SK_COUNTDOWN_TICKS;
}

void
sk_referee_hold (SkReferee *self, gboolean held)
{
  if (self->held && !held)
    self->countdown = SK_COUNTDOWN_TICKS;
  self->held = held;
}

static gboolean
is_deserted (SkReferee *self)
{
  for (int seat = 0; seat < self->n_seats; seat++)
    if (!self->seats[seat].has_left)
      return FALSE;
  return TRUE;
}

void
sk_referee_leave (SkReferee *self, int seat, const char *reason)
{
  SkGameState *state = self->state;

  if (state->phase == SK_PHASE_OVER || self->seats[seat].has_left)
    return;

  self->seats[seat] = (Seat){ .computer = self->seats[seat].computer, .has_left = TRUE };
  if (self->game->leave != NULL)
    self->game->leave (state, seat);
  else if (self->n_seats == 2)
    state->winner = 1 - seat;

  if (self->game->leave == NULL || is_deserted (self))
    state->phase = SK_PHASE_OVER;
  if (state->phase == SK_PHASE_OVER)
    self->reason = reason;
}
