/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/datagrams/datagram.h"

/* Puts the newest view together from pieces that come in any order, or twice. It starts as
 * zeroes. */
typedef struct
{
  int view;
  int n_pieces;
  /* A bit for each piece. */
  guint missing;
  gsize length;
  char line[SK_MOST_PIECES * SK_PIECE_SIZE];
} SkViewAssembler;

/* Adds a decoded @piece, and returns whether that completed the line. A piece of a newer view gives
 * up the one that was begun. */
gboolean sk_view_assembler_add (SkViewAssembler *self, const SkDatagramPiece *piece);
