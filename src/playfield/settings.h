/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The app's settings, for the main thread. The caller does not own them. */
GSettings *sk_settings_get (void);
