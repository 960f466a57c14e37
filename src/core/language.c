/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A program that runs from its build folder has catalogues there, and perhaps none installed. */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");
  g_autofree char *sign_of_build = g_build_filename (folder, "../../meson-info", NULL);

  if (g_file_test (sign_of_build, G_FILE_TEST_IS_DIR))
    return g_build_filename (folder, "../../po", NULL);
  return g_strdup (LOCALE_DIRECTORY);
}

void
sk_language_set_up (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
