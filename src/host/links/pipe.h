/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/links/link.h"
#include "host/mailbox.h"
#include "net/connection.h"

/* Both ends of a connection within one process. Lines pass as they do over a socket, so that no
 * JSON object is ever shared between threads. */

/* The client's end, for the calling thread. On the thread of @host, @welcome is then called with
 * the host's end, an SkLink, and takes a reference to it. If @host is NULL, it just closes. */
SkConnection *sk_pipe_open (SkMailbox *host, SkLetterFunc welcome);
