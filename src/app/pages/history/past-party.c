/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/history/past-party.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/record.h"
#include "app/pages/standings/standings-page.h"
#include "app/pages/standings/wording.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define SK_TYPE_PAST_CUP_PAGE (sk_past_cup_page_get_type ())
G_DECLARE_FINAL_TYPE (SkPastCupPage, sk_past_cup_page, SK, PAST_CUP_PAGE, SkPage)

struct _SkPastCupPage
{
  SkPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SkPastCupPage, sk_past_cup_page, SK_TYPE_PAGE)

static void
sk_past_cup_page_class_init (SkPastCupPageClass *klass)
{
}

static void
sk_past_cup_page_init (SkPastCupPage *self)
{
}

char *
sk_past_party_get_title (const SkArchiveEntry *entry)
{
  GString *title;

  if (!entry->is_cup)
    return sk_standings_name_party (entry->title);
  title = g_string_new (_ ("Party Cup"));
  for (SkCupFormat format = 0; format < SK_N_CUP_FORMATS; format++)
    if (g_str_equal (entry->title, sk_cup_formats[format].id))
      sk_wording_append (title, _ (sk_cup_formats[format].title));
  return g_string_free (title, FALSE);
}

static GtkWidget *
create_picture (const SkArchiveEntry *entry)
{
  GtkWidget *picture =
      entry->is_cup
          ? sk_cup_trophy_new (52)
          : g_object_new (GTK_TYPE_IMAGE, "icon-name", "skirmish-standings-symbolic", "pixel-size",
                          32, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_set (picture, "width-request", 68, "height-request", 52, "valign", GTK_ALIGN_CENTER,
                NULL);
  gtk_widget_add_css_class (picture, "party-thumbnail");
  return picture;
}

static GtkWidget *
create_texts (const SkArchiveEntry *entry, const char *title, const char *time)
{
  g_autofree char *place = g_strdup_printf (_ ("Place %d of %d"), entry->place, entry->n_players);
  g_autofree char *winners = sk_text_format (_ ("Won by %s"), entry->winners);
  g_autoptr (GString) subtitle = g_string_new (NULL);
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  sk_wording_append (subtitle, *entry->winners != '\0' ? winners : NULL);
  sk_wording_append (subtitle, time);
  if (entry->place > 0)
    gtk_box_append (texts, sk_label_new (place, "heading"));
  if (entry->place == 1)
    gtk_widget_add_css_class (gtk_widget_get_first_child (GTK_WIDGET (texts)), "success");
  gtk_box_append (texts, sk_label_new (title, entry->place > 0 ? NULL : "heading"));
  gtk_box_append (texts, sk_label_new (subtitle->str, "small-print"));
  return GTK_WIDGET (texts);
}

GtkWidget *
sk_past_party_row_new (const SkArchiveEntry *entry, const char *time)
{
  g_autofree char *title = sk_past_party_get_title (entry);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "history-row");
  gtk_box_append (box, create_picture (entry));
  gtk_box_append (box, create_texts (entry, title, time));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "margin-end",
                                     9, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", entry->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.past-party");
  sk_widget_set_name (row, title);
  return row;
}

SkPage *
sk_past_party_page_new (const SkArchiveEntry *entry, SkAlerts *alerts)
{
  g_autofree SkCup *cup = NULL;
  g_autofree char *title = NULL;

  if (!entry->is_cup)
    return sk_standings_page_new_for_past (entry, alerts);
  cup = sk_party_archive_open_cup (entry);
  title = sk_past_party_get_title (entry);
  return g_object_new (SK_TYPE_PAST_CUP_PAGE, "title", title, "child",
                       sk_cup_record_new (cup, sk_cup_find_player (cup, entry->player)), NULL);
}
