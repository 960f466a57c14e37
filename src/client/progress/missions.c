/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/progress/missions.h"

#include <string.h>

#define OPTION "mission"

int
sk_mode_count_missions (const SkMode *mode)
{
  return mode->n_options > 0 && g_str_equal (mode->options[0].id, OPTION)
             ? mode->options[0].n_choices
             : 0;
}

int
sk_result_get_mission (const SkResult *result)
{
  gint64 number;

  if (result->options == NULL || !g_str_has_prefix (result->options, OPTION "="))
    return 0;
  number = g_ascii_strtoll (result->options + strlen (OPTION "="), NULL, 10);
  return (int) CLAMP (number, 0, G_MAXINT);
}

int
sk_missions_find_stars (SkStore *store, const SkSetup *setup, int *stars)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (store);
  int n_missions = sk_mode_count_missions (setup->mode);
  int sum = 0;

  memset (stars, 0, n_missions * sizeof *stars);
  for (guint i = 0; i < history->len; i++)
    {
      const SkResult *result = history->pdata[i];
      int index = sk_result_get_mission (result) - 1;

      if (index >= 0 && index < n_missions && result->outcome == SK_OUTCOME_SCORED
          && g_str_equal (result->game, setup->game->id)
          && g_str_equal (result->mode, setup->mode->id))
        stars[index] = CLAMP (result->score, stars[index], SK_MISSION_MOST_STARS);
    }
  for (int index = 0; index < n_missions; index++)
    sum += stars[index];
  return sum;
}

gboolean
sk_mission_is_open (const int *stars, int index)
{
  return index == 0 || stars[index] > 0 || stars[index - 1] > 0;
}

gboolean
sk_mission_advance (SkSetup *setup, const SkResult *result)
{
  if (result->score <= 0 || setup->choices[0] + 1 >= sk_mode_count_missions (setup->mode))
    return FALSE;
  setup->choices[0]++;
  return TRUE;
}
