/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/countdown.h"

#include "app/widgets/parts.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define KEY "cup-countdown"

typedef struct
{
  GtkLabel *label;
  SkCupModel *model;
  guint timer;
} Countdown;

static void
countdown_free (gpointer data)
{
  Countdown *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->model);
  g_free (self);
}

static void
update (gpointer user_data)
{
  Countdown *self = user_data;
  int seconds = sk_cup_model_get_seconds_left (self->model);
  g_autofree char *text = g_strdup_printf (_ ("%d:%02d to get ready"), seconds / 60, seconds % 60);

  sk_label_show (self->label, seconds >= 0 ? text : NULL);
  self->timer = seconds > 0 ? g_timeout_add_once (1000, update, self) : 0;
}

static void
on_changed (GObject *label)
{
  Countdown *self = g_object_get_data (label, KEY);

  g_clear_handle_id (&self->timer, g_source_remove);
  update (self);
}

void
sk_cup_countdown_attach (GtkLabel *label, SkCupModel *model)
{
  Countdown *self = g_new (Countdown, 1);

  *self = (Countdown){ .label = label, .model = g_object_ref (model) };
  g_object_set_data_full (G_OBJECT (label), KEY, self, countdown_free);
  sk_signal_follow (model, "changed", on_changed, label);
  update (self);
}
