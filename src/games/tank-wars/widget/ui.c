/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/widget/ui.h"

#include "games/tank-wars/art/cover.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/widget/field.h"

#include <glib/gi18n.h>

static const SkControl controls[] = {
  { SK_BUTTON_DIRECTIONS, N_ ("Drive") },
  { SK_BUTTON_FIRE, N_ ("Fire") },
  { SK_BUTTON_SPECIAL, N_ ("Ultra") },
};

const SkGameUi sk_tank_wars_ui = {
  .game = &sk_tank_wars_game,
  .get_playfield_type = sk_tank_field_get_type,
  .draw_cover = sk_tank_paint_duel_cover,
  .help = N_ (
      "Your tank drives the way you press, diagonals too. Its turret follows the enemy whenever "
      "that is ahead and in sight: face it, fire, and get out of the way.\n\n"
      "The scout is quick and reloads fast. Its ultra is a swarm of six homing rockets. The heavy "
      "has more armour and a harder punch. Its ultra is a lance that charges for a moment, then "
      "cuts through all the brick in its way. An ultra recharges in ten seconds.\n\n"
      "Brick crumbles, and steel does not. Shells fly over water and molten metal, which tanks "
      "cannot cross. Red drums explode.\n\n"
      "In a competitive match, the first to destroy the other wins; if both die at once, the round "
      "is played again. In a deathmatch, each kill is a point, and a tank comes back with a shield "
      "that lasts two seconds or until it fires. A tie goes to sudden death."),
  .controls = controls,
  .n_controls = G_N_ELEMENTS (controls),
};
