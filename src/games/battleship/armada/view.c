/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/view.h"

#include "games/battleship/view.h"

/* Each as its first and last cell, because forty wrecks written out would be half of a view. */
static JsonObject *
write_wrecks (const SkFleet *fleet)
{
  JsonObject *wrecks = json_object_new ();

  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    if (ship->sunk)
      {
        JsonArray *ends = sk_json_add_array (wrecks, sk_ship_kind_to_string (ship->kind));

        json_array_add_int_element (ends, sk_ship_get_cell (ship, fleet->side, 0));
        json_array_add_int_element (ends, sk_ship_get_cell (ship, fleet->side, ship->length - 1));
      }
  return wrecks;
}

static JsonObject *
write_seat (const SkArmadaSeat *seat)
{
  SkBoard known = sk_board_conceal (&seat->board);
  JsonObject *entry = json_object_new ();
  JsonArray *shots = sk_json_add_array (entry, "shots");

  json_object_set_string_member (entry, "waters", known.marks);
  json_object_set_object_member (entry, "wrecks", write_wrecks (&known.fleet));
  for (int i = 0; i < seat->n_shots; i++)
    json_array_add_int_element (shots, seat->shots[i]);
  json_object_set_int_member (entry, "hits", seat->n_hits);
  return entry;
}

void
sk_armada_view_write (const SkArmada *armada, int seat, JsonObject *view)
{
  JsonArray *waiting = sk_json_add_array (view, "waiting");
  JsonArray *fleets = sk_json_add_array (view, "fleets");
  SkBoard own =
      seat != SK_NO_SEAT ? armada->seats[seat].board : sk_board_conceal (&armada->seats[0].board);

  json_object_set_int_member (view, "round", sk_armada_get_round (armada));
  sk_battleship_view_write_own (&own, view);
  for (int other = 0; other < armada->n_seats; other++)
    {
      json_array_add_object_element (fleets, write_seat (&armada->seats[other]));
      if (sk_game_state_get_awaited (&armada->state) & (1U << other))
        json_array_add_int_element (waiting, other);
    }
}

static gboolean
read_wrecks (SkFleet *fleet, JsonObject *wrecks)
{
  for (SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    {
      const char *name = sk_ship_kind_to_string (ship->kind);
      int first = sk_json_get_int_at (wrecks, name, 0, SK_NO_CELL);

      if (first < 0)
        continue;
      ship->x = first % fleet->side;
      ship->y = first / fleet->side;
      ship->vertical = sk_json_get_int_at (wrecks, name, 1, first) / fleet->side != ship->y;
      ship->is_placed = ship->sunk = TRUE;
      if (!sk_ship_is_on_board (ship, fleet->side))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_seat (SkArmadaSeat *seat, JsonObject *entry)
{
  guint n_shots = sk_json_get_length (entry, "shots");

  if (n_shots > SK_ARMADA_CELLS
      || !sk_board_read_marks (&seat->board, sk_json_get_string (entry, "waters"))
      || !read_wrecks (&seat->board.fleet, sk_json_get_object (entry, "wrecks")))
    return FALSE;

  for (guint i = 0; i < n_shots; i++)
    {
      int cell = sk_json_get_int_at (entry, "shots", i, SK_NO_CELL);

      if (cell < 0 || cell >= SK_ARMADA_CELLS)
        return FALSE;
      seat->shots[seat->n_shots++] = cell;
    }
  seat->n_hits = CLAMP (sk_json_get_int (entry, "hits", 0), 0, SK_MAX_SEATS * SK_ARMADA_CELLS - 1);
  return TRUE;
}

static gboolean
read_own (SkBoard *board, JsonObject *view)
{
  int n_ships = board->fleet.n_ships;

  return sk_battleship_view_read_own (board, view) && board->fleet.side == SK_ARMADA_SIDE
         && board->fleet.n_ships == n_ships;
}

gboolean
sk_armada_view_read (SkArmada *armada, int seat, JsonObject *view)
{
  int n_seats = MIN (sk_json_get_length (view, "fleets"), SK_MAX_SEATS);
  SkArmada read = sk_armada_new (n_seats);

  if (n_seats < SK_ARMADA_LEAST_SEATS || seat < SK_NO_SEAT || seat >= n_seats)
    return FALSE;

  read.state.phase = sk_view_get_phase (view);
  read.state.winner = sk_view_get_seat (view, "winner", n_seats);
  read.state.waiting = 0;
  for (int i = 0; i < n_seats; i++)
    {
      int awaited = sk_json_get_int_at (view, "waiting", i, SK_NO_SEAT);

      if (!read_seat (&read.seats[i], sk_json_get_object_at (view, "fleets", i)))
        return FALSE;
      if (awaited >= 0 && awaited < n_seats)
        read.state.waiting |= 1U << awaited;
    }
  if (seat != SK_NO_SEAT && !read_own (&read.seats[seat].board, view))
    return FALSE;

  *armada = read;
  return TRUE;
}
