/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/table/table-options.h"

#include "app/widgets/chooser.h"
#include "app/widgets/pair.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define COLUMN_WIDTH 250

/* At the index of the number of teams, less one. */
static const SkChoice team_counts[SK_MAX_TEAMS] = {
  { "0", N_ ("No Teams") },
  { "2", N_ ("2 Teams") },
  { "3", N_ ("3 Teams") },
  { "4", N_ ("4 Teams") },
};

struct _SkTableOptions
{
  AdwBin parent_instance;

  SkTableModel *table;
  const SkMode *mode;
  SkChooser *options[SK_MAX_OPTIONS];
  /* NULL unless there is a choice. */
  SkChooser *teams;
};

G_DEFINE_FINAL_TYPE (SkTableOptions, sk_table_options, ADW_TYPE_BIN)

static int
get_first_team_choice (const SkMode *mode)
{
  return mode->teams == SK_TEAMS_OPTIONAL ? 0 : 1;
}

static int
count_teams (const SkSetup *setup)
{
  int count = 0;

  for (int team = 0; team < SK_MAX_TEAMS; team++)
    count += sk_setup_count_members (setup, team) > 0;
  return sk_setup_has_teams (setup) ? MAX (count, 2) : 0;
}

static void
on_option_chosen (SkTableOptions *self)
{
  SkSetup setup = sk_table_model_get_table (self->table)->setup;

  for (int i = 0; i < self->mode->n_options; i++)
    setup.choices[i] = sk_chooser_get_index (self->options[i]);
  sk_table_model_set_up (self->table, &setup);
}

static void
on_teams_chosen (SkTableOptions *self)
{
  int index = get_first_team_choice (self->mode) + sk_chooser_get_index (self->teams);

  sk_table_model_balance (self->table, index > 0 ? index + 1 : 0);
}

static void
balance (SkTableOptions *self)
{
  sk_table_model_balance (self->table,
                          MAX (count_teams (&sk_table_model_get_table (self->table)->setup), 2));
}

static GtkWidget *
create_team_choices (SkTableOptions *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Balance"), "use-underline", TRUE,
                                    "valign", GTK_ALIGN_END, "focus-on-click", FALSE, NULL);
  int first = get_first_team_choice (self->mode);

  if (self->mode->teams != SK_TEAMS_TWO)
    {
      self->teams = sk_chooser_new (_ ("Teams"), team_counts + first, SK_MAX_TEAMS - first, NULL);
      gtk_widget_set_hexpand (GTK_WIDGET (self->teams), TRUE);
      sk_signal_follow (self->teams, "changed", on_teams_chosen, self);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->teams));
    }
  else
    g_object_set (button, "label", _ ("_Balance the Teams"), "hexpand", TRUE, NULL);
  sk_signal_follow (button, "clicked", balance, self);
  gtk_box_append (GTK_BOX (box), button);
  gtk_widget_set_hexpand (box, FALSE);
  return box;
}

static GtkBox *
add_column (GtkWidget *columns)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  gtk_box_append (GTK_BOX (columns), column);
  return GTK_BOX (column);
}

/* The first option, which has the most choices, gets a column to itself. */
static void
rebuild (SkTableOptions *self, const SkMode *mode)
{
  GtkWidget *columns = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkBox *column = NULL;

  self->mode = mode;
  self->teams = NULL;
  sk_box_make_pair (columns, COLUMN_WIDTH, 12);
  for (int i = 0; i < mode->n_options; i++)
    {
      const SkOption *option = &mode->options[i];

      self->options[i] =
          sk_chooser_new (_ (option->title), option->choices, option->n_choices, NULL);
      sk_signal_follow (self->options[i], "changed", on_option_chosen, self);
      column = i < 2 ? add_column (columns) : column;
      gtk_box_append (column, GTK_WIDGET (self->options[i]));
    }
  if (mode->teams != SK_TEAMS_NONE)
    gtk_box_append (mode->n_options < 2 ? add_column (columns) : column,
                    create_team_choices (self));
  adw_bin_set_child (ADW_BIN (self), columns);
}

static void
update (SkTableOptions *self)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);

  gtk_widget_set_sensitive (GTK_WIDGET (self), table != NULL);
  if (table == NULL)
    return;

  if (table->setup.mode != self->mode)
    rebuild (self, table->setup.mode);
  for (int i = 0; i < self->mode->n_options; i++)
    sk_chooser_set_index (self->options[i], table->setup.choices[i]);
  if (self->teams != NULL)
    sk_chooser_set_index (
        self->teams, MAX (count_teams (&table->setup) - 1 - get_first_team_choice (self->mode), 0));
}

static void
sk_table_options_class_init (SkTableOptionsClass *klass)
{
}

static void
sk_table_options_init (SkTableOptions *self)
{
}

GtkWidget *
sk_table_options_new (SkTableModel *table)
{
  SkTableOptions *self = g_object_new (SK_TYPE_TABLE_OPTIONS, NULL);

  self->table = table;
  sk_signal_follow (table, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
