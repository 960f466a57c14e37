/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/model.h"

#include <string.h>

static const SkTicTacToePosition empty_position = {
  .state = { .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT },
};

SkTicTacToeModel
sk_tic_tac_toe_model_new (SkTicTacToeTally *tally)
{
  return (SkTicTacToeModel){ .own_seat = SK_NO_SEAT, .position = empty_position, .tally = tally };
}

void
sk_tic_tac_toe_model_begin (SkTicTacToeModel *self, int own_seat, gint64 time_missed)
{
  self->state = SK_TIC_TAC_TOE_READY;
  self->own_seat = own_seat;
  self->position = empty_position;
  self->time_missed = time_missed;
}

static void
count_result (SkTicTacToeModel *self)
{
  int winner = self->position.state.winner;

  if (self->own_seat == SK_NO_SEAT)
    return;

  if (winner == SK_NO_SEAT)
    self->tally->draws++;
  else if (winner == self->own_seat)
    self->tally->wins++;
  else
    self->tally->losses++;
}

gboolean
sk_tic_tac_toe_model_advance (SkTicTacToeModel *self, const SkTicTacToePosition *position,
                              gint64 now)
{
  if (self->state == SK_TIC_TAC_TOE_IDLE || self->state == SK_TIC_TAC_TOE_GAME_OVER
      || memcmp (position, &self->position, sizeof *position) == 0)
    return FALSE;

  if (self->state == SK_TIC_TAC_TOE_READY)
    self->first_view_at = now;
  self->position = *position;
  self->state = SK_TIC_TAC_TOE_PLAYING;
  if (position->state.phase == SK_PHASE_OVER)
    {
      self->state = SK_TIC_TAC_TOE_GAME_OVER;
      self->ended_at = now;
      count_result (self);
    }
  return TRUE;
}

void
sk_tic_tac_toe_model_reset (SkTicTacToeModel *self)
{
  self->state = SK_TIC_TAC_TOE_IDLE;
  self->position = empty_position;
}

gint64
sk_tic_tac_toe_model_get_time (const SkTicTacToeModel *self, gint64 now)
{
  gint64 started_at = self->first_view_at - self->time_missed;

  if (self->state == SK_TIC_TAC_TOE_GAME_OVER)
    return self->ended_at - started_at;
  return self->state == SK_TIC_TAC_TOE_PLAYING ? now - started_at : 0;
}
