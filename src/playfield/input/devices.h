/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/action/keys.h"

/* Tells a page which set of keys or gamepad was pressed, for where several people choose at once.
 * It listens while the page is shown in the active window, with no menu open and no text being
 * typed; keys need the focus to be within the page.
 *
 * Signals:
 *   "pressed" (const SkDevice *device, SkButtons button) → gboolean
 *       One button went down. SK_BUTTON_SPECIAL serves as "back". A handler that returns TRUE takes
 *       the press, so that it neither moves the focus nor activates what has it. A direction that
 *       is taken repeats while it is held.
 */
#define SK_TYPE_DEVICE_WATCHER (sk_device_watcher_get_type ())
G_DECLARE_FINAL_TYPE (SkDeviceWatcher, sk_device_watcher, SK, DEVICE_WATCHER, GObject)

/* Watches for @page, until either is disposed. */
SkDeviceWatcher *sk_device_watcher_new (GtkWidget *page);
