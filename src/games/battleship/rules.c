/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/rules.h"

#include "games/battleship/chart.h"
#include "games/battleship/computer.h"

#include <glib/gi18n.h>

typedef struct
{
  SkRules rules;
  int first_seat;
  SkWaters waters[2];
} Battle;

static const SkMode modes[] = {
  { .id = "10x10", .title = N_ ("10 × 10"), .summary = N_ ("The classic board") },
  { .id = "12x12", .title = N_ ("12 × 12"), .summary = N_ ("More sea to hide in") },
  { .id = "15x15", .title = N_ ("15 × 15"), .summary = N_ ("A long hunt on the open ocean") },
};

static const int mode_sides[G_N_ELEMENTS (modes)] = { 10, 12, 15 };

static SkRules *
battle_create (const SkSetup *setup)
{
  Battle *self = g_new0 (Battle, 1);
  SkRandom random = sk_random_new (setup->seed);
  SkFleet fleet = sk_fleet_new_standard (mode_sides[setup->mode - modes]);

  self->rules = (SkRules){ .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  self->first_seat =
      setup->first_seat != SK_NO_SEAT ? setup->first_seat : sk_random_below (&random, 2);
  self->waters[0] = self->waters[1] = sk_waters_new (&fleet);
  return &self->rules;
}

static void
battle_destroy (SkRules *rules)
{
  g_free (rules);
}

static gboolean
place_fleet (Battle *self, int seat, JsonObject *move, GError **error)
{
  SkFleet fleet = self->waters[seat].fleet;

  if (self->waters[seat].is_ready)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("Your fleet is already placed."));
  if (!sk_fleet_read_move (&fleet, move, error))
    return FALSE;

  self->waters[seat] = sk_waters_new (&fleet);
  if (self->waters[1 - seat].is_ready)
    {
      self->rules.phase = SK_PHASE_PLAYING;
      self->rules.turn = self->first_seat;
    }
  return TRUE;
}

static gboolean
fire (Battle *self, int seat, JsonObject *move, GError **error)
{
  SkWaters *target = &self->waters[1 - seat];
  int cell;

  if (self->rules.phase == SK_PHASE_PLACING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE,
                      N_ ("Both fleets must be placed before the first shot."));

  cell = sk_waters_read_shot (target, move, error);
  if (cell == SK_NO_CELL)
    return FALSE;

  sk_waters_fire (target, cell);
  if (sk_fleet_count_afloat (&target->fleet) == 0)
    self->rules = (SkRules){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = seat };
  else
    self->rules.turn = 1 - seat;
  return TRUE;
}

static gboolean
battle_move (SkRules *rules, int seat, JsonObject *move, GError **error)
{
  Battle *self = (Battle *) rules;

  if (json_object_has_member (move, "fleet"))
    return place_fleet (self, seat, move, error);
  return fire (self, seat, move, error);
}

static void
battle_view (const SkRules *rules, int seat, JsonObject *view)
{
  const Battle *self = (const Battle *) rules;

  sk_chart_write (self->waters, rules->phase, seat, view);
}

const SkGame sk_battleship_game = {
  .id = "battleship",
  .title = N_ ("Battleship"),
  .summary = N_ ("Hide your fleet, then find and sink the enemy’s"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .min_seats = 2,
  .max_seats = 2,
  .rematch = SK_REMATCH_WINNER_STARTS,
  .create = battle_create,
  .destroy = battle_destroy,
  .move = battle_move,
  .view = battle_view,
  .computer_size = sizeof (SkComputer),
  .think = sk_battleship_think,
};
