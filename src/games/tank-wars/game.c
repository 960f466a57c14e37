/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/game.h"

#include "core/pad.h"
#include "games/tank-wars/computer.h"
#include "games/tank-wars/view.h"

#include <glib/gi18n.h>

enum
{
  OPTION_ARENA,
  OPTION_TIME,
};

/* After the first, in the order of SkArenaKind. */
static const SkChoice arenas[1 + SK_N_ARENAS] = {
  { "random", N_ ("Random Arena") },   { "outpost", N_ ("Desert Outpost") },
  { "river", N_ ("River Crossing") },  { "glacier", N_ ("Glacier Station") },
  { "foundry", N_ ("Night Foundry") },
};

const SkChoice sk_tank_wars_times[SK_TANK_WARS_N_TIMES] = {
  { "120", N_ ("2 Minutes") },
  { "180", N_ ("3 Minutes") },
  { "300", N_ ("5 Minutes") },
  { "20", N_ ("20-Second Blitz") },
};

static const SkChoice tanks[SK_N_TANK_KINDS] = {
  [SK_TANK_SCOUT] = { "scout", N_ ("Scout") },
  [SK_TANK_HEAVY] = { "heavy", N_ ("Heavy") },
};

const SkOption sk_tank_wars_pick = { "tank", N_ ("Pick your tank"), tanks, SK_N_TANK_KINDS };

static const SkOption options[] = {
  [OPTION_ARENA] = { "arena", N_ ("Arena"), arenas, G_N_ELEMENTS (arenas) },
  [OPTION_TIME] = { "time", N_ ("Time"), sk_tank_wars_times, SK_TANK_WARS_N_TIMES },
};

static const SkMode modes[] = {
  {
      .id = "competitive",
      .title = N_ ("Competitive"),
      .summary = N_ ("One life each. The first to destroy the other wins."),
      .options = options,
      .n_options = 1,
      .min_seats = SK_BATTLE_SEATS,
      .max_seats = SK_BATTLE_SEATS,
      .shares_view = TRUE,
  },
  {
      .id = "deathmatch",
      .title = N_ ("Deathmatch"),
      .summary = N_ ("A point for each kill. The higher score wins when time runs out."),
      .options = options,
      .n_options = 2,
      .min_seats = SK_BATTLE_SEATS,
      .max_seats = SK_BATTLE_SEATS,
      .shares_view = TRUE,
  },
};

const char *
sk_tank_wars_get_arena_title (SkArenaKind kind)
{
  return _ (arenas[1 + kind].title);
}

int
sk_tank_wars_get_seconds (int choice)
{
  return (int) g_ascii_strtoll (sk_tank_wars_times[choice].id, NULL, 10);
}

JsonObject *
sk_tank_wars_new_pick (SkTankKind kind, int handicap)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_string_member (move, "tank", sk_tank_get_model (kind)->id);
  json_object_set_int_member (move, "handicap", handicap);
  return move;
}

static SkGameState *
create (const SkSetup *setup)
{
  SkBattle *battle = g_new (SkBattle, 1);
  SkRandom random = sk_random_new (setup->seed);
  int arena = setup->choices[OPTION_ARENA];
  int seconds = 0;

  if (setup->mode->n_options > OPTION_TIME)
    seconds = sk_tank_wars_get_seconds (setup->choices[OPTION_TIME]);
  sk_battle_init (battle, arena > 0 ? arena - 1 : sk_random_below (&random, SK_N_ARENAS), seconds);
  return &battle->state;
}

gboolean
sk_tank_wars_read_pick (JsonObject *move, SkTankKind *kind, GError **error)
{
  for (*kind = 0; *kind < SK_N_TANK_KINDS; (*kind)++)
    if (g_strcmp0 (sk_json_get_string (move, "tank"), sk_tank_get_model (*kind)->id) == 0)
      return TRUE;
  return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("The tank must be “scout” or “heavy”."));
}

static gboolean
pick (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  int handicap =
      json_object_has_member (move, "handicap") ? sk_json_get_int (move, "handicap", -1) : 0;
  SkTankKind kind;

  if (state->phase != SK_PHASE_PLACING)
    return sk_refuse (error, SK_REFUSAL_WRONG_PHASE, N_ ("The tanks have already been picked."));
  if (!sk_tank_wars_read_pick (move, &kind, error))
    return FALSE;
  if (handicap < 0 || handicap >= SK_TANK_N_HANDICAPS)
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("The handicap must be 0, 1 or 2."));

  sk_battle_pick ((SkBattle *) state, seat, kind, handicap);
  return TRUE;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  sk_battle_step ((SkBattle *) state, inputs);
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_battle_write ((const SkBattle *) state, view);
}

static JsonObject *
think (SkComputer *computer, JsonObject *view)
{
  SkBattle battle;
  JsonObject *move;

  if (!sk_battle_read (&battle, view))
    return NULL;
  if (!battle.tanks[computer->seat].has_picked)
    return sk_tank_wars_new_pick (sk_random_below (&computer->random, SK_N_TANK_KINDS), 0);
  if (battle.state.phase != SK_PHASE_PLAYING)
    return NULL;

  move = sk_json_new_message ("move");
  json_object_set_int_member (move, "buttons",
                              sk_tank_computer_decide ((SkTankComputer *) computer, &battle));
  return move;
}

static SkGauges
read_gauges (const SkGameState *state, int seat)
{
  const SkTank *tank = &((const SkBattle *) state)->tanks[seat];

  return (SkGauges){
    .health = sk_gauge_from_share (tank->health, sk_tank_get_full_health (tank)),
    .score = tank->score,
    .special = 100 - sk_gauge_from_share (tank->recharge, SK_TANK_ULTRA_TICKS),
    .lives = SK_NO_GAUGE,
  };
}

static const SkPad pad = {
  .anywhere = N_ ("Drive"),
  .special = N_ ("Ultra"),
  .pick = &sk_tank_wars_pick,
  .read_gauges = read_gauges,
};

static SkMeasures
measure (JsonObject *view, int viewer)
{
  g_autofree SkBattle *battle = g_new0 (SkBattle, 1);
  SkMeasures measures = { .ids = { "kills", "deaths", "accuracy" } };

  if (!sk_battle_read (battle, view))
    return (SkMeasures){ 0 };
  for (int seat = 0; seat < 2; seat++)
    {
      const SkTank *tank = &battle->tanks[seat];

      measures.values[seat][0] = tank->score;
      measures.values[seat][1] = battle->tanks[1 - seat].score;
      measures.values[seat][2] = MIN (100 * tank->n_hits / MAX (tank->n_shots, 1), 100);
    }
  return measures;
}

const SkGame sk_tank_wars_game = {
  .id = "tank-wars",
  .title = N_ ("Tank Wars"),
  .summary = N_ ("Pick a tank, blast through the walls and win the duel"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .rematch = SK_REMATCH_SAME,
  .create = create,
  .move = pick,
  .step = step,
  .view = write_view,
  .measure = measure,
  .computer_size = sizeof (SkTankComputer),
  .think = think,
  .pad = &pad,
};
