/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* When a machine loses an address, its connections from there neither work nor fail. */

/* Has @callback called in the thread's default main context, once, when the address of this end of
 * @socket is gone. Destroy and drop the result to stop that. It is NULL if there is nothing to
 * watch, as on loopback. */
GSource *sk_address_watch_start (GSocket *socket, GSourceOnceFunc callback, gpointer user_data);
