/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/chooser.h"

#include "app/widgets/parts.h"

#include <glib/gi18n.h>

/* More would not fit side by side in a narrow window. */
#define MOST_BUTTONS 3

struct _SkChooser
{
  GtkBox parent_instance;

  const char **ids;
  int index;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkChooser, sk_chooser, GTK_TYPE_BOX)

static void
choose (SkChooser *self, int index)
{
  self->index = index;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (GtkWidget *button, SkChooser *self)
{
  int index = 0;

  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  choose (self, index);
}

static void
on_selected (GtkDropDown *drop_down, GParamSpec *property, SkChooser *self)
{
  choose (self, (int) gtk_drop_down_get_selected (drop_down));
}

static GtkWidget *
create_buttons (SkChooser *self, const SkChoice *choices, int n_choices)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (box, "segments");
  for (int i = 0; i < n_choices; i++)
    {
      /* A click leaves the focus on Start, so that Space still starts the game. */
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (choices[i].title), "hexpand", TRUE,
                        "focus-on-click", FALSE, "group", gtk_widget_get_first_child (box), NULL);

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                    GTK_JUSTIFY_CENTER, NULL);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == self->index);
      g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), self);
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

static GtkWidget *
create_drop_down (SkChooser *self, const SkChoice *choices, int n_choices)
{
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  for (int i = 0; i < n_choices; i++)
    gtk_string_list_append (titles, _ (choices[i].title));
  drop_down = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), self->index);
  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (on_selected), self);
  return drop_down;
}

static void
sk_chooser_finalize (GObject *object)
{
  g_free (SK_CHOOSER (object)->ids);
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

  control = n_choices <= MOST_BUTTONS ? create_buttons (self, choices, n_choices)
                                      : create_drop_down (self, choices, n_choices);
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
