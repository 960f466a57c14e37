/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/standings/standings-view.h"

#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define N_MEDALS 3

typedef enum
{
  COLUMN_PLAYED,
  COLUMN_WON,
  COLUMN_POINTS,
  N_COLUMNS,
} Column;

static const char *const column_titles[N_COLUMNS] = {
  [COLUMN_PLAYED] = N_ ("Played"),
  [COLUMN_WON] = N_ ("Won"),
  [COLUMN_POINTS] = N_ ("Points"),
};

struct _SkStandingsView
{
  AdwBin parent_instance;

  SkStandingsModel *model;
  guint most_rows;
  gboolean is_compact;
  GtkSizeGroup *columns[N_COLUMNS];
};

enum
{
  PROP_MOST_ROWS = 1,
  PROP_COMPACT,
  N_PROPERTIES,
};

G_DEFINE_FINAL_TYPE (SkStandingsView, sk_standings_view, ADW_TYPE_BIN)

static GtkWidget *
add_cell (GtkWidget *line, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (line), label);
  return label;
}

static void
add_column_cell (SkStandingsView *self, GtkWidget *line, Column column, const char *text)
{
  GtkWidget *label;

  if (self->is_compact && column != COLUMN_POINTS)
    return;
  label = add_cell (line, text, column == COLUMN_POINTS ? "points" : "count");
  gtk_label_set_xalign (GTK_LABEL (label), 1);
  gtk_size_group_add_widget (self->columns[column], label);
}

static GtkWidget *
create_headings (SkStandingsView *self)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_END, NULL);

  gtk_widget_add_css_class (line, "headings");
  for (Column column = 0; column < N_COLUMNS; column++)
    add_column_cell (self, line, column, _ (column_titles[column]));
  return line;
}

static GtkWidget *
create_line (SkStandingsView *self, const SkStanding *standing)
{
  static const char *const medals[N_MEDALS] = { "gold", "silver", "bronze" };
  const int values[N_COLUMNS] = { standing->played, standing->won, standing->points };
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  g_autofree char *place = g_strdup_printf ("%d", standing->place);
  g_autoptr (GString) spoken = g_string_new (place);

  add_cell (line, place, "place");
  g_object_set (add_cell (line, standing->name, "name"), "xalign", 0.0, "hexpand", TRUE,
                "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  sk_wording_append (spoken, standing->name);
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *value = g_strdup_printf ("%d", values[column]);
      g_autofree char *named = g_strdup_printf (_ ("%s: %s"), _ (column_titles[column]), value);

      add_column_cell (self, line, column, value);
      sk_wording_append (spoken, named);
    }

  sk_widget_set_name (line, spoken->str);
  gtk_widget_add_css_class (line, "line");
  if (standing->place >= 1 && standing->place <= N_MEDALS && standing->points > 0)
    gtk_widget_add_css_class (line, medals[standing->place - 1]);
  if (standing == sk_standings_model_find_own (self->model))
    gtk_widget_add_css_class (line, "own");
  return line;
}

static void
update (SkStandingsView *self)
{
  const GArray *players = sk_standings_model_get (self->model)->players;
  guint n_shown = self->most_rows > 0 ? MIN (self->most_rows, players->len) : players->len;
  guint n_more = players->len - n_shown;
  g_autofree char *more = g_strdup_printf (ngettext ("and %u more", "and %u more", n_more), n_more);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  if (players->len == 0)
    gtk_box_append (box, sk_label_new (_ ("The standings begin with the first match between "
                                          "two people."),
                                       "note"));
  else if (!self->is_compact)
    gtk_box_append (box, create_headings (self));
  for (guint i = 0; i < n_shown; i++)
    gtk_box_append (box, create_line (self, &g_array_index (players, SkStanding, i)));
  if (n_more > 0)
    gtk_box_append (box, sk_label_new (more, "note"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

static void
sk_standings_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  SkStandingsView *self = SK_STANDINGS_VIEW (object);

  if (id == PROP_MOST_ROWS)
    g_value_set_uint (value, self->most_rows);
  else
    g_value_set_boolean (value, self->is_compact);
}

static void
sk_standings_view_set_property (GObject *object, guint id, const GValue *value,
                                GParamSpec *property)
{
  SkStandingsView *self = SK_STANDINGS_VIEW (object);

  if (id == PROP_MOST_ROWS)
    self->most_rows = g_value_get_uint (value);
  else
    self->is_compact = g_value_get_boolean (value);
  update (self);
}

static void
sk_standings_view_finalize (GObject *object)
{
  SkStandingsView *self = SK_STANDINGS_VIEW (object);

  for (Column column = 0; column < N_COLUMNS; column++)
    g_object_unref (self->columns[column]);
  g_object_unref (self->model);
  G_OBJECT_CLASS (sk_standings_view_parent_class)->finalize (object);
}

static void
sk_standings_view_class_init (SkStandingsViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *properties[N_PROPERTIES] = {
    [PROP_MOST_ROWS] =
        g_param_spec_uint ("most-rows", NULL, NULL, 0, G_MAXUINT, 0, SK_PARAM_READWRITE),
    [PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, SK_PARAM_READWRITE),
  };

  object_class->get_property = sk_standings_view_get_property;
  object_class->set_property = sk_standings_view_set_property;
  object_class->finalize = sk_standings_view_finalize;
  for (guint id = PROP_MOST_ROWS; id < N_PROPERTIES; id++)
    g_object_class_install_property (object_class, id, properties[id]);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "standings");
}

static void
sk_standings_view_init (SkStandingsView *self)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    self->columns[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
}

GtkWidget *
sk_standings_view_new (SkStandingsModel *model)
{
  SkStandingsView *self = g_object_new (SK_TYPE_STANDINGS_VIEW, NULL);

  self->model = g_object_ref (model);
  sk_signal_follow (model, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
