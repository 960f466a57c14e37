/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/settings.h"

#include "config.h"

static GSettingsSchema *
look_up_beside_program (const char *relative_path)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");
  g_autofree char *path = g_build_filename (folder, relative_path, NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (path, NULL, TRUE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, APPLICATION_ID, FALSE) : NULL;
}

/* GLib looks only in XDG_DATA_DIRS, which has neither the build folder nor a private prefix. */
static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = look_up_beside_program ("../share/glib-2.0/schemas");

  if (schema == NULL)
    schema = look_up_beside_program ("../../data");
  if (schema == NULL && system != NULL)
    schema = g_settings_schema_source_lookup (system, APPLICATION_ID, TRUE);
  if (schema == NULL)
    g_error ("The settings schema %s is not installed", APPLICATION_ID);
  return schema;
}

GSettings *
sk_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      settings = g_settings_new_full (schema, NULL, NULL);
    }
  return settings;
}

char *
sk_settings_dup_entry (const char *key, const char *name)
{
  g_autoptr (GVariant) entries = g_settings_get_value (sk_settings_get (), key);
  char *value = NULL;

  g_variant_lookup (entries, name, "s", &value);
  return value;
}

void
sk_settings_set_entry (const char *key, const char *name, const char *value)
{
  g_autoptr (GVariant) entries = g_settings_get_value (sk_settings_get (), key);
  GVariantBuilder builder;
  GVariantIter iterator;
  const char *other_name;
  const char *other_value;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_variant_iter_init (&iterator, entries);
  while (g_variant_iter_next (&iterator, "{&s&s}", &other_name, &other_value))
    if (!g_str_equal (other_name, name))
      g_variant_builder_add (&builder, "{ss}", other_name, other_value);
  g_variant_builder_add (&builder, "{ss}", name, value);
  g_settings_set_value (sk_settings_get (), key, g_variant_builder_end (&builder));
}
