/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

typedef enum
{
  /* Whatever is there: see sk_seating_find_seat(). */
  SK_DEVICE_ANY,
  SK_DEVICE_KEYS,
  SK_DEVICE_GAMEPAD,
} SkDeviceKind;

/* What a person plays with. */
typedef struct
{
  SkDeviceKind kind;
  /* Which set of keys or which gamepad, from 0. */
  int index;
} SkDevice;

/* Who sits where in a match, as one window sees it. */
typedef struct
{
  /* The seed and the first seat are the host's secret, and are not filled in. */
  SkSetup setup;
  char *names[SK_MAX_SEATS];
  /* The seats played at this window, and with what. A spectator has none. */
  gboolean is_here[SK_MAX_SEATS];
  SkDevice devices[SK_MAX_SEATS];
  /* The seats whose person has lost the link or has left. A computer may be standing in. */
  gboolean is_away[SK_MAX_SEATS];
  /* The match is this window's alone, so it may pause when the window loses focus. */
  gboolean is_local;
  /* Its clock runs slower than usual, at the player's wish. */
  gboolean is_slow;
  /* A player has had a hint, or has taken a move back. */
  gboolean is_helped;
  /* It is the daily challenge of this date, as in 20261226; or 0. */
  int day;
  /* It is one of a cup's. */
  gboolean is_in_cup;
  /* It was played before, and counts for nothing now. */
  gboolean is_replay;
  /* In milliseconds: how long it had run when this window came to it, if the host tells. */
  int elapsed;
} SkSeating;

/* The translated name of the emblem that marks @seat, such as "Star". */
const char *sk_emblem_get_name (int seat);

/* Whether @a and @b are the same device. */
gboolean sk_device_equal (SkDevice a, SkDevice b);

/* Makes @self a copy of @other, and frees what it held. */
void sk_seating_assign (SkSeating *self, const SkSeating *other);

/* Frees what @self holds, and leaves it all zeroes. */
void sk_seating_clear (SkSeating *self);

/* How many seats are played at this window. */
int sk_seating_count_here (const SkSeating *self);

/* A bit for each of them. */
guint sk_seating_get_seats_here (const SkSeating *self);

/* The first seat played at this window, or SK_NO_SEAT for a spectator. */
int sk_seating_get_own_seat (const SkSeating *self);

/* The name in @seat where there is little room: a computer's goes without its level. */
char *sk_seating_dup_short_name (const SkSeating *self, int seat);

/* The seat here that @device plays, or SK_NO_SEAT. A device that no seat names goes to those that
 * take any: all to one alone, and else the first keys and gamepad to the first, and so on. A
 * person alone at the window has all keys, whatever they named. */
int sk_seating_find_seat (const SkSeating *self, SkDevice device);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkSeating, sk_seating_clear)
