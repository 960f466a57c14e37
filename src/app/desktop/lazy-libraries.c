/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SDL and GnuTLS bring some forty libraries with them, and the lobby needs none. So the program
 * defines the functions that it calls of those two, and each loads the real one on first use. The
 * linker then drops both. A function that is missing here still works, but has its library loaded
 * at every start again: tests/desktop/test-preferences.py notices. */

#include <SDL.h>
#include <dlfcn.h>
#include <glib.h>
#include <gnutls/x509.h>

#define SDL "libSDL2-2.0.so.0"
#define GNUTLS "libgnutls.so.30"

static gpointer
look_up (gpointer *cache, const char *library, const char *name)
{
  if (g_once_init_enter (cache))
    {
      void *handle = dlopen (library, RTLD_LAZY | RTLD_GLOBAL);
      void *symbol = handle != NULL ? dlsym (handle, name) : NULL;

      if (symbol == NULL)
        g_error ("%s cannot be loaded from %s", name, library);
      g_once_init_leave (cache, symbol);
    }
  return *cache;
}

/* The library's own header checks each prototype. */
#define FORWARD(library, Result, name, parameters, ...)                                            \
  Result name parameters                                                                           \
  {                                                                                                \
    static gpointer real;                                                                          \
                                                                                                   \
    return ((__typeof__ (&(name))) look_up (&real, library, #name)) (__VA_ARGS__);                 \
  }

typedef gnutls_x509_crt_t Certificate;
typedef gnutls_x509_privkey_t Key;

/* clang-format off */
FORWARD (SDL, const char *, SDL_GetError, (void))
FORWARD (SDL, SDL_bool, SDL_SetHint, (const char *name, const char *value), name, value)
FORWARD (SDL, void, SDL_LogSetOutputFunction, (SDL_LogOutputFunction callback, void *userdata),
         callback, userdata)
FORWARD (SDL, int, SDL_InitSubSystem, (Uint32 flags), flags)
FORWARD (SDL, void, SDL_QuitSubSystem, (Uint32 flags), flags)
FORWARD (SDL, int, SDL_PollEvent, (SDL_Event *event), event)
FORWARD (SDL, void, SDL_TLSCleanup, (void))

FORWARD (SDL, int, SDL_AudioInit, (const char *driver_name), driver_name)
FORWARD (SDL, void, SDL_AudioQuit, (void))
FORWARD (SDL, SDL_AudioDeviceID, SDL_OpenAudioDevice,
         (const char *device, int iscapture, const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
          int allowed_changes),
         device, iscapture, desired, obtained, allowed_changes)
FORWARD (SDL, void, SDL_CloseAudioDevice, (SDL_AudioDeviceID dev), dev)
FORWARD (SDL, void, SDL_LockAudioDevice, (SDL_AudioDeviceID dev), dev)
FORWARD (SDL, void, SDL_UnlockAudioDevice, (SDL_AudioDeviceID dev), dev)
FORWARD (SDL, void, SDL_PauseAudioDevice, (SDL_AudioDeviceID dev, int pause_on), dev, pause_on)

FORWARD (SDL, int, SDL_NumJoysticks, (void))
FORWARD (SDL, SDL_JoystickID, SDL_JoystickGetDeviceInstanceID, (int device_index), device_index)
FORWARD (SDL, SDL_GameController *, SDL_GameControllerOpen, (int joystick_index), joystick_index)
FORWARD (SDL, void, SDL_GameControllerClose, (SDL_GameController *gamecontroller), gamecontroller)
FORWARD (SDL, Uint16, SDL_GameControllerGetVendor, (SDL_GameController *gamecontroller),
         gamecontroller)
FORWARD (SDL, SDL_GameControllerType, SDL_GameControllerGetType,
         (SDL_GameController *gamecontroller), gamecontroller)

FORWARD (GNUTLS, int, gnutls_memcmp, (const void *s1, const void *s2, size_t n), s1, s2, n)
FORWARD (GNUTLS, int, gnutls_x509_privkey_init, (Key *key), key)
FORWARD (GNUTLS, void, gnutls_x509_privkey_deinit, (Key key), key)
FORWARD (GNUTLS, int, gnutls_x509_privkey_generate,
         (Key key, gnutls_pk_algorithm_t algo, unsigned int bits, unsigned int flags),
         key, algo, bits, flags)
FORWARD (GNUTLS, int, gnutls_x509_privkey_export2_pkcs8,
         (Key key, gnutls_x509_crt_fmt_t format, const char *password, unsigned int flags,
          gnutls_datum_t *out),
         key, format, password, flags, out)
FORWARD (GNUTLS, int, gnutls_x509_crt_init, (Certificate *cert), cert)
FORWARD (GNUTLS, void, gnutls_x509_crt_deinit, (Certificate cert), cert)
FORWARD (GNUTLS, int, gnutls_x509_crt_set_version, (Certificate crt, unsigned int version),
         crt, version)
FORWARD (GNUTLS, int, gnutls_x509_crt_set_serial,
         (Certificate cert, const void *serial, size_t serial_size), cert, serial, serial_size)
FORWARD (GNUTLS, int, gnutls_x509_crt_set_activation_time, (Certificate cert, time_t act_time),
         cert, act_time)
FORWARD (GNUTLS, int, gnutls_x509_crt_set_expiration_time, (Certificate cert, time_t exp_time),
         cert, exp_time)
FORWARD (GNUTLS, int, gnutls_x509_crt_set_dn_by_oid,
         (Certificate crt, const char *oid, unsigned int raw_flag, const void *name,
          unsigned int sizeof_name),
         crt, oid, raw_flag, name, sizeof_name)
FORWARD (GNUTLS, int, gnutls_x509_crt_set_key, (Certificate crt, Key key), crt, key)
FORWARD (GNUTLS, int, gnutls_x509_crt_sign2,
         (Certificate crt, Certificate issuer, Key issuer_key, gnutls_digest_algorithm_t dig,
          unsigned int flags),
         crt, issuer, issuer_key, dig, flags)
FORWARD (GNUTLS, int, gnutls_x509_crt_export2,
         (Certificate cert, gnutls_x509_crt_fmt_t format, gnutls_datum_t *out), cert, format, out)
/* clang-format on */

/* This one is a variable. Since GnuTLS 3.3 it is always free(). */
gnutls_free_function gnutls_free = free;
