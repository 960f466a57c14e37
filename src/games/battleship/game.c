/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/game.h"

#include "games/battleship/computer.h"
#include "games/battleship/shot-report.h"
#include "games/battleship/view.h"

#include <glib/gi18n.h>

typedef struct
{
  SkGameState state;
  int first_seat;
  SkBoard boards[2];

  gboolean is_reporting_mode;
  /* The seat that keeps its fleet to itself, or SK_NO_SEAT. */
  int secret_seat;
  /* The cell of a shot that it has yet to report on, or SK_NO_CELL. */
  int incoming;
  gboolean has_contradiction;
} Battle;

static const SkOption reporting_option = { "fleet", N_ ("Fleet"), sk_reporting_fleets,
                                           SK_N_REPORTING_FLEETS };

static const SkMode modes[] = {
  { .id = "10x10",
    .title = N_ ("10 × 10"),
    .summary = N_ ("The classic board"),
    .min_seats = 2,
    .max_seats = 2 },
  { .id = "12x12",
    .title = N_ ("12 × 12"),
    .summary = N_ ("More sea to hide in"),
    .min_seats = 2,
    .max_seats = 2 },
  { .id = "15x15",
    .title = N_ ("15 × 15"),
    .summary = N_ ("A long hunt on the open ocean"),
    .min_seats = 2,
    .max_seats = 2 },
  { .id = SK_REPORTING_MODE,
    .title = N_ ("On Trust"),
    .summary = N_ ("One side keeps its fleet to itself, and reports the hits"),
    .options = &reporting_option,
    .n_options = 1,
    .min_seats = 2,
    .max_seats = 2 },
};

static const int mode_sides[] = { 10, 12, 15 };

static SkGameState *
create (const SkSetup *setup)
{
  Battle *self = g_new0 (Battle, 1);
  SkRandom random = sk_random_new (setup->seed);
  gboolean is_reporting_mode = g_str_equal (setup->mode->id, SK_REPORTING_MODE);
  SkFleet fleet = is_reporting_mode ? sk_reporting_new_fleet (setup->choices[0])
                                    : sk_fleet_new_standard (mode_sides[setup->mode - modes]);

  self->is_reporting_mode = is_reporting_mode;
  self->secret_seat = SK_NO_SEAT;
  self->incoming = SK_NO_CELL;
  self->state =
      (SkGameState){ .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  self->first_seat =
      setup->first_seat != SK_NO_SEAT ? setup->first_seat : sk_random_below (&random, 2);
  self->boards[0] = self->boards[1] = sk_board_new (&fleet);
  return &self->state;
}

static gboolean
keep_fleet_secret (Battle *self, int seat, JsonObject *move, GError **error)
{
  gboolean starts = sk_json_get_boolean (move, "starts", self->first_seat == seat);

  if (!self->is_reporting_mode || self->secret_seat != SK_NO_SEAT)
    return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT,
                      N_ ("You cannot keep your fleet to yourself in this game."));

  self->secret_seat = seat;
  self->first_seat = starts ? seat : 1 - seat;
  return TRUE;
}

static gboolean
place_fleet (Battle *self, int seat, JsonObject *move, GError **error)
{
  SkFleet fleet = self->boards[seat].fleet;
  gboolean is_secret = g_strcmp0 (sk_json_get_string (move, "fleet"), "secret") == 0;

  if (self->boards[seat].is_ready)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("Your fleet is already placed."));
  if (is_secret ? !keep_fleet_secret (self, seat, move, error)
                : !sk_fleet_read_move (&fleet, move, error))
    return FALSE;

  self->boards[seat] = sk_board_new (&fleet);
  self->boards[seat].is_ready = TRUE;
  if (self->boards[1 - seat].is_ready)
    {
      self->state.phase = SK_PHASE_PLAYING;
      self->state.turn = self->first_seat;
    }
  return TRUE;
}

/* The turn passes to the seat that was fired at, unless the shooter has won. */
static void
settle_shot (Battle *self, int shooter)
{
  if (self->has_contradiction || sk_fleet_count_afloat (&self->boards[1 - shooter].fleet) == 0)
    self->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = shooter };
  else
    self->state.turn = 1 - shooter;
}

static gboolean
take_report (Battle *self, int seat, JsonObject *move, GError **error)
{
  SkShotReport report;

  if (!sk_shot_report_read (&report, move, error))
    return FALSE;

  self->has_contradiction = !sk_board_take_report (&self->boards[seat], self->incoming, &report);
  self->incoming = SK_NO_CELL;
  settle_shot (self, 1 - seat);
  return TRUE;
}

static gboolean
fire (Battle *self, int seat, JsonObject *move, GError **error)
{
  SkBoard *target = &self->boards[1 - seat];
  int cell;

  if (self->state.phase == SK_PHASE_PLACING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE,
                      N_ ("Both fleets must be placed before the first shot."));

  cell = sk_board_read_shot (target, move, error);
  if (cell == SK_NO_CELL)
    return FALSE;

  if (1 - seat == self->secret_seat)
    self->incoming = cell;
  else
    sk_board_fire (target, cell);
  settle_shot (self, seat);
  return TRUE;
}

static gboolean
apply_move (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  Battle *self = (Battle *) state;

  if (json_object_has_member (move, "fleet"))
    return place_fleet (self, seat, move, error);
  if (self->incoming != SK_NO_CELL)
    return take_report (self, seat, move, error);
  if (json_object_has_member (move, "report"))
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("There is no shot to report on."));
  return fire (self, seat, move, error);
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  const Battle *self = (const Battle *) state;

  sk_battleship_view_write (self->boards, state->phase, seat, view);
  if (self->incoming != SK_NO_CELL)
    sk_battleship_view_write_cell (self->boards[0].fleet.side, self->incoming, "incoming", view);
  if (self->has_contradiction)
    json_object_set_string_member (view, "reason", "contradiction");
}

static SkMeasures
measure (JsonObject *json, int viewer)
{
  SkMeasures measures = { .ids = { "shots", "accuracy", "afloat" } };
  SkBattleshipView view;

  if (!sk_battleship_view_read (&view, viewer, json))
    return (SkMeasures){ 0 };
  for (int seat = 0; seat < 2; seat++)
    {
      int n_shots = sk_board_count_marks (&view.boards[1 - seat], "ox#");

      measures.values[seat][0] = n_shots;
      measures.values[seat][1] =
          100 * sk_board_count_marks (&view.boards[1 - seat], "x#") / MAX (n_shots, 1);
      measures.values[seat][2] = sk_fleet_count_afloat (&view.boards[seat].fleet);
    }
  return measures;
}

const SkGame sk_battleship_game = {
  .id = "battleship",
  .title = N_ ("Battleship"),
  .summary = N_ ("Hide your fleet, then find and sink the enemy’s"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (mode_sides),
  .n_unlisted_modes = G_N_ELEMENTS (modes) - G_N_ELEMENTS (mode_sides),
  .rematch = SK_REMATCH_WINNER_STARTS,
  .create = create,
  .move = apply_move,
  .view = write_view,
  .measure = measure,
  .computer_size = sizeof (SkComputer),
  .think = sk_battleship_think,
};
