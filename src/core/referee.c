/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/referee.h"

#include "core/ranking.h"

#include <glib/gi18n.h>

/* A computer looks at the game twenty times a second, which is still quicker than any person. */
#define TICKS_PER_THOUGHT 3

/* How far ahead a client may date its buttons to make up for its link's delay. */
#define MOST_TICKS_AHEAD SK_TICKS_PER_SECOND

typedef struct
{
  /* The seat's own, or one that stands in for its person. */
  SkComputer *computer;
  gboolean wants_pause;
} Seat;

struct SkReferee
{
  const SkGame *game;
  SkSetup setup;
  /* Who began in each seat. */
  SkLevel first_levels[SK_MAX_SEATS];
  SkGameState *state;
  Seat seats[SK_MAX_SEATS];
  /* By seat. NULL in a turn-based game, of which a server may have a thousand. */
  SkInputQueue *inputs;
  /* A bit for each seat that has left. */
  guint leavers;
  /* For computers. It is not the rules' own sequence, which would tell them what is coming. */
  SkRandom seeds;
  gpointer decoded;
  gboolean is_ranked;
  int tick;
  /* 0 for no limit. */
  int last_tick;
  int countdown;
  gboolean held;
  const char *reason;
  const SkRefereeObserver *observer;
  gpointer user_data;
};

static SkComputer *
create_computer (SkReferee *self, int seat, SkLevel level)
{
  SkComputer *computer = g_malloc0 (MAX (self->game->computer_size, sizeof (SkComputer)));

  *computer = (SkComputer){
    .seat = seat,
    .level = level,
    .random = sk_random_new (sk_random_next (&self->seeds)),
  };
  return computer;
}

/* Gives @seat to a new player of @level, with no button down and no wish to pause. */
static void
hand_over (SkReferee *self, int seat, SkLevel level)
{
  g_free (self->seats[seat].computer);
  self->seats[seat] = (Seat){ 0 };
  if (self->inputs != NULL)
    self->inputs[seat] = (SkInputQueue){ 0 };
  if (level != SK_LEVEL_HUMAN)
    self->seats[seat].computer = create_computer (self, seat, level);
}

static gboolean
has_left (SkReferee *self, int seat)
{
  return (self->leavers & (1U << seat)) != 0;
}

static gboolean
is_played_by_person (SkReferee *self, int seat)
{
  return self->seats[seat].computer == NULL && !has_left (self, seat);
}

static void
rank_if_over (SkReferee *self)
{
  if (self->state->phase != SK_PHASE_OVER || self->is_ranked)
    return;
  self->is_ranked = TRUE;
  sk_rank_finish (self->state, &self->setup, self->leavers);
}

SkReferee *
sk_referee_new (const SkSetup *setup)
{
  SkReferee *self = g_new0 (SkReferee, 1);

  self->game = setup->game;
  self->setup = *setup;
  memcpy (self->first_levels, setup->levels, setup->n_seats * sizeof (SkLevel));
  self->state = self->game->create (&self->setup);
  self->seeds = sk_random_new (~setup->seed);
  self->decoded = g_malloc0 (self->game->decoded_size);
  self->inputs = sk_game_is_real_time (self->game) ? g_new0 (SkInputQueue, SK_MAX_SEATS) : NULL;
  self->countdown = SK_COUNTDOWN_TICKS;
  for (int seat = 0; seat < setup->n_seats; seat++)
    hand_over (self, seat, setup->levels[seat]);
  return self;
}

void
sk_referee_free (SkReferee *self)
{
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    g_free (self->seats[seat].computer);
  if (self->game->destroy != NULL)
    self->game->destroy (self->state);
  else
    g_free (self->state);
  g_free (self->decoded);
  g_free (self->inputs);
  g_free (self);
}

void
sk_referee_observe (SkReferee *self, const SkRefereeObserver *observer, gpointer user_data)
{
  self->observer = observer;
  self->user_data = user_data;
}

SkGameState *
sk_referee_get_state (SkReferee *self)
{
  return self->state;
}

const SkSetup *
sk_referee_get_setup (SkReferee *self)
{
  return &self->setup;
}

static gboolean
is_paused (SkReferee *self)
{
  gboolean wanted = FALSE;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    {
      if (!is_played_by_person (self, seat))
        continue;
      if (!self->seats[seat].wants_pause)
        return FALSE;
      wanted = TRUE;
    }
  return wanted && self->state->phase == SK_PHASE_PLAYING;
}

static void
add_clock (SkReferee *self, JsonObject *view)
{
  JsonArray *pausing = sk_json_add_array (view, "pausing");

  for (int seat = 0; seat < self->setup.n_seats; seat++)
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

  rank_if_over (self);
  json_object_set_string_member (view, "phase", sk_phase_to_string (state->phase));
  sk_json_set_seat (view, "turn", state->phase == SK_PHASE_PLAYING ? state->turn : SK_NO_SEAT);
  sk_json_set_seat (view, "winner", state->winner);
  if (self->reason != NULL)
    json_object_set_string_member (view, "reason", self->reason);
  if (sk_game_is_real_time (self->game))
    add_clock (self, view);
  self->game->view (state, seat, view);
  if (state->phase == SK_PHASE_OVER && self->setup.mode->is_new)
    sk_rank_write (state, &self->setup, view);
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
  SkInputQueue *input = &self->inputs[seat];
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
  if (!self->game->move (self->state, seat, move, error))
    return FALSE;

  rank_if_over (self);
  if (self->observer != NULL)
    self->observer->moved (self->user_data, seat, move);
  return TRUE;
}

/* Returns whether @computer made a move other than buttons. */
static gboolean
answer_view (SkReferee *self, SkComputer *computer, JsonObject *view)
{
  g_autoptr (JsonObject) move = self->game->think (computer, view);
  g_autoptr (GError) error = NULL;

  if (move == NULL)
    return FALSE;

  if (!sk_referee_move (self, computer->seat, move, &error))
    g_critical ("The computer's move in %s was refused: %s", self->game->id, error->message);
  return error == NULL && !sk_referee_is_buttons (self, move);
}

static gboolean
let_think (SkReferee *self, SkComputer *computer)
{
  g_autoptr (JsonObject) view = NULL;

  if (computer == NULL || self->game->think == NULL)
    return FALSE;

  view = sk_referee_view (self, computer->seat);
  return answer_view (self, computer, view);
}

/* Not all rules say whom their placing phase waits for. */
static gboolean
may_have_move (SkReferee *self, int seat)
{
  return self->state->phase == SK_PHASE_PLACING
         || (sk_game_state_get_awaited (self->state) & (1U << seat)) != 0;
}

gboolean
sk_referee_play_computer (SkReferee *self)
{
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (may_have_move (self, seat) && let_think (self, self->seats[seat].computer))
      return TRUE;
  return FALSE;
}

gboolean
sk_referee_move_for (SkReferee *self, int seat)
{
  g_autofree SkComputer *computer = NULL;

  if (!may_have_move (self, seat))
    return FALSE;

  computer = create_computer (self, seat, SK_LEVEL_EASY);
  return let_think (self, computer);
}

static void
let_computers_steer (SkReferee *self)
{
  const SkGame *game = self->game;
  g_autoptr (JsonObject) view = NULL;

  for (Seat *seat = self->seats; seat < self->seats + self->setup.n_seats; seat++)
    {
      if (seat->computer == NULL)
        continue;
      if (!self->setup.mode->shares_view)
        {
          let_think (self, seat->computer);
          continue;
        }

      if (view == NULL)
        {
          view = sk_referee_view (self, SK_NO_SEAT);
          if (game->steer != NULL && !game->decode (self->decoded, view))
            g_return_if_reached ();
        }
      if (game->steer != NULL)
        sk_input_queue_push (&self->inputs[seat - self->seats], 0,
                             game->steer (seat->computer, self->decoded));
      else
        answer_view (self, seat->computer, view);
    }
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

  if (self->tick % TICKS_PER_THOUGHT == 0)
    let_computers_steer (self);
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    inputs[seat] = sk_input_queue_take (&self->inputs[seat], self->tick + 1);
  sk_referee_step (self, inputs);
}

void
sk_referee_step (SkReferee *self, const SkInput inputs[SK_MAX_SEATS])
{
  self->tick++;
  self->game->step (self->state, inputs);
  if (self->last_tick > 0 && self->tick >= self->last_tick)
    self->state->phase = SK_PHASE_OVER;
  rank_if_over (self);
  if (self->observer != NULL)
    self->observer->stepped (self->user_data, inputs);
}

void
sk_referee_reseed_computers (SkReferee *self, guint64 seed)
{
  for (int seat = 0; seat < self->setup.n_seats; seat++)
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

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    count += is_played_by_person (self, seat);
  return count;
}

void
sk_referee_ask_pause (SkReferee *self, int seat, gboolean wanted)
{
  gboolean resumes = is_paused (self) && !wanted;

  self->seats[seat].wants_pause = wanted;

  /* The next pause needs everyone's agreement afresh. */
  for (int other = 0; resumes && other < self->setup.n_seats; other++)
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

void
sk_referee_stand_in (SkReferee *self, int seat, gboolean stands_in)
{
  if (self->setup.levels[seat] != SK_LEVEL_HUMAN || has_left (self, seat)
      || !sk_game_has_computer (self->game) || stands_in == (self->seats[seat].computer != NULL))
    return;
  hand_over (self, seat, stands_in ? SK_STAND_IN_LEVEL : SK_LEVEL_HUMAN);
}

static gboolean
check_late_seat (SkReferee *self, int seat, int team, GError **error)
{
  const SkSetup *setup = &self->setup;

  if (self->state->phase == SK_PHASE_OVER)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The game is over."));
  if (!setup->mode->admits_latecomers)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED, N_ ("Nobody can join once this has begun."));
  if (seat < 0 || seat > setup->n_seats || seat >= setup->mode->max_seats)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("This mode has no more seats."));
  if (seat == setup->n_seats)
    return !sk_setup_has_teams (setup) || sk_setup_check_team (setup, team, error);
  if (setup->levels[seat] == SK_LEVEL_HUMAN && !has_left (self, seat))
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("That seat is taken."));
  return TRUE;
}

gboolean
sk_referee_join (SkReferee *self, int seat, int team, GError **error)
{
  SkSetup *setup = &self->setup;

  if (!check_late_seat (self, seat, team, error))
    return FALSE;

  if (seat == setup->n_seats)
    setup->teams[setup->n_seats++] = sk_setup_has_teams (setup) ? team : SK_NO_TEAM;
  setup->levels[seat] = SK_LEVEL_HUMAN;
  self->leavers &= ~(1U << seat);
  hand_over (self, seat, SK_LEVEL_HUMAN);

  /* Nobody agreed to a pause with the latecomer, and all need warning that it ends. */
  self->seats[seat].wants_pause = TRUE;
  sk_referee_ask_pause (self, seat, FALSE);

  self->game->join (self->state, setup, seat);
  return TRUE;
}

static void
vacate (SkReferee *self, int seat)
{
  SkLevel first_level = self->first_levels[seat];
  gboolean computer_plays_on = sk_setup_replace_leaver (&self->setup, seat, first_level);

  /* Or a passer-by could end someone's match against the computer by joining and leaving. */
  if (!computer_plays_on || first_level == SK_LEVEL_HUMAN)
    self->leavers |= 1U << seat;
  hand_over (self, seat, computer_plays_on ? self->setup.levels[seat] : SK_LEVEL_HUMAN);
  if (self->game->leave != NULL && self->state->phase != SK_PHASE_OVER)
    self->game->leave (self->state, seat);
}

/* The first seat that has not left, or SK_NO_SEAT. */
static int
find_remaining (SkReferee *self)
{
  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (!has_left (self, seat))
      return seat;
  return SK_NO_SEAT;
}

static gboolean
can_go_on (SkReferee *self)
{
  int first = find_remaining (self);
  gboolean has_person = FALSE;
  gboolean has_rivals = FALSE;

  if (first == SK_NO_SEAT)
    return FALSE;
  if (!self->setup.mode->is_new)
    return self->game->leave != NULL;

  for (int seat = first; seat < self->setup.n_seats; seat++)
    {
      if (has_left (self, seat))
        continue;
      has_person |= self->setup.levels[seat] == SK_LEVEL_HUMAN;
      has_rivals |= !sk_setup_are_allies (&self->setup, first, seat);
    }
  return has_person && (has_rivals || self->game->keeps_scores);
}

void
sk_referee_leave_together (SkReferee *self, guint seats, const char *reason)
{
  SkGameState *state = self->state;

  seats &= ~self->leavers;
  if (state->phase == SK_PHASE_OVER || seats == 0)
    return;

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    if (seats & (1U << seat))
      vacate (self, seat);

  if (!can_go_on (self))
    {
      state->phase = SK_PHASE_OVER;
      if (self->game->leave == NULL && self->setup.n_seats == 2)
        state->winner = find_remaining (self);
    }
  if (state->phase == SK_PHASE_OVER)
    self->reason = reason;
  rank_if_over (self);
}

void
sk_referee_leave (SkReferee *self, int seat, const char *reason)
{
  sk_referee_leave_together (self, 1U << seat, reason);
}
