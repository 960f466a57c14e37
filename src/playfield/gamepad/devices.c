/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/gamepad/devices.h"

#include <dlfcn.h>
#include <unistd.h>

/* Desktops let the user at the seat read gamepads, and no keyboard or mouse. */
static gboolean
has_readable (const char *folder, const char *prefix)
{
  g_autoptr (GDir) directory = g_dir_open (folder, 0, NULL);
  const char *name;

  while (directory != NULL && (name = g_dir_read_name (directory)) != NULL)
    if (g_str_has_prefix (name, prefix))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        if (access (path, R_OK) == 0)
          return TRUE;
      }
  return FALSE;
}

gboolean
sk_gamepad_devices_may_exist (void)
{
  return has_readable ("/dev/input", "event") || dlsym (RTLD_DEFAULT, "SDL_Init") != NULL;
}
