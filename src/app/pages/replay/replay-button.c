/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/replay/replay-button.h"

#include "app/widgets/parts.h"

#include <glib/gi18n.h>

static void
follow_replays (GtkWidget *button, SkReplayStore *replays)
{
  GVariant *name = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button));
  g_autoptr (GFile) file = sk_replay_store_find (replays, g_variant_get_string (name, NULL));

  gtk_widget_set_visible (button, file != NULL);
  if (sk_replay_store_is_kept (replays, g_variant_get_string (name, NULL)))
    gtk_button_set_icon_name (GTK_BUTTON (button), "starred-symbolic");
}

GtkWidget *
sk_replay_button_new (SkReplayStore *replays, const SkResult *result)
{
  g_autofree char *name = sk_replay_store_name_replay (result);
  GtkWidget *button = sk_icon_button_new ("media-playback-start-symbolic", _ ("Watch Replay"),
                                          "win.replay", g_variant_new_string (name));
  /* Its place is kept, so that the columns beside it stay in line. */
  GtkWidget *place = g_object_new (ADW_TYPE_BIN, "child", button, "width-request", 34, NULL);

  g_signal_connect_object (replays, "changed", G_CALLBACK (follow_replays), button,
                           G_CONNECT_SWAPPED);
  follow_replays (button, replays);
  return place;
}
