/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/widget/field.h"

#include "core/text.h"
#include "games/asteroids/arena/game.h"
#include "games/asteroids/arena/view.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define URGENT_SECONDS 10
#define LEAST_STREAK 3

typedef struct
{
  SkDecodedView parent;
  SkDogfightView view;
} View;

G_STATIC_ASSERT (offsetof (View, view.arena) == offsetof (SkArenaView, arena));

struct _SkDogfightField
{
  SkSpaceArenaField parent_instance;
};

G_DEFINE_FINAL_TYPE (SkDogfightField, sk_dogfight_field, SK_TYPE_SPACE_ARENA_FIELD)

static const SkDogfightView *
get_view (const SkDecodedView *view)
{
  return &((const View *) view)->view;
}

static gboolean
decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  SkDogfightView *read = &((View *) view)->view;

  return sk_dogfight_view_read (read, json)
         && sk_space_arena_field_can_show (SK_SPACE_ARENA_FIELD (field), &read->arena);
}

static int
count_seconds (const SkDogfightTally *tally)
{
  return (tally->ticks_left + SK_TICKS_PER_SECOND - 1) / SK_TICKS_PER_SECOND;
}

static void
show_scores (SkSpaceArenaField *field, const SkDogfightView *view)
{
  SkScoreboard *scoreboard = sk_space_arena_field_get_scoreboard (field);
  const SkDogfightTally *tally = &view->tally;
  g_autofree char *clock = sk_text_format_time (count_seconds (tally));
  g_autofree char *summary = NULL;

  for (int seat = 0; seat < view->arena.n_fighters; seat++)
    sk_scoreboard_set_score (scoreboard, seat, tally->scores[seat]);
  for (int team = 0; team < SK_MAX_TEAMS; team++)
    sk_scoreboard_set_team_score (scoreboard, team, tally->team_scores[team]);
  sk_scoreboard_set_clock (scoreboard, clock,
                           tally->is_overtime || count_seconds (tally) <= URGENT_SECONDS);
  sk_scoreboard_set_caption (scoreboard, tally->is_overtime ? _ ("Overtime") : NULL);
  sk_space_arena_field_set_crowned (field, tally->crowned);
  sk_space_arena_field_describe_scores (field);
  summary = sk_scoreboard_summarize (scoreboard);
  sk_action_field_set_status (SK_ACTION_FIELD (field), SK_STATUS_START, summary);
}

static void
tell_news (SkSpaceArenaField *field, const SkDogfightTally *before, const SkDogfightTally *tally)
{
  SkKillFeed *feed = sk_space_arena_field_get_feed (field);
  const SkSeating *seating = sk_playfield_get_seating (SK_PLAYFIELD (field));

  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    {
      int streak = tally->streaks[seat];

      if (tally->scores[seat] > before->scores[seat] && seating->is_here[seat])
        sk_sound_play (SK_SOUND_REWARD, 0);
      if (streak > before->streaks[seat] && streak >= LEAST_STREAK)
        {
          g_autofree char *news =
              g_strdup_printf (ngettext ("%d in a row", "%d in a row", streak), streak);

          sk_kill_feed_add_news (feed, seat, news);
        }
    }
  if (tally->crowned != before->crowned && tally->crowned != SK_NO_SEAT)
    sk_kill_feed_add_news (feed, tally->crowned, _ ("takes the crown"));
}

static void
tell_time (SkSpaceArenaField *field, const SkDogfightTally *before, const SkDogfightTally *tally)
{
  int seconds = count_seconds (tally);

  if (tally->is_overtime && !before->is_overtime)
    {
      sk_action_field_announce (SK_ACTION_FIELD (field), _ ("Overtime"),
                                _ ("The first to lead alone wins"));
      sk_sound_play (SK_SOUND_ALARM, 0);
    }
  else if (before->ticks_left >= SK_DOGFIGHT_FRENZY_TICKS
           && tally->ticks_left < SK_DOGFIGHT_FRENZY_TICKS && !tally->is_overtime)
    {
      sk_kill_feed_add_news (sk_space_arena_field_get_feed (field), SK_NO_SEAT,
                             _ ("Twice the pickups from now on"));
      sk_sound_play (SK_SOUND_LEVEL_UP, 0);
    }
  else if (seconds < count_seconds (before) && seconds > 0 && seconds <= URGENT_SECONDS / 2)
    sk_sound_play (SK_SOUND_COUNTDOWN, 0);
}

static void
enter_view (SkActionField *field, const SkDecodedView *previous, const SkDecodedView *current)
{
  SkSpaceArenaField *self = SK_SPACE_ARENA_FIELD (field);
  const SkDogfightView *view = get_view (current);

  SK_ACTION_FIELD_CLASS (sk_dogfight_field_parent_class)->enter_view (field, previous, current);
  show_scores (self, view);
  sk_action_field_set_status (field, SK_STATUS_END,
                              sk_dogfight_get_arena_title (view->arena.layout.kind));
  if (previous == NULL)
    return;

  tell_news (self, &get_view (previous)->tally, &view->tally);
  tell_time (self, &get_view (previous)->tally, &view->tally);
}

static void
sk_dogfight_field_class_init (SkDogfightFieldClass *klass)
{
  SkActionFieldClass *action_class = SK_ACTION_FIELD_CLASS (klass);

  action_class->view_size = sizeof (View);
  action_class->decode_view = decode_view;
  action_class->enter_view = enter_view;
}

static void
sk_dogfight_field_init (SkDogfightField *self)
{
}
