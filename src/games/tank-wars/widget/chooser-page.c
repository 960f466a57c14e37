/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/widget/chooser-page.h"

#include "core/text.h"
#include "games/tank-wars/game.h"
#include "games/tank-wars/widget/chooser.h"

#include <glib/gi18n.h>

struct _SkTankChooserPage
{
  AdwBin parent_instance;

  GtkFlowBox *choosers;
  SkTankChooser *first_chooser;
  SkTankChooser *second_chooser;
  GtkLabel *opponent;

  SkPlayfield *playfield;
};

G_DEFINE_FINAL_TYPE (SkTankChooserPage, sk_tank_chooser_page, ADW_TYPE_BIN)

static SkTankChooser *
get_chooser (SkTankChooserPage *self, int seat)
{
  return seat == 0 ? self->first_chooser : self->second_chooser;
}

static void
on_picked (SkTankChooserPage *self, int seat, int kind, int handicap)
{
  g_autoptr (JsonObject) move = sk_tank_wars_new_pick (kind, handicap);

  sk_playfield_send (self->playfield, seat, move);
}

void
sk_tank_chooser_page_begin (SkTankChooserPage *self)
{
  const SkSeating *seating = sk_playfield_get_seating (self->playfield);
  int n_here = sk_seating_count_here (seating);

  gtk_flow_box_set_max_children_per_line (self->choosers, MAX (n_here, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->opponent), n_here < SK_BATTLE_SEATS);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      sk_tank_chooser_begin (get_chooser (self, seat), seating, seat);
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (get_chooser (self, seat))),
                              seating->is_here[seat]);
    }
}

static char *
describe_pick (const SkTank *tank, const char *name)
{
  if (!tank->has_picked)
    return sk_text_format (_ ("%s is picking a tank…"), name);
  if (tank->kind == SK_TANK_SCOUT)
    return sk_text_format (_ ("%s has picked the scout"), name);
  return sk_text_format (_ ("%s has picked the heavy"), name);
}

void
sk_tank_chooser_page_show (SkTankChooserPage *self, const SkBattle *battle)
{
  const SkSeating *seating = sk_playfield_get_seating (self->playfield);
  char *lines[SK_BATTLE_SEATS + 1] = { NULL };
  g_autofree char *text = NULL;
  int n_lines = 0;

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    if (seating->is_here[seat])
      sk_tank_chooser_show (get_chooser (self, seat), &battle->tanks[seat]);
    else
      lines[n_lines++] =
          describe_pick (&battle->tanks[seat], seating->names[seat] ? seating->names[seat] : "");

  text = g_strjoinv ("\n", lines);
  gtk_label_set_text (self->opponent, text);
  for (int i = 0; i < n_lines; i++)
    g_free (lines[i]);
}

void
sk_tank_chooser_page_press (SkTankChooserPage *self, int seat, SkButtons button)
{
  sk_tank_chooser_press (get_chooser (self, seat), button);
}

static void
sk_tank_chooser_page_class_init (SkTankChooserPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_TANK_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/tank-wars/chooser-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkTankChooserPage, choosers);
  gtk_widget_class_bind_template_child (widget_class, SkTankChooserPage, first_chooser);
  gtk_widget_class_bind_template_child (widget_class, SkTankChooserPage, second_chooser);
  gtk_widget_class_bind_template_child (widget_class, SkTankChooserPage, opponent);
}

static void
sk_tank_chooser_page_init (SkTankChooserPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Each chooser stands on the side where its tank starts. */
  gtk_widget_set_direction (GTK_WIDGET (self->choosers), GTK_TEXT_DIR_LTR);
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    g_signal_connect_swapped (get_chooser (self, seat), "picked", G_CALLBACK (on_picked), self);
}

SkTankChooserPage *
sk_tank_chooser_page_new (SkPlayfield *playfield)
{
  SkTankChooserPage *self = g_object_new (SK_TYPE_TANK_CHOOSER_PAGE, NULL);

  self->playfield = playfield;
  return self;
}
