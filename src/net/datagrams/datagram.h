/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/datagrams.h"

/* What one datagram carries inside DTLS. docs/datagrams.md describes the format. */

/* It leaves room in 1,200 bytes for the headers of DTLS, UDP and IPv6 too. */
#define SK_PIECE_SIZE 1100
#define SK_MOST_PIECES 8
#define SK_MOST_INPUTS 32

typedef enum
{
  SK_DATAGRAM_INVALID = 0,
  SK_DATAGRAM_REPORT = 1,
  SK_DATAGRAM_RECEIPT = 2,
  SK_DATAGRAM_PIECE = 3,
} SkDatagramKind;

/* From the client. */
typedef struct
{
  /* From the latest receipt, or 0. */
  int proof;
  /* Asks for a receipt, unless it is 0. */
  int echo;
  /* The newest view that has come whole. */
  int view;
  /* The newest inputs that have no receipt, oldest first, and the number of the last. */
  int last_input;
  int n_inputs;
  SkButtonsRequest inputs[SK_MOST_INPUTS];
} SkDatagramReport;

/* The host's answer to a report, and never as long as one. */
typedef struct
{
  int proof;
  int echo;
  int last_input;
} SkDatagramReceipt;

/* From the host: the part of a view's line from @index times SK_PIECE_SIZE on. */
typedef struct
{
  int view;
  /* How many barriers went over TCP before this view. */
  int n_barriers;
  int index;
  int n_pieces;
  const guint8 *data;
  gsize size;
} SkDatagramPiece;

typedef struct
{
  SkDatagramKind kind;
  union
  {
    SkDatagramReport report;
    SkDatagramReceipt receipt;
    SkDatagramPiece piece;
  };
} SkDatagram;

/* @self as bytes. */
GByteArray *sk_datagram_encode (const SkDatagram *self);

/* Reads @size bytes, which are not trusted. A piece then points into them. FALSE if they are not
 * exactly one datagram of a known kind. */
gboolean sk_datagram_decode (SkDatagram *self, const guint8 *data, gsize size);
