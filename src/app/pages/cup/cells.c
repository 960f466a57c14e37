/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cells.h"

#include "app/widgets/name-color.h"
#include "app/widgets/parts.h"
#include "core/text.h"

#include <glib/gi18n.h>

GtkWidget *
sk_cup_grid_new (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", SK_CUP_SPACING,
                       "row-spacing", 8, "valign", GTK_ALIGN_START, NULL);
}

GtkWidget *
sk_cup_section_new (const char *title, GtkWidget *content)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  if (title != NULL)
    gtk_box_append (GTK_BOX (column), sk_label_new (title, "cup-heading"));
  gtk_box_append (GTK_BOX (column), content);
  return column;
}

GtkWidget *
sk_cup_table_new (void)
{
  GtkWidget *table = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (table, "card");
  return table;
}

GtkWidget *
sk_cup_add_line (GtkWidget *table)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (row, "line");
  gtk_box_append (GTK_BOX (table), row);
  return row;
}

GtkWidget *
sk_cup_add_cell (GtkWidget *row, const char *text, const char *style, int n_digits)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  if (n_digits > 0)
    gtk_label_set_width_chars (GTK_LABEL (label), n_digits);
  else
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);
  return label;
}

GtkWidget *
sk_cup_add_number (GtkWidget *row, int number, const char *style, int n_digits)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  return sk_cup_add_cell (row, text, style, n_digits);
}

void
sk_cup_add_place (GtkWidget *row, int place, gboolean is_earned)
{
  static const char *const medals[] = { "gold", "silver", "bronze" };
  GtkWidget *label = sk_cup_add_number (row, place, "place", 2);

  if (is_earned && place >= 1 && place <= (int) G_N_ELEMENTS (medals))
    gtk_widget_add_css_class (label, medals[place - 1]);
}

void
sk_cup_add_avatar (GtkWidget *row, const SkEntrant *entrant, int size)
{
  GtkWidget *avatar = entrant->level == SK_LEVEL_HUMAN
                          ? sk_name_avatar_new (size, entrant->name)
                          : adw_avatar_new (size, entrant->name, FALSE);

  adw_avatar_set_icon_name (ADW_AVATAR (avatar), "skirmish-server-symbolic");
  g_object_set (avatar, "valign", GTK_ALIGN_CENTER, "margin-end", size / 6, NULL);
  gtk_box_append (GTK_BOX (row), avatar);
}

static gboolean
is_here (const SkCupLook *look, int index)
{
  return index == look->own || (look->here >> index & 1) != 0;
}

static const char *
describe_entrant (const SkCupLook *look, int index)
{
  const SkEntrant *entrant = &look->cup->entrants[index];
  gboolean is_running = sk_cup_is_running (look->cup);

  if (entrant->has_left)
    return C_ ("cup", "Left");
  if (is_running && entrant->stand_in != SK_LEVEL_HUMAN)
    return C_ ("a computer plays for them", "Stand-in");
  if (is_running && entrant->is_away)
    return C_ ("cup", "Away");
  if (is_running && entrant->sits_out)
    return _ ("Sitting out");
  if (index == look->own)
    return _ ("You");
  return entrant->level != SK_LEVEL_HUMAN ? sk_level_get_title (entrant->level) : NULL;
}

void
sk_cup_add_name (GtkWidget *row, const SkCupLook *look, int index)
{
  const SkEntrant *entrant = &look->cup->entrants[index];
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);
  const char *note = look->is_compact ? NULL : describe_entrant (look, index);

  sk_cup_add_cell (cell, entrant->name, entrant->has_left ? "gone" : "name", 0);
  if (note != NULL)
    sk_cup_add_cell (cell, note, "note", 0);
  if (is_here (look, index))
    gtk_widget_add_css_class (row, "own");
  gtk_box_append (GTK_BOX (row), cell);
}

static void
add_button (GtkWidget *row, const char *icon, const char *name, const char *action,
            GVariant *target)
{
  GtkWidget *button = sk_icon_button_new (icon, name, action, target);

  gtk_widget_set_name (button, name);
  gtk_box_append (GTK_BOX (row), button);
}

void
sk_cup_add_watch_button (GtkWidget *row, const SkCupLook *look, const char *name, int match)
{
  if (!look->is_display)
    add_button (row, "view-reveal-symbolic", name, "win.watch", g_variant_new_int64 (match));
}

void
sk_cup_add_readiness (GtkWidget *row, const SkCupLook *look, int index)
{
  const SkEntrant *entrant = &look->cup->entrants[index];
  g_autofree char *name = sk_text_format (_ ("Let a Computer Play for %s"), entrant->name);

  if (entrant->is_ready)
    sk_cup_add_cell (row, _ ("Ready"), "word", 1);
  else if (look->is_in_charge && look->is_hurried && !is_here (look, index)
           && sk_entrant_get_level (entrant) == SK_LEVEL_HUMAN && !entrant->is_away)
    add_button (row, "skirmish-server-symbolic", name, "cup.substitute",
                g_variant_new_int32 (index));
}
