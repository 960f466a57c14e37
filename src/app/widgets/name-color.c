/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/name-color.h"

#include <adwaita.h>

/* For a light ground, and for a dark one. */
static const char *const colors[SK_N_NAME_COLORS][2] = {
  { "#1a5fb4", "#99c1f1" }, { "#a34700", "#ffbe6f" }, { "#1b7444", "#8ff0a4" },
  { "#813d9c", "#e5aae6" }, { "#b3172f", "#ffa8a3" }, { "#00707e", "#6fdbe8" },
  { "#756000", "#f9f06b" },
};

int
sk_name_choose_color (const char *name)
{
  return (int) (g_str_hash (name) % SK_N_NAME_COLORS);
}

const char *
sk_name_color_get (int index, gboolean is_dark)
{
  return colors[index][is_dark ? 1 : 0];
}

static gpointer
add_styles (gpointer unused)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autoptr (GString) styles = g_string_new (NULL);

  for (int i = 0; i < SK_N_NAME_COLORS; i++)
    g_string_append_printf (styles, ".name-%d avatar { background: %s; color: white; }", i,
                            colors[i][0]);
  gtk_css_provider_load_from_data (provider, styles->str, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return NULL;
}

GtkWidget *
sk_name_avatar_new (int size, const char *name)
{
  static GOnce once = G_ONCE_INIT;
  GtkWidget *avatar = adw_avatar_new (size, name, TRUE);
  g_autofree char *style = g_strdup_printf ("name-%d", sk_name_choose_color (name));

  g_once (&once, add_styles, NULL);
  gtk_widget_add_css_class (avatar, style);
  return avatar;
}
