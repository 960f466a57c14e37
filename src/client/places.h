/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"

/* The places that this user's windows have had at parties, with their tokens, in a file that only
 * the user can read. A window claims a place for as long as it runs, so another window that runs
 * at the same time is another player. */
typedef struct SkPlaces SkPlaces;

typedef enum
{
  /* The window was still there when it closed or was killed. */
  SK_PLACE_OPEN,
  /* The host stopped, or was given up on. */
  SK_PLACE_ENDED,
  /* The player logged off, or was sent away. */
  SK_PLACE_LEFT,
} SkPlaceState;

/* Someone who has been at the party through that window. */
typedef struct
{
  char *name;
  char *token;
  /* NULL unless they have yet to show it at this host. */
  char *pass;
  /* They are at the window now, with this device. */
  gboolean is_present;
  SkDevice device;
} SkPlacePerson;

typedef struct
{
  char *id;
  /* The digest of the host's certificate. */
  char *certificate;
  char *host_name;
  /* The window was the host. */
  gboolean is_own;
  /* To rejoin at. For its own party, empty unless that was handed over. */
  char *address;
  /* Empty at a host of the first release. */
  char *party;
  int n_moves;
  /* The name that the player asked for, which the host may have altered. */
  char *wanted_name;
  SkPlaceState state;
  /* In microseconds since 1970. */
  gint64 saved_at;
  /* Of SkPlacePerson, the window's owner first. */
  GPtrArray *people;
} SkPlace;

/* Reads the places in @directory. It blocks, and so belongs before the window. */
SkPlaces *sk_places_new (const char *directory);

/* Frees @self, and gives up its claims. */
void sk_places_free (SkPlaces *self);

/* The SkPlace that no other window has claimed, the latest first. The caller owns only the array.
 */
GPtrArray *sk_places_list (SkPlaces *self);

/* Returns FALSE if another window was quicker. */
gboolean sk_places_claim (SkPlaces *self, const SkPlace *place);

/* A new, claimed place at the host with @certificate. It must get a person before it is saved. */
SkPlace *sk_places_add (SkPlaces *self, const char *certificate);

/* Notes the time, and has the disk worker write the claimed @place. */
void sk_places_save (SkPlaces *self, SkPlace *place);

/* Adds someone with no token yet. */
SkPlacePerson *sk_place_add_person (SkPlace *self, const char *name);
