/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/storm/widget/ui.h"

#include "games/asteroids/arena/art/cover.h"
#include "games/asteroids/arena/storm/game.h"
#include "games/asteroids/arena/storm/widget/field.h"
#include "games/asteroids/widget/wording.h"

#include <glib/gi18n.h>

const SkGameUi sk_storm_ui = {
  .game = &sk_storm_game,
  .get_playfield_type = sk_storm_field_get_type,
  .draw_cover = sk_storm_paint_cover,
  .help = N_ ("Shoot every rock before the bonus runs out. After that, mines come for you. Every "
              "fifth wave brings a mothership, which glows just before it fires.\n\n"
              "A ship takes four hits, and a large rock counts as three. Comets, mines, suns and "
              "black holes destroy at once. Shoot mines from afar.\n\n"
              "Hold the shield to smash rocks, and to throw the mothership’s shots back at it. It "
              "drains quickly, and you cannot fire through it.\n\n"
              "Friends share the lives and the score. With no life left, a wreck comes back if "
              "the others clear the wave."),
  .controls = sk_space_arena_controls,
  .n_controls = G_N_ELEMENTS (sk_space_arena_controls),
  .describe_score = sk_asteroids_describe_score,
};
