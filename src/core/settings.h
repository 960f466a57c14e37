/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The app's settings, for the main thread. The caller does not own them. */
GSettings *sk_settings_get (void);

/* The entry @name of the setting @key, which is a dictionary of strings; NULL if there is none. */
char *sk_settings_dup_entry (const char *key, const char *name);

/* Sets that entry. */
void sk_settings_set_entry (const char *key, const char *name, const char *value);
