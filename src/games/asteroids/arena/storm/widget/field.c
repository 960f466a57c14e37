/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/storm/widget/field.h"

#include "games/asteroids/arena/art/layout-art.h"
#include "games/asteroids/arena/storm/view.h"
#include "games/asteroids/widget/wording.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define URGENT_BONUS 500

typedef struct
{
  SkDecodedView parent;
  SkStormView view;
} View;

G_STATIC_ASSERT (offsetof (View, view.arena) == offsetof (SkArenaView, arena));

struct _SkStormField
{
  SkSpaceArenaField parent_instance;
};

G_DEFINE_FINAL_TYPE (SkStormField, sk_storm_field, SK_TYPE_SPACE_ARENA_FIELD)

static const SkStormView *
get_view (const SkDecodedView *view)
{
  return &((const View *) view)->view;
}

static gboolean
decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  SkStormView *read = &((View *) view)->view;

  return sk_storm_view_read (read, json)
         && sk_space_arena_field_can_show (SK_SPACE_ARENA_FIELD (field), &read->arena);
}

static void
show_scores (SkActionField *field, const SkStormView *view, gboolean is_over)
{
  SkScoreboard *scoreboard = sk_space_arena_field_get_scoreboard (SK_SPACE_ARENA_FIELD (field));
  const SkStormTally *tally = &view->tally;
  g_autofree char *bonus = g_strdup_printf ("%d", tally->bonus);
  g_autofree char *score = g_strdup_printf (_ ("Score: %d"), tally->score);
  g_autofree char *wave = g_strdup_printf (_ ("Wave: %d"), tally->wave);
  g_autofree char *lives = g_strdup_printf (_ ("Lives: %d"), tally->lives);

  for (int seat = 0; seat < view->arena.n_fighters; seat++)
    sk_scoreboard_set_score (scoreboard, seat,
                             view->arena.n_fighters > 1 ? tally->points[seat] : tally->score);
  sk_scoreboard_set_clock (scoreboard, bonus, tally->bonus <= URGENT_BONUS);
  sk_scoreboard_set_caption (scoreboard, _ ("Bonus"));
  sk_space_arena_field_describe_scores (SK_SPACE_ARENA_FIELD (field));
  sk_action_field_set_status (field, SK_STATUS_START, score);
  sk_action_field_set_status (field, SK_STATUS_CENTER, wave);
  sk_action_field_set_status (field, SK_STATUS_END, is_over ? _ ("Game over") : lives);
}

static void
tell_news (SkActionField *field, const SkStormView *before, const SkStormView *view)
{
  SkKillFeed *feed = sk_space_arena_field_get_feed (SK_SPACE_ARENA_FIELD (field));
  const char *warning = NULL;

  if (view->tally.wave > before->tally.wave)
    sk_asteroids_announce_wave (field, view->tally.wave, view->tally.bonus);
  if (view->tally.lives > before->tally.lives)
    sk_kill_feed_add_news (feed, SK_NO_SEAT, _ ("Extra life"));

  if (view->arena.mothership.hull > before->arena.mothership.hull)
    warning = _ ("A mothership is coming");
  else if (view->tally.bonus == 0 && before->tally.bonus > 0)
    warning = _ ("Too slow: mines are coming");
  else if (view->tally.lives == 0 && before->tally.lives > 0)
    warning = _ ("No lives left");
  if (warning == NULL)
    return;

  sk_kill_feed_add_news (feed, SK_NO_SEAT, warning);
  sk_sound_play (SK_SOUND_ALARM, 0);
}

static void
enter_view (SkActionField *field, const SkDecodedView *previous, const SkDecodedView *view)
{
  SK_ACTION_FIELD_CLASS (sk_storm_field_parent_class)->enter_view (field, previous, view);
  show_scores (field, get_view (view), view->phase == SK_PHASE_OVER);
  if (previous != NULL)
    tell_news (field, get_view (previous), get_view (view));
}

static void
draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  const SkStormTally *tally = &get_view (frame->after)->tally;

  SK_ACTION_FIELD_CLASS (sk_storm_field_parent_class)->draw (field, drawing, frame);
  if (tally->rest_ticks > 0)
    sk_space_layout_prepare_sky (sk_storm_get_layout (tally->wave), drawing);
}

static char *
describe_result (SkPlayfield *playfield)
{
  const SkDecodedView *view = sk_action_field_get_newest_view (SK_ACTION_FIELD (playfield));

  return view != NULL
             ? sk_asteroids_describe_end (get_view (view)->arena.tick, get_view (view)->tally.wave)
             : NULL;
}

static void
sk_storm_field_class_init (SkStormFieldClass *klass)
{
  SkActionFieldClass *action_class = SK_ACTION_FIELD_CLASS (klass);

  SK_PLAYFIELD_CLASS (klass)->describe_result = describe_result;
  action_class->view_size = sizeof (View);
  action_class->decode_view = decode_view;
  action_class->enter_view = enter_view;
  action_class->draw = draw;
}

static void
sk_storm_field_init (SkStormField *self)
{
}
