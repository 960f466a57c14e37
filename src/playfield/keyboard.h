/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keys that are named after a character, under layouts that have it elsewhere or not at all. */

/* Which of @characters, in lower-case ASCII, a key press stands for: the one that it types, or else
 * the one that an American keyboard has in its place. '\0' if it is none of them. */
char sk_keyboard_match (guint keyval, guint code, const char *characters);
