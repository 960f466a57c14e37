/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/widget/field.h"

#include "core/text.h"
#include "games/anti-aircraft/art/backdrop.h"
#include "games/anti-aircraft/art/effects.h"
#include "games/anti-aircraft/art/sprites.h"
#include "games/anti-aircraft/art/tally.h"
#include "games/anti-aircraft/view.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* The gun stops within this of the mouse: it goes on for a tick or two after being told to. */
#define STEERING_SLACK (2.5 * SK_AIR_GUN_SPEED)

/* How long the players' names stand over their guns. */
#define NAME_SECONDS 6

/* As much as fits between the guns, as a share of the width. */
#define WIDEST_NAME 0.3

typedef struct
{
  SkDecodedView parent;
  SkAir air;
} View;

struct _SkAirField
{
  SkActionField parent_instance;

  SkAirBackdrop backdrop;
  SkAirEffects air_effects;
  /* The rules have stopped, but planes must not hang in the air. */
  double ticks_since_end;
};

G_DEFINE_FINAL_TYPE (SkAirField, sk_air_field, SK_TYPE_ACTION_FIELD)

static const SkAir *
get_air (const SkDecodedView *view)
{
  return &((const View *) view)->air;
}

static gboolean
sk_air_field_decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  return sk_air_read_view (&((View *) view)->air, json);
}

static void
show_status (SkActionField *field, const SkAir *air)
{
  int score = sk_air_get_score (air);
  g_autofree char *start = air->is_over ? g_strdup_printf (_ ("Game over. Final score: %d"), score)
                                        : g_strdup_printf (_ ("Score: %d"), score);
  g_autofree char *center = g_strdup_printf (_ ("Round %d"), air->round);
  g_autofree char *end = g_strdup_printf (_ ("Bullets: %d"), SK_AIR_N_BULLETS - air->n_fired);

  sk_action_field_set_status (field, SK_STATUS_START, start);
  sk_action_field_set_status (field, SK_STATUS_CENTER,
                              air->is_raid && !air->is_over ? center : NULL);
  sk_action_field_set_status (field, SK_STATUS_END, end);
}

static void
announce_round (SkActionField *field, int round)
{
  int quota = sk_air_get_quota (round);
  g_autofree char *title = g_strdup_printf (_ ("Round %d"), round);
  g_autofree char *detail = g_strdup_printf (
      ngettext ("Down %d plane to go on", "Down %d planes to go on", quota), quota);

  sk_action_field_announce (field, title, detail);
}

static void
announce_changes (SkActionField *field, const SkAir *before, const SkAir *after)
{
  int quota = sk_air_get_quota (after->round);

  if (after->rest > 0 && before->rest == 0)
    {
      announce_round (field, after->round + 1);
      sk_sound_play (SK_SOUND_LEVEL_UP, 0);
    }
  else if (after->is_raid && sk_air_count_planes (before, SK_AIR_HIT) < quota
           && sk_air_count_planes (after, SK_AIR_HIT) >= quota)
    sk_sound_play (SK_SOUND_RECHARGED, 0);
}

static void
sk_air_field_enter_view (SkActionField *field, const SkDecodedView *previous,
                         const SkDecodedView *view)
{
  SkAirField *self = SK_AIR_FIELD (field);
  const SkActionFrame *frame = sk_action_field_get_frame (field);
  SkAirLayout layout = sk_air_layout_new (frame->width, frame->height);
  const SkAir *air = get_air (view);

  /* The sky turns during the rest, so that it never distracts from a plane. */
  sk_air_backdrop_set_sky (&self->backdrop, (air->sky + (air->rest > 0)) % SK_AIR_N_SKIES,
                           previous != NULL);
  if (previous == NULL || previous->phase != view->phase
      || !sk_air_tally_equal (get_air (previous), air))
    show_status (field, air);

  if (previous != NULL)
    {
      sk_air_effects_react (&self->air_effects, &layout, get_air (previous), air);
      announce_changes (field, get_air (previous), air);
      return;
    }

  self->ticks_since_end = 0;
  self->air_effects = (SkAirEffects){ .effects = sk_action_field_get_effects (field) };
  if (air->is_raid && view->tick == 0)
    announce_round (field, air->round);
}

static void
sk_air_field_advance (SkActionField *field, const SkActionFrame *frame, double seconds)
{
  SkAirField *self = SK_AIR_FIELD (field);
  SkAirLayout layout = sk_air_layout_new (frame->width, frame->height);

  if (frame->after->phase == SK_PHASE_OVER)
    self->ticks_since_end += seconds * SK_TICKS_PER_SECOND;
  sk_air_backdrop_advance (&self->backdrop, seconds);
  sk_air_effects_advance (&self->air_effects, &layout, get_air (frame->after), seconds);
}

static gboolean
sk_air_field_predict (SkActionField *field, const SkDecodedView *view, int seat,
                      const SkInput *inputs, int n_inputs, SkPose *pose)
{
  SkAirGun gun;

  if (seat >= get_air (view)->n_guns)
    return FALSE;

  gun = get_air (view)->guns[seat];
  for (int i = 0; i < n_inputs; i++)
    sk_air_gun_move (&gun, inputs[i].held);
  pose->position = sk_vector (gun.x, SK_AIR_GUN_TOP);
  return gun.is_manned;
}

static SkButtons
sk_air_field_steer (SkActionField *field, const SkActionFrame *frame, int seat, SkVector point)
{
  const SkAir *newest = get_air (sk_action_field_get_newest_view (field));
  double gun = frame->is_predicted[seat] ? frame->poses[seat].position.x
                                         : newest->guns[MIN (seat, SK_AIR_MOST_GUNS - 1)].x;
  double offset = point.x * SK_AIR_WIDTH / frame->width - gun;

  if (fabs (offset) < STEERING_SLACK)
    return SK_BUTTON_NONE;
  return offset < 0 ? SK_BUTTON_LEFT : SK_BUTTON_RIGHT;
}

/* Fills @air with the sky to draw, and returns how many ticks before that the picture is. On the
 * LAN a shot leaves at the predicted tick, so the player must see the planes at that tick to aim.
 */
static double
look_ahead (SkActionField *field, const SkActionFrame *frame, SkAir *air)
{
  const SkDecodedView *start =
      frame->predicted_tick != frame->tick ? sk_action_field_get_newest_view (field) : frame->after;
  int n_ticks = CLAMP (ceil (frame->predicted_tick) - start->tick, 0, SK_TICKS_PER_SECOND);

  *air = *get_air (start);
  for (int i = 0; i < n_ticks; i++)
    sk_air_coast (air);
  return MAX (start->tick + n_ticks - frame->predicted_tick, 0);
}

static void
draw_plane (SkDrawing *drawing, const SkAirLayout *layout, const SkAirPlane *plane, double age,
            double time)
{
  SkVector at = sk_air_layout_place (layout, sk_air_plane_locate (plane, age));
  SkVector way =
      sk_vector_subtract (sk_air_layout_place (layout, sk_air_plane_locate (plane, age + 1)), at);
  double tilt = plane->kind == SK_AIR_HELICOPTER ? MIN (0.04 * way.x, 0.35) - 0.05
                                                 : 0.8 * sk_vector_angle (way);

  sk_air_draw_plane (drawing, plane->kind, at, tilt + 0.035 * sin (time * 3 + plane->height), time);
}

static void
draw_traffic (SkActionField *field, SkDrawing *drawing, const SkAirLayout *layout,
              const SkActionFrame *frame, double time)
{
  const SkAir *shown = get_air (frame->after);
  SkAir air;
  double behind = look_ahead (field, frame, &air) - SK_AIR_FIELD (field)->ticks_since_end;

  for (int i = 0; i < air.n_launched; i++)
    if (air.planes[i].status == SK_AIR_FLYING)
      draw_plane (drawing, layout, &air.planes[i], air.planes[i].age - behind, time);
    /* A hit that is only foreseen: the plane waits for the host's word. */
    else if (air.planes[i].status == SK_AIR_HIT && shown->planes[i].status == SK_AIR_FLYING)
      draw_plane (drawing, layout, &air.planes[i], air.planes[i].age, time);

  for (const SkAirBullet *bullet = air.bullets; bullet < air.bullets + air.n_fired; bullet++)
    if (bullet->status == SK_AIR_FLYING && !shown->is_over)
      {
        double y = MIN (bullet->position.y + behind * SK_AIR_BULLET_SPEED, SK_AIR_MUZZLE);

        sk_air_draw_bullet (drawing,
                            sk_air_layout_place (layout, sk_vector (bullet->position.x, y)),
                            MIN (SK_AIR_MUZZLE - y, 46) * layout->stretch.y);
      }
}

static void
draw_name (SkDrawing *drawing, const SkAirLayout *layout, const char *name, SkVector top,
           double alpha)
{
  SkTextStyle style = {
    .size = sk_paint_enlarge (MAX (15, 11 / layout->scale), 30),
    .color = 0xffffff,
    .align = top.x / layout->width,
    .max_width = WIDEST_NAME * layout->width,
    .shadow = 0.6,
  };

  sk_draw_save (drawing);
  sk_draw_fade (drawing, alpha);
  sk_draw_text (drawing, name, sk_vector (top.x, top.y - 52 - style.size), &style);
  sk_draw_restore (drawing);
}

static void
draw_guns (SkAirField *self, SkDrawing *drawing, const SkAirLayout *layout,
           const SkActionFrame *frame)
{
  const SkSeating *seating = sk_playfield_get_seating (SK_PLAYFIELD (self));
  const SkAir *air = get_air (frame->after);

  for (int seat = air->n_guns - 1; seat >= 0; seat--)
    {
      double x = frame->is_predicted[seat] ? frame->poses[seat].position.x
                                           : sk_mix (get_air (frame->before)->guns[seat].x,
                                                     air->guns[seat].x, frame->blend);
      SkVector top = sk_air_layout_place (layout, sk_vector (x, SK_AIR_GUN_TOP));

      if (!air->guns[seat].is_manned)
        continue;

      sk_air_draw_gun (drawing, seat, top, pow (self->air_effects.recoils[seat], 2));
      if (air->n_guns > 1 && seating->names[seat] != NULL && frame->time < NAME_SECONDS)
        draw_name (drawing, layout, seating->names[seat], top, MIN (NAME_SECONDS - frame->time, 1));
    }
}

static void
sk_air_field_draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkAirField *self = SK_AIR_FIELD (field);
  SkAirLayout layout = sk_air_layout_new (frame->width, frame->height);
  SkVector shake = sk_effects_get_shake (self->air_effects.effects);
  double time = sk_paint_wants_motion () ? frame->time : 0;

  sk_draw_scale (drawing, layout.scale);
  sk_air_backdrop_draw (&self->backdrop, drawing, &layout, time);
  if (get_air (frame->after)->is_raid)
    sk_air_backdrop_prepare_next (&self->backdrop, drawing, &layout);
  sk_air_draw_tally (drawing, &layout, get_air (frame->after));
  draw_guns (self, drawing, &layout, frame);

  sk_draw_translate (drawing, shake);
  sk_air_effects_draw (&self->air_effects, drawing);
  draw_traffic (field, drawing, &layout, frame, time);
  sk_effects_draw (self->air_effects.effects, drawing);
}

static char *
describe_hits (const char *name, const SkAirGun *gun)
{
  /* Translators: a player's name, their hits, and the bullets that they fired. */
  return sk_text_format (
      ngettext ("%s hit with %d of %d bullet.", "%s hit with %d of %d bullets.", gun->shots), name,
      gun->hits, gun->shots);
}

static char *
sk_air_field_describe_result (SkPlayfield *playfield)
{
  const SkDecodedView *view = sk_action_field_get_newest_view (SK_ACTION_FIELD (playfield));
  const SkSeating *seating = sk_playfield_get_seating (playfield);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  const SkAir *air;

  if (view == NULL)
    return NULL;

  air = get_air (view);
  if (air->is_raid)
    g_ptr_array_add (lines, g_strdup_printf (_ ("The raid ended in round %d."), air->round));
  for (int seat = 0; seat < MIN (air->n_guns, seating->setup.n_seats); seat++)
    g_ptr_array_add (lines, describe_hits (seating->names[seat], &air->guns[seat]));
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static void
sk_air_field_class_init (SkAirFieldClass *klass)
{
  SkActionFieldClass *field_class = SK_ACTION_FIELD_CLASS (klass);

  SK_PLAYFIELD_CLASS (klass)->describe_result = sk_air_field_describe_result;
  field_class->view_size = sizeof (View);
  field_class->buttons = SK_BUTTON_LEFT | SK_BUTTON_RIGHT | SK_BUTTON_FIRE;
  field_class->snap_distance = 2 * SK_AIR_GUN_WIDTH;
  field_class->decode_view = sk_air_field_decode_view;
  field_class->enter_view = sk_air_field_enter_view;
  field_class->advance = sk_air_field_advance;
  field_class->draw = sk_air_field_draw;
  field_class->predict = sk_air_field_predict;
  field_class->steer = sk_air_field_steer;
}

static void
sk_air_field_init (SkAirField *self)
{
}
