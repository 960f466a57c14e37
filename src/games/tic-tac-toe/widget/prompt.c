/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/prompt.h"

#include "core/text.h"

#include <glib/gi18n.h>

static char *
write_own_title (const SkTicTacToeModel *model, const char *name)
{
  const SkGameState *state = &model->position.state;

  if (model->state != SK_TIC_TAC_TOE_GAME_OVER)
    return state->turn == model->own_seat ? sk_text_format (_ ("Your turn, %s"), name)
                                          : sk_text_format (_ ("Stand by, %s"), name);
  if (state->winner == SK_NO_SEAT)
    return sk_text_format (_ ("A draw, %s"), name);
  return state->winner == model->own_seat ? sk_text_format (_ ("Victory, %s!"), name)
                                          : sk_text_format (_ ("Defeat, %s"), name);
}

char *
sk_tic_tac_toe_write_title (const SkTicTacToeModel *model, char *const names[2])
{
  const SkGameState *state = &model->position.state;

  if (model->own_seat != SK_NO_SEAT)
    return write_own_title (model, names[model->own_seat]);
  if (state->winner != SK_NO_SEAT)
    return sk_text_format (_ ("%s wins!"), names[state->winner]);
  if (state->turn != SK_NO_SEAT)
    return sk_text_format (_ ("%s to move"), names[state->turn]);
  return g_strdup (model->state == SK_TIC_TAC_TOE_GAME_OVER ? _ ("A draw") : _ ("Stand by"));
}

static const char *
describe_computer (const SkTicTacToeModel *model, SkLevel level)
{
  static const char *const sides[] = {
    [SK_LEVEL_EASY] = N_ ("You are X, on Easy"),
    [SK_LEVEL_NORMAL] = N_ ("You are X, on Normal"),
    [SK_LEVEL_HARD] = N_ ("You are X, on Hard"),
  };
  const SkGameState *state = &model->position.state;

  if (state->winner != SK_NO_SEAT)
    return state->winner == 0 ? _ ("You beat the computer") : _ ("The computer won");
  return state->turn == 1 ? _ ("The computer is thinking") : _ (sides[level]);
}

static const char *
describe_own_draw (const SkTicTacToeModel *model)
{
  gboolean is_draw =
      model->state == SK_TIC_TAC_TOE_GAME_OVER && model->position.state.winner == SK_NO_SEAT;

  return is_draw && model->own_seat != SK_NO_SEAT ? _ ("You failed to win this time") : NULL;
}

char *
sk_tic_tac_toe_write_solo_detail (const SkTicTacToeModel *model, SkLevel level)
{
  const char *draw = describe_own_draw (model);

  return g_strdup (draw != NULL ? draw : describe_computer (model, level));
}

char *
sk_tic_tac_toe_write_detail (const SkTicTacToeModel *model, char *const names[2])
{
  const char *draw = describe_own_draw (model);

  if (model->state == SK_TIC_TAC_TOE_IDLE)
    return g_strdup ("");
  if (draw != NULL)
    return g_strdup (draw);
  return sk_text_format (_ ("%s is X, and %s is O"), names[0], names[1]);
}

char *
sk_tic_tac_toe_write_hint (const char *name)
{
  /* Translators: %s is a square, such as "Top left". */
  return g_strdup_printf (_ ("Hint: %s"), name);
}
