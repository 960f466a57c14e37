/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

/* Someone who has pressed fire at a table, and is choosing a name. */
typedef struct
{
  SkDevice device;
  char name[SK_NAME_SIZE];
} SkNewcomer;

/* Lets people join the table or the cup of a session with nothing but a gamepad or a set of keys.
 * Fire makes a newcomer, whose left and right go through the known names, and whose next fire takes
 * a seat. After that, left and right change their team, and the special button leaves.
 *
 * The first person plays with every device that nobody has taken, until a newcomer picks their
 * name and so gives them that one.
 *
 * It emits "changed" (). */
#define SK_TYPE_NEWCOMERS (sk_newcomers_get_type ())
G_DECLARE_FINAL_TYPE (SkNewcomers, sk_newcomers, SK, NEWCOMERS, GObject)

SkNewcomers *sk_newcomers_new (SkSessionManager *sessions, SkSession *session);

/* The same for the cup of @session, in which there are no teams. */
SkNewcomers *sk_newcomers_new_for_cup (SkSessionManager *sessions, SkSession *session);

/* Acts on one @button of @device. Returns FALSE for those of the first person, which are for
 * working the page. */
gboolean sk_newcomers_press (SkNewcomers *self, const SkDevice *device, SkButtons button);

/* The same during a match, where there is no time to pick a name: a gamepad that nobody plays with
 * joins it by pressing fire. Returns whether it has. */
gboolean sk_newcomers_press_in_match (SkNewcomers *self, const SkDevice *device, SkButtons button);

/* The newcomer at @index, in the order in which they came; or NULL. */
const SkNewcomer *sk_newcomers_get (SkNewcomers *self, int index);

/* Seats that newcomer under a @name that was typed. */
void sk_newcomers_seat (SkNewcomers *self, int index, const char *name);
