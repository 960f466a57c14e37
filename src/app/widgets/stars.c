/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/stars.h"

#include "app/widgets/parts.h"
#include "client/progress/missions.h"
#include "playfield/paint/players.h"

#include <glib/gi18n.h>

#define GOLD 0xffc62a
#define DARK_GOLD 0x9a6400

/* The first seat's emblem is a star. */
#define STAR_SEAT 0

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int i = 0; i < SK_MISSION_MOST_STARS; i++)
    {
      gboolean is_lit = i < GPOINTER_TO_INT (user_data);

      sk_path_emblem (cr, STAR_SEAT, sk_vector ((i + 0.5) * height, 0.53 * height), 0.47 * height);
      sk_paint_color (cr, is_lit ? GOLD : 0xffffff, is_lit ? 1 : 0.3);
      cairo_fill_preserve (cr);
      sk_paint_stroke (cr, is_lit ? DARK_GOLD : 0x000000, is_lit ? 1 : 0.35,
                       MAX (height / 24.0, 0.8));
    }
}

GtkWidget *
sk_stars_new (int count, int size)
{
  int n_lit = CLAMP (count, 0, SK_MISSION_MOST_STARS);
  g_autofree char *name = sk_stars_describe (n_lit);
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SK_MISSION_MOST_STARS * size,
                    "content-height", size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, GINT_TO_POINTER (n_lit), NULL);
  sk_widget_set_name (area, name);
  return area;
}

char *
sk_stars_describe (int count)
{
  return g_strdup_printf (ngettext ("%d Star", "%d Stars", count), count);
}
