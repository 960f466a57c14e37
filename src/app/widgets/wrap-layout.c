/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/wrap-layout.h"

struct _SkWrapLayout
{
  GtkLayoutManager parent_instance;

  int column_width;
  int most_columns;
  int spacing;
};

/* The children that take part, and the most that any of them needs. */
typedef struct
{
  GtkWidget *widgets[16];
  int length;
  int least_width;
} Children;

G_DEFINE_FINAL_TYPE (SkWrapLayout, sk_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

static Children
gather (GtkWidget *parent)
{
  Children children = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width;

      if (!gtk_widget_should_layout (child))
        continue;

      g_assert (children.length < (int) G_N_ELEMENTS (children.widgets));
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      children.least_width = MAX (children.least_width, width);
      children.widgets[children.length++] = child;
    }
  return children;
}

static int
measure_row (GtkWidget *const *row, int length, int width)
{
  int tallest = 0;

  for (int i = 0; i < length; i++)
    {
      int height;

      gtk_widget_measure (row[i], GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      tallest = MAX (tallest, height);
    }
  return tallest;
}

/* Fills in where each child goes at this @width, and returns the height of it all. */
static int
arrange (SkWrapLayout *self, const Children *children, int width, GtkAllocation *places)
{
  int column_width = MAX (self->column_width, children->least_width);
  int columns = (width + self->spacing) / (column_width + self->spacing);
  int y = 0;

  columns = CLAMP (columns, 1, self->most_columns);
  for (int first = 0; first < children->length;)
    {
      int length = (children->length - first - 1) % columns + 1;
      int each = (width + self->spacing) / length - self->spacing;
      int height = measure_row (children->widgets + first, length, each);

      for (int i = 0; i < length; i++)
        places[first + i] =
            (GtkAllocation){ i * (width + self->spacing) / length, y, each, height };
      y += height + self->spacing;
      first += length;
    }
  return MAX (y - self->spacing, 0);
}

static GtkSizeRequestMode
sk_wrap_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sk_wrap_layout_measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                        int for_size, int *minimum, int *natural, int *minimum_baseline,
                        int *natural_baseline)
{
  SkWrapLayout *self = SK_WRAP_LAYOUT (manager);
  Children children = gather (widget);
  GtkAllocation places[G_N_ELEMENTS (children.widgets)];
  int columns = CLAMP (children.length, 1, self->most_columns);
  int widest =
      columns * (MAX (self->column_width, children.least_width) + self->spacing) - self->spacing;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = children.least_width;
      *natural = widest;
    }
  else if (for_size >= 0)
    *minimum = *natural = arrange (self, &children, for_size, places);
  else
    {
      /* With no width given, the least height is that of a width where nothing wraps. */
      *minimum = arrange (self, &children, G_MAXSHORT, places);
      *natural = MAX (*minimum, arrange (self, &children, widest, places));
    }
}

static void
sk_wrap_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                         int baseline)
{
  Children children = gather (widget);
  GtkAllocation places[G_N_ELEMENTS (children.widgets)] = { 0 };

  arrange (SK_WRAP_LAYOUT (manager), &children, width, places);
  for (int i = 0; i < children.length; i++)
    {
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        places[i].x = width - places[i].x - places[i].width;
      gtk_widget_size_allocate (children.widgets[i], &places[i], -1);
    }
}

static void
sk_wrap_layout_class_init (SkWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = sk_wrap_layout_get_request_mode;
  layout_class->measure = sk_wrap_layout_measure;
  layout_class->allocate = sk_wrap_layout_allocate;
}

static void
sk_wrap_layout_init (SkWrapLayout *self)
{
}

GtkLayoutManager *
sk_wrap_layout_new (int column_width, int most_columns, int spacing)
{
  SkWrapLayout *self = g_object_new (SK_TYPE_WRAP_LAYOUT, NULL);

  self->column_width = column_width;
  self->most_columns = most_columns;
  self->spacing = spacing;
  return GTK_LAYOUT_MANAGER (self);
}
