/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/links/link.h"

/* One TLS record, so short that a socket with any room takes all of it. */
#define SK_WRITE_SIZE 4096

/* What waits to be written to one client. It holds references, so a line that goes to thousands is
 * in memory once. It starts as zeroes. */
typedef struct
{
  GQueue lines;
  /* How much of the first line has been written, and how much of all has not. */
  gsize offset;
  gsize size;
  /* The view that follows the lines, unless a newer one comes first. */
  GBytes *latest;
} SkBacklog;

/* Adds @line at the end. */
void sk_backlog_add (SkBacklog *self, GBytes *line, SkDelivery delivery);

/* Whether everything has been written. */
gboolean sk_backlog_is_empty (const SkBacklog *self);

/* Writes as much as @stream, over @socket, takes without waiting. Returns FALSE if it is broken.
 * @buffer is SK_WRITE_SIZE bytes to work in, and the same every time: OpenSSL insists on that for a
 * retry. */
gboolean sk_backlog_write (SkBacklog *self, GSocket *socket, GIOStream *stream, char *buffer);

/* Frees what @self holds. */
void sk_backlog_clear (SkBacklog *self);
