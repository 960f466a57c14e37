/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A bad network on loopback, which runs in the main loop. It passes TCP and datagrams between
 * guests and a host, and keeps their ports. What happens to each datagram follows from a seed. */

/* One direction. A test may change the first three members at any time. */
typedef struct
{
  /* In per cent. Of the rest, as many come twice, and as many behind the next. */
  int loss;
  /* Puts damaged copies before each datagram, and an old one after it. */
  gboolean forges;
  /* Keeps all datagrams until lossy_relay_release(). */
  gboolean delays;

  /* What has been sent this way, whatever became of it. */
  int n_datagrams;
  gsize n_bytes;
  gsize longest;

  GRand *random;
} LossyWay;

typedef struct
{
  /* What a guest dials. */
  char *address;
  LossyWay to_host;
  LossyWay to_guest;

  GInetAddress *front;
  GInetAddress *back;
  guint16 host_port;
  GSocket *datagrams;
  GPtrArray *routes;
  gboolean holds_streams;
} LossyRelay;

/* A relay to @host_port of 127.0.0.1, which loses nothing yet. */
LossyRelay *lossy_relay_new (guint16 host_port);
void lossy_relay_free (LossyRelay *self);

/* Lets nothing through over TCP, so that whatever arrives has come as a datagram. */
void lossy_relay_hold_streams (LossyRelay *self);

/* Passes on all that was held or delayed, and ends both. */
void lossy_relay_release (LossyRelay *self);
