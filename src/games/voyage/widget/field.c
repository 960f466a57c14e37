/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/field.h"

#include "games/space/art/effects.h"
#include "games/space/interpolate.h"
#include "games/voyage/art/instruments.h"
#include "games/voyage/art/picture.h"
#include "games/voyage/art/scenery.h"
#include "games/voyage/art/star-map.h"
#include "games/voyage/story.h"
#include "games/voyage/view.h"
#include "games/voyage/widget/news.h"
#include "games/voyage/widget/objective-panel.h"
#include "games/voyage/widget/port-panel.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* In port, the picture stands still once the dust has settled. */
#define SETTLING_SECONDS 1.5
#define DUST_HEIGHT 110.0
#define DUST_RATE 20

typedef struct
{
  SkDecodedView parent;
  SkVoyage voyage;
} View;

struct _SkVoyageField
{
  SkActionField parent_instance;

  SkPortPanel *port_panel;
  GtkWidget *map_cover;
  SkObjectivePanel *objective_panel;

  SkStarSystem *system;
  SkVoyagePicture picture;
  /* How long the menu of a port has been open. */
  double port_seconds;
};

G_DEFINE_FINAL_TYPE (SkVoyageField, sk_voyage_field, SK_TYPE_ACTION_FIELD)

static const SkVoyage *
get_voyage (const SkDecodedView *view)
{
  return &((const View *) view)->voyage;
}

static void
blend_views (const SkActionFrame *frame, SkVoyage *blended)
{
  const SkVoyage *before = get_voyage (frame->before);

  *blended = *get_voyage (frame->after);
  if (before->flight == blended->flight)
    sk_sector_blend (&blended->sector, &before->sector, &get_voyage (frame->after)->sector,
                     frame->blend);
}

static SkViewport
get_viewport (SkVoyageField *self, const SkActionFrame *frame, const SkVoyage *voyage)
{
  return sk_viewport_new (&self->picture.motion, voyage, frame->width, frame->height);
}

/* The effects know nothing of roll, so they get a square that holds the picture at any angle. */
static SkSpaceCamera
get_wide_camera (const SkViewport *viewport)
{
  SkSpaceCamera camera = viewport->camera;

  camera.width = camera.height = MAX (camera.width, camera.height);
  return camera;
}

/* Views */

/* A match has one system, and the views that wait all point to it. */
static gboolean
decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  SkVoyageField *self = SK_VOYAGE_FIELD (field);

  return sk_voyage_read_view (&((View *) view)->voyage, self->system, json);
}

static void
show_status (SkActionField *field, const SkLogbook *log)
{
  g_autofree char *credits = sk_story_format_credits (log->credits);
  g_autofree char *quest = g_strdup_printf (_ ("Quest %d of %d"), log->chapter + 1, SK_N_CHAPTERS);

  sk_action_field_set_status (field, SK_STATUS_START,
                              log->chapter < SK_N_CHAPTERS ? quest : _ ("Free flight"));
  sk_action_field_set_status (field, SK_STATUS_END, credits);
}

static void
show_events (SkVoyageField *self, const SkVoyage *before, const SkVoyage *voyage)
{
  SkActionField *field = SK_ACTION_FIELD (self);
  const SkEventLog *events = &voyage->sector.events;
  SkViewport viewport = get_viewport (self, sk_action_field_get_frame (field), voyage);
  SkSpaceCamera camera = get_wide_camera (&viewport);

  for (int i = sk_event_log_find_new (events, &before->sector.events); i < events->end; i++)
    {
      const SkGameEvent *event = sk_event_log_get (events, i);
      g_autofree char *pay = g_strdup_printf ("+%d", event->points);

      sk_space_effects_show (sk_action_field_get_effects (field), &camera, event);
      sk_space_effects_play (&camera, event);
      if (event->points > 0)
        sk_effects_float_text (self->picture.texts,
                               sk_viewport_project (&viewport, event->position), pay,
                               sk_paint_enlarge (20, 40), SK_GOAL_COLOR);
    }
}

static void
enter_view (SkActionField *field, const SkDecodedView *previous, const SkDecodedView *view)
{
  SkVoyageField *self = SK_VOYAGE_FIELD (field);
  const SkActionFrame *frame = sk_action_field_get_frame (field);
  const SkVoyage *voyage = get_voyage (view);
  const SkVoyage *before = previous != NULL ? get_voyage (previous) : NULL;

  /* At the start, and when a new ship stands at the last port, the picture cuts. */
  if (before == NULL || view->countdown > 0
      || (before->flight > SK_FLIGHT_LANDED && voyage->flight == SK_FLIGHT_LANDED))
    {
      self->picture.motion.zoom = 0;
      sk_viewport_motion_follow (&self->picture.motion, voyage, frame->width, frame->height, 100);
    }
  show_status (field, &voyage->log);
  sk_objective_panel_place (self->objective_panel, voyage, frame->width,
                            sk_action_field_shows_touch_controls (field));
  sk_objective_panel_show (self->objective_panel, voyage,
                           sk_action_field_shows_touch_controls (field),
                           before == NULL || before->screen != voyage->screen);
  /* The menu takes no choice during the countdown, which would also cover it. */
  if (view->countdown > 0)
    gtk_widget_set_visible (GTK_WIDGET (self->port_panel), FALSE);
  else
    sk_port_panel_show (self->port_panel, voyage);
  gtk_widget_set_visible (self->map_cover, voyage->screen == SK_SCREEN_MAP);
  if (before == NULL)
    return;

  show_events (self, before, voyage);
  sk_voyage_report_changes (field, before, voyage);
}

/* Frames */

static void
raise_dust (SkActionField *field, const SkVoyage *voyage)
{
  SkVector position = voyage->sector.ships->body.position;
  const SkWorld *world = sk_star_system_find_globe (voyage->system, position);
  SkBurst dust = {
    .shape = SK_PARTICLE_PUFF,
    .count = 1,
    .color = 0xf2eadf,
    .end_color = 0x8f8a99,
    .size = 7,
    .life = 0.55,
    .speed = 150,
    .spread = 0.4,
    .drag = 2.5,
  };
  double up;

  if (world == NULL || sk_voyage_get_height (voyage) > DUST_HEIGHT
      || sk_voyage_find_cave (voyage) != NULL)
    return;

  up = sk_world_get_bearing (world, position);
  dust.angle = up + (g_random_boolean () ? 1.35 : -1.35);
  sk_effects_burst (sk_action_field_get_effects (field),
                    sk_world_get_point (world, up, sk_world_get_ground (world, up) + 3), &dust);
}

static void
run_engine (SkVoyageField *self, const SkActionFrame *frame, const SkVoyage *blended)
{
  SkActionField *field = SK_ACTION_FIELD (self);
  SkViewport viewport = get_viewport (self, frame, blended);
  SkSpaceCamera camera = get_wide_camera (&viewport);
  SkEffects *effects = sk_action_field_get_effects (field);
  SkButtons buttons = blended->sector.ships->buttons;

  if (!(buttons & (SK_BUTTON_UP | SK_BUTTON_DOWN)) || blended->screen != SK_SCREEN_SPACE)
    return;

  if (buttons & SK_BUTTON_UP)
    sk_space_effects_trail (effects, &camera, blended->sector.ships);
  if (sk_effects_is_due (effects, DUST_RATE))
    raise_dust (field, blended);
  if (sk_effects_is_due (effects, SK_RUMBLE_RATE))
    sk_sound_play_softly (SK_SOUND_ENGINE, 0, buttons & SK_BUTTON_UP ? 1 : 0.4);
}

static void
advance (SkActionField *field, const SkActionFrame *frame, double seconds)
{
  SkVoyageField *self = SK_VOYAGE_FIELD (field);
  SkVoyage blended;

  blend_views (frame, &blended);
  sk_viewport_motion_follow (&self->picture.motion, &blended, frame->width, frame->height, seconds);
  sk_effects_advance (self->picture.texts, seconds);
  self->port_seconds = blended.screen == SK_SCREEN_PORT ? self->port_seconds + seconds : 0;
  sk_action_field_set_still (field, self->port_seconds > SETTLING_SECONDS);
  if (sk_effects_is_due (sk_action_field_get_effects (field), SK_EMBER_RATE)
      && sk_decoded_view_is_running (frame->after))
    run_engine (self, frame, &blended);
}

static void
draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkVoyageField *self = SK_VOYAGE_FIELD (field);
  SkVoyage blended;
  SkViewport viewport;

  blend_views (frame, &blended);
  viewport = get_viewport (self, frame, &blended);
  sk_voyage_picture_draw (&self->picture, drawing, &blended, &viewport,
                          sk_paint_wants_motion () ? frame->time : 0);
}

/* The pointer */

static void
send_move (SkVoyageField *self, const char *name, int value)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_int_member (move, name, value);
  sk_playfield_send (SK_PLAYFIELD (self), 0, move);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_offer_chosen (SkVoyageField *self, int offer)
{
  send_move (self, "offer", offer);
}

static void
on_page_chosen (SkVoyageField *self, int page)
{
  send_move (self, "page", page);
}

static void
on_map_closed (SkVoyageField *self)
{
  send_move (self, "screen", SK_SCREEN_SPACE);
}

static gboolean
dismiss (SkActionField *field)
{
  if (get_voyage (sk_action_field_get_newest_view (field))->screen != SK_SCREEN_MAP)
    return FALSE;

  on_map_closed (SK_VOYAGE_FIELD (field));
  return TRUE;
}

static void
on_map_clicked (SkVoyageField *self, int n_presses, double x, double y)
{
  const SkActionFrame *frame = sk_action_field_get_frame (SK_ACTION_FIELD (self));
  const SkVoyage *voyage = get_voyage (frame->after);
  SkViewport viewport = get_viewport (self, frame, voyage);

  send_move (self, "waypoint", sk_star_map_pick (voyage, &viewport.camera, sk_vector (x, y)));
}

/* The ship faces the pointer and flies to it when it is far. With the pointer on it, it brakes. */
static SkButtons
steer (SkActionField *field, const SkActionFrame *frame, int seat, SkVector point)
{
  const SkVoyage *voyage = get_voyage (frame->after);
  const SkStarship *ship = voyage->sector.ships;
  SkViewport viewport = get_viewport (SK_VOYAGE_FIELD (field), frame, voyage);
  SkVector way = sk_vector_subtract (point, sk_viewport_project (&viewport, ship->body.position));
  double reach = sk_vector_length (way) / MIN (frame->width, frame->height);
  double turn = sk_angle_between (ship->angle + viewport.roll, sk_vector_angle (way));
  SkButtons buttons = reach > 0.25 && fabs (turn) < 0.6 ? SK_BUTTON_UP : SK_BUTTON_NONE;

  if (voyage->screen != SK_SCREEN_SPACE || voyage->flight == SK_FLIGHT_CRUISING)
    return SK_BUTTON_NONE;
  if (reach < 0.13)
    return SK_BUTTON_DOWN;
  return buttons | sk_starship_choose_turn (ship, turn);
}

/* The playfield */

static void
begin (SkPlayfield *playfield)
{
  SkVoyageField *self = SK_VOYAGE_FIELD (playfield);

  sk_effects_reset (self->picture.texts);
  SK_PLAYFIELD_CLASS (sk_voyage_field_parent_class)->begin (playfield);
}

static char *
describe_result (SkPlayfield *playfield)
{
  const SkDecodedView *view = sk_action_field_get_newest_view (SK_ACTION_FIELD (playfield));

  return view != NULL ? sk_voyage_tell_ending (get_voyage (view)) : NULL;
}

static void
finalize (GObject *object)
{
  SkVoyageField *self = SK_VOYAGE_FIELD (object);

  g_free (self->system);
  sk_effects_free (self->picture.texts);
  G_OBJECT_CLASS (sk_voyage_field_parent_class)->finalize (object);
}

static void
sk_voyage_field_class_init (SkVoyageFieldClass *klass)
{
  SkActionFieldClass *action_class = SK_ACTION_FIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  SK_PLAYFIELD_CLASS (klass)->begin = begin;
  SK_PLAYFIELD_CLASS (klass)->describe_result = describe_result;

  action_class->view_size = sizeof (View);
  action_class->buttons = SK_BUTTON_ALL;
  action_class->decode_view = decode_view;
  action_class->enter_view = enter_view;
  action_class->advance = advance;
  action_class->draw = draw;
  action_class->steer = steer;
  action_class->dismiss = dismiss;
}

/* It takes the clicks that would otherwise go to the on-screen controls. */
static void
create_map_cover (SkVoyageField *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkWidget *close = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                   "tooltip-text", _ ("Close Map"), "halign", GTK_ALIGN_END,
                                   "valign", GTK_ALIGN_START, "focusable", FALSE, NULL);

  gtk_widget_add_css_class (close, "voyage-close");
  gtk_accessible_update_property (GTK_ACCESSIBLE (close), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Close Map"), -1);
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (on_map_closed), self);
  self->map_cover = g_object_new (ADW_TYPE_BIN, "child", close, "visible", FALSE, NULL);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_TARGET);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_map_clicked), self);
  gtk_widget_add_controller (self->map_cover, click);
}

static void
sk_voyage_field_init (SkVoyageField *self)
{
  SkActionField *field = SK_ACTION_FIELD (self);

  self->system = g_new0 (SkStarSystem, 1);
  self->picture.effects = sk_action_field_get_effects (field);
  self->picture.texts = sk_effects_new ();

  self->port_panel = g_object_new (SK_TYPE_PORT_PANEL, NULL);
  g_signal_connect_swapped (self->port_panel, "chosen", G_CALLBACK (on_offer_chosen), self);
  g_signal_connect_swapped (self->port_panel, "page-chosen", G_CALLBACK (on_page_chosen), self);
  self->objective_panel = g_object_new (SK_TYPE_OBJECTIVE_PANEL, NULL);
  create_map_cover (self);
  sk_action_field_add_overlay (field, GTK_WIDGET (self->port_panel));
  sk_action_field_add_overlay (field, GTK_WIDGET (self->objective_panel));
  sk_action_field_add_overlay (field, self->map_cover);
}
