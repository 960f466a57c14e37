/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/sound/sound.h"

#include "core/random.h"
#include "core/settings.h"
#include "playfield/gamepad/sdl.h"
#include "playfield/sound/hush.h"
#include "playfield/sound/mixer.h"

#include <dlfcn.h>
#include <math.h>
#include <stdatomic.h>

/* About 11 ms. Half as much crackles on a busy machine. */
#define BUFFER_FRAMES 512
/* An open device costs processor time even while it is paused, so a silent one is closed. */
#define LINGER (2 * G_TIME_SPAN_SECOND)
/* How soon to look for a device again, in case one has been plugged in. */
#define RETRY (10 * G_TIME_SPAN_SECOND)
/* A sound that comes later than this would seem to belong to something else. */
#define STALE (500 * G_TIME_SPAN_MILLISECOND)

typedef enum
{
  REQUEST_PREPARE,
  REQUEST_PLAY,
  REQUEST_STOP,
} RequestKind;

typedef struct
{
  RequestKind kind;
  SkSound sound;
  double pan;
  double loudness;
  gint64 time;
} Request;

/* The main thread only sends requests and sets the volume. The rest belongs to the thread that
 * serves them, which shares the mixer with SDL's under the device's lock. */
typedef struct
{
  GThread *thread;
  GAsyncQueue *requests;
  _Atomic double volume;

  SkClip *clips[SK_N_SOUNDS];
  SkRandom random;
  gboolean has_driver;
  SDL_AudioDeviceID device;
  gint64 next_attempt;
  SkMixer mixer;
} Speaker;

typedef void (*AlsaErrorHandler) (const char *file, int line, const char *function, int error,
                                  const char *format, ...);

static Speaker *speaker;

static void
on_alsa_error (const char *file, int line, const char *function, int error, const char *format, ...)
{
  g_debug ("ALSA failed in %s", function);
}

/* ALSA writes a dozen lines to standard error when it finds no card. It is SDL's dependency and
 * not ours, so it is looked up by name, and stays loaded to remember the handler. */
static void
quieten_alsa (void)
{
  void *library = dlopen ("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
  int (*set_handler) (AlsaErrorHandler handler);

  if (library == NULL)
    return;

  set_handler = dlsym (library, "snd_lib_error_set_handler");
  if (set_handler != NULL)
    set_handler (on_alsa_error);
  dlclose (library);
}

static void
on_buffer_wanted (void *data, Uint8 *buffer, int size)
{
  Speaker *self = data;

  sk_mixer_render (&self->mixer, self->volume, (void *) buffer, size / (2 * sizeof (float)));
}

static void
close_driver (Speaker *self)
{
  if (self->has_driver)
    sk_sdl_stop (SDL_INIT_AUDIO);
  self->has_driver = FALSE;
}

static gboolean
open_device (Speaker *self)
{
  const SDL_AudioSpec format = {
    .freq = SK_SAMPLE_RATE,
    .format = AUDIO_F32SYS,
    .channels = 2,
    .samples = BUFFER_FRAMES,
    .callback = on_buffer_wanted,
    .userdata = self,
  };

  if (self->device != 0 || g_get_monotonic_time () < self->next_attempt)
    return self->device != 0;

  if (!self->has_driver)
    self->has_driver = sk_sdl_start (SDL_INIT_AUDIO);
  if (self->has_driver)
    self->device = SDL_OpenAudioDevice (NULL, FALSE, &format, NULL, 0);
  if (self->device == 0)
    {
      g_debug ("No sound: %s", SDL_GetError ());
      close_driver (self);
      self->next_attempt = g_get_monotonic_time () + RETRY;
    }
  return self->device != 0;
}

static void
close_device (Speaker *self)
{
  if (self->device != 0)
    SDL_CloseAudioDevice (self->device);
  self->device = 0;
}

static void
close_device_if_silent (Speaker *self)
{
  gboolean is_playing;

  SDL_LockAudioDevice (self->device);
  is_playing = sk_mixer_is_playing (&self->mixer);
  SDL_UnlockAudioDevice (self->device);
  if (!is_playing)
    close_device (self);
}

static void
play (Speaker *self, const Request *request)
{
  const SkRecipe *recipe = sk_sound_get_recipe (request->sound);
  double speed = 1 + recipe->variation * sk_random_between (&self->random, -1, 1);

  if (g_get_monotonic_time () - request->time > STALE)
    return;
  if (self->clips[request->sound] == NULL)
    self->clips[request->sound] = sk_synthesise (recipe);

  SDL_LockAudioDevice (self->device);
  sk_mixer_start (&self->mixer, self->clips[request->sound], request->pan, request->loudness,
                  speed);
  SDL_UnlockAudioDevice (self->device);
  SDL_PauseAudioDevice (self->device, FALSE);
}

/* Makes one clip before it is needed. Returns whether any was missing. */
static gboolean
work_ahead (Speaker *self)
{
  for (SkSound sound = 0; sound < SK_N_SOUNDS; sound++)
    if (self->clips[sound] == NULL)
      {
        self->clips[sound] = sk_synthesise (sk_sound_get_recipe (sound));
        return TRUE;
      }
  return FALSE;
}

static Request *
await_request (Speaker *self)
{
  while (self->device != 0)
    {
      Request *request = g_async_queue_try_pop (self->requests);

      if (request == NULL && work_ahead (self))
        continue;
      if (request == NULL)
        request = g_async_queue_timeout_pop (self->requests, LINGER);
      if (request != NULL)
        return request;
      close_device_if_silent (self);
    }
  return g_async_queue_pop (self->requests);
}

static gpointer
serve_requests (gpointer data)
{
  Speaker *self = data;

  quieten_alsa ();
  for (;;)
    {
      g_autofree Request *request = await_request (self);

      if (request->kind == REQUEST_STOP)
        break;
      if (open_device (self) && request->kind == REQUEST_PLAY)
        play (self, request);
    }
  close_device (self);
  close_driver (self);
  /* SDL frees its error buffer only for threads of its own making. */
  SDL_TLSCleanup ();
  return NULL;
}

static void
on_settings_changed (GSettings *settings, const char *key, Speaker *self)
{
  double volume = g_settings_get_double (settings, "volume");

  /* The ear hears ratios, so a slider feels even only if its steps grow. */
  self->volume = g_settings_get_boolean (settings, "muted") ? 0 : volume * volume;
}

static Speaker *
get_speaker (void)
{
  if (speaker == NULL)
    {
      speaker = g_new0 (Speaker, 1);
      speaker->requests = g_async_queue_new_full (g_free);
      g_signal_connect (sk_settings_get (), "changed", G_CALLBACK (on_settings_changed), speaker);
      on_settings_changed (sk_settings_get (), NULL, speaker);
      speaker->mixer.volume = speaker->volume;
    }
  return speaker;
}

static void
send_request (Speaker *self, Request request)
{
  if (self->thread == NULL)
    self->thread = g_thread_try_new ("sound", serve_requests, self, NULL);
  request.time = g_get_monotonic_time ();
  if (self->thread != NULL)
    g_async_queue_push (self->requests, g_memdup2 (&request, sizeof request));
}

void
sk_sound_play (SkSound sound, double pan)
{
  sk_sound_play_softly (sound, pan, 1);
}

void
sk_sound_play_softly (SkSound sound, double pan, double loudness)
{
  Speaker *self = get_speaker ();

  g_return_if_fail (sound < SK_N_SOUNDS);

  /* Both numbers may have been worked out from a view, and so may not be numbers at all. */
  if (self->volume > 0 && loudness > 0 && !sk_hush_get ())
    send_request (self, (Request){ .kind = REQUEST_PLAY,
                                   .sound = sound,
                                   .pan = isnan (pan) ? 0 : CLAMP (pan, -1, 1),
                                   .loudness = MIN (loudness, 1) });
}

void
sk_sound_prepare (void)
{
  Speaker *self = get_speaker ();

  if (self->volume > 0)
    send_request (self, (Request){ .kind = REQUEST_PREPARE });
}

void
sk_sound_shut_down (void)
{
  g_autofree Speaker *self = g_steal_pointer (&speaker);

  if (self == NULL)
    return;

  g_signal_handlers_disconnect_by_data (sk_settings_get (), self);
  if (self->thread != NULL)
    {
      send_request (self, (Request){ .kind = REQUEST_STOP });
      g_thread_join (self->thread);
    }
  g_async_queue_unref (self->requests);
  for (SkSound sound = 0; sound < SK_N_SOUNDS; sound++)
    g_free (self->clips[sound]);
}
