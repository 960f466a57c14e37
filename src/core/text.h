/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* @text from outside, made fit to show on one line: valid UTF-8 in composed form, without control
 * characters or direction overrides, every run of white space one space, none at either end, and
 * at most @longest characters. NULL gives an empty string. */
char *sk_text_clean (const char *text, glong longest);

/* @seconds as minutes and seconds, such as "2:05". */
char *sk_text_format_time (int seconds);
