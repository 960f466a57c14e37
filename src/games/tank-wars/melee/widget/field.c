/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/widget/field.h"

#include "games/tank-wars/art/terrain.h"
#include "games/tank-wars/melee/art/effects.h"
#include "games/tank-wars/melee/art/labels.h"
#include "games/tank-wars/melee/art/scenery.h"
#include "games/tank-wars/melee/melee.h"
#include "games/tank-wars/melee/view.h"
#include "games/tank-wars/melee/widget/chooser.h"
#include "games/tank-wars/melee/widget/mission-news.h"
#include "games/tank-wars/melee/widget/news.h"
#include "games/tank-wars/widget/pointer.h"

#include <glib/gi18n.h>

/* The feed goes under the arena if there are this many pixels to spare. */
#define FEED_ROOM 50
#define FEED_MARGIN 6

typedef struct
{
  SkDecodedView parent;
  SkMelee melee;
} View;

struct _SkMeleeField
{
  SkActionField parent_instance;

  SkMeleeChooser *chooser;
  SkMeleeEffects effects;
  SkMeleeNews news;
  gboolean are_captures_equal;
  /* Each seat's latest prediction, for what a pose does not hold: the gun and its shells. */
  SkMelee *predicted;
  /* What each seat held in the last frame. */
  SkButtons held[SK_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (SkMeleeField, sk_melee_field, SK_TYPE_ACTION_FIELD)

static const SkMelee *
get_melee (const SkDecodedView *view)
{
  return &((const View *) view)->melee;
}

static const SkSeating *
get_seating (SkMeleeField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

static gboolean
sk_melee_field_decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  return sk_melee_read (&((View *) view)->melee, json);
}

static gboolean
sk_melee_field_predict (SkActionField *field, const SkDecodedView *view, int seat,
                        const SkInput *inputs, int n_inputs, SkPose *pose)
{
  SkMelee *melee = &SK_MELEE_FIELD (field)->predicted[seat];
  const SkTank *tank = &melee->fighters[seat].tank;

  if (!sk_melee_is_alive (get_melee (view), seat))
    return FALSE;

  *melee = *get_melee (view);
  for (int i = 0; i < n_inputs; i++)
    sk_melee_predict (melee, seat, inputs[i]);
  *pose = (SkPose){ tank->position, tank->heading };
  return TRUE;
}

/* A new life or a new maze shows for a predicted tank no sooner than for all else. */
static gboolean
is_predicted (SkMeleeField *self, const SkActionFrame *frame, int seat)
{
  const SkMelee *after = get_melee (frame->after);

  return seat < after->n_seats && frame->is_predicted[seat] && sk_melee_is_alive (after, seat)
         && self->predicted[seat].round == after->round;
}

static SkTank
blend_tank (SkMeleeField *self, const SkActionFrame *frame, int seat)
{
  const SkMelee *before = get_melee (frame->before);
  const SkMelee *after = get_melee (frame->after);
  const SkTank *earlier = &before->fighters[seat].tank;
  SkTank tank = after->fighters[seat].tank;

  if (is_predicted (self, frame, seat))
    {
      int health = tank.health;

      tank = self->predicted[seat].fighters[seat].tank;
      tank.position = frame->poses[seat].position;
      tank.heading = frame->poses[seat].angle;
      tank.health = health;
    }
  else if (earlier->health > 0 && before->round == after->round)
    {
      tank.position = sk_vector_mix (earlier->position, tank.position, frame->blend);
      tank.heading -= sk_angle_between (earlier->heading, tank.heading) * (1 - frame->blend);
      tank.turret -= sk_angle_between (earlier->turret, tank.turret) * (1 - frame->blend);
    }

  /* No tick follows the last, which would leave a muzzle flash standing. */
  if (after->state.phase == SK_PHASE_OVER)
    tank.reload = tank.charge = 0;
  return tank;
}

/* The melee as @frame shows it. A player's own shells leave the predicted tank, so they are
 * predicted with it. */
static SkMelee *
compose (SkMeleeField *self, const SkActionFrame *frame)
{
  const SkMelee *after = get_melee (frame->after);
  SkMelee *shown = g_memdup2 (after, sizeof *after);

  shown->n_shells = 0;
  for (int seat = 0; seat < sk_melee_count_tanks (after); seat++)
    {
      const SkMelee *source = is_predicted (self, frame, seat) ? &self->predicted[seat] : after;

      shown->fighters[seat].tank = blend_tank (self, frame, seat);
      for (int i = 0; after->state.phase == SK_PHASE_PLAYING && i < source->n_shells; i++)
        if (source->shells[i].seat == seat && shown->n_shells < SK_MELEE_MOST_SHELLS)
          shown->shells[shown->n_shells++] = source->shells[i];
    }
  return shown;
}

static void
shake_gamepads (SkMeleeField *self, const SkMelee *previous, const SkMelee *melee)
{
  for (int seat = 0; seat < melee->n_seats && previous->round == melee->round && previous->tick > 0;
       seat++)
    if (melee->fighters[seat].tank.health < previous->fighters[seat].tank.health)
      sk_playfield_rumble (SK_PLAYFIELD (self), seat, sk_melee_is_alive (melee, seat) ? 0.4 : 1);
}

static void
sk_melee_field_enter_view (SkActionField *field, const SkDecodedView *previous,
                           const SkDecodedView *view)
{
  SkMeleeField *self = SK_MELEE_FIELD (field);
  const SkMelee *earlier = previous != NULL ? get_melee (previous) : NULL;
  const SkActionFrame *frame = sk_action_field_get_frame (field);

  sk_action_field_set_headroom (
      field, sk_scoreboard_get_height (self->news.scoreboard, frame->width, frame->height));
  sk_melee_effects_show_changes (&self->effects, earlier, get_melee (view));
  if (get_melee (view)->mode == SK_MELEE_MISSION)
    sk_mission_news_tell (&self->news, earlier, get_melee (view));
  else
    sk_melee_news_tell (&self->news, earlier, get_melee (view));
  sk_melee_chooser_show (self->chooser, get_melee (view));
  self->are_captures_equal =
      get_melee (view)->mode == SK_MELEE_FLAG
      && get_melee (view)->team_scores[0] == get_melee (view)->team_scores[1];
  if (earlier != NULL)
    shake_gamepads (self, earlier, get_melee (view));
}

static SkTankLayout
lay_out (SkMeleeField *self, const SkActionFrame *frame)
{
  return sk_tank_layout_new (
      frame->width, frame->height, frame->scale,
      sk_scoreboard_get_height (self->news.scoreboard, frame->width, frame->height));
}

static void
sk_melee_field_advance (SkActionField *field, const SkActionFrame *frame, double seconds)
{
  SkMeleeField *self = SK_MELEE_FIELD (field);
  g_autofree SkMelee *shown = compose (self, frame);

  sk_melee_effects_advance (&self->effects, shown, seconds,
                            frame->after->countdown > 0 || shown->warmup > 0);
  sk_scoreboard_advance (self->news.scoreboard, seconds);
  sk_kill_feed_advance (self->news.feed, seconds);
  sk_action_field_reserve_top (field, lay_out (self, frame).hud_height);

  /* A tank can still be swapped in the first countdown, as it can when it is a wreck. */
  for (int seat = 0; seat < shown->n_seats; seat++)
    {
      if (shown->tick == 0 && frame->held[seat] & ~self->held[seat] & SK_BUTTON_SPECIAL)
        sk_melee_chooser_swap (self->chooser, seat);
      self->held[seat] = frame->held[seat];
    }
}

static void
draw_fight (SkMeleeField *self, SkDrawing *drawing, const SkActionFrame *frame,
            const SkTankLayout *layout, const SkMelee *shown)
{
  double lead = CLAMP (shown->tick - frame->tick, 0, SK_TICKS_PER_SECOND);
  SkMeleePicture picture = {
    .melee = shown,
    .seating = get_seating (self),
    .looks = self->effects.looks,
    .ages = self->effects.ages,
    .closing = shown->closing - (shown->interval == 0 ? lead : 0),
    .time = sk_paint_wants_motion () ? frame->time : 0,
    .cell_size = layout->cell_size,
  };

  for (int seat = 0; seat < sk_melee_count_tanks (shown); seat++)
    picture.shell_leads[seat] =
        is_predicted (self, frame, seat)
            ? CLAMP (self->predicted[seat].tick - frame->predicted_tick, 0, 1)
            : lead;
  sk_melee_draw_fight (drawing, &picture);
  sk_tank_effects_draw (&self->effects.shared, drawing);
  sk_melee_draw_labels (drawing, &picture);
}

static void
draw_feed (SkMeleeField *self, SkDrawing *drawing, const SkTankLayout *layout, const SkMelee *shown)
{
  double bottom = layout->origin.y + (SK_ARENA_HEIGHT + 0.5) * layout->cell_size;
  double top = layout->height - bottom > FEED_ROOM ? bottom : layout->hud_height;
  double height = top == bottom ? layout->height - top : layout->height / 4.0;
  SkVector tanks[SK_MELEE_MOST_TANKS];
  int n_tanks = 0;

  for (int seat = 0; seat < sk_melee_count_tanks (shown); seat++)
    if (sk_melee_is_alive (shown, seat))
      tanks[n_tanks++] = sk_vector_add (
          layout->origin, sk_vector_scale (shown->fighters[seat].tank.position, layout->cell_size));
  sk_kill_feed_draw (self->news.feed, drawing,
                     sk_rect_grow (sk_rect (0, top, layout->width, height), -FEED_MARGIN), tanks,
                     n_tanks);
}

static void
sk_melee_field_draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkMeleeField *self = SK_MELEE_FIELD (field);
  SkTankLayout layout = lay_out (self, frame);
  g_autofree SkMelee *shown = compose (self, frame);
  gboolean is_placing = frame->after->phase == SK_PHASE_PLACING;
  SkTankMap map;

  sk_tank_map_init_for_melee (&map, shown);
  sk_draw_save (drawing);
  sk_tank_layout_apply (&layout, drawing, sk_effects_get_shake (self->effects.shared.particles));
  sk_tank_draw_terrain (drawing, &layout, &map, self->effects.shared.marks);
  if (shown->mode == SK_MELEE_LAST_TANK)
    {
      map.landscape = sk_maze_get_landscape (shown->round + 1);
      sk_tank_prepare_terrain (drawing, &layout, &map);
    }
  if (!is_placing)
    draw_fight (self, drawing, frame, &layout, shown);
  sk_draw_restore (drawing);

  if (is_placing)
    sk_draw_fill (drawing, SK_TANK_INK, 0.45);
  else
    {
      sk_scoreboard_draw (self->news.scoreboard, drawing);
      draw_feed (self, drawing, &layout, shown);
    }
}

static SkButtons
sk_melee_field_steer (SkActionField *field, const SkActionFrame *frame, int seat, SkVector point)
{
  SkTankLayout layout = lay_out (SK_MELEE_FIELD (field), frame);
  SkTank tank = blend_tank (SK_MELEE_FIELD (field), frame, seat);

  return sk_tank_follow_pointer (&tank, sk_tank_layout_locate (&layout, point));
}

static void
sk_melee_field_choose (SkActionField *field, int seat, SkButtons button)
{
  sk_melee_chooser_press (SK_MELEE_FIELD (field)->chooser, seat, button);
}

static void
sk_melee_field_begin (SkPlayfield *playfield)
{
  SkMeleeField *self = SK_MELEE_FIELD (playfield);

  SK_PLAYFIELD_CLASS (sk_melee_field_parent_class)->begin (playfield);
  sk_scoreboard_begin (self->news.scoreboard, get_seating (self));
  /* The first team starts on the right. */
  if (sk_setup_has_teams (&get_seating (self)->setup))
    sk_scoreboard_reverse (self->news.scoreboard);
  sk_melee_chooser_begin (self->chooser);
}

static char *
sk_melee_field_describe_result (SkPlayfield *playfield)
{
  SkMeleeField *self = SK_MELEE_FIELD (playfield);
  const SkDecodedView *view = sk_action_field_get_newest_view (SK_ACTION_FIELD (self));

  if (view != NULL && get_melee (view)->mode == SK_MELEE_MISSION)
    return sk_mission_describe_result (get_melee (view));
  /* The ranking has each seat's figures, but not a team's. */
  if (!sk_setup_has_teams (&get_seating (self)->setup))
    return NULL;
  if (self->are_captures_equal)
    return g_strdup (_ ("Equal captures, so kills decide"));
  return sk_scoreboard_describe (self->news.scoreboard);
}

static void
sk_melee_field_finalize (GObject *object)
{
  SkMeleeField *self = SK_MELEE_FIELD (object);

  sk_tank_effects_clear (&self->effects.shared);
  sk_scoreboard_free (self->news.scoreboard);
  sk_kill_feed_free (self->news.feed);
  g_free (self->predicted);
  G_OBJECT_CLASS (sk_melee_field_parent_class)->finalize (object);
}

static void
sk_melee_field_class_init (SkMeleeFieldClass *klass)
{
  SkActionFieldClass *action_class = SK_ACTION_FIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_melee_field_finalize;
  SK_PLAYFIELD_CLASS (klass)->begin = sk_melee_field_begin;
  SK_PLAYFIELD_CLASS (klass)->describe_result = sk_melee_field_describe_result;

  action_class->view_size = sizeof (View);
  action_class->buttons = SK_BUTTON_ALL;
  action_class->snap_distance = 2;
  action_class->decode_view = sk_melee_field_decode_view;
  action_class->enter_view = sk_melee_field_enter_view;
  action_class->advance = sk_melee_field_advance;
  action_class->draw = sk_melee_field_draw;
  action_class->predict = sk_melee_field_predict;
  action_class->steer = sk_melee_field_steer;
  action_class->choose = sk_melee_field_choose;
}

static void
sk_melee_field_init (SkMeleeField *self)
{
  SkActionField *field = SK_ACTION_FIELD (self);

  self->predicted = g_new0 (SkMelee, SK_MAX_SEATS);
  self->effects.shared = sk_tank_effects_new (sk_action_field_get_effects (field));
  self->effects.seating = get_seating (self);
  self->news = (SkMeleeNews){ field, sk_scoreboard_new (), sk_kill_feed_new () };
  self->chooser = sk_melee_chooser_new (SK_PLAYFIELD (self));
  sk_action_field_set_placing_page (field, GTK_WIDGET (self->chooser));
}
