/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/widget/picker.h"

#include "games/tank-wars/game.h"
#include "games/tank-wars/widget/bay.h"

#include <glib/gi18n.h>

struct _SkTankPicker
{
  AdwBin parent_instance;

  GtkFlowBox *bays;
  SkTankBay *first_bay;
  SkTankBay *second_bay;
  GtkLabel *opponent;

  SkPlayfield *playfield;
};

G_DEFINE_FINAL_TYPE (SkTankPicker, sk_tank_picker, ADW_TYPE_BIN)

static SkTankBay *
get_bay (SkTankPicker *self, int seat)
{
  return seat == 0 ? self->first_bay : self->second_bay;
}

static void
on_picked (SkTankPicker *self, int seat, int kind, int handicap)
{
  g_autoptr (JsonObject) move = sk_tank_wars_new_pick (kind, handicap);

  sk_playfield_send (self->playfield, seat, move);
}

void
sk_tank_picker_begin (SkTankPicker *self)
{
  const SkSeating *seating = sk_playfield_get_seating (self->playfield);
  int n_here = sk_seating_count_here (seating);

  gtk_flow_box_set_max_children_per_line (self->bays, MAX (n_here, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->opponent), n_here < SK_BATTLE_SEATS);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      sk_tank_bay_begin (get_bay (self, seat), seating, seat);
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (get_bay (self, seat))),
                              seating->is_here[seat]);
    }
}

static char *
describe_pick (const SkTank *tank, const char *name)
{
  if (!tank->has_picked)
    return g_strdup_printf (_ ("%s is picking a tank…"), name);
  if (tank->kind == SK_TANK_SCOUT)
    return g_strdup_printf (_ ("%s has picked the scout"), name);
  return g_strdup_printf (_ ("%s has picked the heavy"), name);
}

void
sk_tank_picker_show (SkTankPicker *self, const SkBattle *battle)
{
  const SkSeating *seating = sk_playfield_get_seating (self->playfield);
  char *lines[SK_BATTLE_SEATS + 1] = { NULL };
  g_autofree char *text = NULL;
  int n_lines = 0;

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    if (seating->is_here[seat])
      sk_tank_bay_show (get_bay (self, seat), &battle->tanks[seat]);
    else
      lines[n_lines++] =
          describe_pick (&battle->tanks[seat], seating->names[seat] ? seating->names[seat] : "");

  text = g_strjoinv ("\n", lines);
  gtk_label_set_text (self->opponent, text);
  for (int i = 0; i < n_lines; i++)
    g_free (lines[i]);
}

void
sk_tank_picker_press (SkTankPicker *self, int seat, SkButtons button)
{
  sk_tank_bay_press (get_bay (self, seat), button);
}

static void
sk_tank_picker_class_init (SkTankPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_TANK_BAY);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/skirmish/tank-wars/picker.ui");
  gtk_widget_class_bind_template_child (widget_class, SkTankPicker, bays);
  gtk_widget_class_bind_template_child (widget_class, SkTankPicker, first_bay);
  gtk_widget_class_bind_template_child (widget_class, SkTankPicker, second_bay);
  gtk_widget_class_bind_template_child (widget_class, SkTankPicker, opponent);
}

static void
sk_tank_picker_init (SkTankPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Each bay stands on the side where its tank starts. */
  gtk_widget_set_direction (GTK_WIDGET (self->bays), GTK_TEXT_DIR_LTR);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    g_signal_connect_swapped (get_bay (self, seat), "picked", G_CALLBACK (on_picked), self);
}

SkTankPicker *
sk_tank_picker_new (SkPlayfield *playfield)
{
  SkTankPicker *self = g_object_new (SK_TYPE_TANK_PICKER, NULL);

  self->playfield = playfield;
  return self;
}
