/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "net/client/client.h"

/* One of the people at this window. */
typedef struct
{
  SkClient *client;
  SkDevice device;
  /* They are here for a cup, and so for longer than one match. */
  gboolean is_in_cup;
} SkPerson;

/* The people at this window who are at one host, each as a client of their own. The first is whose
 * window it is, and the rest are there only for a table, a match or a cup.
 *
 * Signals:
 *   "added" (SkClient *client), "removed" (SkClient *client)
 *   "changed" ()   after either, and when someone takes another device
 */
#define SK_TYPE_PEOPLE (sk_people_get_type ())
G_DECLARE_FINAL_TYPE (SkPeople, sk_people, SK, PEOPLE, GObject)

/* Adds someone, unless there are SK_MAX_SEATS already. */
void sk_people_add (SkPeople *self, SkClient *client, SkDevice device);

/* Logs the person at @index off. */
void sk_people_remove (SkPeople *self, int index);

/* Logs off all but the first @n_kept and, unless that is 0, those who are in a cup. */
void sk_people_keep (SkPeople *self, int n_kept);

int sk_people_count (SkPeople *self);

const SkPerson *sk_people_get (SkPeople *self, int index);

/* The client of the first person, or NULL. */
SkClient *sk_people_get_first (SkPeople *self);

void sk_people_set_device (SkPeople *self, int index, SkDevice device);

void sk_people_set_in_cup (SkPeople *self, int index, gboolean is_in_cup);

/* Each gives the index of a person, or -1. */
int sk_people_find_client (SkPeople *self, SkClient *client);
int sk_people_find_name (SkPeople *self, const char *name);
int sk_people_find_device (SkPeople *self, SkDevice device);

/* Sends @message as the person at @index, if there is one, and frees it. */
void sk_people_send (SkPeople *self, int index, JsonObject *message);
