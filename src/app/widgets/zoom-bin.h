/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Fills whatever room it is given with its child, magnified. The child is laid out as if that room
 * were as small as it may be, and it is drawn smaller if that is what it takes to fit.
 *
 * Properties:
 *   "least-width", "least-height"   what the child is laid out in, at least
 */
#define SK_TYPE_ZOOM_BIN (sk_zoom_bin_get_type ())
G_DECLARE_FINAL_TYPE (SkZoomBin, sk_zoom_bin, SK, ZOOM_BIN, AdwBin)
