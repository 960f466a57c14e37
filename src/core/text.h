/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* @text from outside, made fit to show on one line: valid UTF-8 in composed form, without control
 * characters or direction overrides, every run of white space one space, none at either end, and
 * at most @longest characters. NULL gives an empty string. */
char *sk_text_clean (const char *text, glong longest);

/* @text as valid UTF-8, without the white space and the formatting characters, such as direction
 * marks, at either end. NULL gives an empty string. */
char *sk_text_trim (const char *text);

/* Whether @character shows nothing, not even a space. */
gboolean sk_unichar_is_invisible (gunichar character);

/* Whether it is one of those without which Persian, Indic scripts and emoji are misspelt. */
gboolean sk_unichar_is_shaping (gunichar character);

/* @seconds as minutes and seconds, such as "2:05". */
char *sk_text_format_time (int seconds);

/* Like g_strdup_printf(), for a sentence that users' text enters. Each string is isolated, so that
 * a name that is written from right to left neither turns the sentence round nor takes its
 * neighbours with it. A result with no such script has no invisible characters added. */
char *sk_text_format (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Adds @part to @line, isolated in the same way, and after @separator if there is something before
 * it. NULL and "" add nothing. */
void sk_text_append (GString *line, const char *separator, const char *part);
