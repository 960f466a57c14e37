/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Since GTK 4.10, AT-SPI gives a widget's place without the padding of any widget around it, so a
 * click there can miss. The harness preloads this, which makes a widget's place "in its parent"
 * its true place in the window. Nothing but AT-SPI asks for it. */

#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (!gtk_widget_get_mapped (widget)
      || (widget != window && !gtk_widget_compute_bounds (widget, window, &bounds)))
    bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  *x = (int) bounds.origin.x;
  *y = (int) bounds.origin.y;
  *width = (int) bounds.size.width;
  *height = (int) bounds.size.height;
  return TRUE;
}

__attribute__ ((constructor)) static void
replace_bounds (void)
{
  GtkAccessibleInterface *interface =
      g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  interface->get_bounds = get_bounds;
}

#endif
