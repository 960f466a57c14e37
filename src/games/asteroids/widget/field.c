/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/asteroids/widget/field.h"

#include "games/asteroids/art/picture.h"
#include "games/asteroids/view.h"
#include "games/asteroids/widget/wording.h"
#include "games/space/art/effects.h"
#include "games/space/interpolate.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define MOST_PANES SK_CLASSIC_MAX_SEATS
#define DIVIDER 2
#define DIVIDER_COLOR 0x5a78a8
/* The camera looks this many seconds ahead of the ship, and closes this share of a gap a second. */
#define LOOK_AHEAD 0.42
#define CAMERA_EAGERNESS 5.0
/* A game opens far enough out to show some rocks, and closes in as they come, or after this. */
#define OPENING_TICKS (8 * SK_TICKS_PER_SECOND)
#define ZOOM_EAGERNESS 2.0

typedef struct
{
  SkDecodedView parent;
  SkAsteroidsView view;
} View;

typedef struct
{
  int seat;
  SkVector center;
  double zoom;
  /* The first pane's belong to the parent class. */
  SkEffects *effects;
} Pane;

struct _SkAsteroidsField
{
  SkActionField parent_instance;

  Pane panes[MOST_PANES];
  int n_panes;
};

G_DEFINE_FINAL_TYPE (SkAsteroidsField, sk_asteroids_field, SK_TYPE_ACTION_FIELD)

static const SkAsteroidsView *
get_view (const SkDecodedView *view)
{
  return &((const View *) view)->view;
}

static const SkSeating *
get_seating (SkAsteroidsField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

/* Panes */

/* Two panes share the longer side. The first player has the arrows, on the right of a keyboard.
 * More take a corner each, but the last of three has the whole lower half. */
static GdkRectangle
get_pane_area (SkAsteroidsField *self, const SkActionFrame *frame, int index)
{
  int width = (frame->width - DIVIDER) / 2;
  int height = (frame->height - DIVIDER) / 2;

  if (self->n_panes == 1)
    return (GdkRectangle){ 0, 0, frame->width, frame->height };
  if (self->n_panes > 2)
    return (GdkRectangle){ index % 2 == 1 ? frame->width - width : 0,
                           index >= 2 ? frame->height - height : 0,
                           index == 2 && self->n_panes == 3 ? frame->width : width, height };
  if (frame->width >= frame->height)
    return (GdkRectangle){ index == 0 ? frame->width - width : 0, 0, width, frame->height };
  return (GdkRectangle){ 0, index == 0 ? frame->height - height : 0, frame->width, height };
}

static SkSpaceCamera
get_usual_camera (SkAsteroidsField *self, const SkActionFrame *frame, int index)
{
  GdkRectangle area = get_pane_area (self, frame, index);

  return sk_space_camera_new (self->panes[index].center, SK_CLASSIC_SPACE_SIZE, area.width,
                              area.height);
}

static SkSpaceCamera
get_camera (SkAsteroidsField *self, const SkActionFrame *frame, int index)
{
  SkSpaceCamera usual = get_usual_camera (self, frame, index);

  return sk_space_camera_zoom (&usual, self->panes[index].zoom);
}

/* Before play it is set afresh, since the window may be resized. Afterwards it only closes in. */
static void
update_zoom (SkAsteroidsField *self, const SkActionFrame *frame, int index, double seconds)
{
  const SkSector *sector = &get_view (frame->after)->sector;
  SkSpaceCamera usual = get_usual_camera (self, frame, index);
  Pane *pane = &self->panes[index];
  double wanted =
      sector->tick < OPENING_TICKS ? sk_classic_choose_opening_zoom (&usual, sector) : 1;

  if (sector->tick == 0 && frame->after->countdown > 0)
    pane->zoom = wanted;
  else if (wanted == 1 && (pane->zoom > 0.998 || !sk_paint_wants_motion ()))
    pane->zoom = 1;
  else if (wanted > pane->zoom && sk_paint_wants_motion ())
    pane->zoom = sk_mix (wanted, pane->zoom, exp (-ZOOM_EAGERNESS * seconds));
}

/* The pane's own ship; for a spectator, the first that is still in the game. */
static int
get_followed_seat (const Pane *pane, const SkSector *sector)
{
  if (pane->seat != SK_NO_SEAT)
    return pane->seat;

  for (int seat = 0; seat < sector->n_ships; seat++)
    if (sector->ships[seat].state != SK_STARSHIP_GONE)
      return seat;
  return 0;
}

static void
blend_views (SkAsteroidsField *self, const SkActionFrame *frame, SkSector *blended)
{
  sk_sector_blend (blended, &get_view (frame->before)->sector, &get_view (frame->after)->sector,
                   frame->blend);
  /* Time has stopped, and they would hang in space behind the last explosion. */
  if (frame->after->phase == SK_PHASE_OVER)
    blended->n_shots = 0;
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (frame->is_predicted[seat])
      sk_sector_place_ship (blended, seat, frame->poses[seat].position, frame->poses[seat].angle);
  for (int seat = 0; seat < blended->n_ships; seat++)
    if (get_seating (self)->is_here[seat] && sk_decoded_view_is_running (frame->after))
      blended->ships[seat].buttons = frame->held[seat];
}

/* Views */

static gboolean
decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  SkAsteroidsView *read = &((View *) view)->view;

  return sk_asteroids_view_read (read, json)
         && read->sector.n_ships == get_seating (SK_ASTEROIDS_FIELD (field))->setup.n_seats;
}

static void
show_status (SkActionField *field, const SkAsteroidsView *view)
{
  const SkClassicTally *tally = &view->tally;
  g_autofree char *score = g_strdup_printf (_ ("Score: %d"), tally->score);
  g_autofree char *wave = g_strdup_printf (_ ("Wave: %d"), tally->wave);
  g_autofree char *lives = g_strdup_printf (_ ("Lives: %d"), tally->lives);

  sk_action_field_set_status (field, SK_STATUS_START, score);
  sk_action_field_set_status (field, SK_STATUS_CENTER, wave);
  sk_action_field_set_status (field, SK_STATUS_END, tally->lives < 0 ? _ ("Game over") : lives);
}

static void
show_event (SkAsteroidsField *self, const SkGameEvent *event)
{
  const SkActionFrame *frame = sk_action_field_get_frame (SK_ACTION_FIELD (self));
  SkSpaceCamera nearest = get_camera (self, frame, 0);

  for (int i = 0; i < self->n_panes; i++)
    {
      SkSpaceCamera camera = get_camera (self, frame, i);

      sk_space_effects_show (self->panes[i].effects, &camera, event);
      /* With everyone's points, a busy picture would be all numbers. */
      if (event->seat == get_followed_seat (&self->panes[i], &get_view (frame->after)->sector))
        sk_space_effects_show_points (self->panes[i].effects, &camera, event);
      if (event->kind == SK_SPACE_EVENT_EXTRA_LIFE)
        sk_effects_float_text (self->panes[i].effects,
                               sk_vector (camera.center.x, camera.center.y - 90), _ ("Extra life"),
                               32, 0x6dffa8);
      if (sk_vector_length (sk_space_camera_offset (&camera, event->position))
          < sk_vector_length (sk_space_camera_offset (&nearest, event->position)))
        nearest = camera;
    }
  sk_space_effects_play (&nearest, event);
  if (event->kind == SK_SPACE_EVENT_SHIP_DESTROYED)
    sk_playfield_rumble (SK_PLAYFIELD (self), event->seat, 1);
}

static void
enter_view (SkActionField *field, const SkDecodedView *previous, const SkDecodedView *current)
{
  SkAsteroidsField *self = SK_ASTEROIDS_FIELD (field);
  const SkAsteroidsView *view = get_view (current);
  const SkSector *sector = &view->sector;

  show_status (field, view);
  if (previous == NULL)
    {
      for (int i = 0; i < self->n_panes; i++)
        {
          self->panes[i].center =
              sector->ships[get_followed_seat (&self->panes[i], sector)].body.position;
          self->panes[i].zoom = 1;
          update_zoom (self, sk_action_field_get_frame (field), i, 0);
        }
      return;
    }

  for (int i = sk_event_log_find_new (&sector->events, &get_view (previous)->sector.events);
       i < sector->events.end; i++)
    show_event (self, sk_event_log_get (&sector->events, i));
  if (view->tally.wave > get_view (previous)->tally.wave)
    sk_asteroids_announce_wave (field, view->tally.wave,
                                sk_classic_wave_bonus (view->tally.wave - 1));
}

/* Motion */

static void
follow_ship (Pane *pane, const SkSector *blended, double seconds)
{
  const SkBody *ship = &blended->ships[get_followed_seat (pane, blended)].body;
  SkVector gap = sk_space_offset (blended->size, sk_space_wrap (blended->size, pane->center),
                                  sk_body_position_after (ship, blended->size, LOOK_AHEAD));

  pane->center =
      sk_vector_add (pane->center, sk_vector_scale (gap, 1 - exp (-CAMERA_EAGERNESS * seconds)));
}

static void
run_engines (SkAsteroidsField *self, const SkActionFrame *frame, const SkSector *blended)
{
  gboolean rumbles = sk_effects_is_due (self->panes[0].effects, SK_RUMBLE_RATE);

  for (int i = 0; i < self->n_panes; i++)
    {
      SkSpaceCamera camera = get_camera (self, frame, i);

      for (int seat = 0; seat < blended->n_ships; seat++)
        {
          const SkStarship *ship = &blended->ships[seat];

          if (ship->state != SK_STARSHIP_FLYING || !(ship->buttons & SK_BUTTON_UP))
            continue;
          sk_space_effects_trail (self->panes[i].effects, &camera, ship);
          if (rumbles && seat == self->panes[i].seat)
            sk_sound_play (SK_SOUND_ENGINE, 0);
        }
    }
}

static void
advance (SkActionField *field, const SkActionFrame *frame, double seconds)
{
  SkAsteroidsField *self = SK_ASTEROIDS_FIELD (field);
  SkSector blended;

  blend_views (self, frame, &blended);
  for (int i = 0; i < self->n_panes; i++)
    {
      follow_ship (&self->panes[i], &blended, seconds);
      update_zoom (self, frame, i, seconds);
    }
  for (int i = 1; i < MOST_PANES; i++)
    sk_effects_advance (self->panes[i].effects, seconds);

  if (sk_effects_is_due (self->panes[0].effects, SK_EMBER_RATE)
      && sk_decoded_view_is_running (frame->after))
    run_engines (self, frame, &blended);
}

static gboolean
predict (SkActionField *field, const SkDecodedView *view, int seat, const SkInput *inputs,
         int n_inputs, SkPose *pose)
{
  const SkSector *sector = &get_view (view)->sector;
  SkStarship ship = sector->ships[seat];

  for (int i = 0; i < n_inputs; i++)
    sk_starship_fly (&ship, inputs[i].held, sector->size);
  *pose = (SkPose){ ship.body.position, ship.angle };
  return ship.state == SK_STARSHIP_FLYING;
}

/* The ship faces the pointer, and flies to it when it is far. */
static SkButtons
steer (SkActionField *field, const SkActionFrame *frame, int seat, SkVector point)
{
  SkAsteroidsField *self = SK_ASTEROIDS_FIELD (field);
  GdkRectangle area = get_pane_area (self, frame, 0);
  SkSpaceCamera camera = get_camera (self, frame, 0);
  SkButtons buttons;
  SkSector blended;
  SkVector way;
  double turn;

  blend_views (self, frame, &blended);
  way = sk_vector_subtract (sk_vector (point.x - area.x, point.y - area.y),
                            sk_space_camera_project (&camera, blended.ships[seat].body.position));
  turn = sk_angle_between (blended.ships[seat].angle, sk_vector_angle (way));
  buttons = sk_starship_choose_turn (&blended.ships[seat], turn);
  if (fabs (turn) < 0.6 && sk_vector_length (way) > 0.3 * MIN (area.width, area.height))
    buttons |= SK_BUTTON_UP;
  return buttons;
}

/* Drawing */

/* Wider than the gap, which has a pixel more if the panes cannot share the rest evenly. */
static void
draw_dividers (SkAsteroidsField *self, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkRect upright = { floor (frame->width / 2.0) - DIVIDER, 0, 2 * DIVIDER, frame->height };
  SkRect level = { 0, floor (frame->height / 2.0) - DIVIDER, frame->width, 2 * DIVIDER };

  if (self->n_panes > 2 || frame->width >= frame->height)
    sk_draw_box (drawing, upright, 0, DIVIDER_COLOR, 1);
  if (self->n_panes > 2 || frame->width < frame->height)
    sk_draw_box (drawing, level, 0, DIVIDER_COLOR, 1);
}

static void
draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkAsteroidsField *self = SK_ASTEROIDS_FIELD (field);
  SkSector blended;

  blend_views (self, frame, &blended);
  if (self->n_panes > 1)
    draw_dividers (self, drawing, frame);

  for (int i = 0; i < self->n_panes; i++)
    {
      GdkRectangle area = get_pane_area (self, frame, i);
      const SkClassicPane pane = {
        .camera = get_usual_camera (self, frame, i),
        .zoom = self->panes[i].zoom,
        .blended = &blended,
        .tally = &get_view (frame->after)->tally,
        .effects = self->panes[i].effects,
        .names = get_seating (self)->names,
        .seat = get_followed_seat (&self->panes[i], &blended),
        .time = sk_paint_wants_motion () ? frame->time : 0,
      };

      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_vector (area.x, area.y));
      sk_draw_clip (drawing, sk_rect (0, 0, area.width, area.height));
      sk_classic_pane_draw (&pane, drawing);
      sk_draw_restore (drawing);
    }
}

/* The playfield */

static void
begin (SkPlayfield *playfield)
{
  SkAsteroidsField *self = SK_ASTEROIDS_FIELD (playfield);
  const SkSeating *seating = get_seating (self);
  int n_here = 0;

  self->panes[0].seat = SK_NO_SEAT;
  for (int seat = 0; seat < seating->setup.n_seats && n_here < MOST_PANES; seat++)
    if (seating->is_here[seat])
      self->panes[n_here++].seat = seat;
  self->n_panes = MAX (n_here, 1);
  for (int i = 1; i < MOST_PANES; i++)
    sk_effects_reset (self->panes[i].effects);

  SK_PLAYFIELD_CLASS (sk_asteroids_field_parent_class)->begin (playfield);
  sk_action_field_set_wrap (SK_ACTION_FIELD (self),
                            sk_vector (SK_CLASSIC_SPACE_SIZE, SK_CLASSIC_SPACE_SIZE));
}

static char *
describe_result (SkPlayfield *playfield)
{
  const SkDecodedView *view = sk_action_field_get_newest_view (SK_ACTION_FIELD (playfield));

  return view != NULL ? sk_asteroids_describe_end (get_view (view)->tally.alive_ticks,
                                                   get_view (view)->tally.wave)
                      : NULL;
}

static void
finalize (GObject *object)
{
  SkAsteroidsField *self = SK_ASTEROIDS_FIELD (object);

  for (int i = 1; i < MOST_PANES; i++)
    sk_effects_free (self->panes[i].effects);
  G_OBJECT_CLASS (sk_asteroids_field_parent_class)->finalize (object);
}

static void
sk_asteroids_field_class_init (SkAsteroidsFieldClass *klass)
{
  SkActionFieldClass *action_class = SK_ACTION_FIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  SK_PLAYFIELD_CLASS (klass)->begin = begin;
  SK_PLAYFIELD_CLASS (klass)->describe_result = describe_result;

  action_class->view_size = sizeof (View);
  action_class->buttons = SK_BUTTON_ALL & ~SK_BUTTON_SPECIAL;
  action_class->snap_distance = 120;
  action_class->decode_view = decode_view;
  action_class->enter_view = enter_view;
  action_class->advance = advance;
  action_class->draw = draw;
  action_class->predict = predict;
  action_class->steer = steer;
}

static void
sk_asteroids_field_init (SkAsteroidsField *self)
{
  self->n_panes = 1;
  self->panes[0].effects = sk_action_field_get_effects (SK_ACTION_FIELD (self));
  for (int i = 1; i < MOST_PANES; i++)
    self->panes[i].effects = sk_effects_new ();
}
