/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/game-uis.h"

#include "games/game-list.h"
#include "games/games.h"

#define DECLARE(name) extern const SkGameUi sk_##name##_ui;
#define ADDRESS(name) &sk_##name##_ui,

SK_EACH_GAME (DECLARE)

const SkGameUi *const sk_game_uis[] = { SK_EACH_GAME (ADDRESS) NULL };

const SkGameUi *
sk_game_ui_for_game (const SkGame *game)
{
  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if ((*ui)->game == game)
      return *ui;
  return NULL;
}

const SkGameUi *
sk_game_ui_find (const char *id, const char *mode)
{
  return sk_game_ui_for_game (sk_game_find (sk_games, id, mode));
}
