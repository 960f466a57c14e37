/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/shot-report.h"

#include <glib/gi18n.h>

#define SIDE 10
#define LONGEST_SHIP 4

/* A search that has tried this many placements gives the reports the benefit of the doubt. The next
 * shot's search has fewer squares to choose from. */
#define MOST_TRIALS 200000

enum
{
  CHOICE_HAS_TEN = 1 << 0,
  CHOICE_KEEPS_APART = 1 << 1,
};

const SkChoice sk_reporting_fleets[SK_N_REPORTING_FLEETS] = {
  [0] = { "four", N_ ("Four Ships") },
  [CHOICE_HAS_TEN] = { "ten", N_ ("Ten Ships") },
  [CHOICE_KEEPS_APART] = { "four-apart", N_ ("Four Ships, Apart") },
  [CHOICE_HAS_TEN | CHOICE_KEEPS_APART] = { "ten-apart", N_ ("Ten Ships, Apart") },
};

static const struct
{
  SkMark mark;
  const char *name;
} outcomes[] = { { SK_MARK_MISS, "miss" }, { SK_MARK_HIT, "hit" }, { SK_MARK_SUNK, "sunk" } };

/* A hunt for one layout that explains the marks. */
typedef struct
{
  SkBoard board;
  int n_trials;
} Search;

SkFleet
sk_reporting_new_fleet (int choice)
{
  static const SkShipKind kinds[LONGEST_SHIP] = { SK_SHIP_PATROL_BOAT, SK_SHIP_DESTROYER,
                                                  SK_SHIP_CRUISER, SK_SHIP_BATTLESHIP };
  SkFleet fleet = { .side = SIDE, .keeps_apart = (choice & CHOICE_KEEPS_APART) != 0 };

  for (int length = LONGEST_SHIP; length > 0; length--)
    for (int count = choice & CHOICE_HAS_TEN ? LONGEST_SHIP + 1 - length : 1; count > 0; count--)
      fleet.ships[fleet.n_ships++] = (SkShip){ .kind = kinds[length - 1], .length = length };
  return fleet;
}

JsonObject *
sk_reporting_place_fleet (gboolean starts)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_string_member (move, "fleet", "secret");
  json_object_set_boolean_member (move, "starts", starts);
  return move;
}

JsonObject *
sk_reporting_aim (int x, int y)
{
  JsonObject *move = sk_json_new_message ("move");

  json_object_set_int_member (move, "x", x);
  json_object_set_int_member (move, "y", y);
  return move;
}

gboolean
sk_reporting_read_incoming (JsonObject *view, SkShotReport *shot)
{
  JsonObject *incoming = sk_json_get_object (view, "incoming");

  shot->x = sk_json_get_int (incoming, "x", 0);
  shot->y = sk_json_get_int (incoming, "y", 0);
  return incoming != NULL;
}

JsonObject *
sk_shot_report_to_move (const SkShotReport *self)
{
  JsonObject *move = sk_json_new_message ("move");
  JsonObject *wreck;

  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++)
    if (outcomes[i].mark == self->mark)
      json_object_set_string_member (move, "report", outcomes[i].name);
  json_object_set_int_member (move, "x", self->x);
  json_object_set_int_member (move, "y", self->y);
  if (self->mark != SK_MARK_SUNK)
    return move;

  wreck = json_object_new ();
  json_object_set_int_member (wreck, "x", self->wreck.x);
  json_object_set_int_member (wreck, "y", self->wreck.y);
  json_object_set_int_member (wreck, "length", self->wreck.length);
  json_object_set_boolean_member (wreck, "vertical", self->wreck.vertical);
  json_object_set_object_member (move, "wreck", wreck);
  return move;
}

gboolean
sk_shot_report_read (SkShotReport *self, JsonObject *move, GError **error)
{
  JsonObject *wreck = sk_json_get_object (move, "wreck");

  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++)
    if (g_strcmp0 (outcomes[i].name, sk_json_get_string (move, "report")) == 0)
      {
        *self = (SkShotReport){
          .x = sk_json_get_int (move, "x", -1),
          .y = sk_json_get_int (move, "y", -1),
          .mark = outcomes[i].mark,
          .wreck.x = sk_json_get_int (wreck, "x", -1),
          .wreck.y = sk_json_get_int (wreck, "y", -1),
          .wreck.length = sk_json_get_int (wreck, "length", 0),
          .wreck.vertical = sk_json_get_boolean (wreck, "vertical", FALSE),
        };
        return TRUE;
      }
  return sk_refuse (error, SK_REFUSAL_BAD_MOVE, N_ ("First report what the last shot did."));
}

static int
count_under (const SkBoard *board, const SkShip *ship, SkMark mark)
{
  int count = 0;

  for (int part = 0; part < ship->length; part++)
    count += sk_board_get_mark (board, sk_ship_get_cell (ship, board->fleet.side, part)) == mark;
  return count;
}

static gboolean
has_room (const SkFleet *fleet, const SkShip *ship)
{
  return sk_ship_is_on_board (ship, fleet->side)
         && sk_fleet_find_obstacle (fleet, ship, SK_NO_SHIP) == SK_NO_SHIP;
}

static SkShip *
find_unplaced (SkFleet *fleet, int length)
{
  for (SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    if (!ship->is_placed && ship->length == length)
      return ship;
  return NULL;
}

static int
find_unexplained_hit (const SkBoard *board)
{
  for (int cell = 0; cell < sk_board_count_cells (board); cell++)
    if (sk_board_get_mark (board, cell) == SK_MARK_HIT
        && sk_fleet_find_ship (&board->fleet, cell) == SK_NO_SHIP)
      return cell;
  return SK_NO_CELL;
}

static gboolean can_complete (Search *search);

/* Tries @ship, which is afloat, with its part number @part on @cell, first across and then down. */
static gboolean
can_complete_with (Search *search, SkShip *ship, int cell, int part)
{
  const SkBoard *board = &search->board;

  for (int vertical = 0; vertical < MIN (ship->length, 2); vertical++)
    {
      ship->vertical = vertical;
      ship->x = cell % board->fleet.side - (vertical ? 0 : part);
      ship->y = cell / board->fleet.side - (vertical ? part : 0);
      if (++search->n_trials > MOST_TRIALS)
        return TRUE;
      if (!has_room (&board->fleet, ship) || count_under (board, ship, SK_MARK_MISS) > 0
          || count_under (board, ship, SK_MARK_WATER) == 0)
        continue;

      ship->is_placed = TRUE;
      if (can_complete (search))
        return TRUE;
      ship->is_placed = FALSE;
    }
  return FALSE;
}

static gboolean
can_hide (Search *search, SkShip *ship)
{
  for (int cell = 0; cell < sk_board_count_cells (&search->board); cell++)
    if (can_complete_with (search, ship, cell, 0))
      return TRUE;
  return FALSE;
}

/* The hits come first, because they leave the fewest ways. */
static gboolean
can_complete (Search *search)
{
  int hit = find_unexplained_hit (&search->board);

  for (int length = LONGEST_SHIP; length > 0; length--)
    {
      SkShip *ship = find_unplaced (&search->board.fleet, length);

      if (ship != NULL && hit == SK_NO_CELL)
        return can_hide (search, ship);
      for (int part = 0; ship != NULL && part < length; part++)
        if (can_complete_with (search, ship, hit, part))
          return TRUE;
    }
  return hit == SK_NO_CELL;
}

static gboolean
sink (SkBoard *board, int cell, const SkShip *wreck)
{
  SkShip *ship = find_unplaced (&board->fleet, wreck->length);

  if (ship == NULL || !has_room (&board->fleet, wreck)
      || count_under (board, wreck, SK_MARK_HIT) < wreck->length)
    return FALSE;

  ship->x = wreck->x;
  ship->y = wreck->y;
  ship->vertical = wreck->vertical;
  ship->is_placed = TRUE;
  return sk_board_fire (board, cell) == SK_MARK_SUNK;
}

gboolean
sk_board_take_report (SkBoard *self, int cell, const SkShotReport *report)
{
  SkBoard after = *self;

  if (report->x != cell % self->fleet.side || report->y != cell / self->fleet.side)
    return FALSE;

  after.marks[cell] = report->mark == SK_MARK_MISS ? SK_MARK_MISS : SK_MARK_HIT;
  after.last_shot = cell;
  after.turns[cell] = sk_board_count_turns (self) + 1;
  if (report->mark == SK_MARK_SUNK && !sink (&after, cell, &report->wreck))
    return FALSE;
  if (!can_complete (&(Search){ .board = after }))
    return FALSE;

  *self = after;
  return TRUE;
}
