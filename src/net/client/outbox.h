/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/connection.h"

/* What a client has said and its host has not yet confirmed, kept to be sent again after a drop.
 * Starts as all zeroes. */
typedef struct
{
  GQueue unconfirmed;
  gint64 last_serial;
  JsonObject *last_buttons;
} SkOutbox;

/* Keeps @message, and returns what to send for it: a numbered copy, which @self owns. Of a
 * real-time game's buttons only the latest are worth keeping, and they get no number. */
JsonObject *sk_outbox_keep (SkOutbox *self, JsonObject *message);

/* Forgets the messages up to and including @serial. */
void sk_outbox_confirm (SkOutbox *self, gint64 serial);

/* Sends all that is kept over @connection. */
void sk_outbox_send (SkOutbox *self, SkConnection *connection);

/* Forgets everything. The numbers go on from where they were. */
void sk_outbox_clear (SkOutbox *self);

/* Numbers what is kept, and all that follows, from above @serial: the host has had that many
 * messages from an earlier client of the same player. */
void sk_outbox_count_from (SkOutbox *self, gint64 serial);
