/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/result-summary.h"

/* The schema, and all of the SQL. These functions block. */

#define SK_DATABASE_ERROR (sk_database_error_quark ())

typedef enum
{
  /* The file may well be whole, but cannot be used just now. */
  SK_DATABASE_ERROR_FAILED,
  /* The file is empty, cut off, garbled or not ours. */
  SK_DATABASE_ERROR_DAMAGED,
  /* A later release wrote the file. */
  SK_DATABASE_ERROR_TOO_NEW,
} SkDatabaseError;

/* The quark behind SK_DATABASE_ERROR. */
GQuark sk_database_error_quark (void);

/* The bytes of a new file that holds @results. */
GBytes *sk_database_build (GPtrArray *results, GError **error);

/* Checks the file at @path, and returns every result in it, the oldest first. */
GPtrArray *sk_database_read (const char *path, GError **error);

/* Adds all of @results to the file at @path, or none, and brings an older schema up to date. Sets
 * @last_id to that of the last. */
gboolean sk_database_append (const char *path, GPtrArray *results, gint64 *last_id, GError **error);

/* As many results as can still be read from the damaged file at @path, which is not changed. */
GPtrArray *sk_database_salvage (const char *path);
