/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The controls of every real-time game. The values are part of the protocol. */
typedef enum
{
  SK_BUTTON_NONE = 0,
  SK_BUTTON_UP = 1 << 0,
  SK_BUTTON_DOWN = 1 << 1,
  SK_BUTTON_LEFT = 1 << 2,
  SK_BUTTON_RIGHT = 1 << 3,
  SK_BUTTON_FIRE = 1 << 4,
  SK_BUTTON_SPECIAL = 1 << 5,
  SK_BUTTON_DIRECTIONS = SK_BUTTON_UP | SK_BUTTON_DOWN | SK_BUTTON_LEFT | SK_BUTTON_RIGHT,
  SK_BUTTON_ALL = (1 << 6) - 1,
} SkButtons;

/* What one seat does in one tick. A tap shorter than a tick is in both sets. */
typedef struct
{
  SkButtons held;
  SkButtons pressed;
} SkInput;

#define SK_INPUT_QUEUE_LENGTH 64

/* From @tick on, exactly @buttons are down. */
typedef struct
{
  int tick;
  SkButtons buttons;
} SkInputChange;

/* Turns changes, which arrive in bursts, into one input a tick. However many a client sends, the
 * rules get no more than that. A plain value that starts as all zeroes. */
typedef struct
{
  SkInputChange changes[SK_INPUT_QUEUE_LENGTH];
  int n_changes;
  SkButtons held;
} SkInputQueue;

/* Adds a change. In a full queue it replaces the newest, so that no button can stick. */
void sk_input_queue_push (SkInputQueue *self, int tick, SkButtons buttons);

/* The input for @tick: all changes that are due, except that a second press of one button waits
 * for the next tick, so that each press counts. */
SkInput sk_input_queue_take (SkInputQueue *self, int tick);

/* Applies every change at once and forgets the presses, for while the game stands still. */
void sk_input_queue_settle (SkInputQueue *self);
