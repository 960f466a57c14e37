/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/keys.h"
#include "playfield/gamepad/gamepad.h"

/* What the objects that watch a page's keys and gamepads share. */

/* All sets of keys and gamepads, for tables with an element for each. */
#define SK_N_DEVICES (SK_N_KEY_SETS + SK_N_GAMEPADS)

/* The element of such a table for @device, which is not of the kind SK_DEVICE_ANY. */
int sk_device_to_index (SkDevice device);

/* Whether @page, which may be NULL, is shown in the active window, and no menu is open. */
gboolean sk_page_has_input (GtkWidget *page);

/* Whether the keys go into a text. */
gboolean sk_page_is_typed_in (GtkWidget *page);

/* Shows @object the keys within @page before any widget there sees them, for as long as it lives.
 * The handlers are swapped. @lost is called when the focus leaves the page or its window, after
 * which nothing is heard of the keys that were down. */
void sk_page_capture_keys (GtkWidget *page, GCallback pressed, GCallback released, GCallback lost,
                           gpointer object);
