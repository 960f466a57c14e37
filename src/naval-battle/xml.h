/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/battleship/shot-report.h"

/* KDE Naval Battle's messages, to and from their XML. docs/naval-battle.md describes them. */

/* In bytes, with whatever comes between it and the message before. */
#define SK_NAVAL_LONGEST_MESSAGE 65536

#define SK_NAVAL_UNKNOWN_FLEET (-1)

/* The values are those of the protocol. */
typedef enum
{
  SK_NAVAL_HEADER = 0,
  /* Any type that is not listed here. */
  SK_NAVAL_OTHER = 1,
  SK_NAVAL_NICKNAME = 2,
  SK_NAVAL_PLACED = 3,
  SK_NAVAL_SHOT = 4,
  SK_NAVAL_RESULT = 5,
  SK_NAVAL_GAME_OVER = 6,
  SK_NAVAL_RESTART = 7,
  SK_NAVAL_CHAT = 8,
  SK_NAVAL_OPTIONS = 9,
} SkNavalType;

/* One message. It owns nothing, and each type uses only some of the members. */
typedef struct
{
  SkNavalType type;
  /* When read, these two are fit to show, and never NULL. */
  const char *nickname;
  const char *chat;
  /* Of a shot, only the square. When read, its numbers may be anything. */
  SkShotReport shot;
  /* Options: an index into sk_reporting_fleets, or SK_NAVAL_UNKNOWN_FLEET. */
  int fleet;
  /* Game over: the winner's ships. They are written, but not read. */
  const SkFleet *ships;
} SkNavalMessage;

/* Takes one message, which is gone when it returns, and says whether to go on. */
typedef gboolean (*SkNavalMessageFunc) (const SkNavalMessage *message, gsize size,
                                        gpointer user_data);

/* Adds @size bytes from outside to @pending, and passes on each message that is now whole. Returns
 * FALSE if one is malformed or too long, or if @take does; the stream is then of no further use. */
gboolean sk_naval_xml_feed (GString *pending, const char *bytes, gsize size,
                            SkNavalMessageFunc take, gpointer user_data);

/* @message as it travels. */
char *sk_naval_xml_write (const SkNavalMessage *message);
