/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/widget/map.h"

/* The keys, the pointer and touch on a map. They move its cursor, and emit its "dragged" and
 * "activated". */
typedef struct
{
  SkMap *map;
  gboolean is_thumbnail;
  gboolean is_hovered;
  /* The cell of a press that has not become a drag, or SK_NO_CELL. */
  int pressed;
  gboolean ignores_press;
  /* Enter or Space is down. Its auto-repeat must not fire again. */
  gboolean is_key_down;
} SkMapInput;

/* Sets @self up to listen to @map, which it must last as long as. */
void sk_map_input_attach (SkMapInput *self, SkMap *map);
