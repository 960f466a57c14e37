/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* Goods, and what each port asks and pays for them. A world sells cheaply what it makes. Every
 * crate that changes hands moves the price against the trader, until time has evened it out. */

/* What the next crate of @good costs at @port. */
int sk_market_get_cost (const SkVoyage *self, int port, SkGood good);

/* What @port would pay for @n_crates of @good together. */
int sk_market_get_proceeds (const SkVoyage *self, int port, SkGood good, int n_crates);

/* The port that pays the most for a crate of @good. */
int sk_market_find_best_port (const SkVoyage *self, SkGood good);

/* Whether there are the credits and the room for a crate of @good at the last port. */
gboolean sk_market_can_buy (const SkVoyage *self, SkGood good);

/* Buys one crate there, or tells the player that it cannot be had. */
void sk_market_buy (SkVoyage *self, SkGood good);

/* Sells every crate of @good there. */
void sk_market_sell (SkVoyage *self, SkGood good);

/* One tick of the prices' return to what is usual. */
void sk_market_step (SkVoyage *self);
