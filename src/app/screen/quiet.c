/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/quiet.h"

#include "core/object.h"
#include "playfield/sound/hush.h"

#define MODEL_KEY "quiet-model"

static void
begin_work (GObject *window)
{
  sk_hush_set (sk_screen_model_is_drowned_out (g_object_get_data (window, MODEL_KEY)));
}

static void
end_work (GObject *window)
{
  sk_hush_set (FALSE);
}

/* It takes in the handlers of @signal that are connected later. */
static void
enclose (gpointer source, const char *signal, GtkWidget *window)
{
  sk_signal_follow (source, signal, begin_work, window);
  g_signal_connect_object (source, signal, G_CALLBACK (end_work), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_realize (GtkWidget *window)
{
  enclose (gtk_widget_get_frame_clock (window), "update", window);
}

/* A game makes its sounds as a view comes, or as a frame is prepared. */
void
sk_screen_keep_quiet (GtkWidget *window, SkScreenModel *model)
{
  g_object_set_data (G_OBJECT (window), MODEL_KEY, model);
  for (int side = 0; side < SK_SCREEN_SIDES; side++)
    enclose (sk_screen_model_get_side (model, side), "view", window);
  enclose (sk_screen_model_get_replay (model), "view", window);
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
}
