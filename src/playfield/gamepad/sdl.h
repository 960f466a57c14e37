/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Sets SDL's hints and log, which it guards with no lock, once for sound and gamepads alike. Each
 * thread calls it before anything else of SDL's. It may load the library: not for the main one. */
void sk_sdl_prepare (void);
