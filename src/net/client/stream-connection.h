/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/connection.h"

/* A client's link to a host over a socket. It keeps itself alive until it is closed. */
#define SK_TYPE_STREAM_CONNECTION (sk_stream_connection_get_type ())
G_DECLARE_FINAL_TYPE (SkStreamConnection, sk_stream_connection, SK, STREAM_CONNECTION, SkConnection)

/* Starts reading lines from @stream, which runs over @socket. */
SkConnection *sk_stream_connection_new (GIOStream *stream, GSocket *socket);
