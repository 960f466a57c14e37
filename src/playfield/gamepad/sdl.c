/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/gamepad/sdl.h"

static GMutex mutex;

static void
on_message (void *data, int category, SDL_LogPriority priority, const char *message)
{
  g_debug ("SDL: %s", message);
}

static void
configure (void)
{
  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  /* For the system's mixer. sdl2-compat ignores SDL_HINT_AUDIO_DEVICE_APP_NAME. */
  SDL_SetHint (SDL_HINT_APP_NAME, "Skirmish");
  /* SDL has no window here, so to it everything is the background. */
  SDL_SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_LogSetOutputFunction (on_message, NULL);
}

gboolean
sk_sdl_start (Uint32 subsystem)
{
  static gboolean is_configured;
  gboolean is_started;

  g_mutex_lock (&mutex);
  if (!is_configured)
    configure ();
  is_configured = TRUE;
  is_started = SDL_InitSubSystem (subsystem) == 0;
  g_mutex_unlock (&mutex);
  return is_started;
}

void
sk_sdl_stop (Uint32 subsystem)
{
  g_mutex_lock (&mutex);
  SDL_QuitSubSystem (subsystem);
  g_mutex_unlock (&mutex);
}

gboolean
sk_sdl_poll_event (SDL_Event *event)
{
  gboolean has_event;

  g_mutex_lock (&mutex);
  /* sdl2-compat rebuilds its list of devices in there, and takes no lock for that. */
  SDL_LockJoysticks ();
  has_event = SDL_PollEvent (event) != 0;
  SDL_UnlockJoysticks ();
  g_mutex_unlock (&mutex);
  return has_event;
}
