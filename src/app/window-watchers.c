/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/wording.h"

#include <glib/gi18n.h>

#define MOST_NAMES 64

static char *
list_watchers (SkRoster *roster, JsonObject *match)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < MIN (sk_json_get_length (match, "watchers"), MOST_NAMES); i++)
    {
      int id = sk_json_get_int_at (match, "watchers", i, 0);
      g_autofree char *name =
          sk_wording_read_name (sk_roster_find (roster, SK_ROSTER_PLAYERS, id), "name");

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }
  return g_string_free (names, FALSE);
}

/* In the subtitle, where it moves nothing in the middle of a game. The tooltip has every name. */
void
sk_window_update_watchers (SkWindow *self)
{
  SkSitting *sitting = self->local_sitting == NULL ? sk_window_get_sitting (self) : NULL;
  SkRoster *roster = sk_party_get_roster (self->party);
  g_autoptr (GString) subtitle = g_string_new (NULL);
  g_autofree char *names = NULL;
  g_autofree char *mode = NULL;
  JsonObject *match;
  int count;

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->window_title), NULL);
  if (sitting == NULL || !sk_sitting_has_match (sitting))
    return;
  match = sk_roster_find (roster, SK_ROSTER_MATCHES,
                          sk_json_get_int64 (sk_sitting_get_match (sitting), "id", 0));
  count = sk_json_get_int (match, "spectators", 0);
  names = list_watchers (roster, match);
  if (count > 0)
    {
      /* Translators: a number of spectators, and then their names. */
      g_string_printf (subtitle, ngettext ("%d watching: %s", "%d watching: %s", count), count,
                       names);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->window_title), subtitle->str);
    }
  mode = sk_wording_describe_mode (&sk_sitting_get_seating (sitting)->setup);
  sk_wording_append (subtitle, mode);
  adw_window_title_set_subtitle (self->window_title, subtitle->str);
}
