/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/fleet.h"

#include <glib/gi18n.h>

/* Ten ships that must keep apart on the smallest board take about 4,000 attempts. */
#define MOST_SHUFFLES 100000

static const char *const kind_names[SK_N_SHIP_KINDS] = {
  "carrier", "battleship", "cruiser", "submarine", "destroyer", "patrol-boat",
};

static const char *const kind_titles[SK_N_SHIP_KINDS] = {
  NC_ ("ship", "Carrier"),   NC_ ("ship", "Battleship"), NC_ ("ship", "Cruiser"),
  NC_ ("ship", "Submarine"), NC_ ("ship", "Destroyer"),  NC_ ("ship", "Patrol boat"),
};

const char *
sk_ship_kind_get_title (SkShipKind kind)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "ship", kind_titles[kind]);
}

const char *
sk_ship_kind_to_string (SkShipKind kind)
{
  return kind_names[kind];
}

SkShipKind
sk_ship_kind_from_string (const char *name)
{
  SkShipKind kind = 0;

  while (kind < SK_N_SHIP_KINDS && g_strcmp0 (name, kind_names[kind]) != 0)
    kind++;
  return kind;
}

int
sk_ship_get_cell (const SkShip *self, int side, int part)
{
  return self->y * side + self->x + part * (self->vertical ? side : 1);
}

static int
get_width (const SkShip *ship)
{
  return ship->vertical ? 1 : ship->length;
}

static int
get_height (const SkShip *ship)
{
  return ship->vertical ? ship->length : 1;
}

gboolean
sk_ship_is_on_board (const SkShip *self, int side)
{
  return self->x >= 0 && self->x <= side - get_width (self) && self->y >= 0
         && self->y <= side - get_height (self);
}

void
sk_ship_write (const SkShip *self, JsonObject *object)
{
  json_object_set_string_member (object, "ship", kind_names[self->kind]);
  if (!self->is_placed)
    return;

  json_object_set_int_member (object, "x", self->x);
  json_object_set_int_member (object, "y", self->y);
  json_object_set_boolean_member (object, "vertical", self->vertical);
}

gboolean
sk_ship_read_place (SkShip *self, int side, JsonObject *object)
{
  self->x = sk_json_get_int (object, "x", -1);
  self->y = sk_json_get_int (object, "y", -1);
  self->vertical = sk_json_get_boolean (object, "vertical", FALSE);
  self->is_placed = sk_ship_is_on_board (self, side);
  return self->is_placed;
}

SkFleet
sk_fleet_new_standard (int side)
{
  return (SkFleet){
    .side = side,
    .n_ships = 5,
    .ships = {
        { .kind = SK_SHIP_CARRIER, .length = 5 },
        { .kind = SK_SHIP_BATTLESHIP, .length = 4 },
        { .kind = SK_SHIP_CRUISER, .length = 3 },
        { .kind = SK_SHIP_SUBMARINE, .length = 3 },
        { .kind = SK_SHIP_DESTROYER, .length = 2 },
    },
  };
}

SkFleet
sk_fleet_new_large (int side)
{
  /* How many there are of each ship of the standard fleet. */
  static const int on_twelve[] = { 1, 2, 2, 1, 1 };
  static const int on_fifteen[] = { 2, 3, 2, 2, 1 };
  SkFleet standard = sk_fleet_new_standard (side);
  SkFleet self = { .side = side };

  if (side < 12)
    return standard;

  for (int i = 0; i < standard.n_ships; i++)
    for (int count = side < 15 ? on_twelve[i] : on_fifteen[i]; count > 0; count--)
      self.ships[self.n_ships++] = standard.ships[i];
  return self;
}

static gboolean
ships_meet (const SkShip *a, const SkShip *b, int margin)
{
  return a->x < b->x + get_width (b) + margin && b->x < a->x + get_width (a) + margin
         && a->y < b->y + get_height (b) + margin && b->y < a->y + get_height (a) + margin;
}

static int
find_near (const SkFleet *self, const SkShip *ship, int ignored, int margin)
{
  for (int i = 0; i < self->n_ships; i++)
    if (i != ignored && self->ships[i].is_placed && ships_meet (ship, &self->ships[i], margin))
      return i;
  return SK_NO_SHIP;
}

int
sk_fleet_find_ship (const SkFleet *self, int cell)
{
  SkShip probe = { .length = 1, .x = cell % self->side, .y = cell / self->side };

  return find_near (self, &probe, SK_NO_SHIP, 0);
}

int
sk_fleet_find_obstacle (const SkFleet *self, const SkShip *ship, int ignored)
{
  return find_near (self, ship, ignored, self->keeps_apart ? 1 : 0);
}

int
sk_fleet_count_afloat (const SkFleet *self)
{
  int count = 0;

  for (int i = 0; i < self->n_ships; i++)
    count += !self->ships[i].sunk;
  return count;
}

static SkFleet
copy_unplaced (const SkFleet *self)
{
  SkFleet copy = *self;

  for (int i = 0; i < copy.n_ships; i++)
    copy.ships[i].is_placed = FALSE;
  return copy;
}

static gboolean
scatter (SkFleet *self, SkRandom *random)
{
  for (int i = 0; i < self->n_ships; i++)
    {
      SkShip *ship = &self->ships[i];

      ship->vertical = sk_random_below (random, 2);
      ship->x = sk_random_below (random, self->side - get_width (ship) + 1);
      ship->y = sk_random_below (random, self->side - get_height (ship) + 1);
      if (sk_fleet_find_obstacle (self, ship, i) != SK_NO_SHIP)
        return FALSE;
      ship->is_placed = TRUE;
    }
  return TRUE;
}

gboolean
sk_fleet_shuffle (SkFleet *self, SkRandom *random)
{
  /* Moving only the ship that collides would favour some layouts, so each attempt starts over. */
  for (int attempt = 0; attempt < MOST_SHUFFLES; attempt++)
    {
      SkFleet fleet = copy_unplaced (self);

      if (scatter (&fleet, random))
        {
          *self = fleet;
          return TRUE;
        }
    }
  return FALSE;
}

static SkShip *
claim_ship (SkFleet *self, const char *name, GError **error)
{
  SkShipKind kind = sk_ship_kind_from_string (name);
  const char *fault = N_ ("The fleet has a ship that is not part of this game.");

  for (SkShip *ship = self->ships; ship < self->ships + self->n_ships; ship++)
    {
      if (ship->kind == kind && !ship->is_placed)
        return ship;
      if (ship->kind == kind)
        fault = N_ ("The fleet has the same ship twice.");
    }
  sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT, fault);
  return NULL;
}

static gboolean
read_place (SkShip *ship, JsonObject *entry, GError **error)
{
  ship->x = sk_json_get_int (entry, "x", 0);
  ship->y = sk_json_get_int (entry, "y", 0);
  ship->vertical = sk_json_get_boolean (entry, "vertical", FALSE);

  /* A member is missing, or of the wrong type, if the fallback makes a difference. */
  if (ship->x != sk_json_get_int (entry, "x", 1) || ship->y != sk_json_get_int (entry, "y", 1))
    return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT,
                      N_ ("Each ship needs whole numbers for its column and row."));
  if (json_object_has_member (entry, "vertical")
      && ship->vertical != sk_json_get_boolean (entry, "vertical", TRUE))
    return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT,
                      N_ ("Whether a ship is vertical must be true or false."));
  return TRUE;
}

static gboolean
place_entry (SkFleet *self, JsonObject *entry, GError **error)
{
  SkShip *ship = claim_ship (self, sk_json_get_string (entry, "ship"), error);

  if (ship == NULL || !read_place (ship, entry, error))
    return FALSE;
  if (!sk_ship_is_on_board (ship, self->side))
    return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT,
                      N_ ("Every ship must lie wholly on the board."));
  if (find_near (self, ship, SK_NO_SHIP, 0) != SK_NO_SHIP)
    return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT, N_ ("Ships may not overlap."));
  if (sk_fleet_find_obstacle (self, ship, SK_NO_SHIP) != SK_NO_SHIP)
    return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT, N_ ("Ships may not touch in this game."));

  ship->is_placed = TRUE;
  return TRUE;
}

gboolean
sk_fleet_read_move (SkFleet *self, JsonObject *move, GError **error)
{
  SkFleet fleet = copy_unplaced (self);
  guint length = sk_json_get_length (move, "fleet");

  for (guint i = 0; i < length; i++)
    if (!place_entry (&fleet, sk_json_get_object_at (move, "fleet", i), error))
      return FALSE;
  if (length < (guint) fleet.n_ships)
    return sk_refuse (error, SK_REFUSAL_BAD_PLACEMENT, N_ ("The fleet must list every ship."));

  *self = fleet;
  return TRUE;
}

JsonObject *
sk_fleet_to_move (const SkFleet *self)
{
  JsonObject *move = sk_json_new_message ("move");
  JsonArray *entries = sk_json_add_array (move, "fleet");

  for (int i = 0; i < self->n_ships; i++)
    {
      JsonObject *entry = json_object_new ();

      sk_ship_write (&self->ships[i], entry);
      json_array_add_object_element (entries, entry);
    }
  return move;
}
