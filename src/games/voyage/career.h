/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* A pilot's life: ports, jobs, upgrades, and what a lost ship costs. */

/* Stands the ship at the logbook's port, refuelled and repaired. */
void sk_career_park_ship (SkVoyage *self);

/* The ship has come to rest at @port: loads, delivers, pays, and opens the port's menu. */
void sk_career_arrive (SkVoyage *self, int port);

/* The ship is lost, to @cause, and will be back at the last port in a moment. */
void sk_career_lose_ship (SkVoyage *self, SkNews cause);

/* One tick of the job: its clock, the winch, and the end of a fight. */
void sk_career_step (SkVoyage *self);

/* What the next level of @upgrade costs, or 0 if there is none. */
int sk_career_get_price (const SkVoyage *self, SkUpgrade upgrade);

/* Whether the port's menu has the row @offer just now. */
gboolean sk_career_is_listed (const SkVoyage *self, SkOffer offer);

/* Takes up @offer, or tells the player that it cannot be had. */
void sk_career_choose (SkVoyage *self, SkOffer offer);

/* Works the port's menu with the buttons that were @pressed. */
void sk_career_browse (SkVoyage *self, SkButtons pressed);
