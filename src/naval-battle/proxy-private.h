/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/view.h"
#include "naval-battle/proxy.h"
#include "net/client/client.h"

typedef enum
{
  STAGE_SEEKING,
  /* In a match whose fleets are not both placed. The other program knows nothing of it yet. */
  STAGE_SEATED,
  STAGE_PLAYING,
  /* The game is over, and the next begins when the player has placed a new fleet. */
  STAGE_RESTING,
  STAGE_ENDED,
} Stage;

struct _SkNavalProxy
{
  GObject parent_instance;

  SkNavalWire *wire;
  SkClient *client;
  GQueue *line;
  Stage stage;

  /* The other program's side of the game. */
  gboolean has_placed;
  gboolean shoots_next;
  gboolean was_invited;
  /* Its SkNavalMessages, without their texts, that the host is not yet ready for. */
  GQueue held;

  /* The host's side. */
  gint64 match;
  int seat;
  SkChart chart;
  gboolean has_company;
  gboolean has_sent_fleet;
  gboolean awaits_view;
};

/* In proxy.c, which looks after the player's place at the host. */

/* Sends @message to the host, and frees it. */
void sk_naval_proxy_send (SkNavalProxy *self, JsonObject *message);

/* Joins the line of those who look for an opponent. */
void sk_naval_proxy_seek (SkNavalProxy *self);

/* The same, after leaving the match. */
void sk_naval_proxy_leave_and_seek (SkNavalProxy *self);

/* Tells the player @explanation, leaves both sides and emits "ended". */
void sk_naval_proxy_end (SkNavalProxy *self, const char *explanation);

/* Ends because the other program has broken the rules, and tells its opponent too. */
void sk_naval_proxy_end_out_of_step (SkNavalProxy *self);

/* In proxy-game.c, which plays. */

/* Takes a fleet, a shot, a result or the end of the game from the other program. */
void sk_naval_proxy_take_move (SkNavalProxy *self, const SkNavalMessage *message);

/* Takes a view from the host. */
void sk_naval_proxy_take_view (SkNavalProxy *self, JsonObject *view);

/* Passes on those moves of the other program that the host is ready for by now. */
void sk_naval_proxy_advance (SkNavalProxy *self);
