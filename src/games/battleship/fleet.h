/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#define SK_MAX_SIDE 15
#define SK_MAX_CELLS (SK_MAX_SIDE * SK_MAX_SIDE)
#define SK_MAX_SHIPS 10
#define SK_LONGEST_SHIP 5
#define SK_NO_SHIP (-1)

/* What a ship is called and looks like. Its length is given apart from that. */
typedef enum
{
  SK_SHIP_CARRIER,
  SK_SHIP_BATTLESHIP,
  SK_SHIP_CRUISER,
  SK_SHIP_SUBMARINE,
  SK_SHIP_DESTROYER,
  SK_SHIP_PATROL_BOAT,
  SK_N_SHIP_KINDS,
} SkShipKind;

typedef struct
{
  SkShipKind kind;
  int length;
  /* FALSE for a ship that is not yet placed, or whose place is a secret. */
  gboolean is_placed;
  /* The top or left end. */
  int x;
  int y;
  gboolean vertical;
  gboolean sunk;
} SkShip;

/* One player's ships on a square board, whose cells are numbered row by row. A plain value. */
typedef struct
{
  int side;
  /* Ships may not touch, not even at a corner. */
  gboolean keeps_apart;
  int n_ships;
  SkShip ships[SK_MAX_SHIPS];
} SkFleet;

/* The kind called @name; SK_N_SHIP_KINDS for any other name, and for NULL. */
SkShipKind sk_ship_kind_from_string (const char *name);

/* The name of @kind on the wire. */
const char *sk_ship_kind_to_string (SkShipKind kind);

/* The translated name of a ship of this @kind, with a capital. */
const char *sk_ship_kind_get_title (SkShipKind kind);

/* The cell under part @part of @self, counted from its top or left end. */
int sk_ship_get_cell (const SkShip *self, int side, int part);

/* Whether all of @self is on a board of this @side. */
gboolean sk_ship_is_on_board (const SkShip *self, int side);

/* Adds the name of @self and, if it is placed, its place to @object. */
void sk_ship_write (const SkShip *self, JsonObject *object);

/* Reads the place that sk_ship_write() wrote. Returns whether @self is placed now, which it is only
 * on a board of this @side. */
gboolean sk_ship_read_place (SkShip *self, int side, JsonObject *object);

/* The five ships of the standard game, none of them placed. */
SkFleet sk_fleet_new_standard (int side);

/* As many ships as fill about a sixth of the board, as the standard five do at 10 by 10. None is
 * placed. */
SkFleet sk_fleet_new_large (int side);

/* The index of the placed ship that lies on @cell, or SK_NO_SHIP. */
int sk_fleet_find_ship (const SkFleet *self, int cell);

/* The index of a placed ship, other than @ignored, that is in the way of @ship, or SK_NO_SHIP. */
int sk_fleet_find_obstacle (const SkFleet *self, const SkShip *ship, int ignored);

/* How many ships are not sunk. */
int sk_fleet_count_afloat (const SkFleet *self);

/* Places every ship, with the same chance for each legal layout. Returns FALSE, and changes
 * nothing, if the board is too crowded to find one. */
gboolean sk_fleet_shuffle (SkFleet *self, SkRandom *random);

/* Places every ship as the "fleet" of @move says, or refuses it and changes nothing. */
gboolean sk_fleet_read_move (SkFleet *self, JsonObject *move, GError **error);

/* The move that places the ships as they are in @self. */
JsonObject *sk_fleet_to_move (const SkFleet *self);
