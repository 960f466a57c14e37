/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How sound and gamepads share SDL. The kind "latest" runs this on sdl2-compat. */

#include "playfield/gamepad/gamepads.h"
#include "playfield/sound/sound.h"

#include <SDL.h>
#include <dlfcn.h>

/* Long enough for the other thread to come in, if nothing keeps it out. */
#define DWELL (20 * G_TIME_SPAN_MILLISECOND)

static int n_threads_inside;
static int n_starts;

static void
enter (void)
{
  g_assert_cmpint (g_atomic_int_add (&n_threads_inside, 1), ==, 0);
  g_usleep (DWELL);
}

static void
leave (void)
{
  g_atomic_int_add (&n_threads_inside, -1);
}

/* The program's calls come to these, which pass them on to the library. */
int
SDL_InitSubSystem (Uint32 flags)
{
  int (*real) (Uint32) = dlsym (RTLD_NEXT, "SDL_InitSubSystem");
  int status;

  enter ();
  status = real (flags);
  leave ();
  g_atomic_int_inc (&n_starts);
  return status;
}

void
SDL_QuitSubSystem (Uint32 flags)
{
  void (*real) (Uint32) = dlsym (RTLD_NEXT, "SDL_QuitSubSystem");

  enter ();
  real (flags);
  leave ();
}

int
SDL_PollEvent (SDL_Event *event)
{
  int (*real) (SDL_Event *) = dlsym (RTLD_NEXT, "SDL_PollEvent");
  int has_event;

  enter ();
  has_event = real (event);
  leave ();
  return has_event;
}

static void
await_starts (int count)
{
  while (g_atomic_int_get (&n_starts) < count)
    g_usleep (1000);
}

static void
test_one_thread_at_a_time (void)
{
  for (int round = 0; round < 3; round++)
    {
      g_atomic_int_set (&n_starts, 0);
      sk_gamepads_start ();
      sk_sound_prepare ();
      await_starts (2);
      g_assert_cmpuint (SDL_WasInit (SDL_INIT_AUDIO), !=, 0);
      g_assert_cmpuint (SDL_WasInit (SDL_INIT_GAMECONTROLLER), !=, 0);

      sk_sound_shut_down ();
      g_assert_cmpuint (SDL_WasInit (SDL_INIT_EVENTS), !=, 0);
      sk_gamepads_stop ();
      g_assert_cmpuint (SDL_WasInit (0), ==, 0);
    }
}

/* What a sound server's mixer is told. Under sdl2-compat it is SDL 3 that tells it. */
static const char *
get_app_name (void)
{
  void *sdl3 = dlopen ("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD);
  const char *(*get_property) (const char *name);

  if (sdl3 == NULL)
    return SDL_GetHint (SDL_HINT_APP_NAME);

  g_test_message ("This is sdl2-compat");
  get_property = dlsym (sdl3, "SDL_GetAppMetadataProperty");
  dlclose (sdl3);
  return get_property ("SDL.app.metadata.name");
}

static void
test_app_name (void)
{
  g_atomic_int_set (&n_starts, 0);
  sk_sound_prepare ();
  await_starts (1);
  g_assert_cmpstr (get_app_name (), ==, "Skirmish");
  sk_sound_shut_down ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sdl/one-thread-at-a-time", test_one_thread_at_a_time);
  g_test_add_func ("/sdl/app-name", test_app_name);
  return g_test_run ();
}
