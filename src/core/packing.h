/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/json.h"

/* A real-time view holds hundreds of numbers, and json-glib is slow with those. They travel as
 * little-endian bytes in one base64 member instead. */

/* Append one value to @bytes. Whole numbers are clamped to the range of their type. */
void sk_pack_uint8 (GByteArray *bytes, int value);
void sk_pack_uint16 (GByteArray *bytes, int value);
void sk_pack_int16 (GByteArray *bytes, int value);
void sk_pack_int32 (GByteArray *bytes, int value);
void sk_pack_float (GByteArray *bytes, double value);

/* @value as it comes back from sk_pack_float(). Rules that keep no more than this can be predicted
 * exactly from a view. */
double sk_round_to_float (double value);

/* Sets the member @name of @object to @bytes. */
void sk_pack_into (GByteArray *bytes, JsonObject *object, const char *name);

/* Reads what was packed. Reading past the end, or anything out of range, gives 0 and sets
 * @failed for good, so one check after the last read is enough. */
typedef struct
{
  guchar *data;
  gsize length;
  gsize position;
  gboolean failed;
} SkUnpacker;

/* An unpacker over the member @name of @object; one that has failed if there is no such string. */
SkUnpacker sk_unpacker_new (JsonObject *object, const char *name);

/* Frees what @self holds. */
void sk_unpacker_clear (SkUnpacker *self);

/* Read one value. A float is always finite. */
int sk_unpack_uint8 (SkUnpacker *self);
int sk_unpack_uint16 (SkUnpacker *self);
int sk_unpack_int16 (SkUnpacker *self);
int sk_unpack_int32 (SkUnpacker *self);
double sk_unpack_float (SkUnpacker *self);

/* Reads a float that must be from @low to @high. */
double sk_unpack_float_between (SkUnpacker *self, double low, double high);

/* Reads a uint8 that must be below @limit: a count, an index or an enum. */
int sk_unpack_below (SkUnpacker *self, int limit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkUnpacker, sk_unpacker_clear)
