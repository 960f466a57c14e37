/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/ui.h"

#include "games/battleship/art/board-art.h"
#include "games/battleship/game.h"
#include "games/battleship/widget/field.h"

#include <glib/gi18n.h>

const SkGameUi sk_battleship_ui = {
  .game = &sk_battleship_game,
  .get_playfield_type = sk_battleship_field_get_type,
  .draw_cover = sk_battleship_draw_cover,
  .help = N_ (
      "Each player hides a fleet, then you take turns to fire one shot. Sink all of the enemy’s "
      "ships to win.\n\n"
      "Your ships start in a random layout. Drag one to move it, or click it and then its new "
      "place. R or a right click rotates a ship, and S shuffles them all. Ships may touch, but not "
      "overlap. Press Ready when you are content.\n\n"
      "Click a square in the enemy’s waters to fire. A white ring is a miss, a flame is a hit, and "
      "a wreck with crosses is a sunk ship.\n\n"
      "On either map the arrow keys move the cursor, and Enter or Space picks up, puts down or "
      "fires. Tab and Shift+Tab go between the maps."),
};
