/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/salvo.h"

#include <glib/gi18n.h>

int
sk_salvo_count_due (const SkBoard *own, const SkBoard *target)
{
  int n_afloat = sk_fleet_count_afloat (&own->fleet);
  int n_left = sk_board_count_marks (target, ".S");

  return MIN (n_afloat, n_left);
}

SkSalvo
sk_salvo_recall (const SkBoard *target, int turn)
{
  SkSalvo self = { 0 };

  for (int cell = 0; cell < sk_board_count_cells (target) && self.n_shots < SK_MAX_SHIPS; cell++)
    if (target->turns[cell] == turn)
      self.cells[self.n_shots++] = cell;
  return self;
}

SkSalvo
sk_salvo_get_latest (const SkBoard *target)
{
  if (target->last_shot == SK_NO_CELL)
    return (SkSalvo){ 0 };
  if (target->turns[target->last_shot] == 0)
    return (SkSalvo){ 1, { target->last_shot } };
  return sk_salvo_recall (target, target->turns[target->last_shot]);
}

gboolean
sk_salvo_has_cell (const SkSalvo *self, int cell)
{
  for (int i = 0; i < self->n_shots; i++)
    if (self->cells[i] == cell)
      return TRUE;
  return FALSE;
}

gboolean
sk_salvo_remove_cell (SkSalvo *self, int cell)
{
  int n_before = self->n_shots;

  self->n_shots = 0;
  for (int i = 0; i < n_before; i++)
    if (self->cells[i] != cell)
      self->cells[self->n_shots++] = self->cells[i];
  return self->n_shots < n_before;
}

int
sk_salvo_count_marks (const SkSalvo *self, const SkBoard *target, const char *marks)
{
  int count = 0;

  for (int i = 0; i < self->n_shots; i++)
    count += strchr (marks, target->marks[self->cells[i]]) != NULL;
  return count;
}

SkMark
sk_salvo_get_outcome (const SkSalvo *self, const SkBoard *target)
{
  if (sk_salvo_count_marks (self, target, "#") > 0)
    return SK_MARK_SUNK;
  return sk_salvo_count_marks (self, target, "x") > 0 ? SK_MARK_HIT : SK_MARK_MISS;
}

guint
sk_salvo_find_wrecks (const SkSalvo *self, const SkBoard *target)
{
  guint wrecks = 0;

  for (int i = 0; i < self->n_shots; i++)
    {
      int ship = sk_fleet_find_ship (&target->fleet, self->cells[i]);

      if (ship != SK_NO_SHIP && target->fleet.ships[ship].sunk)
        wrecks |= 1U << ship;
    }
  return wrecks;
}

void
sk_salvo_fire (const SkSalvo *self, SkBoard *target)
{
  int turn = sk_board_count_turns (target) + 1;

  for (int i = 0; i < self->n_shots; i++)
    {
      sk_board_fire (target, self->cells[i]);
      target->turns[self->cells[i]] = turn;
    }
}

JsonObject *
sk_salvo_to_move (const SkSalvo *self, const SkBoard *target)
{
  JsonObject *move = sk_json_new_message ("move");
  JsonArray *shots = sk_json_add_array (move, "shots");

  for (int i = 0; i < self->n_shots; i++)
    {
      JsonObject *shot = sk_board_aim (target, self->cells[i]);

      json_object_remove_member (shot, "type");
      json_array_add_object_element (shots, shot);
    }
  return move;
}

gboolean
sk_salvo_read_move (SkSalvo *self, const SkBoard *target, int n_due, JsonObject *move,
                    GError **error)
{
  if (sk_json_get_length (move, "shots") != (guint) n_due)
    return sk_refuse (error, SK_REFUSAL_BAD_MOVE,
                      N_ ("A salvo has one shot for each of your ships afloat, or for each square "
                          "left if those are fewer."));

  for (self->n_shots = 0; self->n_shots < n_due; self->n_shots++)
    {
      int cell =
          sk_board_read_shot (target, sk_json_get_object_at (move, "shots", self->n_shots), error);

      if (cell == SK_NO_CELL)
        return FALSE;
      if (sk_salvo_has_cell (self, cell))
        return sk_refuse (error, SK_REFUSAL_REPEATED, N_ ("The salvo has the same square twice."));
      self->cells[self->n_shots] = cell;
    }
  return TRUE;
}
