/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/standings.h"

#include <cairo.h>

/* A picture of @standings to pass around, under the @headline and the @caption. It is the same in
 * every style and at every size of the window. */
cairo_surface_t *sk_standings_draw_poster (const SkStandings *standings, const char *headline,
                                           const char *caption);
