/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/pages/replay/replay-page.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

static void
report (SkWindow *self, const char *message)
{
  sk_banners_show (self->banners, "replay", message);
  sk_banners_add_close_button (self->banners);
}

static void
report_unreadable (SkWindow *self, GFile *file, const GError *error)
{
  g_autofree char *name = sk_replay_store_name_file (file);
  g_autofree char *shown = sk_text_clean (name, 100);
  /* Translators: a file's name, then a sentence that gives the cause. */
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” cannot be played. %s"), shown, error->message);

  report (self, message);
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  SkWindow *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *subtitle = NULL;
  SkReplay *replay = sk_replay_load_finish (result, &error);
  SkReplayPage *page = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (replay != NULL)
    page = sk_replay_page_new (replay, G_FILE (file), sk_store_get_replays (self->store), &error);
  if (page == NULL)
    {
      report_unreadable (self, G_FILE (file), error);
      return;
    }

  subtitle = sk_replay_page_describe (page);
  sk_banners_hide (self->banners, "replay");
  sk_window_leave_play (self);
  sk_window_show_page (self, GTK_WIDGET (page), _ ("Replay"), subtitle, NULL);
}

void
sk_window_open_replay (SkWindow *self, GFile *file)
{
  sk_replay_load_async (file, self->page_work, on_loaded, self);
}

static void
on_replay (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  SkWindow *self = user_data;
  g_autoptr (GFile) file =
      sk_replay_store_find (sk_store_get_replays (self->store), g_variant_get_string (name, NULL));

  if (file != NULL)
    sk_window_open_replay (self, file);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, const char *name)
{
  sk_window_open_replay (SK_WINDOW (window), file);
}

static void
on_open_replay (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_compat_choose_file (self, _ ("Open Replay"), NULL, on_file_chosen);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  g_file_copy_finish (G_FILE (file), result, &error);
  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (error == NULL)
    {
      sk_window_toast (self, _ ("Replay exported"));
      return;
    }
  message = g_strdup_printf (_ ("The replay could not be saved: %s"), error->message);
  report (self, message);
}

static void
on_destination_chosen (GtkWindow *window, GFile *destination, const char *name)
{
  g_autoptr (GFile) file =
      sk_replay_store_find (sk_store_get_replays (SK_WINDOW (window)->store), name);

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  g_file_copy_async (file, destination, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS,
                     G_PRIORITY_DEFAULT, NULL, NULL, NULL, on_exported, g_object_ref (window));
}

static void
on_export_replay (GSimpleAction *action, GVariant *name, gpointer self)
{
  sk_compat_choose_file (self, _ ("Export Replay"), g_variant_get_string (name, NULL),
                         on_destination_chosen);
}

static const GActionEntry actions[] = {
  { .name = "replay", .activate = on_replay, .parameter_type = "s" },
  { .name = "open-replay", .activate = on_open_replay },
  { .name = "export-replay", .activate = on_export_replay, .parameter_type = "s" },
};

void
sk_window_set_up_replays (SkWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (sk_store_get_replays (self->store), "problem", G_CALLBACK (report), self,
                           G_CONNECT_SWAPPED);
}
