/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How one thread hands work to another. Messages are delivered in the order they were posted. */
typedef struct SkMailbox SkMailbox;

/* Handles one message, on the thread of the mailbox. */
typedef void (*SkMailboxFunc) (gpointer owner, gpointer message);

/* A mailbox that delivers in @context, passing @owner along. */
SkMailbox *sk_mailbox_new (GMainContext *context, gpointer owner);

/* Any thread may hold a reference, and for longer than the context lives. */
SkMailbox *sk_mailbox_ref (SkMailbox *self);
void sk_mailbox_unref (SkMailbox *self);

/* From any thread: has @handle called with @message, and then @destroy, if given. If @self takes no
 * more, it only calls @destroy, and returns FALSE. */
gboolean sk_mailbox_post (SkMailbox *self, SkMailboxFunc handle, gpointer message,
                          GDestroyNotify destroy);

/* On the mailbox's thread: takes no more messages, and destroys those that wait unread. */
void sk_mailbox_close (SkMailbox *self);
