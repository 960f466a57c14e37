/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/arena/widget/arena-field.h"

#include "games/asteroids/arena/art/emblems.h"
#include "games/asteroids/arena/art/layout-art.h"
#include "games/asteroids/arena/art/picture.h"
#include "games/asteroids/arena/interpolate.h"
#include "games/space/art/rock-art.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* A fighter flies to a pointer that is this many units away. */
#define POINTER_REACH 190.0

typedef struct
{
  SkScoreboard *scoreboard;
  SkKillFeed *feed;
  SkArenaEffects effects;
  int crowned;
} SkSpaceArenaFieldPrivate;

const SkControl sk_space_arena_controls[] = {
  { SK_BUTTON_UP, N_ ("Thrust") },      { SK_BUTTON_LEFT | SK_BUTTON_RIGHT, N_ ("Turn") },
  { SK_BUTTON_DOWN, N_ ("Brake") },     { SK_BUTTON_FIRE, N_ ("Fire") },
  { SK_BUTTON_SPECIAL, N_ ("Shield") },
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SkSpaceArenaField, sk_space_arena_field, SK_TYPE_ACTION_FIELD)

static SkSpaceArenaFieldPrivate *
get_private (gpointer field)
{
  return sk_space_arena_field_get_instance_private (field);
}

static const SkSeating *
get_seating (gpointer field)
{
  return sk_playfield_get_seating (field);
}

static const SkSpaceArena *
get_arena (const SkDecodedView *view)
{
  return &((const SkArenaView *) view)->arena;
}

static SkArenaCamera
get_camera (SkActionField *field, const SkActionFrame *frame)
{
  int top = sk_scoreboard_get_height (get_private (field)->scoreboard, frame->width, frame->height);

  return sk_arena_camera_new (&get_arena (frame->after)->layout,
                              sk_rect (0, top, frame->width, MAX (frame->height - top, 1)));
}

static void
blend_views (SkActionField *field, const SkActionFrame *frame, SkSpaceArena *blended)
{
  sk_space_arena_blend (blended, get_arena (frame->before), get_arena (frame->after), frame->blend);
  /* Time has stopped, and they would hang in space behind the last explosion. */
  if (frame->after->phase == SK_PHASE_OVER)
    blended->n_shots = blended->n_comets = 0;

  for (int seat = 0; seat < blended->n_fighters; seat++)
    {
      SkFighter *fighter = &blended->fighters[seat];

      if (frame->is_predicted[seat])
        sk_space_arena_place_fighter (blended, seat, frame->poses[seat].position,
                                      frame->poses[seat].angle);
      if (get_seating (field)->is_here[seat] && sk_decoded_view_is_running (frame->after))
        {
          fighter->ship.buttons = frame->held[seat];
          fighter->is_shielding = sk_fighter_can_shield (fighter, frame->held[seat]);
        }
    }
}

/* Views */

static void
show_event (SkActionField *field, const SkGameEvent *event)
{
  SkSpaceArenaFieldPrivate *priv = get_private (field);
  SkArenaCamera camera = get_camera (field, sk_action_field_get_frame (field));

  sk_arena_effects_show (&priv->effects, event, &camera, get_seating (field));
  /* With everyone's points for rocks, a busy picture would be all numbers. */
  if (event->points > 0 && event->seat != SK_NO_SEAT
      && (event->kind == SK_ARENA_EVENT_DESTROYED || get_seating (field)->is_here[event->seat]))
    {
      g_autofree char *text = g_strdup_printf ("+%d", event->points);

      sk_arena_effects_float_text (&priv->effects, &camera, event->position, text,
                                   event->kind == SK_ARENA_EVENT_DESTROYED ? 38 : 20,
                                   sk_arena_get_color (get_seating (field), event->seat));
    }
  if (event->kind == SK_ARENA_EVENT_HURT)
    sk_playfield_rumble (SK_PLAYFIELD (field), sk_arena_event_get_victim (event), 0.4);
  else if (event->kind == SK_ARENA_EVENT_DESTROYED)
    {
      SkSprite icon = sk_space_cause_get_icon (sk_arena_event_get_cause (event));

      sk_playfield_rumble (SK_PLAYFIELD (field), sk_arena_event_get_victim (event), 1);
      sk_kill_feed_add (priv->feed, event->seat, sk_arena_event_get_victim (event), &icon);
    }
}

static void
enter_view (SkActionField *field, const SkDecodedView *previous, const SkDecodedView *view)
{
  SkSpaceArenaFieldPrivate *priv = get_private (field);
  const SkSpaceArena *arena = get_arena (view);
  const SkActionFrame *frame = sk_action_field_get_frame (field);

  sk_action_field_set_headroom (
      field, sk_scoreboard_get_height (priv->scoreboard, frame->width, frame->height));
  for (int seat = 0; seat < arena->n_fighters; seat++)
    {
      sk_scoreboard_set_out (priv->scoreboard, seat,
                             !sk_fighter_is_flying (&arena->fighters[seat]));
      if (view->countdown > 0)
        priv->effects.ages[seat] = -(double) view->countdown / SK_TICKS_PER_SECOND;
    }
  if (previous == NULL)
    {
      sk_kill_feed_begin (priv->feed, get_seating (field));
      sk_effects_reset (priv->effects.texts);
      return;
    }

  for (int i = sk_event_log_find_new (&arena->events, &get_arena (previous)->events);
       i < arena->events.end; i++)
    show_event (field, sk_event_log_get (&arena->events, i));
  for (int seat = 0; seat < arena->n_fighters; seat++)
    if (get_seating (field)->is_here[seat] && arena->fighters[seat].is_shielding
        && !get_arena (previous)->fighters[seat].is_shielding)
      sk_sound_play_softly (SK_SOUND_SHIELD, 0, 0.6);
}

/* Motion */

static void
advance (SkActionField *field, const SkActionFrame *frame, double seconds)
{
  SkSpaceArenaFieldPrivate *priv = get_private (field);
  SkSpaceArena blended;

  sk_scoreboard_advance (priv->scoreboard, seconds);
  sk_kill_feed_advance (priv->feed, seconds);
  sk_arena_effects_advance (&priv->effects, seconds);
  if (!sk_decoded_view_is_running (frame->after))
    return;

  blend_views (field, frame, &blended);
  sk_arena_effects_trail (&priv->effects, &blended, get_seating (field));
}

static gboolean
predict (SkActionField *field, const SkDecodedView *view, int seat, const SkInput *inputs,
         int n_inputs, SkPose *pose)
{
  const SkSpaceArena *arena = get_arena (view);
  SkFighter fighter = arena->fighters[seat];

  for (int i = 0; i < n_inputs; i++)
    sk_fighter_fly (&fighter, inputs[i].held, &arena->layout);
  *pose = (SkPose){ fighter.ship.body.position, fighter.ship.angle };
  return seat < arena->n_fighters && sk_fighter_is_flying (&fighter);
}

/* The fighter faces the pointer, and flies to it when it is far. */
static SkButtons
steer (SkActionField *field, const SkActionFrame *frame, int seat, SkVector point)
{
  SkArenaCamera camera = get_camera (field, frame);
  SkSpaceArena blended;
  const SkStarship *ship = &blended.fighters[seat].ship;
  SkVector way;
  double turn;

  blend_views (field, frame, &blended);
  way = sk_vector_subtract (point, sk_arena_camera_project (&camera, ship->body.position));
  turn = sk_angle_between (ship->angle + camera.roll, sk_vector_angle (way));
  if (fabs (turn) < 0.6 && sk_vector_length (way) > POINTER_REACH * camera.scale)
    return sk_starship_choose_turn (ship, turn) | SK_BUTTON_UP;
  return sk_starship_choose_turn (ship, turn);
}

/* Drawing */

static void
draw_feed (SkActionField *field, SkDrawing *drawing, const SkSpaceArena *arena,
           const SkArenaCamera *camera)
{
  SkRect area =
      sk_rect_grow (sk_space_layout_project (&arena->layout, camera), -10 * camera->scale);
  SkVector craft[SK_MAX_SEATS];
  int n_craft = 0;

  for (const SkFighter *each = arena->fighters; each < arena->fighters + arena->n_fighters; each++)
    if (sk_fighter_is_flying (each))
      craft[n_craft++] = sk_arena_camera_project (camera, each->ship.body.position);
  area.height /= 4;
  sk_kill_feed_draw (get_private (field)->feed, drawing, area, craft, n_craft);
}

static void
draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkSpaceArenaFieldPrivate *priv = get_private (field);
  SkArenaCamera camera = get_camera (field, frame);
  SkSpaceArena blended;
  SkArenaPicture picture = {
    camera,         &blended,      get_seating (field),
    &priv->effects, priv->crowned, sk_paint_wants_motion () ? frame->time : 0,
  };

  blend_views (field, frame, &blended);
  picture.camera.center =
      sk_vector_add (camera.center, sk_effects_get_shake (priv->effects.particles));
  sk_arena_picture_draw (&picture, drawing);
  sk_space_layout_draw_fence (&blended.layout, drawing, &camera);
  draw_feed (field, drawing, &blended, &camera);
  sk_scoreboard_draw (priv->scoreboard, drawing);
  sk_arena_picture_draw_marks (&picture, drawing);
  sk_rock_prepare_art (drawing, &(SkSpaceCamera){ .scale = camera.scale });
}

/* The playfield */

static void
begin (SkPlayfield *playfield)
{
  SkSpaceArenaFieldPrivate *priv = get_private (playfield);

  priv->crowned = SK_NO_SEAT;
  priv->effects =
      (SkArenaEffects){ .particles = priv->effects.particles, .texts = priv->effects.texts };
  sk_scoreboard_begin (priv->scoreboard, get_seating (playfield));
  sk_kill_feed_begin (priv->feed, get_seating (playfield));
  SK_PLAYFIELD_CLASS (sk_space_arena_field_parent_class)->begin (playfield);
}

static void
finalize (GObject *object)
{
  SkSpaceArenaFieldPrivate *priv = get_private (object);

  sk_scoreboard_free (priv->scoreboard);
  sk_kill_feed_free (priv->feed);
  sk_effects_free (priv->effects.texts);
  G_OBJECT_CLASS (sk_space_arena_field_parent_class)->finalize (object);
}

static void
sk_space_arena_field_class_init (SkSpaceArenaFieldClass *klass)
{
  SkActionFieldClass *action_class = SK_ACTION_FIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  SK_PLAYFIELD_CLASS (klass)->begin = begin;

  action_class->buttons = SK_BUTTON_ALL;
  action_class->snap_distance = 120;
  action_class->enter_view = enter_view;
  action_class->advance = advance;
  action_class->draw = draw;
  action_class->predict = predict;
  action_class->steer = steer;
}

static void
sk_space_arena_field_init (SkSpaceArenaField *self)
{
  SkSpaceArenaFieldPrivate *priv = get_private (self);

  priv->scoreboard = sk_scoreboard_new ();
  priv->feed = sk_kill_feed_new ();
  priv->effects.particles = sk_action_field_get_effects (SK_ACTION_FIELD (self));
  priv->effects.texts = sk_effects_new ();
}

SkScoreboard *
sk_space_arena_field_get_scoreboard (SkSpaceArenaField *self)
{
  return get_private (self)->scoreboard;
}

SkKillFeed *
sk_space_arena_field_get_feed (SkSpaceArenaField *self)
{
  return get_private (self)->feed;
}

void
sk_space_arena_field_describe_scores (SkSpaceArenaField *self)
{
  g_autofree char *description = sk_scoreboard_describe (get_private (self)->scoreboard);

  sk_action_field_set_description (SK_ACTION_FIELD (self), description);
}

void
sk_space_arena_field_set_crowned (SkSpaceArenaField *self, int seat)
{
  get_private (self)->crowned = seat;
}

gboolean
sk_space_arena_field_can_show (SkSpaceArenaField *self, const SkSpaceArena *arena)
{
  return arena->n_fighters <= get_seating (self)->setup.n_seats;
}
