/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"

#define SK_NAVAL_PORT 54321

/* A port on which KDE Naval Battle players join a host. Each appears in its lobby and opens a
 * table. Disposing it closes the port and sends them away. It belongs to the main thread. */
#define SK_TYPE_NAVAL_LISTENER (sk_naval_listener_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalListener, sk_naval_listener, SK, NAVAL_LISTENER, GObject)

/* Opens @port, or a free one if that is 0, for the @host that was made with @options and listens
 * at @bound. Fails with a translated @error, as it does for any host with a password. */
SkNavalListener *sk_naval_listener_new (SkHost *host, const SkHostOptions *options,
                                        GInetSocketAddress *bound, guint16 port, GError **error);

/* The port that is open. */
guint16 sk_naval_listener_get_port (SkNavalListener *self);

/* Chooses the fleet, an index into sk_reporting_fleets, for those who join from now on. */
void sk_naval_listener_set_fleet (SkNavalListener *self, int fleet);
