/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/alerts/match-alerts.h"

#include "app/naval/naval-notices.h"
#include "core/text.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* The banners that go when the match does. */
#define PREFIX "match:"
#define HURRY_TIMER "hurry-timer"
#define HURRY_SECONDS 6

static void
hide_banners (SkAlerts *alerts)
{
  sk_banners_hide_all (sk_alerts_get_banners (alerts), PREFIX);
  g_object_set_data (G_OBJECT (alerts), HURRY_TIMER, NULL);
}

static void
on_state_changed (SkAlerts *alerts, GParamSpec *property, SkMatchClient *match)
{
  const SkSeating *seating = sk_match_client_get_seating (match);
  SkMatchState state = sk_match_client_get_state (match);

  hide_banners (alerts);
  /* It would lie over Play Again. */
  if (state == SK_MATCH_OVER)
    sk_alerts_dismiss_toast (alerts);
  if (state != SK_MATCH_RUNNING || seating->is_local)
    return;

  sk_alerts_notify (alerts, _ ("Your match has begun"), _ (seating->setup.game->title));
  if (sk_naval_get_match_warning (&seating->setup) != NULL)
    sk_alerts_report (alerts, PREFIX "naval", sk_naval_get_match_warning (&seating->setup));
}

static void
on_own_turn (SkAlerts *alerts, GParamSpec *property, SkMatchClient *match)
{
  const SkSeating *seating = sk_match_client_get_seating (match);

  if (sk_match_client_is_own_turn (match) && !seating->is_local)
    sk_alerts_notify (alerts, _ ("Your turn"), _ (seating->setup.game->title));
}

static void
on_refused (SkAlerts *alerts, int seat, const char *explanation)
{
  sk_alerts_toast (alerts, explanation);
  sk_sound_play (SK_SOUND_REFUSED, 0);
}

static char *
describe_stand_in (const char *name)
{
  return sk_text_format (_ ("A computer stands in for %s."), name);
}

/* After the host has restarted, everyone is away for a moment. */
static void
announce_return (SkAlerts *alerts, const char *name)
{
  g_autofree char *absence = describe_stand_in (name);
  g_autofree char *text = sk_text_format (_ ("%s is back."), name);

  sk_alerts_correct_toast (alerts, absence, text);
}

static void
on_seat_changed (SkAlerts *alerts, int seat, SkMatchClient *match)
{
  SkBanners *banners = sk_alerts_get_banners (alerts);
  const SkSeating *seating = sk_match_client_get_seating (match);
  int seconds = sk_match_client_get_seconds_away (match, seat);
  g_autofree char *id = g_strdup_printf (PREFIX "%d", seat);
  g_autofree char *text = NULL;

  sk_banners_hide (banners, id);
  if (!seating->is_away[seat] && seating->setup.levels[seat] == SK_LEVEL_HUMAN)
    announce_return (alerts, seating->names[seat]);
  if (seconds < 0 || sk_match_client_get_state (match) != SK_MATCH_RUNNING)
    return;

  /* The game goes on, and a banner would move it. */
  if (sk_match_client_has_stand_in (match, seat))
    {
      text = describe_stand_in (seating->names[seat]);
      sk_alerts_toast (alerts, text);
      return;
    }

  if (seating->setup.game->keeps_scores || seating->setup.n_seats > 2
      || sk_seating_count_here (seating) == 0)
    text = sk_text_format (_ ("%s has lost the connection. The game waits for them."),
                           seating->names[seat]);
  else
    text = sk_text_format (_ ("%s has lost the connection. You win unless they come back."),
                           seating->names[seat]);
  sk_banners_show (banners, id, text);
  sk_banners_add_countdown (banners, seconds);
}

static char *
describe_clock (const SkSeating *seating, const SkClockEvent *clock)
{
  if (clock->is_due[sk_seating_get_own_seat (seating)])
    return g_strdup (_ ("Make your move, or lose on time."));
  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    if (clock->is_due[seat])
      return sk_text_format (_ ("%s must move, or lose on time."), seating->names[seat]);
  return NULL;
}

static void
stop_timer (gpointer id)
{
  g_source_remove (GPOINTER_TO_UINT (id));
}

static void
hurry_player (gpointer alerts)
{
  g_object_steal_data (alerts, HURRY_TIMER);
  sk_alerts_toast (alerts, _ ("Hurry, or the computer moves for you."));
}

/* Where nobody loses on time, the clock is only worth a word when it is about to run out. */
static void
plan_to_hurry (SkAlerts *alerts, const SkSeating *seating, const SkClockEvent *clock)
{
  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    if (seating->is_here[seat] && clock->is_due[seat] && clock->seconds >= 0)
      g_object_set_data_full (
          G_OBJECT (alerts), HURRY_TIMER,
          GUINT_TO_POINTER (g_timeout_add_once (MAX (clock->seconds - HURRY_SECONDS, 0) * 1000,
                                                hurry_player, alerts)),
          stop_timer);
}

static void
on_clock_changed (SkAlerts *alerts, SkMatchClient *match)
{
  SkBanners *banners = sk_alerts_get_banners (alerts);
  const SkClockEvent *clock = sk_match_client_get_clock (match);
  g_autofree char *text = sk_match_client_is_playing (match)
                              ? describe_clock (sk_match_client_get_seating (match), clock)
                              : NULL;

  sk_banners_hide (banners, PREFIX "clock");
  g_object_set_data (G_OBJECT (alerts), HURRY_TIMER, NULL);
  if (text != NULL && clock->is_lenient)
    plan_to_hurry (alerts, sk_match_client_get_seating (match), clock);
  if (text == NULL || clock->is_lenient)
    return;

  sk_banners_show (banners, PREFIX "clock", text);
  sk_banners_add_countdown (banners, clock->seconds);
}

/* After a resume the host tells again of whatever still stands. */
static void
on_reconnecting (SkAlerts *alerts, GParamSpec *property, SkSession *session)
{
  if (sk_session_is_reconnecting (session))
    hide_banners (alerts);
}

void
sk_match_alerts_connect (SkAlerts *alerts, SkSession *session)
{
  static const struct
  {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "notify::state", G_CALLBACK (on_state_changed) },
    { "notify::own-turn", G_CALLBACK (on_own_turn) },
    { "refused", G_CALLBACK (on_refused) },
    { "seat-changed", G_CALLBACK (on_seat_changed) },
    { "clock-changed", G_CALLBACK (on_clock_changed) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (sk_session_get_match (session), handlers[i].signal,
                             handlers[i].handler, alerts, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::reconnecting", G_CALLBACK (on_reconnecting), alerts,
                           G_CONNECT_SWAPPED);
}
