/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Takes the user's locale and finds the translations. The first thing that a program does. */
void sk_language_set_up (void);
