/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/widget/chooser.h"

#include "core/text.h"
#include "games/tank-wars/art/portrait.h"
#include "games/tank-wars/widget/ui.h"
#include "playfield/action/key-guide.h"
#include "playfield/canvas/canvas.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

struct _SkTankChooser
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *hint;
  GtkWidget *cards[SK_N_TANK_KINDS];
  SkCanvas *pictures[SK_N_TANK_KINDS];
  GtkWidget *handicap_row;
  GtkToggleButton *handicaps[SK_TANK_N_HANDICAPS];
  AdwBin *keys;

  int seat;
  SkDevice device;
  SkTankKind cursor;
  /* As the host has it. */
  SkTank tank;
};

G_DEFINE_FINAL_TYPE (SkTankChooser, sk_tank_chooser, ADW_TYPE_BIN)

static guint picked_signal;

static void
draw_picture (SkTankChooser *self, SkDrawing *drawing, SkTankKind kind)
{
  SkTankLook look = sk_tank_look_new (self->seat);

  sk_tank_draw_portrait (drawing, kind, &look, kind == self->cursor,
                         self->tank.has_picked && self->tank.kind == kind);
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
refresh (SkTankChooser *self)
{
  g_autofree char *fire = sk_device_get_prompt (self->device, SK_BUTTON_FIRE);
  /* Translators: %s is a key, such as Enter. */
  g_autofree char *hint = g_strdup_printf (_ ("Click a tank, or steer to it and press %s"), fire);

  gtk_label_set_text (self->hint, self->tank.has_picked ? _ ("Ready") : hint);
  for (int kind = 0; kind < SK_N_TANK_KINDS; kind++)
    gtk_widget_queue_draw (GTK_WIDGET (self->pictures[kind]));
}

static int
get_handicap (SkTankChooser *self)
{
  for (int handicap = 1; handicap < SK_TANK_N_HANDICAPS; handicap++)
    if (gtk_toggle_button_get_active (self->handicaps[handicap]))
      return handicap;
  return 0;
}

static void
pick (SkTankChooser *self, SkTankKind kind)
{
  self->cursor = kind;
  refresh (self);
  sk_sound_play (SK_SOUND_PLACE, 0);
  g_signal_emit (self, picked_signal, 0, self->seat, kind, get_handicap (self));
}

static void
on_card_clicked (SkTankChooser *self, GtkWidget *card)
{
  pick (self, card == self->cards[SK_TANK_HEAVY] ? SK_TANK_HEAVY : SK_TANK_SCOUT);
}

static void
on_handicap_toggled (SkTankChooser *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button) && self->tank.has_picked)
    pick (self, self->tank.kind);
}

void
sk_tank_chooser_press (SkTankChooser *self, SkButtons button)
{
  int handicap = get_handicap (self) + (button == SK_BUTTON_DOWN) - (button == SK_BUTTON_UP);
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (button == SK_BUTTON_FIRE)
    pick (self, self->cursor);
  else if (button == SK_BUTTON_LEFT || button == SK_BUTTON_RIGHT)
    {
      self->cursor = button == SK_BUTTON_LEFT ? SK_TANK_SCOUT : SK_TANK_HEAVY;
      refresh (self);
      sk_sound_play (SK_SOUND_CLICK, 0);
      if (root != NULL && gtk_root_get_focus (GTK_ROOT (root)) != NULL)
        sk_compat_announce (gtk_root_get_focus (GTK_ROOT (root)),
                            self->cursor == SK_TANK_SCOUT ? _ ("Scout") : _ ("Heavy"));
    }
  else if (gtk_widget_get_visible (self->handicap_row))
    gtk_toggle_button_set_active (self->handicaps[CLAMP (handicap, 0, SK_TANK_N_HANDICAPS - 1)],
                                  TRUE);
}

void
sk_tank_chooser_show (SkTankChooser *self, const SkTank *tank)
{
  self->tank = *tank;
  refresh (self);
}

void
sk_tank_chooser_begin (SkTankChooser *self, const SkSeating *seating, int seat)
{
  GtkWidget *guide = sk_key_guide_new (&sk_tank_wars_ui, 1);
  g_autofree char *title =
      /* Translators: %s is a player's name. */
      sk_text_format (_ ("%s, pick your tank"), seating->names[seat] ? seating->names[seat] : "");

  self->seat = seat;
  self->device = sk_seat_get_device (seating, seat);
  sk_tank_chooser_show (self, &(SkTank){ 0 });
  gtk_label_set_text (self->title, title);
  sk_key_guide_set_seat (SK_KEY_GUIDE (guide), seating, seat);
  adw_bin_set_child (self->keys, guide);
  gtk_widget_set_visible (self->handicap_row, seating->is_local);
  if (!seating->is_local)
    gtk_toggle_button_set_active (self->handicaps[0], TRUE);
}

static void
sk_tank_chooser_class_init (SkTankChooserClass *klass)
{
  static const struct
  {
    const char *name;
    gssize offset;
  } children[] = {
    { "scout", G_STRUCT_OFFSET (SkTankChooser, cards[SK_TANK_SCOUT]) },
    { "heavy", G_STRUCT_OFFSET (SkTankChooser, cards[SK_TANK_HEAVY]) },
    { "scout_picture", G_STRUCT_OFFSET (SkTankChooser, pictures[SK_TANK_SCOUT]) },
    { "heavy_picture", G_STRUCT_OFFSET (SkTankChooser, pictures[SK_TANK_HEAVY]) },
    { "full_armor", G_STRUCT_OFFSET (SkTankChooser, handicaps[0]) },
    { "less_armor", G_STRUCT_OFFSET (SkTankChooser, handicaps[1]) },
    { "half_armor", G_STRUCT_OFFSET (SkTankChooser, handicaps[2]) },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", SK_TYPE_TANK_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);

  g_type_ensure (SK_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/tank-wars/chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SkTankChooser, title);
  gtk_widget_class_bind_template_child (widget_class, SkTankChooser, hint);
  gtk_widget_class_bind_template_child (widget_class, SkTankChooser, handicap_row);
  gtk_widget_class_bind_template_child (widget_class, SkTankChooser, keys);
  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_widget_class_bind_template_child_full (widget_class, children[i].name, FALSE,
                                               children[i].offset);
  gtk_widget_class_bind_template_callback (widget_class, on_card_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_handicap_toggled);
}

static void
sk_tank_chooser_init (SkTankChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_canvas_set_draw_func (self->pictures[SK_TANK_SCOUT], draw_scout, self);
  sk_canvas_set_draw_func (self->pictures[SK_TANK_HEAVY], draw_heavy, self);

  /* The left key must mean the tank on the left in every language. */
  gtk_widget_set_direction (gtk_widget_get_parent (self->cards[0]), GTK_TEXT_DIR_LTR);
}
