/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/discovery/packet.h"

#include "core/text.h"

#include <string.h>

#define MAGIC "SKIRMISH"
#define MAGIC_SIZE (sizeof MAGIC - 1)
#define FORMAT_VERSION 1
#define FLAG_LOCKED 0x01

/* In characters. Even at four bytes each, the length of a text fits in one byte. */
#define LONGEST_TEXT 63
/* In ASCII characters; room for a SHA-512 in hexadecimal. */
#define LONGEST_IDENTITY 128

typedef struct
{
  const guint8 *data;
  gsize size;
  gboolean cut_off;
} Reader;

void
sk_packet_clear (SkPacket *self)
{
  g_clear_pointer (&self->identity, g_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->machine, g_free);
  g_clear_pointer (&self->party, g_free);
}

static void
write_byte (GByteArray *bytes, guint8 byte)
{
  g_byte_array_append (bytes, &byte, 1);
}

static void
write_number (GByteArray *bytes, guint16 number)
{
  write_byte (bytes, number >> 8);
  write_byte (bytes, number & 0xff);
}

static void
write_text (GByteArray *bytes, const char *text, glong longest)
{
  g_autofree char *clean = sk_text_clean (text, longest);
  guint8 length = MIN (strlen (clean), G_MAXUINT8);

  write_byte (bytes, length);
  g_byte_array_append (bytes, (const guint8 *) clean, length);
}

GBytes *
sk_packet_encode (const SkPacket *self)
{
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (const guint8 *) MAGIC, MAGIC_SIZE);
  write_byte (bytes, FORMAT_VERSION);
  write_byte (bytes, self->kind);
  if (self->kind != SK_PACKET_ASK)
    {
      write_number (bytes, self->port);
      write_number (bytes, self->protocol);
      write_number (bytes, self->players);
      write_byte (bytes, self->locked ? FLAG_LOCKED : 0);
      write_text (bytes, self->identity, LONGEST_IDENTITY);
      write_text (bytes, self->name, LONGEST_TEXT);
      write_text (bytes, self->machine, LONGEST_TEXT);
    }
  if (self->n_moves > 0)
    {
      write_text (bytes, self->party, LONGEST_TEXT);
      write_number (bytes, self->n_moves);
    }
  return g_byte_array_free_to_bytes (bytes);
}

static guint8
read_byte (Reader *reader)
{
  if (reader->size == 0)
    {
      reader->cut_off = TRUE;
      return 0;
    }
  reader->size--;
  return *reader->data++;
}

static guint16
read_number (Reader *reader)
{
  guint8 high = read_byte (reader);

  return high << 8 | read_byte (reader);
}

static char *
read_text (Reader *reader, glong longest)
{
  guint8 length = read_byte (reader);
  char text[G_MAXUINT8 + 1] = "";

  for (guint i = 0; i < length; i++)
    text[i] = (char) read_byte (reader);
  return sk_text_clean (text, longest);
}

/* These fields may be missing, so @reader is a copy. */
static void
read_party (SkPacket *self, Reader reader)
{
  g_autofree char *party = read_text (&reader, LONGEST_TEXT);
  guint16 n_moves = read_number (&reader);

  if (reader.cut_off || n_moves == 0)
    return;
  self->party = g_steal_pointer (&party);
  self->n_moves = n_moves;
}

gboolean
sk_packet_decode (SkPacket *self, const guint8 *data, gsize size)
{
  Reader reader = { .data = data, .size = size };

  for (gsize i = 0; i < MAGIC_SIZE; i++)
    if (read_byte (&reader) != (guint8) MAGIC[i])
      return FALSE;
  if (read_byte (&reader) != FORMAT_VERSION)
    return FALSE;

  self->kind = read_byte (&reader);
  if (self->kind != SK_PACKET_HERE && self->kind != SK_PACKET_BYE)
    return self->kind == SK_PACKET_ASK;

  self->port = read_number (&reader);
  self->protocol = read_number (&reader);
  self->players = read_number (&reader);
  self->locked = (read_byte (&reader) & FLAG_LOCKED) != 0;
  self->identity = read_text (&reader, LONGEST_IDENTITY);
  self->name = read_text (&reader, LONGEST_TEXT);
  self->machine = read_text (&reader, LONGEST_TEXT);
  read_party (self, reader);
  return !reader.cut_off && self->port != 0 && self->identity[0] != '\0';
}
