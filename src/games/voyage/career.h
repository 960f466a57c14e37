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

/* One tick of the job: its clock, the winch, a cave's fuel, and the end of a fight. */
void sk_career_step (SkVoyage *self);

/* What the next level of @upgrade costs, or 0 if there is none. */
int sk_career_get_price (const SkVoyage *self, SkUpgrade upgrade);

/* Buys that, or tells the player that it cannot be had. */
void sk_career_upgrade (SkVoyage *self, SkUpgrade upgrade);

/* Takes the next quest, or the port's odd job @number. */
void sk_career_accept (SkVoyage *self, SkContract contract, int number);

/* What it costs to give up the job. */
int sk_career_get_drop_fee (const SkVoyage *self);

/* Gives it up, with its load. A quest is offered again. */
void sk_career_drop_job (SkVoyage *self);

/* Closes the port's menu, and leaves a station. */
void sk_career_launch (SkVoyage *self);
