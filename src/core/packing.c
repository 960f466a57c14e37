/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/packing.h"

#include <math.h>

typedef union
{
  float number;
  guint32 bits;
} FloatBits;

static void
pack_bits (GByteArray *bytes, guint32 bits, guint size)
{
  guint32 little_endian = GUINT32_TO_LE (bits);

  g_byte_array_append (bytes, (const guint8 *) &little_endian, size);
}

void
sk_pack_uint8 (GByteArray *bytes, int value)
{
  pack_bits (bytes, CLAMP (value, 0, G_MAXUINT8), 1);
}

void
sk_pack_uint16 (GByteArray *bytes, int value)
{
  pack_bits (bytes, CLAMP (value, 0, G_MAXUINT16), 2);
}

void
sk_pack_int16 (GByteArray *bytes, int value)
{
  pack_bits (bytes, CLAMP (value, G_MININT16, G_MAXINT16), 2);
}

void
sk_pack_int32 (GByteArray *bytes, int value)
{
  pack_bits (bytes, value, 4);
}

void
sk_pack_float (GByteArray *bytes, double value)
{
  pack_bits (bytes, (FloatBits){ .number = (float) value }.bits, 4);
}

double
sk_round_to_float (double value)
{
  /* Volatile, because GCC 12 leaves the rounding out where it vectorises two of them. */
  volatile float rounded = (float) value;

  return rounded;
}

void
sk_pack_into (GByteArray *bytes, JsonObject *object, const char *name)
{
  g_autofree char *text = g_base64_encode (bytes->data, bytes->len);

  json_object_set_string_member (object, name, text);
}

SkUnpacker
sk_unpacker_new (JsonObject *object, const char *name)
{
  const char *text = sk_json_get_string (object, name);
  SkUnpacker self = { .failed = text == NULL };

  if (text != NULL)
    self.data = g_base64_decode (text, &self.length);
  return self;
}

void
sk_unpacker_clear (SkUnpacker *self)
{
  g_clear_pointer (&self->data, g_free);
}

static int
fail (SkUnpacker *self)
{
  self->failed = TRUE;
  return 0;
}

static guint32
unpack_bits (SkUnpacker *self, guint size)
{
  guint32 bits = 0;

  if (self->failed || self->length - self->position < size)
    return fail (self);

  for (guint i = 0; i < size; i++)
    bits |= (guint32) self->data[self->position++] << 8 * i;
  return bits;
}

int
sk_unpack_uint8 (SkUnpacker *self)
{
  return (int) unpack_bits (self, 1);
}

int
sk_unpack_uint16 (SkUnpacker *self)
{
  return (int) unpack_bits (self, 2);
}

int
sk_unpack_int16 (SkUnpacker *self)
{
  return (gint16) unpack_bits (self, 2);
}

int
sk_unpack_int32 (SkUnpacker *self)
{
  return (gint32) unpack_bits (self, 4);
}

double
sk_unpack_float (SkUnpacker *self)
{
  double number = (FloatBits){ .bits = unpack_bits (self, 4) }.number;

  return isfinite (number) ? number : fail (self);
}

double
sk_unpack_float_between (SkUnpacker *self, double low, double high)
{
  double number = sk_unpack_float (self);

  return number >= low && number <= high ? number : fail (self);
}

int
sk_unpack_below (SkUnpacker *self, int limit)
{
  int value = sk_unpack_uint8 (self);

  return value < limit ? value : fail (self);
}
