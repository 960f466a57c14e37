/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/armada/armada.h"
#include "games/battleship/art/board-art.h"

/* A fleet's place on the screen: a line for its player, its waters, and a line for its ships. */
typedef struct
{
  SkRect area;
  SkRect header;
  SkGrid grid;
  SkRect footer;
} SkFleetCard;

/* Where the chart, on which shots are aimed, and every fleet's card lie. The unit is the pixel. */
typedef struct
{
  SkGrid chart;
  SkFleetCard cards[SK_MAX_SEATS];
} SkArmadaLayout;

/* The layout that makes the most of this area for @n_seats fleets. */
SkArmadaLayout sk_armada_layout_new (int n_seats, int width, int height);
