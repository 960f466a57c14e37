/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/chooser.h"

#include "app/widgets/columns.h"
#include "app/widgets/parts.h"

#include <glib/gi18n.h>

/* More would not fit side by side in a narrow window. */
#define MOST_ACROSS 3
#define COLUMN_WIDTH 72

struct _SkChooser
{
  GtkBox parent_instance;

  const char **ids;
  GPtrArray *buttons;
  int index;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkChooser, sk_chooser, GTK_TYPE_BOX)

static void
on_toggled (GtkToggleButton *button, SkChooser *self)
{
  guint index;

  if (!gtk_toggle_button_get_active (button) || !g_ptr_array_find (self->buttons, button, &index)
      || (int) index == self->index)
    return;

  self->index = (int) index;
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
create_button (SkChooser *self, const SkChoice *choice)
{
  /* A click leaves the focus on Start, so that Space still starts the game. */
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (choice->title), "hexpand",
                                    TRUE, "focus-on-click", FALSE, "group",
                                    self->buttons->len > 0 ? self->buttons->pdata[0] : NULL, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                (int) self->buttons->len == self->index);
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
  g_ptr_array_add (self->buttons, button);
  return button;
}

/* Many choices get no drop-down. After a key has closed one, GTK does not know where the pointer
 * is until that has moved again, and drops a click. */
static GtkWidget *
create_buttons (SkChooser *self, const SkChoice *choices, int n_choices)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  SkColumns *rows = NULL;

  gtk_widget_add_css_class (box, "segments");
  if (n_choices > MOST_ACROSS)
    {
      rows = sk_columns_new (COLUMN_WIDTH, n_choices % 4 == 0 ? 4 : MOST_ACROSS, 0);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (rows));
    }
  for (int i = 0; i < n_choices; i++)
    if (rows != NULL)
      sk_columns_append (rows, create_button (self, &choices[i]));
    else
      gtk_box_append (GTK_BOX (box), create_button (self, &choices[i]));
  return box;
}

static void
sk_chooser_finalize (GObject *object)
{
  g_free (SK_CHOOSER (object)->ids);
  g_ptr_array_unref (SK_CHOOSER (object)->buttons);
  G_OBJECT_CLASS (sk_chooser_parent_class)->finalize (object);
}

static void
sk_chooser_class_init (SkChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_chooser_finalize;
  changed_signal = g_signal_new ("changed", SK_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sk_chooser_init (SkChooser *self)
{
  self->buttons = g_ptr_array_new ();
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "hexpand", FALSE,
                NULL);
}

SkChooser *
sk_chooser_new (const char *caption, const SkChoice *choices, int n_choices, const char *chosen_id)
{
  SkChooser *self = g_object_new (SK_TYPE_CHOOSER, NULL);
  GtkWidget *control;

  self->ids = g_new (const char *, n_choices);
  for (int i = 0; i < n_choices; i++)
    {
      self->ids[i] = choices[i].id;
      if (g_strcmp0 (choices[i].id, chosen_id) == 0)
        self->index = i;
    }

  control = create_buttons (self, choices, n_choices);
  sk_widget_set_name (control, caption);
  gtk_box_append (GTK_BOX (self), sk_label_new (caption, "field-caption"));
  gtk_box_append (GTK_BOX (self), control);
  return self;
}

int
sk_chooser_get_index (SkChooser *self)
{
  return self->index;
}

const char *
sk_chooser_get_id (SkChooser *self)
{
  return self->ids[self->index];
}

void
sk_chooser_set_index (SkChooser *self, int index)
{
  self->index = index;
  gtk_toggle_button_set_active (self->buttons->pdata[index], TRUE);
}
