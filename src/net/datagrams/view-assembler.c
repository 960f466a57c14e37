/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/datagrams/view-assembler.h"

gboolean
sk_view_assembler_add (SkViewAssembler *self, const SkDatagramPiece *piece)
{
  gsize offset = (gsize) piece->index * SK_PIECE_SIZE;
  guint bit = 1U << piece->index;

  if (piece->view > self->view)
    {
      self->view = piece->view;
      self->n_pieces = piece->n_pieces;
      self->missing = (1U << piece->n_pieces) - 1;
      self->length = 0;
    }
  if (piece->view != self->view || piece->n_pieces != self->n_pieces || !(self->missing & bit))
    return FALSE;

  memcpy (self->line + offset, piece->data, piece->size);
  self->length += piece->size;
  self->missing &= ~bit;
  return self->missing == 0;
}
