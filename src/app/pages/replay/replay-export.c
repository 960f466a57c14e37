/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/replay/replay-export.h"

#include "core/text.h"
#include "games/games.h"
#include "playfield/compat.h"
#include "store/replay-store.h"

#include <glib/gi18n.h>

static void
report (SkAlerts *alerts, const GError *error)
{
  g_autofree char *message =
      sk_text_format (_ ("The replay could not be saved: %s"), error->message);

  sk_alerts_report (alerts, "replay", message);
}

static void
on_copied (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkAlerts) alerts = user_data;
  g_autoptr (GError) error = NULL;

  if (g_file_copy_finish (G_FILE (file), result, &error))
    sk_alerts_toast (alerts, _ ("Replay exported"));
  else
    report (alerts, error);
  g_application_release (g_application_get_default ());
}

static void
on_destination_chosen (GtkWindow *window, GFile *destination, GObject *file)
{
  g_application_hold (g_application_get_default ());
  g_file_copy_async (G_FILE (file), destination,
                     G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS, G_PRIORITY_DEFAULT,
                     NULL, NULL, NULL, on_copied, g_object_steal_data (file, "alerts"));
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkAlerts) alerts = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SkReplay) replay = sk_replay_load_finish (result, &error);
  g_autofree char *name = sk_replay_store_name_file (G_FILE (file));
  g_autofree char *suggestion = NULL;
  SkMatchEvent match;

  if (replay == NULL || !sk_replay_read_match (replay, sk_games, &match, &error))
    {
      report (alerts, error);
      return;
    }
  if (sk_alerts_get_window (alerts) == NULL)
    return;

  suggestion = sk_replay_store_name_export (name, &match);
  g_object_set_data_full (file, "alerts", g_object_ref (alerts), g_object_unref);
  sk_compat_choose_file (sk_alerts_get_window (alerts), _ ("Export Replay"), suggestion,
                         on_destination_chosen, file);
}

void
sk_replay_export (GFile *file, SkAlerts *alerts)
{
  g_autoptr (GFile) own = g_file_dup (file);

  /* The name to suggest comes from the replay's own account of its match. */
  sk_replay_load_async (own, NULL, on_loaded, g_object_ref (alerts));
}
