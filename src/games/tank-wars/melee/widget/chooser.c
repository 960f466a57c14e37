/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/widget/chooser.h"

#include "core/text.h"
#include "games/tank-wars/art/portrait.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/melee/game.h"
#include "games/tank-wars/melee/state.h"
#include "games/tank-wars/melee/widget/briefing.h"
#include "playfield/badge.h"
#include "playfield/canvas/canvas.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* A player at this window, whose name stands under the tank that they have in view. */
typedef struct
{
  GtkWidget *row;
  GtkWidget *tick;
  SkTankKind kind;
  gboolean has_picked;
} Cursor;

struct _SkMeleeChooser
{
  AdwBin parent_instance;

  GtkWidget *title;
  GtkGrid *grid;
  GtkWidget *scout;
  GtkWidget *scout_picture;
  GtkWidget *heavy;
  GtkWidget *heavy_picture;
  GtkLabel *heavy_trait;
  GtkLabel *hint;
  SkMeleeBriefing *briefing;

  SkPlayfield *playfield;
  Cursor cursors[SK_MAX_SEATS];
  gboolean is_placing;
};

G_DEFINE_FINAL_TYPE (SkMeleeChooser, sk_melee_chooser, ADW_TYPE_BIN)

static const SkSeating *
get_seating (SkMeleeChooser *self)
{
  return sk_playfield_get_seating (self->playfield);
}

/* The seat that a click picks for: the first here that is yet to, or else the first here. */
static int
find_chooser (SkMeleeChooser *self)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (get_seating (self)->is_here[seat] && !self->cursors[seat].has_picked)
      return seat;
  return sk_seating_get_own_seat (get_seating (self));
}

static void
draw_picture (SkMeleeChooser *self, SkDrawing *drawing, SkTankKind kind)
{
  const SkSeating *seating = get_seating (self);
  int seat = MAX (sk_seating_get_own_seat (seating), 0);
  SkTankLook look = sk_tank_look_new (seat);
  gboolean is_alone = sk_seating_count_here (seating) == 1;

  if (seating->setup.mode != NULL)
    look.color = sk_player_get_color (&seating->setup, seat);
  sk_tank_draw_portrait (drawing, kind, &look, !is_alone || self->cursors[seat].kind == kind,
                         FALSE);
}

static void
draw_scout (SkDrawing *drawing, gpointer user_data)
{
  draw_picture (user_data, drawing, SK_TANK_SCOUT);
}

static void
draw_heavy (SkDrawing *drawing, gpointer user_data)
{
  draw_picture (user_data, drawing, SK_TANK_HEAVY);
}

static void
move_cursor (SkMeleeChooser *self, int seat, SkTankKind kind)
{
  Cursor *cursor = &self->cursors[seat];
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  cursor->kind = kind;
  if (cursor->row != NULL)
    gtk_grid_layout_child_set_column (
        GTK_GRID_LAYOUT_CHILD (gtk_layout_manager_get_layout_child (layout, cursor->row)), kind);
  gtk_widget_queue_draw (self->scout_picture);
  gtk_widget_queue_draw (self->heavy_picture);
}

static void
pick (SkMeleeChooser *self, int seat, SkTankKind kind)
{
  g_autoptr (JsonObject) move = sk_tank_wars_new_pick (kind, 0);

  move_cursor (self, seat, kind);
  sk_sound_play (SK_SOUND_PLACE, 0);
  sk_playfield_send (self->playfield, seat, move);
}

static void
on_card_clicked (SkMeleeChooser *self, GtkWidget *card)
{
  int seat = find_chooser (self);

  if (seat != SK_NO_SEAT)
    pick (self, seat, card == self->scout ? SK_TANK_SCOUT : SK_TANK_HEAVY);
}

static void
speak_cursor (SkMeleeChooser *self, int seat)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root != NULL && gtk_root_get_focus (root) != NULL)
    sk_compat_announce (gtk_root_get_focus (root),
                        self->cursors[seat].kind == SK_TANK_SCOUT ? _ ("Scout") : _ ("Heavy"));
}

void
sk_melee_chooser_press (SkMeleeChooser *self, int seat, SkButtons button)
{
  SkTankKind side = button == SK_BUTTON_LEFT ? SK_TANK_SCOUT : SK_TANK_HEAVY;

  if (button == SK_BUTTON_FIRE)
    pick (self, seat, self->cursors[seat].kind);
  else if (button == SK_BUTTON_LEFT || button == SK_BUTTON_RIGHT)
    {
      if (self->cursors[seat].has_picked)
        pick (self, seat, side);
      else
        {
          move_cursor (self, seat, side);
          sk_sound_play (SK_SOUND_CLICK, 0);
        }
      speak_cursor (self, seat);
    }
}

void
sk_melee_chooser_swap (SkMeleeChooser *self, int seat)
{
  pick (self, seat, (self->cursors[seat].kind + 1) % SK_N_TANK_KINDS);
  speak_cursor (self, seat);
}

static char *
describe_wait (SkMeleeChooser *self, const SkMelee *melee)
{
  const SkSeating *seating = get_seating (self);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int seat = 0; seat < melee->n_seats; seat++)
    if (!melee->fighters[seat].tank.has_picked)
      {
        if (seating->is_here[seat])
          return g_strdup (_ ("Steer left or right, then fire"));
        sk_text_append (names, ", ", seating->names[seat]);
      }
  /* Translators: %s is one or more names. */
  return sk_text_format (_ ("Waiting for %s"), names->str);
}

void
sk_melee_chooser_show (SkMeleeChooser *self, const SkMelee *melee)
{
  gboolean was_placing = self->is_placing;
  g_autofree char *hint = NULL;

  self->is_placing = melee->state.phase == SK_PHASE_PLACING;
  if (!self->is_placing && !was_placing)
    return;

  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      Cursor *cursor = &self->cursors[seat];

      if (cursor->row == NULL)
        continue;
      cursor->has_picked = melee->fighters[seat].tank.has_picked;
      gtk_widget_set_visible (cursor->tick, cursor->has_picked);
      (cursor->has_picked ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (cursor->row,
                                                                                     "ready");
      if (melee->state.phase == SK_PHASE_PLAYING && !cursor->has_picked)
        pick (self, seat, cursor->kind);
    }
  hint = describe_wait (self, melee);
  gtk_label_set_text (self->hint, hint);
}

static void
add_row (SkMeleeChooser *self, int seat)
{
  const SkSeating *seating = get_seating (self);
  Cursor *cursor = &self->cursors[seat];
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "label", seating->names[seat], "ellipsize", PANGO_ELLIPSIZE_END,
                    "max-width-chars", 8, "hexpand", TRUE, "xalign", 0.0, NULL);

  cursor->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  cursor->tick =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "visible", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cursor->tick), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Ready"), -1);
  gtk_widget_add_css_class (cursor->row, "action-player");
  gtk_box_append (GTK_BOX (cursor->row),
                  sk_badge_new (seat, sk_setup_get_team (&seating->setup, seat)));
  gtk_box_append (GTK_BOX (cursor->row), name);
  gtk_box_append (GTK_BOX (cursor->row), cursor->tick);
  gtk_grid_attach (self->grid, cursor->row, cursor->kind, 1 + seat, 1, 1);
}

/* In Last Tank, one hit kills either tank. */
static void
describe_heavy (SkMeleeChooser *self, const SkMode *mode)
{
  const char *trait = mode == &sk_tank_melee_game.modes[SK_MELEE_LAST_TANK]
                          ? _ ("Slow, with fast shells")
                          : _ ("Tough, with fast shells");

  gtk_label_set_text (self->heavy_trait, trait);
  sk_compat_set_description (self->heavy, trait);
}

void
sk_melee_chooser_begin (SkMeleeChooser *self)
{
  const SkSeating *seating = get_seating (self);

  self->is_placing = FALSE;
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      Cursor *cursor = &self->cursors[seat];

      if (cursor->row != NULL)
        gtk_grid_remove (self->grid, cursor->row);
      *cursor = (Cursor){ .kind = cursor->kind };
      if (seating->is_here[seat])
        add_row (self, seat);
    }
  gtk_widget_set_visible (self->title, sk_seating_count_here (seating) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), sk_seating_count_here (seating) > 0);
  gtk_widget_queue_draw (self->scout_picture);
  gtk_widget_queue_draw (self->heavy_picture);
  describe_heavy (self, seating->setup.mode);
  sk_melee_briefing_begin (self->briefing, seating);
}

static void
sk_melee_chooser_class_init (SkMeleeChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_CANVAS);
  g_type_ensure (SK_TYPE_MELEE_BRIEFING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/tank-wars/melee/chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, title);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, grid);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, scout);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, scout_picture);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, heavy);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, heavy_picture);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, heavy_trait);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, hint);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeChooser, briefing);
  gtk_widget_class_bind_template_callback (widget_class, on_card_clicked);
}

static void
sk_melee_chooser_init (SkMeleeChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_canvas_set_draw_func (SK_CANVAS (self->scout_picture), draw_scout, self);
  sk_canvas_set_draw_func (SK_CANVAS (self->heavy_picture), draw_heavy, self);
  /* The left key must mean the tank on the left in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->grid), GTK_TEXT_DIR_LTR);
}

SkMeleeChooser *
sk_melee_chooser_new (SkPlayfield *playfield)
{
  SkMeleeChooser *self = g_object_new (SK_TYPE_MELEE_CHOOSER, NULL);

  self->playfield = playfield;
  return self;
}
