/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Steers GTK away from GL where that runs in software, as in a virtual machine: cairo is several
 * times faster there. Call it before the first window. The user's GSK_RENDERER wins. */
void sk_renderer_choose (GdkDisplay *display);
