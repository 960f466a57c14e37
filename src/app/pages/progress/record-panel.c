/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/record-panel.h"

#include "app/pages/progress/wording.h"
#include "app/widgets/columns.h"
#include "app/widgets/parts.h"
#include "client/progress/medals.h"
#include "core/object.h"

#include <glib/gi18n.h>

static AdwButtonContent *
add_button (SkColumns *buttons, const char *icon_name, const char *label, const char *action)
{
  GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", icon_name, "label",
                                     label, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "action-name", action, NULL);

  gtk_widget_add_css_class (button, "record");
  sk_widget_set_name (button, label);
  sk_columns_append (buttons, button);
  return ADW_BUTTON_CONTENT (content);
}

static void
count_medals (AdwButtonContent *content, SkStore *store)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (store);
  int count = sk_medals_count (history);
  g_autofree char *text = sk_progress_describe_medals (count);

  adw_button_content_set_label (content, count > 0 ? text : _ ("Medals"));
}

GtkWidget *
sk_record_panel_new (SkStore *store)
{
  SkColumns *buttons = sk_columns_new (180, 3, 8);
  AdwButtonContent *medals =
      add_button (buttons, "skirmish-medal-symbolic", _ ("Medals"), "win.medals");

  add_button (buttons, "skirmish-plot-symbolic", _ ("Statistics"), "win.statistics");
  add_button (buttons, "document-open-recent-symbolic", _ ("History"), "win.history");
  sk_signal_follow (store, "changed", count_medals, medals);
  count_medals (medals, store);
  return GTK_WIDGET (buttons);
}
