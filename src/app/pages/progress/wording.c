/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/wording.h"

#include "client/progress/medals.h"

#include <glib/gi18n.h>

char *
sk_progress_format_date (gint64 time)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_local (time);

  /* Translators: a day, in the format of g_date_time_format(). */
  return moment != NULL ? g_date_time_format (moment, _ ("%-d %b %Y")) : g_strdup ("");
}

char *
sk_progress_describe_medals (int n_earned)
{
  return g_strdup_printf (ngettext ("%d of %d medal", "%d of %d medals", sk_n_medals), n_earned,
                          sk_n_medals);
}

char *
sk_progress_describe_streak (int days)
{
  return g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", days), days);
}
