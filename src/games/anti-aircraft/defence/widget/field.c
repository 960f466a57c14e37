/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/widget/field.h"

#include "games/anti-aircraft/defence/art/picture.h"
#include "games/anti-aircraft/defence/combat.h"
#include "games/anti-aircraft/defence/view.h"
#include "playfield/action/scoreboard.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* The line of fire stops within this of the mouse. */
#define STEERING_SLACK 12

typedef struct
{
  SkDecodedView parent;
  SkDefence defence;
} View;

struct _SkDefenceField
{
  SkActionField parent_instance;

  SkScoreboard *scoreboard;
  SkAirBackdrop backdrop;
  SkDefenceEffects effects;
  /* The rules have stopped, but planes must not hang in the air. */
  double ticks_since_end;
};

G_DEFINE_FINAL_TYPE (SkDefenceField, sk_defence_field, SK_TYPE_ACTION_FIELD)

static const SkDefence *
get_defence (const SkDecodedView *view)
{
  return &((const View *) view)->defence;
}

static SkDefenceLayout
lay_out (SkDefenceField *self, const SkActionFrame *frame)
{
  return sk_defence_layout_new (
      frame->width, frame->height,
      sk_scoreboard_get_height (self->scoreboard, frame->width, frame->height));
}

static gboolean
sk_defence_field_decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  return sk_defence_read_view (&((View *) view)->defence, json);
}

/* Words */

static void
show_scores (SkDefenceField *self, const SkDefence *defence)
{
  g_autofree char *clock = g_strdup_printf ("%d/%d", defence->wave, SK_DEFENCE_N_WAVES);

  sk_scoreboard_set_clock (self->scoreboard, clock, sk_defence_count_spare_houses (defence) <= 0);
  sk_scoreboard_set_caption (self->scoreboard, _ ("Wave"));
  for (int seat = 0; seat < defence->n_guns; seat++)
    {
      const SkDefenceGun *gun = &defence->guns[seat];
      int multiplier = sk_defence_gun_get_multiplier (gun);
      g_autofree char *note = multiplier > 1 ? g_strdup_printf ("×%d", multiplier) : NULL;

      sk_scoreboard_set_score (self->scoreboard, seat, gun->score);
      sk_scoreboard_set_out (self->scoreboard, seat, gun->out > 0);
      sk_scoreboard_set_note (self->scoreboard, seat, note);
    }
}

static void
show_status (SkDefenceField *self, const SkDefence *defence)
{
  SkActionField *field = SK_ACTION_FIELD (self);
  g_autofree char *score = g_strdup_printf (_ ("Score: %d"), sk_defence_get_score (defence));
  /* Translators: the houses that are in ruins, and how many of those lose the village. */
  g_autofree char *ruins = g_strdup_printf (_ ("Ruins: %d of %d"),
                                            SK_DEFENCE_N_HOUSES - sk_defence_count_houses (defence),
                                            SK_DEFENCE_FATAL_RUINS);
  g_autofree char *scores = sk_scoreboard_describe (self->scoreboard);

  sk_action_field_set_status (field, SK_STATUS_START, score);
  sk_action_field_set_status (field, SK_STATUS_END, ruins);
  sk_action_field_set_description (field, scores);
}

static void
announce_wave (SkActionField *field, int wave)
{
  static const char *const advice[SK_DEFENCE_N_WAVES] = {
    N_ ("Hit the first of a row, and its blast takes the rest"),
    N_ ("Shoot the paratroopers, or drive into them"),
    N_ ("Divers aim at you: keep off the red marks"),
    N_ ("Jets are quick, and worth the most"),
    N_ ("Here come the bombers"),
    N_ ("The last one: hold out through the night"),
  };
  g_autofree char *title = g_strdup_printf (_ ("Wave %d"), wave);

  sk_action_field_announce (field, title, _ (advice[wave - 1]));
}

static void
announce_changes (SkActionField *field, const SkDefence *before, const SkDefence *after)
{
  int n_spare = sk_defence_count_spare_houses (after);

  if (after->is_over && !before->is_over)
    sk_action_field_announce (
        field, n_spare >= 0 ? _ ("The village is saved!") : _ ("The village has fallen"), NULL);
  else if (after->wave != before->wave)
    {
      announce_wave (field, after->wave);
      sk_sound_play (SK_SOUND_LEVEL_UP, 0);
    }
  else if (n_spare == 0 && sk_defence_count_spare_houses (before) > 0)
    {
      sk_action_field_announce (field, _ ("One more ruin, and the village falls"), NULL);
      sk_sound_play (SK_SOUND_ALARM, 0);
    }
}

static char *
sk_defence_field_describe_result (SkPlayfield *playfield)
{
  const SkDecodedView *view = sk_action_field_get_newest_view (SK_ACTION_FIELD (playfield));
  int n_houses;

  if (view == NULL || !get_defence (view)->is_over)
    return NULL;

  n_houses = sk_defence_count_houses (get_defence (view));
  if (sk_defence_count_spare_houses (get_defence (view)) < 0)
    return g_strdup_printf (_ ("The village fell in wave %d."), get_defence (view)->wave);
  return g_strdup_printf (ngettext ("The village is saved, with %d house standing.",
                                    "The village is saved, with %d houses standing.", n_houses),
                          n_houses);
}

/* Views and frames */

static void
shake_gamepads (SkPlayfield *playfield, const SkDefence *before, const SkDefence *after)
{
  for (int seat = 0; seat < MIN (before->n_guns, after->n_guns); seat++)
    if (after->guns[seat].out > before->guns[seat].out)
      sk_playfield_rumble (playfield, seat, 1);
}

static void
sk_defence_field_enter_view (SkActionField *field, const SkDecodedView *previous,
                             const SkDecodedView *view)
{
  SkDefenceField *self = SK_DEFENCE_FIELD (field);
  const SkActionFrame *frame = sk_action_field_get_frame (field);
  SkDefenceLayout layout = lay_out (self, frame);
  const SkDefence *defence = get_defence (view);
  const SkDefence *before = previous != NULL ? get_defence (previous) : NULL;

  sk_air_backdrop_set_sky (&self->backdrop, defence->wave - 1, before != NULL);
  sk_action_field_set_headroom (
      field, sk_scoreboard_get_height (self->scoreboard, frame->width, frame->height));
  show_scores (self, defence);
  if (before == NULL || before->events.end != defence->events.end
      || sk_defence_get_score (before) != sk_defence_get_score (defence))
    show_status (self, defence);

  if (before != NULL)
    {
      sk_defence_effects_react (&self->effects, &layout, before, defence);
      announce_changes (field, before, defence);
      shake_gamepads (SK_PLAYFIELD (self), before, defence);
      return;
    }

  self->ticks_since_end = 0;
  self->effects = (SkDefenceEffects){ .effects = sk_action_field_get_effects (field),
                                      .seating = sk_playfield_get_seating (SK_PLAYFIELD (self)) };
  if (view->tick == 0)
    announce_wave (field, defence->wave);
}

static void
sk_defence_field_advance (SkActionField *field, const SkActionFrame *frame, double seconds)
{
  SkDefenceField *self = SK_DEFENCE_FIELD (field);
  SkDefenceLayout layout = lay_out (self, frame);

  if (frame->after->phase == SK_PHASE_OVER)
    self->ticks_since_end += seconds * SK_TICKS_PER_SECOND;
  sk_air_backdrop_advance (&self->backdrop, seconds);
  sk_scoreboard_advance (self->scoreboard, seconds);
  sk_defence_effects_advance (&self->effects, &layout, get_defence (frame->after), seconds);
}

static gboolean
sk_defence_field_predict (SkActionField *field, const SkDecodedView *view, int seat,
                          const SkInput *inputs, int n_inputs, SkPose *pose)
{
  SkDefenceGun gun;

  if (seat >= get_defence (view)->n_guns)
    return FALSE;

  gun = get_defence (view)->guns[seat];
  for (int i = 0; i < n_inputs; i++)
    sk_defence_gun_move (&gun, inputs[i].held);
  *pose = (SkPose){ sk_vector (sk_defence_gun_get_x (&gun), SK_DEFENCE_PIVOT),
                    sk_defence_tilt_to_angle (gun.tilt) };
  return TRUE;
}

static SkButtons
sk_defence_field_steer (SkActionField *field, const SkActionFrame *frame, int seat, SkVector point)
{
  SkDefenceLayout layout = lay_out (SK_DEFENCE_FIELD (field), frame);
  const SkDecodedView *newest = sk_action_field_get_newest_view (field);
  SkDefenceGun gun = get_defence (newest)->guns[seat];

  if (frame->is_predicted[seat])
    {
      /* For its speed, which a pose lacks. */
      for (int i = 0; i < MIN (frame->predicted_tick - newest->tick, SK_DEFENCE_TOP_SPEED); i++)
        sk_defence_gun_move (&gun, frame->held[seat]);
      gun.place = (int) (frame->poses[seat].position.x * SK_DEFENCE_SUBUNITS);
      gun.tilt = (int) (frame->poses[seat].angle / sk_defence_tilt_to_angle (1));
    }
  return sk_defence_gun_aim (&gun, sk_defence_layout_locate (&layout, point), STEERING_SLACK);
}

/* On the LAN a shot leaves at the predicted tick, so the player must see the planes at that tick to
 * aim. Moves @defence on by the whole ticks of @lead, and returns what is left of that. */
static double
look_ahead (SkDefence *defence, double lead)
{
  int n_ticks = (int) CLAMP (lead, 0, SK_TICKS_PER_SECOND);

  for (int tick = 0; tick < n_ticks; tick++)
    {
      sk_defence_move_all (defence);
      for (int i = 0; i < defence->n_drops; i++)
        sk_defence_drop_move (&defence->drops[i]);
      /* A hit is only foreseen, so its victim waits for the host's word. */
      for (int i = 0; i < SK_DEFENCE_MOST_BULLETS; i++)
        if (defence->bullets[i].status == SK_AIR_FLYING
            && sk_defence_would_hit (defence, defence->bullets[i].position))
          defence->bullets[i].status = SK_AIR_HIT;
    }
  return lead - n_ticks;
}

static void
place_guns (SkDefencePicture *picture, const SkActionFrame *frame)
{
  const SkDefence *before = get_defence (frame->before);

  for (int seat = 0; seat < picture->defence->n_guns; seat++)
    {
      const SkDefenceGun *to = &picture->defence->guns[seat];
      const SkDefenceGun *from = seat < before->n_guns ? &before->guns[seat] : to;

      picture->places[seat] =
          frame->is_predicted[seat]
              ? frame->poses[seat].position.x
              : sk_mix (sk_defence_gun_get_x (from), sk_defence_gun_get_x (to), frame->blend);
      picture->angles[seat] = frame->is_predicted[seat]
                                  ? frame->poses[seat].angle
                                  : sk_mix (sk_defence_tilt_to_angle (from->tilt),
                                            sk_defence_tilt_to_angle (to->tilt), frame->blend);
    }
}

static void
sk_defence_field_draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkDefenceField *self = SK_DEFENCE_FIELD (field);
  const SkDecodedView *view = frame->after;
  SkDefence defence = *get_defence (view);
  double lead = look_ahead (&defence, frame->predicted_tick - view->tick);
  SkDefencePicture picture = {
    .layout = lay_out (self, frame),
    .backdrop = &self->backdrop,
    .effects = &self->effects,
    .defence = &defence,
    .lead = lead + self->ticks_since_end,
    .blast_lead = frame->tick - view->tick + self->ticks_since_end,
    .time = sk_paint_wants_motion () ? frame->time : 0,
    .play_time = (view->countdown > 0 ? -view->countdown : frame->tick) / SK_TICKS_PER_SECOND,
  };

  place_guns (&picture, frame);
  sk_defence_picture_draw (&picture, drawing);
  sk_scoreboard_draw (self->scoreboard, drawing);
}

/* The widget */

static void
sk_defence_field_begin (SkPlayfield *playfield)
{
  SK_PLAYFIELD_CLASS (sk_defence_field_parent_class)->begin (playfield);
  sk_scoreboard_begin (SK_DEFENCE_FIELD (playfield)->scoreboard,
                       sk_playfield_get_seating (playfield));
}

static void
sk_defence_field_finalize (GObject *object)
{
  sk_scoreboard_free (SK_DEFENCE_FIELD (object)->scoreboard);
  G_OBJECT_CLASS (sk_defence_field_parent_class)->finalize (object);
}

static void
sk_defence_field_class_init (SkDefenceFieldClass *klass)
{
  SkActionFieldClass *field_class = SK_ACTION_FIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_defence_field_finalize;
  SK_PLAYFIELD_CLASS (klass)->begin = sk_defence_field_begin;
  SK_PLAYFIELD_CLASS (klass)->describe_result = sk_defence_field_describe_result;
  field_class->view_size = sizeof (View);
  field_class->buttons = SK_BUTTON_DIRECTIONS | SK_BUTTON_FIRE;
  field_class->snap_distance = 2 * SK_AIR_GUN_WIDTH;
  field_class->decode_view = sk_defence_field_decode_view;
  field_class->enter_view = sk_defence_field_enter_view;
  field_class->advance = sk_defence_field_advance;
  field_class->draw = sk_defence_field_draw;
  field_class->predict = sk_defence_field_predict;
  field_class->steer = sk_defence_field_steer;
}

static void
sk_defence_field_init (SkDefenceField *self)
{
  self->scoreboard = sk_scoreboard_new ();
}
