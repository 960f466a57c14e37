/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/standings/result-row.h"

#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

static const char *
get_name (const SkPartySeat *seat)
{
  return seat->id != 0 ? seat->name : _ ("Computer");
}

static char *
describe_outcome (const SkPartyResult *result)
{
  g_autoptr (GString) winners = g_string_new (NULL);
  int count = 0;

  for (; count < result->n_seats && result->seats[count].place == 1; count++)
    sk_text_append (winners, ", ", get_name (&result->seats[count]));
  if (count == result->n_seats)
    return sk_text_format (_ ("Level: %s"), winners->str);
  return sk_text_format (_ ("Won by %s"), winners->str);
}

static char *
list_the_rest (const SkPartyResult *result)
{
  GString *line = g_string_new (NULL);

  for (const SkPartySeat *seat = result->seats; seat < result->seats + result->n_seats; seat++)
    {
      /* Translators: a place and a name, as in "2. Ada". The space does not break. */
      g_autofree char *part = sk_text_format (_ ("%d. %s"), seat->place, get_name (seat));

      if (seat->place != 1)
        sk_text_append (line, "   ", part);
    }
  return g_string_free (line, FALSE);
}

static char *
describe_match (const SkPartyResult *result)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (result->time);
  g_autofree char *time = moment != NULL ? g_date_time_format (moment, _ ("%H:%M")) : NULL;
  g_autofree char *name = sk_wording_name_mode (result->game, result->mode);
  GString *line = g_string_new (name);

  sk_wording_append (line, result->is_of_cup ? _ ("Party Cup") : NULL);
  sk_wording_append (line, time);
  return g_string_free (line, FALSE);
}

GtkWidget *
sk_party_result_row_new (const SkPartyResult *result)
{
  const SkGameUi *ui = sk_game_ui_find (result->game, result->mode);
  const SkMode *mode = ui != NULL ? sk_game_find_mode (ui->game, result->mode) : NULL;
  g_autofree char *outcome = describe_outcome (result);
  g_autofree char *rest = list_the_rest (result);
  g_autofree char *match = describe_match (result);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (texts, sk_label_new (outcome, "heading"));
  if (*rest != '\0')
    gtk_box_append (texts, sk_label_new (rest, NULL));
  gtk_box_append (texts, sk_label_new (match, "small-print"));
  gtk_box_append (row, sk_cover_thumbnail_new (ui, mode));
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_widget_add_css_class (GTK_WIDGET (row), "history-row");
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, NULL);
}
