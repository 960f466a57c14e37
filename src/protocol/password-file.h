/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The password on the first line of the file at @path; or NULL with a translated @error. */
char *sk_password_read_file (const char *path, GError **error);
