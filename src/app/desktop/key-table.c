/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/key-table.h"

#include "app/desktop/caps.h"
#include "app/desktop/shortcuts.h"
#include "app/widgets/parts.h"
#include "core/settings.h"
#include "playfield/action/keys.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

struct _SkKeyTable
{
  GtkBox parent_instance;

  /* In the order of sk_keys. A cell is a button, or else the label itself. */
  GtkWidget *cells[SK_N_KEYS];
  GtkLabel *labels[SK_N_KEYS];
  GtkLabel *problems;

  /* The one that waits for a new key, or NULL. */
  const SkKey *listening;
  /* The key that was just bound and is still down. Its repeats must not press the button. */
  guint held_code;
};

G_DEFINE_FINAL_TYPE (SkKeyTable, sk_key_table, GTK_TYPE_BOX)

static char *
name_key (const SkKey *key)
{
  if (key->set == SK_NO_KEY_SET)
    return g_strdup (_ (key->title));
  /* Translators: what a key does and for whom, such as "Fire (Player 2)". */
  return g_strdup_printf (_ ("%s (Player %d)"), _ (key->title), key->set + 1);
}

static char *
describe_conflict (const SkKey *first, const SkKey *second)
{
  g_autofree char *label = sk_key_get_label (first);
  g_autofree char *first_name = name_key (first);
  g_autofree char *second_name = name_key (second);

  /* Translators: a key, then two things that it does. */
  return g_strdup_printf (_ ("%s is the key for both %s and %s."), label, first_name, second_name);
}

static void
show_key (SkKeyTable *self, const SkKey *key)
{
  GtkWidget *cell = self->cells[key - sk_keys];
  gboolean is_listening = key == self->listening;
  gboolean clashes = !is_listening && sk_key_find_conflict (key) != NULL;
  g_autofree char *label = is_listening ? g_strdup (_ ("Press a key")) : sk_key_get_label (key);
  g_autofree char *text = g_strconcat (clashes ? "⚠ " : "", label, NULL);

  gtk_label_set_text (self->labels[key - sk_keys], text);
  (clashes ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (cell, "clashing");
  (is_listening ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (cell,
                                                                           "suggested-action");
  if (GTK_IS_BUTTON (cell))
    sk_compat_set_description (GTK_WIDGET (cell), label);
}

static void
update (SkKeyTable *self)
{
  g_autoptr (GString) problems = g_string_new (NULL);

  for (const SkKey *key = sk_keys; key < sk_keys + SK_N_KEYS; key++)
    {
      const SkKey *other = sk_key_find_conflict (key);

      show_key (self, key);
      if (other != NULL && other < key)
        {
          g_autofree char *conflict = describe_conflict (other, key);

          g_string_append_printf (problems, "%s%s", problems->len > 0 ? "\n" : "", conflict);
        }
    }
  sk_label_show (self->problems, problems->str);
}

static void
listen_for (SkKeyTable *self, const SkKey *key)
{
  self->listening = key;
  update (self);
}

static void
on_clicked (SkKeyTable *self, GtkWidget *button)
{
  const SkKey *key = sk_keys;

  while (self->cells[key - sk_keys] != button)
    key++;
  gtk_widget_grab_focus (button);
  listen_for (self, key != self->listening ? key : NULL);
}

static void
on_focus_left (SkKeyTable *self)
{
  self->held_code = 0;
  if (self->listening != NULL)
    listen_for (self, NULL);
}

static void
refuse (SkKeyTable *self, guint keyval)
{
  g_autofree char *label = gtk_accelerator_get_label (keyval, 0);
  /* Translators: %s is a key. */
  g_autofree char *text = g_strdup_printf (_ ("The window needs %s. Press another key."), label);

  sk_label_show (self->problems, text);
}

static gboolean
on_key_pressed (SkKeyTable *self, guint keyval, guint code)
{
  const SkKey *key = self->listening;

  if (key == NULL || code == self->held_code)
    return code == self->held_code;

  self->held_code = code;
  if (keyval == GDK_KEY_Escape)
    listen_for (self, NULL);
  else if (sk_shortcuts_is_reserved (keyval))
    refuse (self, keyval);
  else
    {
      sk_key_bind (key, code);
      listen_for (self, NULL);
    }

  if (gtk_widget_get_visible (GTK_WIDGET (self->problems)))
    sk_compat_announce (self->cells[key - sk_keys], gtk_label_get_text (self->problems));
  return GDK_EVENT_STOP;
}

static void
on_key_released (SkKeyTable *self, guint keyval, guint code)
{
  if (code == self->held_code)
    self->held_code = 0;
}

static GtkWidget *
create_button (SkKeyTable *self, const SkKey *key)
{
  g_autofree char *name = name_key (key);
  GtkWidget *button = gtk_button_new_with_label ("");
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->labels[key - sk_keys] = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));
  g_object_set (self->labels[key - sk_keys], "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                "justify", GTK_JUSTIFY_CENTER, NULL);
  sk_widget_set_name (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (button, focus);
  return button;
}

static GtkWidget *
create_cell (SkKeyTable *self, const SkKey *key, gboolean is_editable)
{
  GtkWidget *cell = is_editable ? create_button (self, key) : sk_key_cap_new ("");

  if (!is_editable)
    self->labels[key - sk_keys] = GTK_LABEL (cell);
  return self->cells[key - sk_keys] = cell;
}

static GtkWidget *
create_grid (SkKeyTable *self, gboolean is_editable)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                "row-spacing", 6, NULL);
  const int keys_per_set = SK_N_KEYS / SK_N_KEY_SETS;

  for (int set = 0; set < SK_N_KEY_SETS; set++)
    {
      GtkWidget *label = sk_label_new (set == 0 ? _ ("Player 1") : _ ("Player 2"), "field-caption");

      gtk_label_set_xalign (GTK_LABEL (label), 0.5F);
      gtk_grid_attach (grid, label, 1 + set, 0, 1, 1);
    }

  for (int i = 0; i < SK_N_KEYS; i++)
    {
      const SkKey *key = &sk_keys[i];
      gboolean is_shared = key->set == SK_NO_KEY_SET;
      int row = 1 + (is_shared ? keys_per_set : i % keys_per_set);

      if (gtk_grid_get_child_at (grid, 0, row) == NULL)
        gtk_grid_attach (grid, sk_label_new (_ (key->title), NULL), 0, row, 1, 1);
      gtk_grid_attach (grid, create_cell (self, key, is_editable), is_shared ? 1 : 1 + key->set,
                       row, is_shared ? SK_N_KEY_SETS : 1, 1);
    }
  return GTK_WIDGET (grid);
}

static void
sk_key_table_class_init (SkKeyTableClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "keytable");
}

static void
sk_key_table_init (SkKeyTable *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
sk_key_table_new (gboolean is_editable)
{
  SkKeyTable *self = g_object_new (SK_TYPE_KEY_TABLE, NULL);

  self->problems = GTK_LABEL (sk_label_new ("", "problem"));
  gtk_box_append (GTK_BOX (self), create_grid (self, is_editable));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->problems));
  gtk_box_append (GTK_BOX (self),
                  sk_label_new (_ ("When you play alone, both sets of keys work."), "dim-label"));
  g_signal_connect_object (sk_settings_get (), "changed::key-bindings", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
