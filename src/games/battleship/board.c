/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/board.h"

#include <glib/gi18n.h>

static void
mark_ship (SkBoard *self, const SkShip *ship, SkMark mark)
{
  for (int part = 0; part < ship->length; part++)
    self->marks[sk_ship_get_cell (ship, self->fleet.side, part)] = mark;
}

SkBoard
sk_board_new (const SkFleet *fleet)
{
  SkBoard self = { .fleet = *fleet, .last_shot = SK_NO_CELL, .is_ready = TRUE };

  memset (self.marks, SK_MARK_WATER, sk_board_count_cells (&self));
  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    if (ship->is_placed)
      mark_ship (&self, ship, SK_MARK_SHIP);
    else
      self.is_ready = FALSE;
  return self;
}

int
sk_board_count_cells (const SkBoard *self)
{
  return self->fleet.side * self->fleet.side;
}

int
sk_board_count_marks (const SkBoard *self, const char *marks)
{
  int count = 0;

  for (const char *mark = self->marks; *mark != '\0'; mark++)
    count += strchr (marks, *mark) != NULL;
  return count;
}

gboolean
sk_board_is_shot (const SkBoard *self, int cell)
{
  return self->marks[cell] != SK_MARK_WATER && self->marks[cell] != SK_MARK_SHIP;
}

gboolean
sk_board_is_ruled_out (const SkBoard *self, int cell)
{
  int side = self->fleet.side;
  int column = cell % side;
  int row = cell / side;

  if (!self->fleet.keeps_apart || self->marks[cell] != SK_MARK_WATER)
    return FALSE;

  for (int y = MAX (row - 1, 0); y <= MIN (row + 1, side - 1); y++)
    for (int x = MAX (column - 1, 0); x <= MIN (column + 1, side - 1); x++)
      if (self->marks[y * side + x] == SK_MARK_SUNK
          || (self->marks[y * side + x] == SK_MARK_HIT && x != column && y != row))
        return TRUE;
  return FALSE;
}

int
sk_board_count_turns (const SkBoard *self)
{
  int count = 0;

  for (int cell = 0; cell < sk_board_count_cells (self); cell++)
    count = MAX (count, self->turns[cell]);
  return count;
}

static int
count_hits_in_line (const SkBoard *self, int cell, int step_x, int step_y)
{
  int side = self->fleet.side;
  int x = cell % side + step_x;
  int y = cell / side + step_y;
  int count = 0;

  for (; x >= 0 && x < side && y >= 0 && y < side && self->marks[y * side + x] == SK_MARK_HIT;
       x += step_x, y += step_y)
    count++;
  return count;
}

int
sk_board_count_hits_beside (const SkBoard *self, int cell)
{
  static const int steps[][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  int longest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      int length = count_hits_in_line (self, cell, steps[i][0], steps[i][1]);

      longest = MAX (longest, length);
    }
  return longest;
}

gboolean
sk_board_read_marks (SkBoard *self, const char *marks)
{
  if (marks == NULL || strlen (marks) != (gsize) sk_board_count_cells (self)
      || marks[strspn (marks, ".Sox#")] != '\0')
    return FALSE;

  g_strlcpy (self->marks, marks, sizeof self->marks);
  return TRUE;
}

gboolean
sk_board_look_alike (const SkBoard *self, const SkBoard *other)
{
  return g_str_equal (self->marks, other->marks) && self->last_shot == other->last_shot
         && memcmp (&self->fleet, &other->fleet, sizeof self->fleet) == 0;
}

static gboolean
is_wholly_hit (const SkBoard *self, const SkShip *ship)
{
  for (int part = 0; part < ship->length; part++)
    if (!sk_board_is_shot (self, sk_ship_get_cell (ship, self->fleet.side, part)))
      return FALSE;
  return TRUE;
}

SkMark
sk_board_fire (SkBoard *self, int cell)
{
  int index = sk_fleet_find_ship (&self->fleet, cell);

  self->last_shot = cell;
  self->marks[cell] = index == SK_NO_SHIP ? SK_MARK_MISS : SK_MARK_HIT;
  if (index != SK_NO_SHIP && is_wholly_hit (self, &self->fleet.ships[index]))
    {
      self->fleet.ships[index].sunk = TRUE;
      mark_ship (self, &self->fleet.ships[index], SK_MARK_SUNK);
    }
  return self->marks[cell];
}

SkBoard
sk_board_conceal (const SkBoard *self)
{
  SkBoard known = *self;

  for (char *mark = known.marks; *mark != '\0'; mark++)
    if (*mark == SK_MARK_SHIP)
      *mark = SK_MARK_WATER;
  for (SkShip *ship = known.fleet.ships; ship < known.fleet.ships + known.fleet.n_ships; ship++)
    if (!ship->sunk)
      *ship = (SkShip){ .kind = ship->kind, .length = ship->length };
  return known;
}

JsonObject *
sk_board_aim (const SkBoard *self, int cell)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_int_member (move, "x", cell % self->fleet.side);
  json_object_set_int_member (move, "y", cell / self->fleet.side);
  return move;
}

int
sk_board_read_shot (const SkBoard *self, JsonObject *move, GError **error)
{
  int side = self->fleet.side;
  int x = sk_json_get_int (move, "x", 0);
  int y = sk_json_get_int (move, "y", 0);

  /* A member is missing, or of the wrong type, if the fallback makes a difference. */
  if (x != sk_json_get_int (move, "x", 1) || y != sk_json_get_int (move, "y", 1))
    sk_refuse (error, SK_REFUSAL_BAD_MOVE,
               N_ ("A shot needs whole numbers for its column and row."));
  else if (x < 0 || x >= side || y < 0 || y >= side)
    sk_refuse (error, SK_REFUSAL_OFF_BOARD, N_ ("That shot is off the board."));
  else if (sk_board_is_shot (self, y * side + x))
    sk_refuse (error, SK_REFUSAL_REPEATED, N_ ("You have already fired at that square."));
  else
    return y * side + x;
  return SK_NO_CELL;
}
