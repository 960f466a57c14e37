/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/saver.h"

#include "app/window-private.h"
#include "store/saves.h"

typedef struct
{
  /* It owns the sitting. */
  SkWindow *window;
  int checkpoint;
} Saver;

static void
on_stored (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree GWeakRef *reference = user_data;
  g_autoptr (SkWindow) window = g_weak_ref_get (reference);
  g_autoptr (GError) error = NULL;

  g_weak_ref_clear (reference);
  if (sk_saves_store_finish (result, &error))
    return;
  if (window != NULL && gtk_widget_get_visible (GTK_WIDGET (window)))
    sk_window_toast (window, error->message);
  else
    g_printerr ("skirmish: %s\n", error->message);
}

static void
store (SkSitting *sitting, JsonObject *view, Saver *self)
{
  const SkSetup *setup = &sk_sitting_get_seating (sitting)->setup;
  const char *save = sk_json_get_string (view, "save");
  GWeakRef *window;

  self->checkpoint = sk_json_get_int (view, "checkpoint", 0);
  if (save == NULL || !sk_setup_is_saved (setup))
    return;

  window = g_new0 (GWeakRef, 1);
  g_weak_ref_init (window, self->window);
  sk_saves_store_async (setup, save, on_stored, window);
}

static void
on_view (SkSitting *sitting, int seat, JsonObject *view, Saver *self)
{
  if (sk_json_get_int (view, "checkpoint", 0) != self->checkpoint)
    store (sitting, view, self);
}

void
sk_saver_attach (SkSitting *sitting, SkWindow *window)
{
  Saver *self = g_new0 (Saver, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (sitting), "saver", self, g_free);
  g_signal_connect (sitting, "view", G_CALLBACK (on_view), self);
  g_signal_connect (sitting, "ended", G_CALLBACK (store), self);
}
