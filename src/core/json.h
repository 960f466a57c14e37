/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Messages come from outside, so a member may be missing or of any type. json-glib's own getters
 * warn about that; these answer with a fallback. They all accept a NULL @object. */

/* A new object whose "type" is @type. */
JsonObject *sk_json_new_message (const char *type);

/* Whether the member "type" is @type. */
gboolean sk_json_is_type (JsonObject *object, const char *type);

/* Whether there is a member @name. One that is null counts as left out. */
gboolean sk_json_has (JsonObject *object, const char *name);

/* Whether the member @name is the string @value. */
gboolean sk_json_has_string (JsonObject *object, const char *name, const char *value);

/* The string @name, or NULL. */
const char *sk_json_get_string (JsonObject *object, const char *name);

/* The whole number @name (3.0 counts, 3.5 does not), or @fallback. */
gint64 sk_json_get_int64 (JsonObject *object, const char *name, gint64 fallback);

/* Like sk_json_get_int64(), but a number beyond an int is clamped: it never wraps into range. */
int sk_json_get_int (JsonObject *object, const char *name, int fallback);

/* The boolean @name, or @fallback. */
gboolean sk_json_get_boolean (JsonObject *object, const char *name, gboolean fallback);

/* The object @name, or NULL. */
JsonObject *sk_json_get_object (JsonObject *object, const char *name);

/* The length of the array @name; 0 if there is none. */
guint sk_json_get_length (JsonObject *object, const char *name);

/* Element @index of the array @name if it is an object, else NULL. */
JsonObject *sk_json_get_object_at (JsonObject *object, const char *name, guint index);

/* Element @index of the array @name if it is a string, else NULL. */
const char *sk_json_get_string_at (JsonObject *object, const char *name, guint index);

/* Element @index of the array @name if it is a whole number, else @fallback. */
int sk_json_get_int_at (JsonObject *object, const char *name, guint index, int fallback);

/* Sets @name to @seat, or to null if @seat is negative. */
void sk_json_set_seat (JsonObject *object, const char *name, int seat);

/* Sets @name to a new, empty array, and returns it to be filled. @object owns it. */
JsonArray *sk_json_add_array (JsonObject *object, const char *name);

/* @object as one line of JSON, without a line break. */
char *sk_json_to_string (JsonObject *object);
