/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/rules.h"

#include "games/tic-tac-toe/computer.h"

#include <glib/gi18n.h>
#include <string.h>

/* In octal, each digit is a row. */
const SkCells sk_tic_tac_toe_lines[SK_TIC_TAC_TOE_LINES] = {
  0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124,
};

static const char letters[] = "XO";

SkCells
sk_tic_tac_toe_find_lines (SkCells marks)
{
  SkCells found = 0;

  for (int i = 0; i < SK_TIC_TAC_TOE_LINES; i++)
    if ((marks & sk_tic_tac_toe_lines[i]) == sk_tic_tac_toe_lines[i])
      found |= sk_tic_tac_toe_lines[i];
  return found;
}

SkCells
sk_tic_tac_toe_get_empty (const SkTicTacToePosition *self)
{
  return SK_ALL_CELLS & ~(self->marks[0] | self->marks[1]);
}

gboolean
sk_tic_tac_toe_read_view (SkTicTacToePosition *self, JsonObject *view)
{
  const char *board = sk_json_get_string (view, "board");
  gboolean is_over = sk_view_get_phase (view) == SK_PHASE_OVER;

  if (board == NULL || strlen (board) != SK_TIC_TAC_TOE_CELLS
      || strspn (board, ".XO") != SK_TIC_TAC_TOE_CELLS)
    return FALSE;

  *self = (SkTicTacToePosition){
    .rules.phase = is_over ? SK_PHASE_OVER : SK_PHASE_PLAYING,
    .rules.turn = is_over ? SK_NO_SEAT : sk_view_get_seat (view, "turn", 2),
    .rules.winner = is_over ? sk_view_get_seat (view, "winner", 2) : SK_NO_SEAT,
  };
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (board[cell] != '.')
      self->marks[board[cell] == letters[1]] |= SK_CELL (cell);
  return TRUE;
}

JsonObject *
sk_tic_tac_toe_new_move (int cell)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_int_member (move, "x", cell % SK_TIC_TAC_TOE_SIDE);
  json_object_set_int_member (move, "y", cell / SK_TIC_TAC_TOE_SIDE);
  return move;
}

static SkRules *
create (const SkSetup *setup)
{
  SkTicTacToePosition *self = g_new0 (SkTicTacToePosition, 1);

  self->rules = (SkRules){ .phase = SK_PHASE_PLAYING, .turn = 0, .winner = SK_NO_SEAT };
  return &self->rules;
}

static void
destroy (SkRules *rules)
{
  g_free (rules);
}

static void
place_mark (SkTicTacToePosition *self, int seat, SkCells cell)
{
  self->marks[seat] |= cell;
  if (sk_tic_tac_toe_find_lines (self->marks[seat]) != 0)
    self->rules = (SkRules){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = seat };
  else if (sk_tic_tac_toe_get_empty (self) == 0)
    self->rules = (SkRules){ .phase = SK_PHASE_OVER, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  else
    self->rules.turn = 1 - seat;
}

static gboolean
apply_move (SkRules *rules, int seat, JsonObject *move, GError **error)
{
  SkTicTacToePosition *self = (SkTicTacToePosition *) rules;
  gint64 x = sk_json_get_int64 (move, "x", G_MININT64);
  gint64 y = sk_json_get_int64 (move, "y", G_MININT64);
  SkCells cell;

  if (x == G_MININT64 || y == G_MININT64)
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("A move needs whole numbers for x and y."));
  if (x < 0 || x >= SK_TIC_TAC_TOE_SIDE || y < 0 || y >= SK_TIC_TAC_TOE_SIDE)
    return sk_refuse (error, SK_REFUSAL_OFF_BOARD, N_ ("That square is not on the board."));

  cell = SK_CELL (y * SK_TIC_TAC_TOE_SIDE + x);
  if ((sk_tic_tac_toe_get_empty (self) & cell) == 0)
    return sk_refuse (error, SK_REFUSAL_REPEATED, N_ ("That square is taken."));

  place_mark (self, seat, cell);
  return TRUE;
}

static void
write_view (const SkRules *rules, int seat, JsonObject *view)
{
  const SkTicTacToePosition *self = (const SkTicTacToePosition *) rules;
  char board[] = ".........";

  for (int owner = 0; owner < 2; owner++)
    for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
      if (self->marks[owner] & SK_CELL (cell))
        board[cell] = letters[owner];
  json_object_set_string_member (view, "board", board);
}

static const SkMode modes[] = {
  { .id = "classic", .title = N_ ("Classic"), .summary = N_ ("Three by three, and X starts") },
};

const SkGame sk_tic_tac_toe_game = {
  .id = "tic-tac-toe",
  .title = N_ ("Tic-Tac-Toe"),
  .summary = N_ ("Be the first to get three in a row"),
  .modes = modes,
  .n_modes = G_N_ELEMENTS (modes),
  .min_seats = 2,
  .max_seats = 2,
  .rematch = SK_REMATCH_SWAP_SEATS,
  .create = create,
  .destroy = destroy,
  .move = apply_move,
  .view = write_view,
  .computer_size = sizeof (SkComputer),
  .think = sk_tic_tac_toe_think,
};
