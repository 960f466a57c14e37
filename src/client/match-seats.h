/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/people.h"
#include "protocol/events.h"

/* @handover is NULL if no seat has changed hands. */
typedef void (*SkReseatedFunc) (gpointer user_data, const SkSeatEvent *handover);

/* Who sits where in a match, as this window knows it. It starts as zeroes. */
typedef struct
{
  SkSeating seating;
  /* Who plays each seat that is here. They are not owned. */
  SkClient *clients[SK_MAX_SEATS];
  /* What each seat has chosen since the match began: never SK_SEAT_AWAY. */
  SkSeatState states[SK_MAX_SEATS];
  /* The host's last word of each seat, since this window's link was last down. */
  SkSeatEvent links[SK_MAX_SEATS];
} SkMatchSeats;

void sk_match_seats_clear (SkMatchSeats *self);

/* Starts anew with @match, of which @client is the first of the @people to hear. */
void sk_match_seats_take (SkMatchSeats *self, const SkMatchEvent *match, SkPeople *people,
                          SkClient *client);

/* Notes that @seat is played by @person, who is here. */
void sk_match_seats_give (SkMatchSeats *self, int seat, const SkPerson *person);

/* The seat that @client plays, or SK_NO_SEAT. */
int sk_match_seats_find (const SkMatchSeats *self, SkClient *client);

/* The client from which to take what concerns the match as a whole. That is @first, the first
 * person's, unless others here play without them, as they may in a cup. */
SkClient *sk_match_seats_get_speaker (const SkMatchSeats *self, SkClient *first);

/* Brings the seating of a running match up to date with @event, and calls @reseated. */
void sk_match_seats_reseat (SkMatchSeats *self, const SkSeatEvent *event, SkReseatedFunc reseated,
                            gpointer user_data);

/* The same for all that has changed while the link was down, which @match shows. Everyone counts
 * as present, since the host then tells again who is away. */
void sk_match_seats_catch_up (SkMatchSeats *self, const SkMatchEvent *match,
                              SkReseatedFunc reseated, gpointer user_data);

/* Keeps what @event says of a seat's link and choice. Returns FALSE if there is no such seat. */
gboolean sk_match_seats_note (SkMatchSeats *self, const SkSeatEvent *event);
