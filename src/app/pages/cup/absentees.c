/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cells.h"

#include "app/widgets/parts.h"
#include "core/text.h"

#include <glib/gi18n.h>

static void
add_button (GtkWidget *row, int index, const char *label, const char *name, const char *action)
{
  GtkWidget *button = sk_button_new (label, action, g_variant_new_int32 (index));

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, name);
  gtk_widget_set_name (button, name);
  sk_widget_set_name (button, name);
  gtk_box_append (GTK_BOX (row), button);
}

static gboolean
needs_stand_in (const SkCup *cup, const SkEntrant *entrant)
{
  if (cup->format == SK_CUP_KNOCK_OUT && (entrant->has_left || entrant->n_lost > 0))
    return FALSE;
  return !sk_entrant_is_available (entrant);
}

static void
add_absentee (GtkWidget *table, const SkCupLook *look, int index)
{
  const SkCup *cup = look->cup;
  gboolean can_readmit = sk_cup_can_readmit (cup, index);
  gboolean can_substitute = needs_stand_in (cup, &cup->entrants[index]);
  g_autofree char *readmit = sk_text_format (_ ("Readmit %s"), cup->entrants[index].name);
  g_autofree char *substitute =
      sk_text_format (_ ("Let a Computer Play for %s"), cup->entrants[index].name);
  GtkWidget *row;
  GtkWidget *buttons;

  if (!can_readmit && !can_substitute)
    return;
  row = sk_cup_add_line (table);
  gtk_widget_add_css_class (row, "absentee");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (row), GTK_ORIENTATION_VERTICAL);
  sk_cup_add_name (row, look, index);
  buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (row), buttons);
  if (can_readmit)
    add_button (buttons, index, _ ("Readmit"), readmit, "cup.readmit");
  if (can_substitute)
    add_button (buttons, index, _ ("Seat a Computer"), substitute, "cup.substitute");
}

GtkWidget *
sk_cup_absentees_new (const SkCupLook *look)
{
  g_autoptr (GtkWidget) table = g_object_ref_sink (sk_cup_table_new ());

  for (int i = 0;
       look->is_in_charge && look->cup->stage == SK_CUP_PLAYING && i < look->cup->n_entrants; i++)
    if (look->cup->entrants[i].level == SK_LEVEL_HUMAN)
      add_absentee (table, look, i);
  if (gtk_widget_get_first_child (table) == NULL)
    return NULL;
  return sk_cup_section_new (_ ("Not Playing"), table);
}
