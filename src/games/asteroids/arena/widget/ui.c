/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/widget/ui.h"

#include "games/asteroids/arena/art/cover.h"
#include "games/asteroids/arena/game.h"
#include "games/asteroids/arena/widget/field.h"

#include <glib/gi18n.h>

const SkGameUi sk_dogfight_ui = {
  .game = &sk_dogfight_game,
  .get_playfield_type = sk_dogfight_field_get_type,
  .draw_cover = sk_dogfight_paint_cover,
  .help = N_ ("Destroy rivals for a point each, until time runs out. Among three or more, a ship "
              "with a crown leads, and is worth two. Four hits destroy a ship, and each kill mends "
              "one of yours.\n\n"
              "Hold the shield to throw shots back at whoever fired them, or to ram. It drains "
              "quickly, and you cannot fire through it.\n\n"
              "Hitting a rock hard costs a hit. Suns, black holes and comets destroy at once: push "
              "a rival into one, and the point is yours.\n\n"
              "Fly into a hexagon for a repair or a weapon. Seekers chase, a lance goes through "
              "everything but a shield, and mines lie in wait."),
  .controls = sk_space_arena_controls,
  .n_controls = G_N_ELEMENTS (sk_space_arena_controls),
};
