/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/sheet.h"

#define TALL_PANEL 660

struct _SkSheet
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkBox *panel;
  GtkViewport *viewport;
};

static void sk_sheet_buildable_init (GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SkSheet, sk_sheet, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, sk_sheet_buildable_init))

static int
measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int natural;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

/* A scrolled window does not ask how tall its contents are at the width that they get. Without
 * this, the panel would stay short when its columns stack in a narrow window. */
static gboolean
place_panel (SkSheet *self, GtkWidget *panel, GdkRectangle *place)
{
  GtkWidget *contents = gtk_viewport_get_child (self->viewport);
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int frame_width = measure (panel, GTK_ORIENTATION_HORIZONTAL, -1)
                    - measure (contents, GTK_ORIENTATION_HORIZONTAL, -1);
  int frame_height = measure (panel, GTK_ORIENTATION_VERTICAL, -1)
                     - measure (contents, GTK_ORIENTATION_VERTICAL, -1);
  int least_width;

  gtk_widget_measure (panel, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  place->width = MAX (least_width, MIN (width, measure (panel, GTK_ORIENTATION_HORIZONTAL, -1)));
  place->height =
      MIN (height,
           frame_height + measure (contents, GTK_ORIENTATION_VERTICAL, place->width - frame_width));
  place->x = (width - place->width) / 2;
  place->y = height - place->height;
  if (gtk_widget_get_valign (contents) == GTK_ALIGN_CENTER)
    place->y /= 2;
  else if (gtk_widget_get_valign (contents) == GTK_ALIGN_START)
    place->y = MIN (place->y, MAX (height - TALL_PANEL, 0) / 2);
  return TRUE;
}

static void
sk_sheet_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  SkSheet *self = SK_SHEET (buildable);

  if (g_strcmp0 (type, "backdrop") == 0)
    sk_sheet_set_backdrop (self, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "buttons") == 0)
    gtk_box_append (self->panel, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "contents") == 0)
    {
      gtk_widget_add_css_class (GTK_WIDGET (child), "contents");
      gtk_viewport_set_child (self->viewport, GTK_WIDGET (child));
    }
  else
    g_critical ("A sheet has no child of the type %s", type);
}

static void
sk_sheet_buildable_init (GtkBuildableIface *interface)
{
  interface->add_child = sk_sheet_add_child;
}

static void
sk_sheet_class_init (SkSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/widgets/sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSheet, overlay);
  gtk_widget_class_bind_template_child (widget_class, SkSheet, panel);
  gtk_widget_class_bind_template_child (widget_class, SkSheet, viewport);
  gtk_widget_class_bind_template_callback (widget_class, place_panel);
}

static void
sk_sheet_init (SkSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sk_sheet_set_backdrop (SkSheet *self, GtkWidget *backdrop)
{
  gtk_overlay_set_child (self->overlay, backdrop);
}
