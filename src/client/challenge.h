/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/events.h"

#include <gio/gio.h>

/* Another player's invitation to a match, or to their table. */
#define SK_TYPE_CHALLENGE (sk_challenge_get_type ())
G_DECLARE_FINAL_TYPE (SkChallenge, sk_challenge, SK, CHALLENGE, GObject)

struct _SkChallenge
{
  GObject parent_instance;

  SkChallengeEvent event;
  /* The id of that table, or 0. */
  gint64 table;
};

/* An item for a list model, with a copy of @event. */
SkChallenge *sk_challenge_new (const SkChallengeEvent *event);

/* Appends @challenge to a list of those that stand. Only the latest from each player does. */
void sk_challenges_add (GListStore *list, SkChallenge *challenge);

/* Removes what the player called @name has sent. */
void sk_challenges_remove_from (GListStore *list, const char *name);

/* Removes the invitations to the @table with that id. */
void sk_challenges_remove_table (GListStore *list, gint64 table);
