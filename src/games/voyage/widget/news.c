/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/news.h"

#include "games/voyage/story.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* The last seconds in a mined cave are counted aloud. */
#define WARNING_TICKS (10 * SK_TICKS_PER_SECOND)

static const struct
{
  SkSound sound;
  const char *title;
  const char *detail;
} headlines[SK_N_NEWS] = {
  [SK_NEWS_LANDED] = { SK_SOUND_RECHARGED, NULL, NULL },
  [SK_NEWS_ACCEPTED] = { SK_SOUND_PLACE, NULL, NULL },
  [SK_NEWS_LOADED] = { SK_SOUND_REWARD, N_ ("All aboard"), NULL },
  [SK_NEWS_PAID] = { SK_SOUND_LEVEL_UP, N_ ("Job done"), NULL },
  [SK_NEWS_PAID_LATE] = { SK_SOUND_REWARD, N_ ("Delivered late"), NULL },
  [SK_NEWS_BOUGHT] = { SK_SOUND_REWARD, NULL, NULL },
  [SK_NEWS_REFUSED] = { SK_SOUND_REFUSED, NULL, NULL },
  [SK_NEWS_TOO_FAST] = { SK_SOUND_DEFEAT, N_ ("Too fast"),
                         N_ ("Brake until the speed has a tick.") },
  [SK_NEWS_TILTED] = { SK_SOUND_DEFEAT, N_ ("Not upright"), N_ ("The brake levels the ship.") },
  [SK_NEWS_OFF_PAD] = { SK_SOUND_DEFEAT, N_ ("Crashed"), N_ ("Only a pad is safe to land on.") },
  [SK_NEWS_SHOT_DOWN] = { SK_SOUND_DEFEAT, N_ ("Hull breached"),
                          N_ ("A new ship waits at your last port.") },
  [SK_NEWS_TOWED] = { SK_SOUND_ALARM, N_ ("Stranded"), N_ ("A tug takes you to your last port.") },
  [SK_NEWS_AMBUSH] = { SK_SOUND_ALARM, N_ ("Ambush!"), N_ ("Pirates are after your cargo.") },
  [SK_NEWS_TOO_LOW] = { SK_SOUND_REFUSED, N_ ("Too low to cruise"), NULL },
  [SK_NEWS_JAMMED] = { SK_SOUND_REFUSED, N_ ("Cruise drive jammed"), N_ ("Pirates are too near.") },
  [SK_NEWS_ARRIVED] = { SK_SOUND_REFUSED, N_ ("Too near to cruise"),
                        N_ ("Pick another port on the map.") },
  [SK_NEWS_TRIUMPH] = { SK_SOUND_LARGE_EXPLOSION, N_ ("The base is breaking up!"), NULL },
  [SK_NEWS_DROPPED] = { SK_SOUND_PLACE, NULL, NULL },
  [SK_NEWS_STOWED] = { SK_SOUND_PLACE, NULL, NULL },
  [SK_NEWS_SOLD] = { SK_SOUND_REWARD, NULL, NULL },
  [SK_NEWS_BLOCKADE] = { SK_SOUND_ALARM, N_ ("Pirate!"),
                         N_ ("The station stays shut until you drive it off.") },
  [SK_NEWS_SILENCED] = { SK_SOUND_LEVEL_UP, N_ ("The guns are silent"),
                         N_ ("The strongbox has lost its shield.") },
  [SK_NEWS_ESCAPED] = { SK_SOUND_REWARD, N_ ("Out in time"), NULL },
  [SK_NEWS_BURIED] = { SK_SOUND_DEFEAT, N_ ("The charges went off"),
                       N_ ("A new ship waits at your last port.") },
};

static char *
describe_news (const SkVoyage *voyage)
{
  const char *detail = headlines[voyage->news].detail;
  int credits = voyage->news_credits;

  if (voyage->news == SK_NEWS_LOADED || voyage->news == SK_NEWS_ESCAPED)
    return sk_story_describe_objective (voyage);
  if (credits == 0)
    return g_strdup (detail != NULL ? _ (detail) : NULL);
  if (detail == NULL)
    return g_strdup_printf (ngettext ("You earn %d credit.", "You earn %d credits.", credits),
                            credits);
  /* Translators: %s is a sentence about a crash or a tow. */
  return g_strdup_printf (ngettext ("%s It costs %d credit.", "%s It costs %d credits.", credits),
                          _ (detail), credits);
}

static void
announce (SkActionField *field, const SkVoyage *voyage)
{
  const char *title = headlines[voyage->news].title;
  g_autofree char *detail = describe_news (voyage);

  if (voyage->news == SK_NEWS_LOADED && voyage->job.kind == SK_JOB_BOUNTY)
    title = N_ ("The gang is beaten");
  if (voyage->news == SK_NEWS_LOADED && voyage->job.kind == SK_JOB_CAVE)
    title = N_ ("The cave is mined!");
  sk_sound_play (headlines[voyage->news].sound, 0);
  if (title != NULL)
    sk_action_field_announce (field, _ (title), detail);
}

void
sk_voyage_report_changes (SkActionField *field, const SkVoyage *before, const SkVoyage *voyage)
{
  if (voyage->n_news > before->n_news)
    announce (field, voyage);
  if ((voyage->flight == SK_FLIGHT_CRUISING) != (before->flight == SK_FLIGHT_CRUISING))
    sk_sound_play (SK_SOUND_WHOOSH, 0);
  if (voyage->cursor != before->cursor || voyage->waypoint != before->waypoint
      || voyage->screen != before->screen)
    sk_sound_play (SK_SOUND_CLICK, 0);
  if (sk_voyage_is_escaping (voyage) && voyage->log.ticks_left < WARNING_TICKS
      && voyage->log.ticks_left / SK_TICKS_PER_SECOND
             != before->log.ticks_left / SK_TICKS_PER_SECOND)
    sk_sound_play (SK_SOUND_COUNTDOWN, 0);
  if (sk_voyage_find_drum (voyage) != NULL && sk_voyage_find_drum (before) == NULL)
    sk_sound_play (SK_SOUND_RECHARGED, 0);
  if (voyage->log.hull < before->log.hull)
    {
      sk_sound_play (SK_SOUND_SHIELD, 0);
      sk_effects_shake (sk_action_field_get_effects (field), 9);
    }
}

char *
sk_voyage_tell_ending (const SkVoyage *voyage)
{
  const SkLogbook *log = &voyage->log;

  return g_strdup_printf (_ ("The base is dust, and the tankers are flying again. On %s, they have "
                             "named a crater after the courier who began with the post.\n\n"
                             "Minutes flown: %d\nPirates beaten: %d\nShips lost: %d"),
                          voyage->system->worlds[SK_WORLD_HOME_MOON].name,
                          log->ticks / (60 * SK_TICKS_PER_SECOND), log->n_pirates_beaten,
                          log->n_ships_lost);
}
