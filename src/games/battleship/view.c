/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/view.h"

/* The members of a view that describe one side. */
typedef struct
{
  const char *marks;
  const char *ships;
  const char *shot;
  const char *turns;
} Members;

static const Members own_members = { "own", "own_ships", "own_shot", "own_turns" };
static const Members target_members = { "target", "target_ships", "target_shot", "target_turns" };

static const Members *
get_members (int owner, int viewer)
{
  return owner == MAX (viewer, 0) ? &own_members : &target_members;
}

void
sk_battleship_view_write_cell (int side, int cell, const char *member, JsonObject *view)
{
  JsonObject *square = json_object_new ();

  json_object_set_int_member (square, "x", cell % side);
  json_object_set_int_member (square, "y", cell / side);
  json_object_set_object_member (view, member, square);
}

static void
write_board (const SkBoard *board, const Members *members, JsonObject *view)
{
  const SkFleet *fleet = &board->fleet;
  JsonArray *ships = sk_json_add_array (view, members->ships);

  json_object_set_string_member (view, members->marks, board->marks);
  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    {
      JsonObject *entry = json_object_new ();

      sk_ship_write (ship, entry);
      json_object_set_int_member (entry, "length", ship->length);
      json_object_set_boolean_member (entry, "sunk", ship->sunk);
      json_array_add_object_element (ships, entry);
    }

  if (board->last_shot != SK_NO_CELL)
    sk_battleship_view_write_cell (fleet->side, board->last_shot, members->shot, view);
}

void
sk_battleship_view_write_own (const SkBoard *board, JsonObject *view)
{
  json_object_set_int_member (view, "size", board->fleet.side);
  write_board (board, &own_members, view);
}

void
sk_battleship_view_write (const SkBoard boards[2], SkPhase phase, int seat, JsonObject *view)
{
  JsonArray *ready = sk_json_add_array (view, "ready");

  json_object_set_int_member (view, "size", boards[0].fleet.side);
  if (boards[0].fleet.keeps_apart)
    json_object_set_boolean_member (view, "apart", TRUE);

  for (int owner = 0; owner < 2; owner++)
    {
      gboolean is_open = owner == seat || phase == SK_PHASE_OVER;
      SkBoard known = is_open ? boards[owner] : sk_board_conceal (&boards[owner]);

      write_board (&known, get_members (owner, seat), view);
      if (known.is_ready)
        json_array_add_int_element (ready, owner);
    }
}

void
sk_battleship_view_write_turns (const SkBoard boards[2], int seat, JsonObject *view)
{
  for (int owner = 0; owner < 2; owner++)
    {
      JsonArray *turns = sk_json_add_array (view, get_members (owner, seat)->turns);

      for (int cell = 0; cell < sk_board_count_cells (&boards[owner]); cell++)
        json_array_add_int_element (turns, boards[owner].turns[cell]);
    }
}

static gboolean
read_ship (SkShip *ship, int side, JsonObject *entry)
{
  *ship = (SkShip){
    .kind = sk_ship_kind_from_string (sk_json_get_string (entry, "ship")),
    .length = sk_json_get_int (entry, "length", 0),
    .sunk = sk_json_get_boolean (entry, "sunk", FALSE),
  };
  if (ship->kind == SK_N_SHIP_KINDS || ship->length < 1 || ship->length > SK_LONGEST_SHIP)
    return FALSE;

  sk_ship_read_place (ship, side, entry);
  return TRUE;
}

static gboolean
read_fleet (SkFleet *fleet, const char *member, JsonObject *view)
{
  guint n_ships = sk_json_get_length (view, member);

  fleet->side = sk_json_get_int (view, "size", 0);
  fleet->keeps_apart = sk_json_get_boolean (view, "apart", FALSE);
  if (fleet->side < SK_LONGEST_SHIP || fleet->side > SK_MAX_SIDE || n_ships < 1
      || n_ships > SK_MAX_SHIPS)
    return FALSE;

  fleet->n_ships = n_ships;
  for (guint i = 0; i < n_ships; i++)
    if (!read_ship (&fleet->ships[i], fleet->side, sk_json_get_object_at (view, member, i)))
      return FALSE;
  return TRUE;
}

static int
read_cell (JsonObject *object, int side)
{
  int x = sk_json_get_int (object, "x", -1);
  int y = sk_json_get_int (object, "y", -1);

  return x >= 0 && x < side && y >= 0 && y < side ? y * side + x : SK_NO_CELL;
}

static gboolean
read_board (SkBoard *board, const Members *members, JsonObject *view)
{
  if (!read_fleet (&board->fleet, members->ships, view)
      || !sk_board_read_marks (board, sk_json_get_string (view, members->marks)))
    return FALSE;

  board->last_shot = read_cell (sk_json_get_object (view, members->shot), board->fleet.side);
  for (int cell = 0; cell < sk_board_count_cells (board) && sk_json_has (view, members->turns);
       cell++)
    {
      int turn = sk_json_get_int_at (view, members->turns, cell, 0);

      board->turns[cell] = sk_board_is_shot (board, cell) ? CLAMP (turn, 0, SK_MAX_CELLS) : 0;
    }
  return TRUE;
}

gboolean
sk_battleship_view_read_own (SkBoard *board, JsonObject *view)
{
  return read_board (board, &own_members, view);
}

gboolean
sk_battleship_view_read (SkBattleshipView *self, int seat, JsonObject *json)
{
  SkBattleshipView view = {
    .phase = sk_view_get_phase (json),
    .turn = sk_view_get_seat (json, "turn", 2),
    .winner = sk_view_get_seat (json, "winner", 2),
    .is_salvo = sk_json_get_boolean (json, "salvo", FALSE),
    .fires_again = sk_json_get_boolean (json, "again", FALSE),
  };

  if (seat < SK_NO_SEAT || seat > 1 || (view.phase == SK_PHASE_PLAYING && view.turn == SK_NO_SEAT))
    return FALSE;

  for (int owner = 0; owner < 2; owner++)
    {
      if (!read_board (&view.boards[owner], get_members (owner, seat), json))
        return FALSE;
      view.boards[owner].is_ready = sk_json_get_int_at (json, "ready", 0, -1) == owner
                                    || sk_json_get_int_at (json, "ready", 1, -1) == owner;
    }
  *self = view;
  return TRUE;
}

int
sk_battleship_view_count_due (const SkBattleshipView *self, int seat)
{
  return self->is_salvo ? sk_salvo_count_due (&self->boards[seat], &self->boards[1 - seat]) : 1;
}

JsonObject *
sk_battleship_view_aim (const SkBattleshipView *self, int seat, const SkSalvo *salvo)
{
  const SkBoard *target = &self->boards[1 - seat];

  return self->is_salvo ? sk_salvo_to_move (salvo, target) : sk_board_aim (target, salvo->cells[0]);
}

int
sk_battleship_view_get_shooter (const SkBattleshipView *self)
{
  const SkBoard *target;

  if (self->phase != SK_PHASE_PLAYING)
    return self->winner;

  target = &self->boards[1 - self->turn];
  if (self->fires_again && target->last_shot != SK_NO_CELL
      && target->marks[target->last_shot] != SK_MARK_MISS)
    return self->turn;
  return 1 - self->turn;
}
