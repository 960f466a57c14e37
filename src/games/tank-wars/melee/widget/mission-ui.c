/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/text.h"
#include "games/tank-wars/melee/art/mission-cover.h"
#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/game.h"
#include "games/tank-wars/melee/widget/field.h"
#include "games/tank-wars/melee/widget/ui.h"

#include <glib/gi18n.h>

static char *
describe_score (int tiebreak, int seconds)
{
  return sk_text_format_time (seconds);
}

static const char *
describe_mission (int index)
{
  return _ (sk_mission_designs[index].idea);
}

const SkGameUi sk_tank_missions_ui = {
  .game = &sk_tank_missions_game,
  .get_playfield_type = sk_melee_field_get_type,
  .draw_cover = sk_missions_paint_cover,
  .help = N_ (
      "Destroy every enemy. Your tank drives the way you press, and fires the way it faces. Tap a "
      "direction to turn just a little. The dots show where your shell will go: it bounces once "
      "off steel, breaks brick, and sets off red drums.\n\n"
      "Two hits destroy the scout, and three the heavy. Each tank carries two mines, and there is "
      "one spare tank for each player.\n\n"
      "A sentry fires along its red line. A raider dodges shells from afar. A bulwark’s plate "
      "stops every shell from the front. A mortar fires over walls, but not at what is near. A "
      "ghost can be seen only when it fires, but it leaves tracks.\n\n"
      "You earn one star for clearing a mission, one for losing no tank, and one for beating the "
      "time under the clock."),
  .controls = sk_melee_controls,
  .n_controls = SK_MELEE_N_CONTROLS,
  .describe_score = describe_score,
  .draw_mission = sk_mission_paint,
  .describe_mission = describe_mission,
};
