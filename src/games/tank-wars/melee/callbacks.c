/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/callbacks.h"

#include "games/tank-wars/game.h"
#include "games/tank-wars/melee/computer/computer.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/view.h"

#include <glib/gi18n.h>

gboolean
sk_melee_move (SkGameState *state, int seat, JsonObject *move, GError **error)
{
  SkTankKind kind;

  if (!sk_tank_wars_read_pick (move, &kind, error))
    return FALSE;
  if (json_object_has_member (move, "handicap") && sk_json_get_int (move, "handicap", -1) != 0)
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("This mode has no handicaps."));

  sk_melee_pick ((SkMelee *) state, seat, kind);
  return TRUE;
}

JsonObject *
sk_melee_think (SkComputer *computer, JsonObject *view)
{
  g_autofree SkMelee *melee = g_new0 (SkMelee, 1);

  if (!sk_melee_read (melee, view) || melee->fighters[computer->seat].tank.has_picked)
    return NULL;
  return sk_tank_wars_new_pick (sk_random_below (&computer->random, SK_N_TANK_KINDS), 0);
}

gboolean
sk_melee_decode (gpointer decoded, JsonObject *view)
{
  return sk_melee_read (decoded, view);
}

SkButtons
sk_melee_steer (SkComputer *computer, gconstpointer decoded)
{
  return sk_melee_computer_decide ((SkMeleeComputer *) computer, decoded);
}

static SkGauges
read_gauges (const SkGameState *state, int seat)
{
  const SkMelee *melee = (const SkMelee *) state;
  const SkFighter *fighter = &melee->fighters[seat];

  return (SkGauges){
    .health = sk_gauge_from_share (fighter->tank.health,
                                   sk_melee_get_full_health (melee, fighter->tank.kind)),
    .score = melee->setup.game->get_figure (state, seat, 0),
    .special = fighter->mines > 0 ? 100 : 0,
    .lives = melee->mode == SK_MELEE_MISSION ? melee->spares : SK_NO_GAUGE,
  };
}

const SkPad sk_melee_pad = {
  .anywhere = N_ ("Drive"),
  .special = N_ ("Lay a mine"),
  .pick = &sk_tank_wars_pick,
  .read_gauges = read_gauges,
};
