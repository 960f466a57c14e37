/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/datagrams/datagram.h"

#include "core/packing.h"

static void
pack_report (GByteArray *bytes, const SkDatagramReport *report)
{
  sk_pack_int32 (bytes, report->proof);
  sk_pack_int32 (bytes, report->echo);
  sk_pack_int32 (bytes, report->view);
  sk_pack_int32 (bytes, report->last_input);
  sk_pack_uint8 (bytes, report->n_inputs);
  for (int i = 0; i < report->n_inputs; i++)
    {
      sk_pack_int32 (bytes, report->inputs[i].match);
      sk_pack_int32 (bytes, report->inputs[i].tick);
      sk_pack_uint8 (bytes, report->inputs[i].buttons);
    }
}

static void
unpack_report (SkUnpacker *bytes, SkDatagramReport *report)
{
  report->proof = sk_unpack_int32 (bytes);
  report->echo = sk_unpack_int32 (bytes);
  report->view = sk_unpack_int32 (bytes);
  report->last_input = sk_unpack_int32 (bytes);
  report->n_inputs = sk_unpack_below (bytes, SK_MOST_INPUTS + 1);
  bytes->failed |= report->last_input < report->n_inputs;
  for (int i = 0; i < report->n_inputs; i++)
    {
      report->inputs[i].match = sk_unpack_int32 (bytes);
      report->inputs[i].tick = sk_unpack_int32 (bytes);
      report->inputs[i].buttons = sk_unpack_below (bytes, SK_BUTTON_ALL + 1);
    }
}

static void
pack_receipt (GByteArray *bytes, const SkDatagramReceipt *receipt)
{
  sk_pack_int32 (bytes, receipt->proof);
  sk_pack_int32 (bytes, receipt->echo);
  sk_pack_int32 (bytes, receipt->last_input);
}

static void
unpack_receipt (SkUnpacker *bytes, SkDatagramReceipt *receipt)
{
  receipt->proof = sk_unpack_int32 (bytes);
  receipt->echo = sk_unpack_int32 (bytes);
  receipt->last_input = sk_unpack_int32 (bytes);
  bytes->failed |= receipt->last_input < 0;
}

static void
pack_piece (GByteArray *bytes, const SkDatagramPiece *piece)
{
  sk_pack_int32 (bytes, piece->view);
  sk_pack_int32 (bytes, piece->n_barriers);
  sk_pack_uint8 (bytes, piece->n_pieces);
  sk_pack_uint8 (bytes, piece->index);
  g_byte_array_append (bytes, piece->data, piece->size);
}

static void
unpack_piece (SkUnpacker *bytes, SkDatagramPiece *piece)
{
  gsize least_size;

  piece->view = sk_unpack_int32 (bytes);
  piece->n_barriers = sk_unpack_int32 (bytes);
  piece->n_pieces = sk_unpack_below (bytes, SK_MOST_PIECES + 1);
  piece->index = sk_unpack_below (bytes, piece->n_pieces);
  if (bytes->failed)
    return;

  piece->data = bytes->data + bytes->position;
  piece->size = bytes->length - bytes->position;
  bytes->position = bytes->length;
  least_size = piece->index < piece->n_pieces - 1 ? SK_PIECE_SIZE : 1;
  bytes->failed = piece->view <= 0 || piece->size < least_size || piece->size > SK_PIECE_SIZE;
}

GByteArray *
sk_datagram_encode (const SkDatagram *self)
{
  GByteArray *bytes = g_byte_array_new ();

  sk_pack_uint8 (bytes, self->kind);
  if (self->kind == SK_DATAGRAM_REPORT)
    pack_report (bytes, &self->report);
  else if (self->kind == SK_DATAGRAM_RECEIPT)
    pack_receipt (bytes, &self->receipt);
  else
    pack_piece (bytes, &self->piece);
  return bytes;
}

gboolean
sk_datagram_decode (SkDatagram *self, const guint8 *data, gsize size)
{
  SkUnpacker bytes = { .data = (guchar *) data, .length = size };

  self->kind = sk_unpack_uint8 (&bytes);
  if (self->kind == SK_DATAGRAM_REPORT)
    unpack_report (&bytes, &self->report);
  else if (self->kind == SK_DATAGRAM_RECEIPT)
    unpack_receipt (&bytes, &self->receipt);
  else if (self->kind == SK_DATAGRAM_PIECE)
    unpack_piece (&bytes, &self->piece);
  else
    return FALSE;
  return !bytes.failed && bytes.position == size;
}
