/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/prompt.h"

#include <glib/gi18n.h>

const char *
sk_tic_tac_toe_get_player (const SkTicTacToeModel *model, const SkSeating *seating, int seat)
{
  if (model->is_from_form)
    return seat == 0 ? model->name : _ ("Computer");
  return seating->names[seat] != NULL ? seating->names[seat] : "";
}

static char *
write_own_title (const SkTicTacToeModel *model, const char *name)
{
  const SkGameState *state = &model->position.state;

  if (model->state != SK_TIC_TAC_TOE_GAME_OVER)
    return state->turn == model->own_seat ? g_strdup_printf (_ ("Your turn, %s"), name)
                                          : g_strdup_printf (_ ("Stand by, %s"), name);
  if (state->winner == SK_NO_SEAT)
    return g_strdup_printf (_ ("A draw, %s"), name);
  return state->winner == model->own_seat ? g_strdup_printf (_ ("Victory, %s!"), name)
                                          : g_strdup_printf (_ ("Defeat, %s"), name);
}

char *
sk_tic_tac_toe_write_title (const SkTicTacToeModel *model, const SkSeating *seating)
{
  const SkGameState *state = &model->position.state;

  if (model->own_seat != SK_NO_SEAT)
    return write_own_title (model, sk_tic_tac_toe_get_player (model, seating, model->own_seat));
  if (state->winner != SK_NO_SEAT)
    return g_strdup_printf (_ ("%s wins!"),
                            sk_tic_tac_toe_get_player (model, seating, state->winner));
  if (state->turn != SK_NO_SEAT)
    return g_strdup_printf (_ ("%s to move"),
                            sk_tic_tac_toe_get_player (model, seating, state->turn));
  return g_strdup (model->state == SK_TIC_TAC_TOE_GAME_OVER ? _ ("A draw") : _ ("Stand by"));
}

static const char *
describe_computer (const SkTicTacToeModel *model)
{
  static const char *const sides[] = {
    [SK_LEVEL_EASY] = N_ ("You are X, on Easy"),
    [SK_LEVEL_NORMAL] = N_ ("You are X, on Normal"),
    [SK_LEVEL_HARD] = N_ ("You are X, on Hard"),
  };
  const SkGameState *state = &model->position.state;

  if (state->winner != SK_NO_SEAT)
    return state->winner == 0 ? _ ("You beat the computer") : _ ("The computer won");
  return state->turn == 1 ? _ ("The computer is thinking") : _ (sides[model->level]);
}

char *
sk_tic_tac_toe_write_detail (const SkTicTacToeModel *model, const SkSeating *seating)
{
  if (model->state == SK_TIC_TAC_TOE_GAME_OVER && model->own_seat != SK_NO_SEAT
      && model->position.state.winner == SK_NO_SEAT)
    return g_strdup (_ ("You failed to win this time"));
  if (model->is_from_form)
    return g_strdup (describe_computer (model));
  return g_strdup_printf (_ ("%s is X, and %s is O"), sk_tic_tac_toe_get_player (model, seating, 0),
                          sk_tic_tac_toe_get_player (model, seating, 1));
}
