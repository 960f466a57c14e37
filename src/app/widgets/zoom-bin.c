/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/zoom-bin.h"

#include "core/object.h"

#include <math.h>

/* Each try is so much smaller than the last. */
#define STEP 0.95
#define LEAST_ZOOM 0.05

struct _SkZoomBin
{
  AdwBin parent_instance;

  int least_width;
  int least_height;
};

enum
{
  PROP_LEAST_WIDTH = 1,
  PROP_LEAST_HEIGHT,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (SkZoomBin, sk_zoom_bin, ADW_TYPE_BIN)

/* @width and @height, or as much more as @child needs. */
static GtkRequisition
measure_child (GtkWidget *child, double width, double height)
{
  GtkRequisition size;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &size.width, NULL, NULL, NULL);
  size.width = MAX (size.width, (int) ceil (width));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, size.width, &size.height, NULL, NULL, NULL);
  size.height = MAX (size.height, (int) ceil (height));
  return size;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const SkZoomBin *self = SK_ZOOM_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  double zoom = MAX (MIN ((double) width / self->least_width, (double) height / self->least_height),
                     LEAST_ZOOM);
  GtkRequisition size;

  if (child == NULL || !gtk_widget_should_layout (child))
    return;
  size = measure_child (child, width / zoom, height / zoom);
  while (zoom > LEAST_ZOOM
         && (size.width > ceil (width / zoom) || size.height > ceil (height / zoom)))
    {
      zoom *= STEP;
      size = measure_child (child, width / zoom, height / zoom);
    }
  gtk_widget_allocate (child, size.width, size.height, -1,
                       gsk_transform_scale (NULL, (float) zoom, (float) zoom));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static int *
find_property (GObject *object, guint id)
{
  return id == PROP_LEAST_WIDTH ? &SK_ZOOM_BIN (object)->least_width
                                : &SK_ZOOM_BIN (object)->least_height;
}

static void
sk_zoom_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_int (value, *find_property (object, id));
}

static void
sk_zoom_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  *find_property (object, id) = g_value_get_int (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
}

static void
sk_zoom_bin_class_init (SkZoomBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = SK_PARAM_READWRITE | G_PARAM_CONSTRUCT;

  object_class->get_property = sk_zoom_bin_get_property;
  object_class->set_property = sk_zoom_bin_set_property;
  properties[PROP_LEAST_WIDTH] =
      g_param_spec_int ("least-width", NULL, NULL, 1, G_MAXINT, 1, flags);
  properties[PROP_LEAST_HEIGHT] =
      g_param_spec_int ("least-height", NULL, NULL, 1, G_MAXINT, 1, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sk_zoom_bin_init (SkZoomBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
