/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* The messages about big screens: how many there are, and a replay that a player shows on them. */

/* One step of a replay. It travels from the player to the host, and from there to each screen. */
typedef struct
{
  /* The replay's next "match", "seat" or "view" message, which nobody has checked; or NULL. */
  JsonObject *message;
  /* In per cent, or 0 while it is paused. */
  int speed;
  /* The replay is shown no longer. */
  gboolean is_over;
  /* From the host: who shows it. */
  char from[SK_NAME_SIZE];
} SkShowMessage;

/* @bound is the IP address that the host listens on, which a screen is told; or NULL. */
JsonObject *sk_event_screens (int count, const char *bound);
int sk_event_read_screens (JsonObject *message);
const char *sk_event_read_bound_address (JsonObject *message);

/* The request and the event are alike. */
JsonObject *sk_show_write (const SkShowMessage *show);
SkShowMessage sk_show_read (JsonObject *message);
