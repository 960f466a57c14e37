/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"
#include "core/geometry.h"

/* The first member of the plain struct, without pointers, into which a game decodes a view.
 * This part is filled in before the game reads the rest. */
typedef struct
{
  SkPhase phase;
  int tick;
  int countdown;
  gboolean paused;
  /* It is paused because a player's link is down. */
  gboolean held;
  gboolean wants_pause[SK_MAX_SEATS];
  int winner;
} SkDecodedView;

/* Where a craft is, and which way it points. */
typedef struct
{
  SkVector position;
  double angle;
} SkPose;

/* What every real-time view of a match with @n_seats holds. */
SkDecodedView sk_decoded_view_read (JsonObject *json, int n_seats);

/* Whether things move: the match is in play, and neither paused nor counting down. */
gboolean sk_decoded_view_is_running (const SkDecodedView *self);
