/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/start/save-note.h"

#include "app/widgets/parts.h"
#include "store/saves.h"

#include <glib/gi18n.h>

struct _SkSaveNote
{
  AdwBin parent_instance;

  /* NULL unless the mode is saved. */
  const SkGameUi *ui;
  /* Answers come in order, so only the last one counts. */
  int n_pending;
  char *save;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkSaveNote, sk_save_note, ADW_TYPE_BIN)

static void
show_text (SkSaveNote *self, const char *text, const char *style)
{
  adw_bin_set_child (ADW_BIN (self), text != NULL ? sk_label_new (text, style) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkSaveNote) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *save = sk_saves_load_finish (result, &error);
  g_autofree char *text = NULL;

  if (--self->n_pending > 0 || self->ui == NULL)
    return;

  if (error != NULL)
    /* Translators: %s is a sentence that says what is wrong with a saved game. */
    text = g_strdup_printf (_ ("%s If you start afresh, that file is kept under another name."),
                            error->message);
  else if (save != NULL)
    text = self->ui->describe_save (save);
  self->save = g_steal_pointer (&save);
  show_text (self, text, error != NULL ? "warning" : "heading");
  g_signal_emit (self, changed_signal, 0);
}

void
sk_save_note_look (SkSaveNote *self, const SkGameUi *ui, const SkSetup *setup)
{
  g_clear_pointer (&self->save, g_free);
  show_text (self, NULL, NULL);
  self->ui = sk_setup_is_saved (setup) ? ui : NULL;
  if (self->ui == NULL)
    return;

  self->n_pending++;
  sk_saves_load_async (setup, on_loaded, g_object_ref (self));
}

gboolean
sk_save_note_is_looking (SkSaveNote *self)
{
  return self->ui != NULL && self->n_pending > 0;
}

const char *
sk_save_note_get_save (SkSaveNote *self)
{
  return self->save;
}

static void
sk_save_note_finalize (GObject *object)
{
  g_free (SK_SAVE_NOTE (object)->save);
  G_OBJECT_CLASS (sk_save_note_parent_class)->finalize (object);
}

static void
sk_save_note_class_init (SkSaveNoteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_save_note_finalize;
  changed_signal = g_signal_new ("changed", SK_TYPE_SAVE_NOTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sk_save_note_init (SkSaveNote *self)
{
}
