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
  gboolean is_salvo;
  gboolean fires_again;
  /* By seat: whether it is a computer that may know the past fleets of the other. */
  gboolean learns[2];

  gboolean is_reporting_mode;
  /* The seat that keeps its fleet to itself, or SK_NO_SEAT. */
  int secret_seat;
  /* The cell of a shot that it has yet to report on, or SK_NO_CELL. */
  int incoming;
  gboolean has_contradiction;

  /* Those past fleets, by their owner's seat. They are large, so only there if a seat learns. */
  SkHabits habits[];
} Battle;

typedef enum
{
  FIGURE_AFLOAT,
  FIGURE_SALVOS,
  FIGURE_SHOTS,
  FIGURE_ACCURACY,
} Figure;

static const SkFigure salvo_figures[] = {
  [FIGURE_AFLOAT] = { "afloat", N_ ("Afloat"), SK_FIGURE_COUNT },
  [FIGURE_SALVOS] = { "salvos", N_ ("Salvos"), SK_FIGURE_COUNT },
  [FIGURE_SHOTS] = { "shots", N_ ("Shots"), SK_FIGURE_COUNT },
  [FIGURE_ACCURACY] = { "accuracy", N_ ("Accuracy"), SK_FIGURE_PERCENT },
};

static const SkChoice hits[] = { { "pass", N_ ("Turn Passes") }, { "again", N_ ("Fire Again") } };
static const SkChoice spacings[] = { { "touch", N_ ("May Touch") },
                                     { "apart", N_ ("Keep Apart") } };
static const SkChoice fleets[] = { { "five", N_ ("Five Ships") }, { "large", N_ ("Large Fleet") } };
static const SkChoice sizes[] = { { "10x10", N_ ("10 × 10") },
                                  { "12x12", N_ ("12 × 12") },
                                  { "15x15", N_ ("15 × 15") } };
static const int sides[G_N_ELEMENTS (sizes)] = { 10, 12, 15 };

/* The smallest board lacks the last, since its five ships fill it. */
static const SkOption house_rules[] = {
  { "hit", N_ ("After a Hit"), hits, G_N_ELEMENTS (hits) },
  { "spacing", N_ ("Ships"), spacings, G_N_ELEMENTS (spacings) },
  { "fleet", N_ ("Fleet"), fleets, G_N_ELEMENTS (fleets) },
};

static const SkOption salvo_options[] = {
  { "size", N_ ("Board"), sizes, G_N_ELEMENTS (sizes) },
  { "spacing", N_ ("Ships"), spacings, G_N_ELEMENTS (spacings) },
};

static const SkOption reporting_option = { "fleet", N_ ("Fleet"), sk_reporting_fleets,
                                           SK_N_REPORTING_FLEETS };

#define CLASSIC_MODE .min_seats = 2, .max_seats = 2, .has_house_rules = TRUE, .options = house_rules

/* The first three are in the order of the sizes. */
static const SkMode modes[] = {
  { .id = "10x10",
    .title = N_ ("10 × 10"),
    .summary = N_ ("The classic board"),
    .n_options = G_N_ELEMENTS (house_rules) - 1,
    CLASSIC_MODE },
  { .id = "12x12",
    .title = N_ ("12 × 12"),
    .summary = N_ ("More sea to hide in"),
    .n_options = G_N_ELEMENTS (house_rules),
    CLASSIC_MODE },
  { .id = "15x15",
    .title = N_ ("15 × 15"),
    .summary = N_ ("A long hunt on the open ocean"),
    .n_options = G_N_ELEMENTS (house_rules),
    CLASSIC_MODE },
  { .id = "salvo",
    .title = N_ ("Salvo"),
    .summary = N_ ("Each turn, fire one shot for every ship that you have afloat"),
    .options = salvo_options,
    .n_options = G_N_ELEMENTS (salvo_options),
    .min_seats = 2,
    .max_seats = 2,
    .is_new = TRUE,
    .figures = salvo_figures,
    .n_figures = G_N_ELEMENTS (salvo_figures) },
  { .id = SK_REPORTING_MODE,
    .title = N_ ("On Trust"),
    .summary = N_ ("One side keeps its fleet to itself, and reports the hits"),
    .options = &reporting_option,
    .n_options = 1,
    .min_seats = 2,
    .max_seats = 2 },
};

/* The index of what @setup has chosen for the option @id; 0 if its mode has none such. */
static int
get_choice (const SkSetup *setup, const char *id)
{
  for (int i = 0; i < setup->mode->n_options; i++)
    if (g_str_equal (setup->mode->options[i].id, id))
      return setup->choices[i];
  return 0;
}

static SkFleet
create_fleet (const Battle *self, const SkSetup *setup)
{
  SkFleet fleet;

  if (self->is_reporting_mode)
    return sk_reporting_new_fleet (get_choice (setup, "fleet"));

  if (self->is_salvo)
    fleet = sk_fleet_new_large (sides[get_choice (setup, "size")]);
  else if (get_choice (setup, "fleet") != 0)
    fleet = sk_fleet_new_large (sides[setup->mode - modes]);
  else
    fleet = sk_fleet_new_standard (sides[setup->mode - modes]);
  fleet.keeps_apart = get_choice (setup, "spacing") != 0;
  return fleet;
}

static SkGameState *
create (const SkSetup *setup)
{
  gboolean has_learner = setup->levels[0] == SK_LEVEL_HARD || setup->levels[1] == SK_LEVEL_HARD;
  Battle *self = g_malloc0 (sizeof (Battle) + (has_learner ? 2 * sizeof (SkHabits) : 0));
  SkRandom random = sk_random_new (setup->seed);
  SkFleet fleet;

  self->is_reporting_mode = g_str_equal (setup->mode->id, SK_REPORTING_MODE);
  self->is_salvo = g_str_equal (setup->mode->id, "salvo");
  self->fires_again = get_choice (setup, "hit") != 0;
  self->secret_seat = SK_NO_SEAT;
  self->incoming = SK_NO_CELL;
  self->state =
      (SkGameState){ .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  self->first_seat =
      setup->first_seat != SK_NO_SEAT ? setup->first_seat : sk_random_below (&random, 2);
  fleet = create_fleet (self, setup);
  for (int seat = 0; seat < 2; seat++)
    {
      self->boards[seat] = sk_board_new (&fleet);
      self->learns[seat] = setup->levels[seat] == SK_LEVEL_HARD;
    }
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
  SkHabits habits;

  if (self->boards[seat].is_ready)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("Your fleet is already placed."));
  if (!sk_habits_read (&habits, fleet.side, move, error))
    return FALSE;
  if (is_secret ? !keep_fleet_secret (self, seat, move, error)
                : !sk_fleet_read_move (&fleet, move, error))
    return FALSE;

  if (self->learns[1 - seat])
    self->habits[seat] = habits;
  self->boards[seat] = sk_board_new (&fleet);
  self->boards[seat].is_ready = TRUE;
  if (self->boards[1 - seat].is_ready)
    {
      self->state.phase = SK_PHASE_PLAYING;
      self->state.turn = self->first_seat;
    }
  return TRUE;
}

/* The turn passes to the seat that was fired at, unless the shooter has won or may fire again. */
static void
settle_shot (Battle *self, int shooter)
{
  const SkBoard *target = &self->boards[1 - shooter];

  if (self->has_contradiction || sk_fleet_count_afloat (&target->fleet) == 0)
    self->state = (SkGameState){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = shooter };
  else if (!self->fires_again || target->marks[target->last_shot] == SK_MARK_MISS)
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
read_shots (const Battle *self, int seat, JsonObject *move, SkSalvo *salvo, GError **error)
{
  const SkBoard *target = &self->boards[1 - seat];

  if (self->is_salvo)
    return sk_salvo_read_move (salvo, target, sk_salvo_count_due (&self->boards[seat], target),
                               move, error);

  *salvo = (SkSalvo){ 1, { sk_board_read_shot (target, move, error) } };
  return salvo->cells[0] != SK_NO_CELL;
}

static gboolean
fire (Battle *self, int seat, JsonObject *move, GError **error)
{
  SkSalvo salvo = { 0 };

  if (self->state.phase == SK_PHASE_PLACING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE,
                      N_ ("Both fleets must be placed before the first shot."));
  if (!read_shots (self, seat, move, &salvo, error))
    return FALSE;

  if (1 - seat == self->secret_seat)
    self->incoming = salvo.cells[0];
  else
    sk_salvo_fire (&salvo, &self->boards[1 - seat]);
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
  if (self->is_salvo || state->phase == SK_PHASE_OVER)
    sk_battleship_view_write_turns (self->boards, seat, view);
  if (self->is_salvo)
    json_object_set_boolean_member (view, "salvo", TRUE);
  if (self->fires_again)
    json_object_set_boolean_member (view, "again", TRUE);
  if (seat != SK_NO_SEAT && self->learns[seat])
    sk_habits_write (&self->habits[1 - seat], view);
  if (self->incoming != SK_NO_CELL)
    sk_battleship_view_write_cell (self->boards[0].fleet.side, self->incoming, "incoming", view);
  if (self->has_contradiction)
    json_object_set_string_member (view, "reason", "contradiction");
}

static int
count_figure (const SkBoard boards[2], int seat, Figure figure)
{
  const SkBoard *target = &boards[1 - seat];
  int n_shots = sk_board_count_marks (target, "ox#");
  const int values[] = {
    [FIGURE_AFLOAT] = sk_fleet_count_afloat (&boards[seat].fleet),
    [FIGURE_SALVOS] = sk_board_count_turns (target),
    [FIGURE_SHOTS] = n_shots,
    [FIGURE_ACCURACY] = 100 * sk_board_count_marks (target, "x#") / MAX (n_shots, 1),
  };

  return values[figure];
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  return count_figure (((const Battle *) state)->boards, seat, index);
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
      measures.values[seat][0] = count_figure (view.boards, seat, FIGURE_SHOTS);
      measures.values[seat][1] = count_figure (view.boards, seat, FIGURE_ACCURACY);
      measures.values[seat][2] = count_figure (view.boards, seat, FIGURE_AFLOAT);
    }
  return measures;
}

const SkGame sk_battleship_game = {
  .id = "battleship",
  .title = N_ ("Battleship"),
  .summary = N_ ("Hide your fleet, then find and sink the enemy’s"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes) - 1,
  .n_unlisted_modes = 1,
  .rematch = SK_REMATCH_WINNER_STARTS,
  .create = create,
  .move = apply_move,
  .view = write_view,
  .get_figure = get_figure,
  .measure = measure,
  .computer_size = sizeof (SkBattleshipComputer),
  .think = sk_battleship_think,
};
