/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/choices.h"

SkTicTacToeChoices
sk_tic_tac_toe_choices_new (void)
{
  return (SkTicTacToeChoices){ .name = g_strdup (""), .level = SK_LEVEL_NORMAL };
}

void
sk_tic_tac_toe_choices_clear (SkTicTacToeChoices *self)
{
  g_clear_pointer (&self->name, g_free);
}

void
sk_tic_tac_toe_choices_assign (SkTicTacToeChoices *self, const SkTicTacToeChoices *other)
{
  SkTicTacToeChoices copy = *other;

  copy.name = g_strdup (other->name);
  sk_tic_tac_toe_choices_clear (self);
  *self = copy;
}

/* Whether @color, as 0xRRGGBB, is black or cannot be told from it. */
static gboolean
is_black (guint32 color)
{
  return (color & 0xf0f0f0) == 0;
}

static void
drop_mended_errors (SkTicTacToeChoices *self)
{
  if (sk_username_check (self->name) == SK_USERNAME_VALID)
    self->has_name_error = FALSE;
  if (!is_black (self->color))
    self->has_color_error = FALSE;
  self->state = self->has_name_error || self->has_color_error ? SK_TIC_TAC_TOE_CHOICES_WRONG
                                                              : SK_TIC_TAC_TOE_CHOICES_INITIAL;
}

static void
take_name (SkTicTacToeChoices *self, char *name)
{
  g_free (self->name);
  self->name = name;
}

void
sk_tic_tac_toe_choices_set_name (SkTicTacToeChoices *self, const char *name)
{
  if (self->state == SK_TIC_TAC_TOE_CHOICES_LOCKED)
    return;

  take_name (self, g_strdup (name));
  drop_mended_errors (self);
}

void
sk_tic_tac_toe_choices_set_color (SkTicTacToeChoices *self, guint32 color)
{
  if (self->state == SK_TIC_TAC_TOE_CHOICES_LOCKED)
    return;

  self->color = color;
  drop_mended_errors (self);
}

void
sk_tic_tac_toe_choices_set_level (SkTicTacToeChoices *self, SkLevel level)
{
  if (self->state != SK_TIC_TAC_TOE_CHOICES_LOCKED && level != SK_LEVEL_HUMAN)
    self->level = level;
}

void
sk_tic_tac_toe_choices_set_first_move (SkTicTacToeChoices *self, SkFirstMove first_move)
{
  if (self->state != SK_TIC_TAC_TOE_CHOICES_LOCKED)
    self->first_move = first_move;
}

gboolean
sk_tic_tac_toe_choices_submit (SkTicTacToeChoices *self)
{
  if (self->state == SK_TIC_TAC_TOE_CHOICES_LOCKED)
    return FALSE;

  self->has_name_error = self->has_color_error = TRUE;
  drop_mended_errors (self);
  if (self->state == SK_TIC_TAC_TOE_CHOICES_WRONG)
    return FALSE;

  take_name (self, sk_username_tidy (self->name));
  self->state = SK_TIC_TAC_TOE_CHOICES_LOCKED;
  return TRUE;
}
