/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/columns.h"

#include "core/object.h"
#include "playfield/paint/paint.h"

/* So that a scroll bar does not cost a column. */
#define SLACK 16

typedef enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_MOST_COLUMNS,
  PROP_SPACING,
  N_PROPERTIES,
} Property;

struct _SkColumns
{
  AdwBin parent_instance;

  GtkFlowBox *box;
  int values[N_PROPERTIES];
};

static void sk_columns_buildable_init (GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SkColumns, sk_columns, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      sk_columns_buildable_init))

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* For a cell, and for the whole. A flow box goes by natural widths, of which a wrapping label's is
 * that of all its text; and its own is that of a single column. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  SkColumns *self = SK_COLUMNS (gtk_widget_get_ancestor (widget, SK_TYPE_COLUMNS));
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int count =
      widget == GTK_WIDGET (self) ? (int) gtk_flow_box_get_max_children_per_line (self->box) : 1;
  int width = (int) sk_paint_enlarge (self->values[PROP_COLUMN_WIDTH], G_MAXSHORT);

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, minimum, NULL, NULL, NULL);
  *natural = MAX (*minimum, width);
  if (count > 1)
    *natural = count * (*natural + self->values[PROP_SPACING]) + SLACK;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  /* With no width given, the least height is that of a width where nothing wraps. */
  gtk_widget_measure (child, orientation, for_size >= 0 ? for_size : *natural, NULL, natural, NULL,
                      NULL);
  *minimum = *natural;
  if (for_size < 0)
    gtk_widget_measure (child, orientation, G_MAXSHORT, minimum, NULL, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, -1, NULL);
}

/* A flow box would keep room for the columns that it has no child for. */
static void
update_count (SkColumns *self)
{
  GtkWidget *child;
  int count = 0;

  for (int i = 0; (child = sk_columns_get_child (self, i)) != NULL; i++)
    {
      gtk_widget_set_visible (gtk_widget_get_parent (child), gtk_widget_get_visible (child));
      count += gtk_widget_get_visible (child);
    }
  gtk_flow_box_set_max_children_per_line (self->box,
                                          CLAMP (count, 1, self->values[PROP_MOST_COLUMNS]));
}

/* A flow box would stop for good at a child that has no control. */
static gboolean
sk_columns_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *box = GTK_WIDGET (SK_COLUMNS (widget)->box);

  return GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus (box, direction);
}

static void
sk_columns_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                      const char *type)
{
  sk_columns_append (SK_COLUMNS (buildable), GTK_WIDGET (child));
}

static void
sk_columns_buildable_init (GtkBuildableIface *interface)
{
  interface->add_child = sk_columns_add_child;
}

static void
sk_columns_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  SkColumns *self = SK_COLUMNS (object);

  self->values[id] = g_value_get_int (value);
  gtk_flow_box_set_column_spacing (self->box, self->values[PROP_SPACING]);
  gtk_flow_box_set_row_spacing (self->box, self->values[PROP_SPACING]);
  update_count (self);
}

static void
sk_columns_class_init (SkColumnsClass *klass)
{
  static const char *const names[] = { NULL, "column-width", "most-columns", "spacing" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sk_columns_set_property;
  GTK_WIDGET_CLASS (klass)->focus = sk_columns_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "columns");
  for (Property id = PROP_COLUMN_WIDTH; id < N_PROPERTIES; id++)
    g_object_class_install_property (object_class, id,
                                     g_param_spec_int (names[id], NULL, NULL, 0, G_MAXSHORT, 0,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
sk_columns_init (SkColumns *self)
{
  g_autoptr (GListModel) controllers = NULL;

  self->values[PROP_MOST_COLUMNS] = 2;
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                            GTK_SELECTION_NONE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));

  /* It has no cursor to move or cell to activate, and must leave keys and clicks to others. */
  controllers = gtk_widget_observe_controllers (GTK_WIDGET (self->box));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

SkColumns *
sk_columns_new (int column_width, int most_columns, int spacing)
{
  return g_object_new (SK_TYPE_COLUMNS, "column-width", column_width, "most-columns", most_columns,
                       "spacing", spacing, NULL);
}

void
sk_columns_append (SkColumns *self, GtkWidget *child)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", child, "focusable", FALSE,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_set_layout_manager (cell, gtk_custom_layout_new (get_request_mode, measure, allocate));
  gtk_flow_box_append (self->box, cell);
  sk_signal_follow (child, "notify::visible", update_count, self);
  update_count (self);
}

GtkWidget *
sk_columns_get_child (SkColumns *self, int index)
{
  GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index (self->box, index);

  return cell != NULL ? gtk_flow_box_child_get_child (cell) : NULL;
}
