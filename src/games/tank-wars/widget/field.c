/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/widget/field.h"

#include "games/tank-wars/art/duel-effects.h"
#include "games/tank-wars/art/scoreboard.h"
#include "games/tank-wars/art/weapon-art.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/view.h"
#include "games/tank-wars/widget/chooser-page.h"
#include "games/tank-wars/widget/pointer.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

typedef struct
{
  SkDecodedView parent;
  SkBattle battle;
} View;

struct _SkTankField
{
  SkActionField parent_instance;

  SkTankChooserPage *chooser_page;
  SkDuelEffects duel;
  SkTankScoreboard scoreboard;
  /* Each seat's latest prediction, for what a pose does not hold: the gun and its shells. */
  SkBattle predicted[SK_BATTLE_SEATS];
};

G_DEFINE_FINAL_TYPE (SkTankField, sk_tank_field, SK_TYPE_ACTION_FIELD)

static const SkBattle *
get_battle (const SkDecodedView *view)
{
  return &((const View *) view)->battle;
}

static const SkSeating *
get_seating (SkTankField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

static gboolean
sk_tank_field_decode_view (SkActionField *field, JsonObject *json, SkDecodedView *view)
{
  return sk_battle_read (&((View *) view)->battle, json);
}

static gboolean
sk_tank_field_predict (SkActionField *field, const SkDecodedView *view, int seat,
                       const SkInput *inputs, int n_inputs, SkPose *pose)
{
  SkBattle *battle = &SK_TANK_FIELD (field)->predicted[seat];

  *battle = *get_battle (view);
  for (int i = 0; i < n_inputs; i++)
    sk_battle_predict (battle, seat, inputs[i]);
  *pose = (SkPose){ battle->tanks[seat].position, battle->tanks[seat].heading };
  return battle->tanks[seat].health > 0;
}

static SkTank
blend_tank (SkTankField *self, const SkActionFrame *frame, int seat)
{
  const SkTank *before = &get_battle (frame->before)->tanks[seat];
  SkTank tank = get_battle (frame->after)->tanks[seat];

  if (frame->is_predicted[seat])
    {
      int health = tank.health;

      tank = self->predicted[seat].tanks[seat];
      tank.position = frame->poses[seat].position;
      tank.heading = frame->poses[seat].angle;
      tank.health = health > 0 ? health : tank.health;
    }
  else if (before->health > 0)
    {
      tank.position = sk_vector_mix (before->position, tank.position, frame->blend);
      tank.heading -= sk_angle_between (before->heading, tank.heading) * (1 - frame->blend);
      tank.turret = sk_mix (before->turret, tank.turret, frame->blend);
    }
  return tank;
}

/* The battle as @frame shows it. A player's own shells leave the predicted tank, so they are
 * predicted with it. */
static void
compose (SkTankField *self, const SkActionFrame *frame, SkBattle *shown)
{
  const SkBattle *after = get_battle (frame->after);

  *shown = *after;
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      shown->tanks[seat] = blend_tank (self, frame, seat);
      /* No tick follows the last, which would leave a muzzle flash standing. */
      if (after->state.phase == SK_PHASE_OVER)
        shown->tanks[seat].reload = shown->tanks[seat].charge = 0;
    }

  shown->n_shells = 0;
  for (int seat = 0; after->state.phase == SK_PHASE_PLAYING && seat < SK_BATTLE_SEATS; seat++)
    {
      const SkBattle *source = frame->is_predicted[seat] ? &self->predicted[seat] : after;

      for (int i = 0; i < source->n_shells && shown->n_shells < SK_BATTLE_MOST_SHELLS; i++)
        if (source->shells[i].seat == seat)
          shown->shells[shown->n_shells++] = source->shells[i];
    }
}

static void
show_status (SkTankField *self, const SkBattle *battle)
{
  SkActionField *field = SK_ACTION_FIELD (self);
  const SkTank *tanks = battle->tanks;
  g_autofree char *clock = sk_battle_format_clock (battle);
  g_autofree char *standing =
      battle->is_deathmatch
          ? g_strdup_printf (_ ("Score: %d – %d"), tanks[1].score, tanks[0].score)
          : g_strdup_printf (_ ("Armour: %d – %d"), tanks[1].health, tanks[0].health);
  gboolean is_placing = battle->state.phase == SK_PHASE_PLACING;

  sk_action_field_set_status (field, SK_STATUS_START,
                              is_placing ? sk_tank_wars_get_arena_title (battle->arena.kind)
                                         : standing);
  sk_action_field_set_status (field, SK_STATUS_END, is_placing ? NULL : clock);
}

static void
announce_news (SkTankField *self, const SkBattle *previous, const SkBattle *battle)
{
  SkActionField *field = SK_ACTION_FIELD (self);

  if (battle->state.phase != SK_PHASE_PLAYING)
    return;

  if (battle->interval > previous->interval)
    sk_action_field_announce (field, _ ("Both destroyed"), _ ("The round is played again"));
  else if (battle->clock == 0 && previous->clock > 0)
    {
      sk_action_field_announce (field, _ ("Sudden death"), _ ("The next kill wins"));
      sk_sound_play (SK_SOUND_ALARM, 0);
    }
  else if (battle->clock < 5 * SK_TICKS_PER_SECOND
           && battle->clock / SK_TICKS_PER_SECOND < previous->clock / SK_TICKS_PER_SECOND)
    sk_sound_play (SK_SOUND_COUNTDOWN, 0);

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    if (battle->tanks[seat].score > previous->tanks[seat].score)
      sk_effects_float_text (self->duel.effects.particles, battle->tanks[seat].position, "+1", 1.2,
                             SK_TANK_GOLD);
}

static void
sk_tank_field_enter_view (SkActionField *field, const SkDecodedView *previous,
                          const SkDecodedView *view)
{
  SkTankField *self = SK_TANK_FIELD (field);
  const SkBattle *battle = get_battle (view);

  if (previous == NULL || previous->phase == SK_PHASE_PLACING)
    sk_duel_effects_reset (&self->duel, battle);
  else
    {
      sk_duel_effects_show_changes (&self->duel, get_battle (previous), battle);
      announce_news (self, get_battle (previous), battle);
      for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
        if (battle->tanks[seat].health < get_battle (previous)->tanks[seat].health)
          sk_playfield_rumble (SK_PLAYFIELD (self), seat, battle->tanks[seat].health > 0 ? 0.4 : 1);
    }

  if (previous == NULL || get_battle (previous)->round != battle->round)
    sk_tank_effects_reset (&self->duel.effects);
  if (view->phase == SK_PHASE_PLACING)
    sk_tank_chooser_page_show (self->chooser_page, battle);
  show_status (self, battle);
}

static void
sk_tank_field_advance (SkActionField *field, const SkActionFrame *frame, double seconds)
{
  SkTankField *self = SK_TANK_FIELD (field);
  SkBattle shown;

  compose (self, frame, &shown);
  sk_duel_effects_advance (&self->duel, &shown, seconds);
  sk_tank_scoreboard_advance (&self->scoreboard, &shown, seconds);
}

/* In the countdown, each tank says whose it is. */
static void
draw_name_tags (SkTankField *self, SkDrawing *drawing, const SkBattle *battle, double cell_size)
{
  const SkSeating *seating = get_seating (self);
  double size = sk_paint_enlarge (MAX (0.7, 12 / cell_size), 1.4);

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      gboolean is_you = seating->is_here[seat] && sk_seating_count_here (seating) == 1;
      const char *name = is_you ? _ ("You") : seating->names[seat];
      SkVector at = battle->tanks[seat].position;
      int side = at.x > SK_ARENA_WIDTH / 2.0;

      at = sk_vector (at.x + (side == 0 ? -0.85 : 0.85), at.y + (at.y < 4 ? 2.4 : -2.4));
      if (name != NULL)
        sk_draw_text (drawing, name, at,
                      &(SkTextStyle){ size, 0xffffff, .align = side, .outline = 0.1,
                                      .outline_color = SK_TANK_INK });
    }
}

static void
draw_fight (SkTankField *self, SkDrawing *drawing, const SkActionFrame *frame,
            const SkBattle *shown)
{
  const SkDuelEffects *duel = &self->duel;
  /* A tank may drive over a wreck. */
  int first = shown->tanks[1].health == 0;

  for (const SkShell *shell = shown->shells; shell < shown->shells + shown->n_shells; shell++)
    sk_tank_draw_shell (drawing, shell,
                        frame->is_predicted[shell->seat] ? CLAMP (
                            self->predicted[shell->seat].tick - frame->predicted_tick, 0, 1)
                                                         : shown->tick - frame->tick);

  for (int i = 0; i < SK_BATTLE_SEATS; i++)
    {
      SkTankFigure figure = sk_tank_figure_new (&shown->tanks[i ^ first], &duel->looks[i ^ first]);

      sk_tank_draw (drawing, &figure);
    }

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      sk_tank_draw_charge (drawing, &shown->tanks[seat], &shown->arena);
      sk_tank_draw_lance (drawing, &duel->lances[seat], duel->lance_ages[seat]);
      sk_tank_draw_gauges (drawing, &shown->tanks[seat], seat);
    }
  sk_tank_effects_draw (&duel->effects, drawing);
}

static void
sk_tank_field_draw (SkActionField *field, SkDrawing *drawing, const SkActionFrame *frame)
{
  SkTankField *self = SK_TANK_FIELD (field);
  SkTankLayout layout = sk_tank_scoreboard_lay_out (frame->width, frame->height, frame->scale);
  gboolean is_placing = frame->after->phase == SK_PHASE_PLACING;
  SkBattle shown;
  SkTankMap map;

  compose (self, frame, &shown);
  sk_tank_map_init_for_duel (&map, &shown.arena);
  sk_draw_save (drawing);
  sk_tank_layout_apply (&layout, drawing, sk_effects_get_shake (self->duel.effects.particles));
  sk_tank_draw_terrain (drawing, &layout, &map, self->duel.effects.marks);
  if (!is_placing)
    draw_fight (self, drawing, frame, &shown);
  if (!is_placing && frame->after->countdown > 0)
    draw_name_tags (self, drawing, &shown, layout.cell_size);
  sk_draw_restore (drawing);

  if (is_placing)
    sk_draw_fill (drawing, SK_TANK_INK, 0.55);
  else
    sk_tank_scoreboard_draw (&self->scoreboard, drawing, &layout, &shown,
                             get_seating (self)->names);
}

static SkButtons
sk_tank_field_steer (SkActionField *field, const SkActionFrame *frame, int seat, SkVector point)
{
  SkTankLayout layout = sk_tank_scoreboard_lay_out (frame->width, frame->height, frame->scale);
  SkTank tank = blend_tank (SK_TANK_FIELD (field), frame, seat);

  return sk_tank_follow_pointer (&tank, sk_tank_layout_locate (&layout, point));
}

static void
sk_tank_field_choose (SkActionField *field, int seat, SkButtons button)
{
  sk_tank_chooser_page_press (SK_TANK_FIELD (field)->chooser_page, seat, button);
}

static void
sk_tank_field_begin (SkPlayfield *playfield)
{
  SK_PLAYFIELD_CLASS (sk_tank_field_parent_class)->begin (playfield);
  sk_tank_chooser_page_begin (SK_TANK_FIELD (playfield)->chooser_page);
}

static char *
sk_tank_field_describe_result (SkPlayfield *playfield)
{
  const SkDecodedView *view = sk_action_field_get_newest_view (SK_ACTION_FIELD (playfield));
  const SkTank *tanks = view != NULL ? get_battle (view)->tanks : NULL;
  const SkTank *winner;
  g_autofree char *clock = NULL;

  if (tanks == NULL || view->winner == SK_NO_SEAT || tanks[view->winner].score == 0)
    return NULL;

  winner = &tanks[view->winner];
  if (get_battle (view)->is_deathmatch)
    return g_strdup_printf (ngettext ("%d kill to %d", "%d kills to %d", winner->score),
                            winner->score, tanks[1 - view->winner].score);

  clock = sk_battle_format_clock (get_battle (view));
  /* Translators: %s is a time, such as 0:42. */
  return g_strdup_printf (_ ("The winner had %d of %d armour left after %s"), winner->health,
                          sk_tank_get_full_health (winner), clock);
}

static void
sk_tank_field_finalize (GObject *object)
{
  SkTankField *self = SK_TANK_FIELD (object);

  sk_tank_effects_clear (&self->duel.effects);
  G_OBJECT_CLASS (sk_tank_field_parent_class)->finalize (object);
}

static void
sk_tank_field_class_init (SkTankFieldClass *klass)
{
  SkActionFieldClass *action_class = SK_ACTION_FIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_tank_field_finalize;
  SK_PLAYFIELD_CLASS (klass)->begin = sk_tank_field_begin;
  SK_PLAYFIELD_CLASS (klass)->describe_result = sk_tank_field_describe_result;

  action_class->view_size = sizeof (View);
  action_class->buttons = SK_BUTTON_ALL;
  action_class->snap_distance = 3;
  action_class->decode_view = sk_tank_field_decode_view;
  action_class->enter_view = sk_tank_field_enter_view;
  action_class->advance = sk_tank_field_advance;
  action_class->draw = sk_tank_field_draw;
  action_class->predict = sk_tank_field_predict;
  action_class->steer = sk_tank_field_steer;
  action_class->choose = sk_tank_field_choose;
}

static void
sk_tank_field_init (SkTankField *self)
{
  self->duel.effects = sk_tank_effects_new (sk_action_field_get_effects (SK_ACTION_FIELD (self)));
  self->chooser_page = sk_tank_chooser_page_new (SK_PLAYFIELD (self));
  sk_action_field_set_placing_page (SK_ACTION_FIELD (self), GTK_WIDGET (self->chooser_page));
}
