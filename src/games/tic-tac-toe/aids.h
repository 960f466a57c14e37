/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* Hints and undo, for a person who plays the computer. Both modes share this. */

#define SK_AIDS_MOST_MOVES 81

typedef enum
{
  SK_AID_HINT,
  SK_AID_UNDO,
  SK_N_AIDS,
} SkAid;

/* The part of a match's state that serves them. The rules undo by playing @moves again. */
typedef struct
{
  /* Who may ask, or SK_NO_SEAT. */
  int seat;
  guint8 moves[SK_AIDS_MOST_MOVES];
  int n_moves;
  /* The hint itself is worked out for the view, so that replaying a journal searches nothing. */
  gboolean shows_hint;
  gboolean is_helped;
} SkAids;

/* What a view says of them. */
typedef struct
{
  /* The match has them at all, and which can be had now. */
  gboolean are_allowed;
  gboolean is_offered[SK_N_AIDS];
  /* The square that is advised, or SK_NO_CELL. */
  int hint;
  gboolean is_helped;
} SkAidsView;

#define SK_NO_AIDS ((SkAidsView){ .hint = SK_NO_CELL })

/* For the start of a match of @setup. */
SkAids sk_aids_new (const SkSetup *setup);

/* Notes that @square has been marked. */
void sk_aids_add_move (SkAids *self, int square);

/* The move that asks for @aid. */
JsonObject *sk_aids_new_request (SkAid aid);

/* Whether @move asks for an aid, and so marks no square. */
gboolean sk_aids_is_request (JsonObject *move);

/* Grants the @request of @seat, whose turn it is, or refuses it and changes nothing. */
gboolean sk_aids_grant (SkAids *self, int seat, JsonObject *request, GError **error);

/* Adds the aids of a match in @state to @view, with the @hint on a board of this @side, if that is
 * not SK_NO_CELL. A match that allows none gets nothing. */
void sk_aids_write (const SkAids *self, const SkGameState *state, int hint, int side,
                    JsonObject *view);

/* Reads them from the @view of a board of this @side. */
SkAidsView sk_aids_read (JsonObject *view, int side);
