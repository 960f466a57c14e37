/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-request.h"

#include <glib/gi18n.h>

const SkChoice sk_play_modes[SK_N_PLAY_MODES] = {
  [SK_PLAY_SOLO] = { "solo", N_ ("Solo") },
  [SK_PLAY_TOGETHER] = { "together", N_ ("2 Players") },
  [SK_PLAY_NETWORK] = { "network", N_ ("Network") },
};

static JsonObject *
to_message (const SkMatchRequest *self, const char *opponent)
{
  gboolean is_solo = self->play_mode == SK_PLAY_SOLO;
  const SkQueueRequest request = {
    .setup = self->setup,
    .has_seed = self->has_seed && self->play_mode != SK_PLAY_NETWORK,
    .speed = self->is_slow ? SK_SLOW_SPEED : 0,
    .is_alone = is_solo && self->setup.mode->min_seats == 1,
    .computer = is_solo ? self->level : SK_LEVEL_HUMAN,
    .opponent = *opponent != '\0' ? opponent : NULL,
  };

  return sk_request_queue (&request);
}

/* The person who has come for a game for two, or 0. Any others are here for a cup. */
static int
find_rival (const SkMatchRequest *self, SkPeople *people)
{
  return self->play_mode == SK_PLAY_TOGETHER ? sk_people_count (people) - 1 : 0;
}

static const char *
get_name (SkPeople *people, int person)
{
  return sk_client_get_name (sk_people_get (people, person)->client);
}

void
sk_match_request_send (const SkMatchRequest *self, SkPeople *people)
{
  int rival = find_rival (self, people);
  const char *challenged = self->play_mode == SK_PLAY_NETWORK ? self->other_name : "";

  sk_people_send (people, 0, to_message (self, rival > 0 ? get_name (people, rival) : challenged));
}

void
sk_match_request_accept (const SkMatchRequest *self, SkPeople *people)
{
  int rival = find_rival (self, people);

  if (rival > 0)
    sk_people_send (people, rival, to_message (self, get_name (people, 0)));
}
