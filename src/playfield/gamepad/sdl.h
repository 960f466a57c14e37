/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <SDL.h>
#include <glib.h>

/* Sound and gamepads each have a thread, and SDL has no lock around what its subsystems share. So
 * whatever touches that goes through these, one thread at a time. They may block. */

/* Starts @subsystem, such as SDL_INIT_AUDIO. If it fails, SDL_GetError() says why. */
gboolean sk_sdl_start (Uint32 subsystem);

/* Stops a @subsystem that was started. */
void sk_sdl_stop (Uint32 subsystem);

/* As SDL_PollEvent(), which under sdl2-compat also looks after the audio devices. */
gboolean sk_sdl_poll_event (SDL_Event *event);
