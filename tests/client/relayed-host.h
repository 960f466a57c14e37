/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"

/* A host of the real games on loopback, and a second way to it that can be cut, as a link can. */
typedef struct
{
  SkHost *host;
  /* What a player types, to go straight there or through the relay. */
  char *address;
  char *relay_address;

  GInetSocketAddress *bound;
  GSocketService *relay;
  GCancellable *cut;
  int n_relayed;
  gboolean has_stopped;
} RelayedHost;

/* It is called Den, and has no rate limit. */
RelayedHost *relayed_host_new (SkHostOptions options);

/* Stops it, and checks that it is finalised. */
void relayed_host_free (RelayedHost *self);

/* Says goodbye to everyone, and waits until that is done. */
void relayed_host_stop (RelayedHost *self);

/* Stops it, and starts another with the same certificate behind the relay. */
void relayed_host_restart (RelayedHost *self);

/* Drops the relay's connections. New ones get no answer until relayed_host_mend(). */
void relayed_host_cut (RelayedHost *self);
void relayed_host_mend (RelayedHost *self);

/* Drops them, and refuses new ones. */
void relayed_host_close (RelayedHost *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RelayedHost, relayed_host_free)
