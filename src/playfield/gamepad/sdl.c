/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/gamepad/sdl.h"

#include <SDL.h>
#include <glib.h>

static void
on_message (void *data, int category, SDL_LogPriority priority, const char *message)
{
  g_debug ("SDL: %s", message);
}

void
sk_sdl_prepare (void)
{
  static gsize is_prepared;

  if (!g_once_init_enter (&is_prepared))
    return;

  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint (SDL_HINT_AUDIO_DEVICE_APP_NAME, "Skirmish");
  /* SDL has no window here, so to it everything is the background. */
  SDL_SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_LogSetOutputFunction (on_message, NULL);
  g_once_init_leave (&is_prepared, TRUE);
}
