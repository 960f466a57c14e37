/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/missions/game.h"

#include "core/ranking.h"
#include "games/tank-wars/melee/callbacks.h"
#include "games/tank-wars/melee/computer/computer.h"
#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/mission.h"
#include "games/tank-wars/melee/view.h"

#include <glib/gi18n.h>

enum
{
  FIGURE_KILLS,
  FIGURE_DEATHS,
  FIGURE_ACCURACY,
  FIGURE_BANKS,
};

static const SkFigure figures[] = {
  [FIGURE_KILLS] = { "kills", N_ ("Kills"), SK_FIGURE_COUNT },
  [FIGURE_DEATHS] = { "deaths", N_ ("Deaths"), SK_FIGURE_COUNT },
  [FIGURE_ACCURACY] = { "accuracy", N_ ("Accuracy"), SK_FIGURE_PERCENT },
  /* Translators: enemies destroyed by a shell that had bounced. */
  [FIGURE_BANKS] = { "banks", N_ ("Bank Shots"), SK_FIGURE_COUNT },
};

static const SkOption option = { "mission", N_ ("Mission"), sk_mission_choices, SK_N_MISSIONS };

static const SkMode mode = {
  .id = "missions",
  .title = N_ ("Missions"),
  .summary = N_ ("Destroy every enemy, alone or with up to three friends."),
  .options = &option,
  .n_options = 1,
  .min_seats = 1,
  .max_seats = SK_MISSION_MOST_SEATS,
  .is_new = TRUE,
  .shares_view = TRUE,
  .figures = figures,
  .n_figures = G_N_ELEMENTS (figures),
};

static SkGameState *
create (const SkSetup *setup)
{
  SkMission *mission = g_new0 (SkMission, 1);

  sk_melee_init_seats (&mission->melee, setup, SK_MELEE_MISSION);
  sk_mission_begin (&mission->melee, setup->choices[0]);
  return &mission->melee.state;
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  SkMission *mission = (SkMission *) state;
  SkMelee *melee = &mission->melee;

  sk_melee_step_seats (melee, inputs);
  for (int i = 0; i < melee->n_enemies; i++)
    sk_melee_enemy_step (melee, melee->n_seats + i, &mission->minds[i]);
  sk_melee_step_items (melee);
  if (sk_mission_step (melee))
    state->phase = SK_PHASE_OVER;
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  const SkMelee *melee = (const SkMelee *) state;

  sk_melee_write (melee, view);
  json_object_set_int_member (view, "score", sk_mission_count_stars (melee));
  json_object_set_int_member (view, "tiebreak", sk_mission_get_seconds (melee));
  json_object_set_int_member (view, "seconds", sk_mission_get_seconds (melee));
}

static void
rank (SkGameState *state)
{
  const SkMelee *melee = (const SkMelee *) state;
  int kills[SK_MAX_SEATS];

  for (int seat = 0; seat < melee->n_seats; seat++)
    kills[seat] = melee->fighters[seat].kills;
  sk_rank_by_scores (state->ranking, kills, melee->n_seats);
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  const SkFighter *fighter = &((const SkMelee *) state)->fighters[seat];
  const int values[] = {
    [FIGURE_KILLS] = fighter->kills,
    [FIGURE_DEATHS] = fighter->deaths,
    [FIGURE_ACCURACY] = sk_fighter_get_accuracy (fighter),
    [FIGURE_BANKS] = fighter->bank_kills,
  };

  return values[index];
}

const SkGame sk_tank_missions_game = {
  .id = "tank-wars",
  .title = N_ ("Tank Wars"),
  .summary = N_ ("Twenty missions against five kinds of enemy"),
  .modes = &mode,
  .n_modes = 1,
  .keeps_scores = TRUE,
  .rematch = SK_REMATCH_SAME,
  .create = create,
  .move = sk_melee_move,
  .step = step,
  .view = write_view,
  .rank = rank,
  .get_figure = get_figure,
  .computer_size = sizeof (SkMeleeComputer),
  .think = sk_melee_think,
  .decoded_size = sizeof (SkMelee),
  .decode = sk_melee_decode,
  .steer = sk_melee_steer,
  .pad = &sk_melee_pad,
};
