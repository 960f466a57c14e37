/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/alarm.h"
#include "host/links/link.h"
#include "host/quota.h"

/* A host's port and certificate. It accepts connections, and refuses those beyond the limits.
 *
 * Signals:
 *   "link" (SkLink *link)   for every connection; one that was refused is closed already
 */
#define SK_TYPE_LISTENER (sk_listener_get_type ())
G_DECLARE_FINAL_TYPE (SkListener, sk_listener, SK, LISTENER, GObject)

/* Listens on @port of @address, or of every address if that is NULL, with the first certificate
 * from the number @slot on that no other running host uses. @peers and @limits must outlive it.
 * @error is translated. */
SkListener *sk_listener_new (const char *address, guint16 port, int slot, SkAlarms *alarms,
                             GHashTable *peers, const SkLimits *limits, GError **error);

/* A socket that listens on @port of the address in @text, and never blocks. @error is translated.
 */
GSocket *sk_listener_open_port (const char *text, guint16 port, GError **error);

/* Where @self listens. */
GInetSocketAddress *sk_listener_get_address (SkListener *self);

/* What @self presents to its clients. */
GTlsCertificate *sk_listener_get_certificate (SkListener *self);

/* The number of that certificate's file, from 1. */
int sk_listener_get_slot (SkListener *self);

/* Why that certificate could not be saved, or NULL if it was. */
const char *sk_listener_get_identity_warning (SkListener *self);

/* Frees the port and the certificate for another host. The links stay as they are. */
void sk_listener_close (SkListener *self);

/* Whether a handshake is still winding down. All links must have ended before @self is freed. */
gboolean sk_listener_is_busy (SkListener *self);
