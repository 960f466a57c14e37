/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/widget/ui.h"

#include "games/tank-wars/melee/art/cover.h"
#include "games/tank-wars/melee/game.h"
#include "games/tank-wars/melee/widget/field.h"

#include <glib/gi18n.h>

static void
draw_cover (cairo_t *cr, double width, double height)
{
  sk_melee_paint_cover (cr, SK_MELEE_FREE_FOR_ALL, width, height);
}

static void
draw_mode (cairo_t *cr, const SkMode *mode, double width, double height)
{
  sk_melee_paint_cover (cr, mode - sk_tank_melee_game.modes, width, height);
}

const SkControl sk_melee_controls[SK_MELEE_N_CONTROLS] = {
  { SK_BUTTON_DIRECTIONS, N_ ("Drive") },
  { SK_BUTTON_FIRE, N_ ("Fire") },
  { SK_BUTTON_SPECIAL, N_ ("Lay a mine") },
};

const SkGameUi sk_tank_melee_ui = {
  .game = &sk_tank_melee_game,
  .get_playfield_type = sk_melee_field_get_type,
  .draw_cover = draw_cover,
  .draw_mode = draw_mode,
  .help = N_ (
      "Your tank drives the way you press, and fires the way it faces. Tap a direction to turn "
      "just a little. The dots show where your shell will go: it bounces once off steel, breaks "
      "brick, and sets off red drums.\n\n"
      "The scout is quick, and two hits destroy it. The heavy is slower, and takes three. While "
      "you "
      "wait to start or to come back, the button for mines swaps one for the other.\n\n"
      "Drive over a pickup for three mines, five spread shots, speed, or a shield that takes two "
      "hits.\n\n"
      "In Free-for-All and Team Battle, each kill is a point. You cannot hurt your own team.\n\n"
      "In Capture the Flag, bring the other team’s flag to your own, which must be at home. Touch "
      "your own flag where it was dropped to send it back. Kills decide a tie.\n\n"
      "In Last Tank, one hit destroys you, and shells keep bouncing: your own too. Stay out of the "
      "red ground as the maze closes in. The first to survive five rounds wins."),
  .controls = sk_melee_controls,
  .n_controls = SK_MELEE_N_CONTROLS,
};
