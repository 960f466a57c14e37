/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/match/match.h"

/* The side of a match that deals with people: who sits and watches, who comes and goes, and what
 * each is told of the others. match.c has the side that deals with the thread. */

/* Moves the players of @plan to their seats in the new @self. */
void sk_match_seat_players (SkMatch *self, const SkMatchPlan *plan);

/* Tells @player all that someone who had been there from the start would know. */
void sk_match_send_state (SkMatch *self, SkPlayer *player);

/* Brings the thread up to date with who is there, and tells the observers. */
void sk_match_update_presence (SkMatch *self);

/* The thread has seated the latecomer in the seat at @index. Tells them and the others. */
void sk_match_confirm_latecomer (SkMatch *self, int index);

/* The match has ended with @n_seats. Sends away whoever was yet to be seated. */
void sk_match_refuse_latecomers (SkMatch *self, int n_seats);
