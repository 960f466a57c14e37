/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "voyage/rig.h"

#include "games/voyage/career.h"

SkVoyage *
get_voyage (SkReferee *referee)
{
  return (SkVoyage *) sk_referee_get_state (referee);
}

void
play (SkReferee *referee, SkButtons buttons, int n_ticks)
{
  voyage_hold (referee, buttons);
  for (int i = 0; i < n_ticks; i++)
    sk_referee_tick (referee);
}

void
tap (SkReferee *referee, SkButtons button)
{
  play (referee, button, 2);
  play (referee, SK_BUTTON_NONE, 2);
}

SkReferee *
start_from (guint64 seed, const char *save)
{
  SkSetup setup = voyage_setup_new (seed);
  SkReferee *referee;

  g_assert_cmpuint (g_strlcpy (setup.save, save, SK_SAVE_SIZE), <, SK_SAVE_SIZE);
  referee = sk_referee_new (&setup);
  play (referee, SK_BUTTON_NONE, SK_COUNTDOWN_TICKS);
  return referee;
}

void
put_ship (SkVoyage *voyage, SkBody body, double angle)
{
  voyage->sector.ships->body = body;
  voyage->sector.ships->angle = sk_angle_between (0, angle);
  sk_voyage_set_flight (voyage, SK_FLIGHT_FLYING);
}

char *
dup_save (SkReferee *referee)
{
  g_autoptr (JsonObject) view = sk_referee_view (referee, 0);

  return g_strdup (sk_json_get_string (view, "save"));
}

SkReferee *
start_in_port (guint64 seed, int chapter, int port)
{
  SkReferee *referee = start_from (seed, "");
  SkVoyage *voyage = get_voyage (referee);

  voyage->log = (SkLogbook){ .seed = seed, .chapter = chapter, .n_jobs_done = chapter };
  voyage->job = sk_voyage_look_up_job (voyage);
  sk_career_arrive (voyage, port);
  play (referee, SK_BUTTON_NONE, SECONDS (1));
  return referee;
}
