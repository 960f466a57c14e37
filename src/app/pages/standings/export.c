/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/standings/export.h"

#include "app/pages/standings/poster.h"
#include "client/standings-csv.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

/* A file that is to hold either the @picture or the @bytes. */
#define SK_TYPE_EXPORT (sk_export_get_type ())
G_DECLARE_FINAL_TYPE (SkExport, sk_export, SK, EXPORT, GObject)

struct _SkExport
{
  GObject parent_instance;

  SkAlerts *alerts;
  cairo_surface_t *picture;
  GBytes *bytes;
};

G_DEFINE_FINAL_TYPE (SkExport, sk_export, G_TYPE_OBJECT)

static void
sk_export_finalize (GObject *object)
{
  SkExport *self = SK_EXPORT (object);

  g_clear_object (&self->alerts);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  G_OBJECT_CLASS (sk_export_parent_class)->finalize (object);
}

static void
sk_export_class_init (SkExportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_export_finalize;
}

static void
sk_export_init (SkExport *self)
{
}

static cairo_status_t
append_data (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
encode (cairo_surface_t *picture)
{
  GByteArray *array = g_byte_array_new ();

  cairo_surface_write_to_png_stream (picture, append_data, array);
  return g_byte_array_free_to_bytes (array);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  const SkExport *self = source;
  g_autoptr (GBytes) bytes =
      self->bytes != NULL ? g_bytes_ref (self->bytes) : encode (self->picture);
  GError *error = NULL;

  if (g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                               FALSE, G_FILE_CREATE_NONE, NULL, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* The thread may have the last reference to the rest. */
  g_autoptr (SkAlerts) alerts = g_steal_pointer (&SK_EXPORT (source)->alerts);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    sk_alerts_toast (alerts, _ ("Standings exported"));
  else
    {
      g_autofree char *message =
          sk_text_format (_ ("The standings could not be saved: %s"), error->message);

      sk_alerts_report (alerts, "standings", message);
    }
  g_application_release (g_application_get_default ());
}

static void
on_destination_chosen (GtkWindow *window, GFile *file, GObject *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, write_in_thread);
}

static void
ask_where (SkExport *self, const SkStandings *standings, const char *suffix, SkAlerts *alerts)
{
  g_autoptr (GDateTime) began = g_date_time_new_from_unix_local (standings->began);
  g_autofree char *day = g_date_time_format (began, "%F");
  g_autofree char *name = g_strdup_printf ("%s %s.%s", _ ("Standings"), day, suffix);

  self->alerts = g_object_ref (alerts);
  sk_compat_choose_file (sk_alerts_get_window (alerts), _ ("Export Standings"), name,
                         on_destination_chosen, G_OBJECT (self));
}

void
sk_standings_export_picture (const SkStandings *standings, const char *headline,
                             const char *caption, SkAlerts *alerts)
{
  g_autoptr (SkExport) self = g_object_new (SK_TYPE_EXPORT, NULL);

  self->picture = sk_standings_draw_poster (standings, headline, caption);
  ask_where (self, standings, "png", alerts);
}

void
sk_standings_export_csv (const SkStandings *standings, SkAlerts *alerts)
{
  g_autoptr (SkExport) self = g_object_new (SK_TYPE_EXPORT, NULL);

  self->bytes = sk_standings_to_csv (standings);
  ask_where (self, standings, "csv", alerts);
}
