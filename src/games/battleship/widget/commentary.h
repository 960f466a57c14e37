/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "games/battleship/view.h"

/* The game in words, for the status line and for screen readers. All of it is translated. The
 * @viewer is the seat whose fleet is on the screen, or SK_NO_SEAT for a spectator. */

/* The name of @cell, such as "B4". */
char *sk_commentary_name_cell (int side, int cell);

/* The names of the cells of @salvo, such as "B4, C7". */
char *sk_commentary_name_salvo (int side, const SkSalvo *salvo);

/* What is known of @cell, such as "B4, miss". */
char *sk_commentary_describe_cell (const SkBoard *board, int cell);

/* Where @ship lies, such as "Cruiser from B4 to D4". */
char *sk_commentary_describe_placement (const SkShip *ship, int side);

/* Each ship of @fleet, and whether it is afloat. */
char *sk_commentary_describe_fleet (const SkFleet *fleet);

/* Whose turn it is, who is still placing, or who has won. */
char *sk_commentary_describe_state (const SkBattleshipView *view, const SkSeating *seating,
                                    int viewer);

/* The latest shot or salvo of the seat @shooter, as a sentence; NULL if there was none. */
char *sk_commentary_describe_shot (const SkBattleshipView *view, const SkSeating *seating,
                                   int shooter);

/* The latest shot, or before the first one what there is to do. May be empty. */
char *sk_commentary_describe_news (const SkBattleshipView *view, const SkSeating *seating,
                                   int viewer);

/* How well the seat @shooter has shot; NULL before its first shot. */
char *sk_commentary_describe_accuracy (const SkBattleshipView *view, const SkSeating *seating,
                                       int shooter);
