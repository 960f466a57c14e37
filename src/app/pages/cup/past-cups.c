/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/past-cups.h"

#include "app/pages/cup/cells.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

static GtkWidget *
create_row (const SkPastCup *past)
{
  g_autofree char *title = *past->champion != '\0'
                               ? sk_text_format (_ ("Won by %s"), past->champion)
                               : g_strdup (_ ("A shared cup"));
  g_autofree char *count =
      g_strdup_printf (ngettext ("%d Player", "%d Players", past->n_entrants), past->n_entrants);
  g_autoptr (GString) subtitle = g_string_new (_ (sk_cup_formats[past->format].title));
  GtkWidget *row;

  sk_wording_append (subtitle, count);
  row = sk_row_new (NULL, title, subtitle->str);
  sk_row_add_button (row, C_ ("a finished cup", "Show"), "cup.recall",
                     g_variant_new_int32 (past->id));
  return row;
}

GtkWidget *
sk_cup_past_list_new (const SkCupEvent *news)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (int i = news->n_past - 1; i >= 0; i--)
    gtk_list_box_append (GTK_LIST_BOX (list), create_row (&news->past[i]));
  return sk_cup_section_new (_ ("Earlier Cups"), list);
}
