/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/links/link.h"
#include "host/mailbox.h"
#include "net/connection.h"

/* Both ends of a connection within one process. Lines pass as they do over a socket, so that no
 * JSON object is ever shared between threads. */

/* Takes the host's end of a new pipe, with the owner of the host's mailbox. */
typedef void (*SkPipeAcceptFunc) (gpointer owner, SkLink *link, GInetAddress *address);

/* The client's end, for the calling thread. On the thread of @host, @on_open is then called with
 * the host's end, and takes a reference to it. If @host is NULL, it just closes.
 * @address is only passed on, and may be NULL. */
SkConnection *sk_pipe_open (SkMailbox *host, SkPipeAcceptFunc on_open, GInetAddress *address);

/* The same for a client that only passes lines on. In the place of "message" it emits
 * "line" (GBytes *line, SkDelivery delivery as int), where @line ends in its line break. */
SkConnection *sk_pipe_open_for_lines (SkMailbox *host, SkPipeAcceptFunc on_open,
                                      GInetAddress *address);

/* Sends @text, which need not be JSON, as one line over such a pipe. */
void sk_pipe_send_text (SkConnection *connection, GBytes *text);
