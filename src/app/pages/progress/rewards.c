/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/rewards.h"

#include "app/pages/progress/medal-art.h"
#include "app/pages/progress/wording.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "client/progress/daily.h"
#include "core/text.h"

#include <glib/gi18n.h>

static GPtrArray *
list_new_medals (SkStore *store, const SkResult *result)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (store);
  GPtrArray *medals = g_ptr_array_new ();

  for (int i = 0; i < sk_n_medals; i++)
    if (sk_medal_is_new (&sk_medals[i], result, history))
      g_ptr_array_add (medals, (gpointer) &sk_medals[i]);
  return medals;
}

static char *
describe_medals (const GPtrArray *medals)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < medals->len; i++)
    sk_text_append (titles, ", ", _ (((const SkMedal *) medals->pdata[i])->title));
  return g_strdup_printf (ngettext ("New medal: %s", "New medals: %s", medals->len), titles->str);
}

static GtkBox *
add_line (GtkWidget *view, const char *text, gboolean is_brief)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign",
                                  is_brief ? GTK_ALIGN_START : GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = is_brief ? sk_line_new (text, NULL) : sk_label_new (text, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), is_brief ? -1 : 36);
  gtk_widget_add_css_class (line, "reward");
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (view), line);
  gtk_widget_set_visible (view, TRUE);
  return GTK_BOX (line);
}

static void
add_daily (GtkWidget *view, SkStore *store, const SkResult *result, int day)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (store);
  SkDailyRecord record = sk_daily_get_record (history, result, day);
  g_autofree char *streak = sk_progress_describe_streak (record.streak);
  g_autoptr (GString) text =
      g_string_new (record.is_done ? _ ("Daily challenge done") : _ ("Still to do"));
  GtkBox *line;

  sk_wording_append (text, record.is_done ? streak : _ (sk_daily_for_day (day)->task));
  line = add_line (view, text->str, FALSE);
  gtk_box_prepend (line, g_object_new (GTK_TYPE_IMAGE, "icon-name", "skirmish-flame-symbolic",
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  if (!record.is_done)
    gtk_widget_add_css_class (GTK_WIDGET (line), "missed");
}

GtkWidget *
sk_rewards_view_new (SkStore *store, const SkResult *result, int day, gboolean is_brief)
{
  GtkWidget *view = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  4, "margin-top", is_brief ? 0 : 6, "visible", FALSE, NULL);
  g_autoptr (GPtrArray) medals = list_new_medals (store, result);
  g_autofree char *text = describe_medals (medals);
  GtkBox *line;

  if (day != 0)
    add_daily (view, store, result, day);
  if (medals->len == 0)
    return view;

  line = add_line (view, text, is_brief);
  for (guint i = medals->len; i > 0; i--)
    gtk_box_prepend (line, sk_medal_picture_new (medals->pdata[i - 1], TRUE, is_brief ? 24 : 40));
  return view;
}
