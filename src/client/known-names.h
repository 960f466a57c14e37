/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the settings remember of the people who have joined a table at this window. */

/* Those names, the latest first, followed by some nicknames for whoever is new. */
GStrv sk_known_names_list (void);

/* Puts @name first among them. */
void sk_known_names_add (const char *name);
