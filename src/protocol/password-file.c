/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/password-file.h"

#include "protocol/protocol.h"

#include <glib/gi18n.h>

char *
sk_password_read_file (const char *path, GError **error)
{
  g_autofree char *contents = NULL;
  g_autofree char *shown_path = g_filename_display_name (path);
  char *password;
  gsize size;
  gboolean has_nul;

  if (!g_file_get_contents (path, &contents, &size, error))
    return NULL;
  /* UTF-16 without a byte order mark would pass for its first letter. */
  has_nul = strlen (contents) != size;
  contents[strcspn (contents, "\r\n")] = '\0';
  if (has_nul || !g_utf8_validate (contents, -1, NULL))
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   _ ("The password file %s is not UTF-8 text. Save it as UTF-8."), shown_path);
      return NULL;
    }

  /* This takes off a byte order mark too. */
  password = sk_password_clean (contents);
  if (password == NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                 _ ("The first line of %s must hold the password, in UTF-8."), shown_path);
  return password;
}
