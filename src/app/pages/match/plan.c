/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/plan.h"

#include <glib/gi18n.h>

const SkChoice sk_ways[SK_N_WAYS] = {
  [SK_WAY_SOLO] = { "solo", N_ ("Solo") },
  [SK_WAY_TOGETHER] = { "together", N_ ("2 Players") },
  [SK_WAY_NETWORK] = { "network", N_ ("Network") },
};

JsonObject *
sk_plan_to_message (const SkPlan *self)
{
  JsonObject *message = sk_json_new_message ("queue");

  sk_setup_write (&self->setup, message);
  if (self->has_seed && self->way != SK_WAY_NETWORK)
    json_object_set_int_member (message, "seed", (gint64) self->setup.seed);
  if (self->setup.save[0] != '\0')
    json_object_set_string_member (message, "save", self->setup.save);
  if (self->is_slow)
    json_object_set_int_member (message, "speed", SK_SLOW_SPEED);

  if (self->way == SK_WAY_SOLO && self->setup.mode->min_seats == 1)
    json_object_set_boolean_member (message, "alone", TRUE);
  else if (self->way == SK_WAY_SOLO)
    json_object_set_string_member (message, "computer", sk_level_to_string (self->level));
  else if (self->other_name != NULL)
    json_object_set_string_member (message, "opponent", self->other_name);
  return message;
}
