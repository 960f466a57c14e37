/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-request.h"

#include <glib/gi18n.h>

const SkChoice sk_play_modes[SK_N_PLAY_MODES] = {
  [SK_PLAY_SOLO] = { "solo", N_ ("Solo") },
  [SK_PLAY_TOGETHER] = { "together", N_ ("2 Players") },
  [SK_PLAY_NETWORK] = { "network", N_ ("Network") },
};

JsonObject *
sk_match_request_to_message (const SkMatchRequest *self, const char *opponent)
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
