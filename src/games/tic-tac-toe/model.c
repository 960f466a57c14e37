/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/model.h"

#include <string.h>

static const SkTicTacToePosition empty_position = {
  .state = { .phase = SK_PHASE_PLACING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT },
};

SkTicTacToeModel
sk_tic_tac_toe_model_new (SkTicTacToeTally *tally)
{
  return (SkTicTacToeModel){
    .name = g_strdup (""),
    .level = SK_LEVEL_NORMAL,
    .own_seat = SK_NO_SEAT,
    .position = empty_position,
    .tally = tally,
  };
}

void
sk_tic_tac_toe_model_clear (SkTicTacToeModel *self)
{
  g_clear_pointer (&self->name, g_free);
}

gboolean
sk_tic_tac_toe_model_shows_form (const SkTicTacToeModel *self)
{
  return self->state == SK_TIC_TAC_TOE_INITIAL || self->state == SK_TIC_TAC_TOE_INPUT_ERROR;
}

/* Whether @color, as 0xRRGGBB, is black or cannot be told from it. */
static gboolean
is_black (guint32 color)
{
  return (color & 0xf0f0f0) == 0;
}

static void
drop_mended_errors (SkTicTacToeModel *self)
{
  if (sk_username_check (self->name) == SK_USERNAME_VALID)
    self->has_name_error = FALSE;
  if (!is_black (self->color))
    self->has_color_error = FALSE;
  self->state = self->has_name_error || self->has_color_error ? SK_TIC_TAC_TOE_INPUT_ERROR
                                                              : SK_TIC_TAC_TOE_INITIAL;
}

static void
take_name (SkTicTacToeModel *self, char *name)
{
  g_free (self->name);
  self->name = name;
}

void
sk_tic_tac_toe_model_set_name (SkTicTacToeModel *self, const char *name)
{
  if (!sk_tic_tac_toe_model_shows_form (self))
    return;

  take_name (self, g_strdup (name));
  drop_mended_errors (self);
}

void
sk_tic_tac_toe_model_set_color (SkTicTacToeModel *self, guint32 color)
{
  if (!sk_tic_tac_toe_model_shows_form (self))
    return;

  self->color = color;
  drop_mended_errors (self);
}

void
sk_tic_tac_toe_model_set_level (SkTicTacToeModel *self, SkLevel level)
{
  if (sk_tic_tac_toe_model_shows_form (self) && level != SK_LEVEL_HUMAN)
    self->level = level;
}

static void
get_ready (SkTicTacToeModel *self, gboolean is_from_form, int own_seat)
{
  self->state = SK_TIC_TAC_TOE_READY;
  self->has_name_error = self->has_color_error = FALSE;
  self->is_from_form = is_from_form;
  self->own_seat = own_seat;
  self->position = empty_position;
  self->has_begun = FALSE;
}

gboolean
sk_tic_tac_toe_model_submit (SkTicTacToeModel *self)
{
  gboolean plays_again = self->state == SK_TIC_TAC_TOE_GAME_OVER && self->is_from_form;

  if (!sk_tic_tac_toe_model_shows_form (self) && !plays_again)
    return FALSE;

  self->has_name_error = self->has_color_error = TRUE;
  drop_mended_errors (self);
  if (self->state == SK_TIC_TAC_TOE_INPUT_ERROR)
    return FALSE;

  take_name (self, sk_username_tidy (self->name));
  get_ready (self, TRUE, 0);
  return TRUE;
}

void
sk_tic_tac_toe_model_begin (SkTicTacToeModel *self, gboolean is_against_computer, int own_seat)
{
  gboolean is_from_form = self->is_from_form && is_against_computer;

  /* Reset was quicker than the host. */
  if (is_from_form && sk_tic_tac_toe_model_shows_form (self))
    return;

  get_ready (self, is_from_form, own_seat);
  self->has_begun = TRUE;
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
  if (!self->has_begun || self->state == SK_TIC_TAC_TOE_GAME_OVER
      || memcmp (position, &self->position, sizeof *position) == 0)
    return FALSE;

  if (self->state == SK_TIC_TAC_TOE_READY)
    self->started_at = now;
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
  get_ready (self, self->is_from_form, SK_NO_SEAT);
  self->state = SK_TIC_TAC_TOE_INITIAL;
}

gint64
sk_tic_tac_toe_model_get_time (const SkTicTacToeModel *self, gint64 now)
{
  if (self->state == SK_TIC_TAC_TOE_GAME_OVER)
    return self->ended_at - self->started_at;
  return self->state == SK_TIC_TAC_TOE_PLAYING ? now - self->started_at : 0;
}
