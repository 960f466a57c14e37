/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/naval/naval-switch.h"

#include "app/widgets/chooser.h"
#include "app/widgets/parts.h"
#include "games/battleship/shot-report.h"

#include <glib/gi18n.h>

struct _SkNavalSwitch
{
  GtkBox parent_instance;

  GtkSwitch *toggle;
  GtkLabel *explanation;
  GtkLabel *problem;
  AdwBin *fleet_bin;

  SkNavalHosting *hosting;
  gboolean has_password;
};

G_DEFINE_FINAL_TYPE (SkNavalSwitch, sk_naval_switch, GTK_TYPE_BOX)

static gboolean
is_locked (SkNavalSwitch *self)
{
  return self->has_password || sk_naval_hosting_is_locked (self->hosting);
}

static void
on_toggled (SkNavalSwitch *self)
{
  SkNavalChoice choice = sk_naval_hosting_get_choice (self->hosting);

  if (is_locked (self) || choice.is_wanted == gtk_switch_get_active (self->toggle))
    return;
  choice.is_wanted = !choice.is_wanted;
  sk_naval_hosting_set_choice (self->hosting, choice);
}

static void
on_fleet_chosen (SkNavalSwitch *self, SkChooser *chooser)
{
  sk_naval_hosting_set_choice (self->hosting,
                               (SkNavalChoice){ TRUE, sk_chooser_get_index (chooser) });
}

static void
show_fleet (SkNavalSwitch *self, int fleet)
{
  SkChooser *chooser = SK_CHOOSER (adw_bin_get_child (self->fleet_bin));

  if (chooser != NULL && sk_chooser_get_index (chooser) == fleet)
    return;
  chooser = sk_chooser_new (_ ("Fleet for KDE Naval Battle"), sk_reporting_fleets,
                            SK_N_REPORTING_FLEETS, sk_reporting_fleets[fleet].id);
  g_signal_connect_swapped (chooser, "changed", G_CALLBACK (on_fleet_chosen), self);
  adw_bin_set_child (self->fleet_bin, GTK_WIDGET (chooser));
}

static void
update (SkNavalSwitch *self)
{
  SkNavalChoice choice = sk_naval_hosting_get_choice (self->hosting);
  gboolean is_on = choice.is_wanted && !is_locked (self);

  gtk_switch_set_active (self->toggle, is_on);
  gtk_widget_set_sensitive (GTK_WIDGET (self->toggle), !is_locked (self));
  gtk_label_set_text (self->explanation,
                      is_locked (self)
                          ? _ ("It cannot give a password, so it stays out of a host that has one")
                          : _ ("Its games and the chat that it hears are not encrypted, and it is "
                               "trusted to report its own hits"));
  sk_label_show (self->problem, sk_naval_hosting_get_problem (self->hosting));
  gtk_widget_set_visible (GTK_WIDGET (self->fleet_bin), is_on);
  if (is_on)
    show_fleet (self, choice.fleet);
}

static void
on_password_changed (SkNavalSwitch *self, GtkEditable *entry)
{
  self->has_password = *gtk_editable_get_text (entry) != '\0';
  update (self);
}

static void
sk_naval_switch_finalize (GObject *object)
{
  g_object_unref (SK_NAVAL_SWITCH (object)->hosting);
  G_OBJECT_CLASS (sk_naval_switch_parent_class)->finalize (object);
}

static void
sk_naval_switch_class_init (SkNavalSwitchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_naval_switch_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/naval/naval-switch.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNavalSwitch, toggle);
  gtk_widget_class_bind_template_child (widget_class, SkNavalSwitch, explanation);
  gtk_widget_class_bind_template_child (widget_class, SkNavalSwitch, problem);
  gtk_widget_class_bind_template_child (widget_class, SkNavalSwitch, fleet_bin);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
sk_naval_switch_init (SkNavalSwitch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_naval_switch_new (SkNavalHosting *hosting, GtkEditable *password_entry)
{
  SkNavalSwitch *self = g_object_new (SK_TYPE_NAVAL_SWITCH, NULL);

  self->hosting = g_object_ref (hosting);
  g_signal_connect_object (hosting, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (password_entry != NULL)
    g_signal_connect_object (password_entry, "changed", G_CALLBACK (on_password_changed), self,
                             G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
