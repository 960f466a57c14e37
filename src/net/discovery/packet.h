/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What docs/discovery.md describes. */
#define SK_LONGEST_PACKET 1024

typedef enum
{
  SK_PACKET_ASK = 1,
  SK_PACKET_HERE = 2,
  SK_PACKET_BYE = 3,
} SkPacketKind;

/* An ask has only its kind. */
typedef struct
{
  SkPacketKind kind;
  guint16 port;
  guint16 protocol;
  guint16 players;
  gboolean locked;
  char *identity;
  char *name;
  char *machine;
  /* Only from a host that has carried a party on: its id, and how often it has moved. */
  char *party;
  guint16 n_moves;
} SkPacket;

/* Frees the texts of @self. */
void sk_packet_clear (SkPacket *self);

/* @self as it is sent, with its texts cleaned and cut to fit. */
GBytes *sk_packet_encode (const SkPacket *self);

/* Reads @size bytes from anyone into the empty @self, which must be cleared whatever the result.
 * Its texts are safe to show. FALSE if it is not a whole packet of a known version and kind. */
gboolean sk_packet_decode (SkPacket *self, const guint8 *data, gsize size);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkPacket, sk_packet_clear)
