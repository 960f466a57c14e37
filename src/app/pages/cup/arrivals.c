/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/arrivals.h"

#include "app/pages/cup/cells.h"
#include "app/pages/held-gamepad.h"
#include "app/widgets/parts.h"
#include "client/newcomers.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/input/devices.h"

#include <glib/gi18n.h>

struct _SkCupArrivals
{
  AdwBin parent_instance;

  GtkWidget *page;
  SkPeople *people;
  SkNewcomers *newcomers;
  SkDeviceWatcher *devices;
};

G_DEFINE_FINAL_TYPE (SkCupArrivals, sk_cup_arrivals, ADW_TYPE_BIN)

static GtkWidget *
add_row (GtkWidget *table)
{
  GtkWidget *row = sk_cup_add_line (table);

  gtk_widget_add_css_class (row, "entrant");
  gtk_box_set_spacing (GTK_BOX (row), 10);
  return row;
}

static void
on_name_typed (SkCupArrivals *self, GtkEditable *entry)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (entry));

  sk_newcomers_seat (self->newcomers,
                     GPOINTER_TO_INT (g_object_get_data (G_OBJECT (entry), "index")), name);
}

static void
add_newcomer (SkCupArrivals *self, GtkWidget *table, int index)
{
  const SkNewcomer *newcomer = sk_newcomers_get (self->newcomers, index);
  g_autofree char *fire = sk_device_get_prompt (newcomer->device, SK_BUTTON_FIRE);
  /* Translators: %s is a key or a gamepad's button. */
  g_autofree char *hint = g_strdup_printf (_ ("◀ ▶ picks a name, %s joins"), fire);
  GtkWidget *row = add_row (table);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", newcomer->name, "width-chars", 10, "max-width-chars",
                    14, "max-length", SK_LONGEST_NAME, "valign", GTK_ALIGN_CENTER, NULL);

  sk_widget_set_name (entry, _ ("Name"));
  g_object_set_data (G_OBJECT (entry), "index", GINT_TO_POINTER (index));
  sk_signal_follow (entry, "activate", on_name_typed, self);
  gtk_widget_add_css_class (row, "own");
  gtk_box_append (GTK_BOX (row), entry);
  gtk_box_append (GTK_BOX (row), sk_label_new (hint, NULL));
}

static void
add_person (GtkWidget *table, const SkPerson *person)
{
  g_autofree char *device = sk_device_describe (person->device);
  GtkWidget *row = sk_cup_add_line (table);

  gtk_widget_set_hexpand (sk_cup_add_cell (row, sk_client_get_name (person->client), "name", 0),
                          TRUE);
  sk_cup_add_cell (row, device, "note", 0);
}

static void
update (SkCupArrivals *self)
{
  g_autofree char *fire = sk_device_get_prompt ((SkDevice){ SK_DEVICE_KEYS, 1 }, SK_BUTTON_FIRE);
  /* Translators: %s is a key. */
  g_autofree char *invitation =
      g_strdup_printf (_ ("To join at this computer, press %s, or fire on a gamepad."), fire);
  GtkWidget *table = sk_cup_table_new ();
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  gtk_box_append (GTK_BOX (add_row (table)), sk_label_new (invitation, "heading"));
  for (int i = 0; i < sk_people_count (self->people); i++)
    if (sk_people_get (self->people, i)->device.kind != SK_DEVICE_ANY)
      add_person (table, sk_people_get (self->people, i));
  for (int i = 0; sk_newcomers_get (self->newcomers, i) != NULL; i++)
    add_newcomer (self, table, i);
  /* The keys are heard only while the focus is within the page. */
  if (had_focus)
    gtk_widget_grab_focus (self->page);
  adw_bin_set_child (ADW_BIN (self), table);
}

static void
sk_cup_arrivals_dispose (GObject *object)
{
  SkCupArrivals *self = SK_CUP_ARRIVALS (object);

  g_clear_object (&self->devices);
  g_clear_object (&self->newcomers);
  G_OBJECT_CLASS (sk_cup_arrivals_parent_class)->dispose (object);
}

static void
sk_cup_arrivals_class_init (SkCupArrivalsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_cup_arrivals_dispose;
}

static void
sk_cup_arrivals_init (SkCupArrivals *self)
{
}

GtkWidget *
sk_cup_arrivals_new (SkSessionManager *sessions, SkSession *session, GtkWidget *page)
{
  SkCupArrivals *self = g_object_new (SK_TYPE_CUP_ARRIVALS, NULL);

  self->page = page;
  self->people = sk_session_get_people (session);
  self->newcomers = sk_newcomers_new_for_cup (sessions, session);
  self->devices = sk_device_watcher_new (page);
  sk_claim_held_gamepad (self->people);
  sk_signal_follow (self->devices, "pressed", sk_newcomers_press, self->newcomers);
  sk_signal_follow (self->newcomers, "changed", update, self);
  sk_signal_follow (self->people, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
