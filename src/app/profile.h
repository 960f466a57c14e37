/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The name that this window's player goes by. Two windows share the settings but not the name, so
 * it is read from there only once. */

/* The name: as given to sk_profile_override_name() or typed, else the one last used, else that of
 * the user's account. Never empty. */
const char *sk_profile_get_name (void);

/* Uses @text, from the command line, without remembering it for the next start. */
void sk_profile_override_name (const char *text);

/* Shows the name in @entry, and takes and remembers what is typed there. */
void sk_profile_bind_name (GtkEditable *entry);
