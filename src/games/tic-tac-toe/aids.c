/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/aids.h"

#include "games/tic-tac-toe/view.h"

#include <glib/gi18n.h>

/* The player's move, and the computer's answer. */
#define MOVES_IN_AN_UNDO 2

static const char *const names[SK_N_AIDS] = { [SK_AID_HINT] = "hint", [SK_AID_UNDO] = "undo" };

SkAids
sk_aids_new (const SkSetup *setup)
{
  SkAids self = { .seat = SK_NO_SEAT };

  for (int seat = 0; seat < 2 && !setup->forbids_help; seat++)
    if (setup->levels[seat] == SK_LEVEL_HUMAN && setup->levels[1 - seat] != SK_LEVEL_HUMAN)
      self.seat = seat;
  return self;
}

void
sk_aids_add_move (SkAids *self, int square)
{
  g_return_if_fail (self->n_moves < SK_AIDS_MOST_MOVES);

  self->moves[self->n_moves++] = square;
  self->shows_hint = FALSE;
}

JsonObject *
sk_aids_new_request (SkAid aid)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_string_member (move, "aid", names[aid]);
  return move;
}

gboolean
sk_aids_is_request (JsonObject *move)
{
  return sk_json_has (move, "aid");
}

static gboolean
can_undo (const SkAids *self)
{
  return self->n_moves >= MOVES_IN_AN_UNDO;
}

gboolean
sk_aids_grant (SkAids *self, int seat, JsonObject *request, GError **error)
{
  gboolean is_hint = sk_json_has_string (request, "aid", names[SK_AID_HINT]);

  if (!is_hint && !sk_json_has_string (request, "aid", names[SK_AID_UNDO]))
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("The aid must be “hint” or “undo”."));
  if (seat != self->seat)
    return sk_refuse (error, SK_REFUSAL_NOT_ALLOWED,
                      N_ ("Hints and undo are only for games against the computer, outside cups."));
  if (!is_hint && !can_undo (self))
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("You have no move to take back."));

  if (!is_hint)
    self->n_moves -= MOVES_IN_AN_UNDO;
  self->shows_hint = is_hint;
  self->is_helped = TRUE;
  return TRUE;
}

void
sk_aids_write (const SkAids *self, const SkGameState *state, int hint, int side, JsonObject *view)
{
  JsonArray *offered;

  if (self->seat == SK_NO_SEAT)
    return;

  offered = sk_json_add_array (view, "aids");
  if (self->is_helped)
    json_object_set_boolean_member (view, "helped", TRUE);
  if (state->phase != SK_PHASE_PLAYING || state->turn != self->seat)
    return;

  json_array_add_string_element (offered, names[SK_AID_HINT]);
  if (can_undo (self))
    json_array_add_string_element (offered, names[SK_AID_UNDO]);
  sk_tic_tac_toe_set_square (view, "hint", hint, side);
}

SkAidsView
sk_aids_read (JsonObject *view, int side)
{
  SkAidsView self = {
    .are_allowed = sk_json_has (view, "aids"),
    .hint = sk_tic_tac_toe_get_square (view, "hint", side),
    .is_helped = sk_json_get_boolean (view, "helped", FALSE),
  };

  for (guint i = 0; i < sk_json_get_length (view, "aids"); i++)
    for (SkAid aid = 0; aid < SK_N_AIDS; aid++)
      self.is_offered[aid] |= g_strcmp0 (sk_json_get_string_at (view, "aids", i), names[aid]) == 0;
  return self;
}
