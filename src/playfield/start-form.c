/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/start-form.h"

static guint start_signal;

G_DEFINE_ABSTRACT_TYPE (SkStartForm, sk_start_form, ADW_TYPE_BIN)

static void
sk_start_form_class_init (SkStartFormClass *klass)
{
  start_signal = g_signal_new ("start", SK_TYPE_START_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
}

static void
sk_start_form_init (SkStartForm *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

void
sk_start_form_start (SkStartForm *self, SkLevel level, const SkSetup *setup)
{
  g_signal_emit (self, start_signal, 0, level, setup);
}
