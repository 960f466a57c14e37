/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/links/datagram-link.h"

#include "core/message.h"
#include "net/datagrams/datagram-socket.h"

#include <gnutls/crypto.h>

/* Time is counted in views, 30 to the second, so that a pause or a stall here is no sign against
 * the network. With this many not acknowledged, they go over TCP too. */
#define VIEWS_BEFORE_FALLBACK 6
/* With this many since the last report, they go over TCP alone. */
#define VIEWS_BEFORE_GIVING_UP 150

/* For this many views after a loss, one that is not acknowledged is sent again, halfway to the
 * next. Otherwise a link that loses every tenth datagram loses three views in a row each minute. */
#define VIEWS_WITH_REPEATS 300
#define MILLISECONDS_TO_REPEAT 16

/* All that lasts from "open" to "close". */
typedef struct
{
  /* NULL if none could be made, and all goes over TCP. */
  SkDtls *dtls;
  /* NULL until the client has accepted. */
  GSocket *socket;
  SkWatch watch;
  /* Only someone who receives at the client's address can know it. */
  int proof;
  gboolean is_proved;

  int n_barriers;
  /* The newest view's line, until it is acknowledged or outdated. */
  GBytes *line;
  SkAlarm repeat;
  SkAlarm idle_check;

  /* These are all numbers of views. */
  int newest;
  int acknowledged;
  int newest_when_heard;
  int newest_when_checked;
  int last_to_repeat;
} Channel;

struct SkDatagramLink
{
  SkLink *link;
  SkSockets *sockets;
  GSocket *stream;
  Channel *channel;
  int last_input;
};

static void
forget_view (Channel *channel)
{
  sk_alarm_cancel (&channel->repeat);
  g_clear_pointer (&channel->line, g_bytes_unref);
}

static void
channel_free (Channel *channel)
{
  forget_view (channel);
  sk_alarm_cancel (&channel->idle_check);
  sk_watch_clear (&channel->watch);
  g_clear_object (&channel->socket);
  g_clear_pointer (&channel->dtls, sk_dtls_free);
  g_free (channel);
}

/* Views */

static void
send_pieces (gpointer user_data)
{
  const Channel *channel = user_data;
  gsize size;
  const guint8 *line = g_bytes_get_data (channel->line, &size);
  SkDatagram datagram = {
    .kind = SK_DATAGRAM_PIECE,
    .piece.view = channel->newest,
    .piece.n_barriers = channel->n_barriers,
    .piece.n_pieces = (int) ((size + SK_PIECE_SIZE - 1) / SK_PIECE_SIZE),
  };

  for (gsize offset = 0; offset < size; offset += SK_PIECE_SIZE, datagram.piece.index++)
    {
      datagram.piece.data = line + offset;
      datagram.piece.size = MIN (size - offset, SK_PIECE_SIZE);
      sk_datagram_socket_send (channel->socket, channel->dtls, &datagram);
    }
}

/* The two lines are one delivery, so that a slow reader goes without both or neither. */
static GBytes *
announce_view (GBytes *line, int number)
{
  const SkDatagramsMessage announcement = { .step = SK_DATAGRAMS_VIEW, .view = number };
  g_autoptr (JsonObject) message = sk_datagrams_message_build (&announcement);
  GByteArray *lines = g_bytes_unref_to_array (sk_message_to_bytes (message));

  g_byte_array_append (lines, g_bytes_get_data (line, NULL), g_bytes_get_size (line));
  return g_byte_array_free_to_bytes (lines);
}

static GBytes *
send_view (Channel *channel, GBytes *line)
{
  int number = ++channel->newest;

  forget_view (channel);
  if (!channel->is_proved || number - channel->newest_when_heard > VIEWS_BEFORE_GIVING_UP
      || g_bytes_get_size (line) > (gsize) SK_MOST_PIECES * SK_PIECE_SIZE)
    return announce_view (line, number);

  channel->line = g_bytes_ref (line);
  send_pieces (channel);
  if (channel->acknowledged == 0 || number - channel->acknowledged > VIEWS_BEFORE_FALLBACK)
    return announce_view (line, number);

  if (number <= channel->last_to_repeat)
    sk_alarm_set (&channel->repeat, MILLISECONDS_TO_REPEAT);
  return NULL;
}

static void
take_acknowledgement (Channel *channel, int view)
{
  if (view <= channel->acknowledged || view > channel->newest)
    return;
  if (channel->acknowledged != 0 && view > channel->acknowledged + 1)
    channel->last_to_repeat = channel->newest + VIEWS_WITH_REPEATS;
  channel->acknowledged = view;
  if (view == channel->newest)
    forget_view (channel);
}

/* Reports */

/* Each in its turn: what a report no longer holds is on its way over TCP. */
static void
take_inputs (SkDatagramLink *self, const SkDatagramReport *report)
{
  for (int i = 0; i < report->n_inputs; i++)
    {
      int number = report->last_input - (report->n_inputs - 1 - i);

      if (number - 1 == self->last_input)
        {
          g_autoptr (JsonObject) move = sk_request_numbered_buttons (&report->inputs[i], number);
          g_autofree char *line = sk_json_to_string (move);

          sk_link_emit_line (self->link, line, strlen (line));
        }
    }
}

static void
take_report (SkDatagramLink *self, const SkDatagramReport *report)
{
  Channel *channel = self->channel;
  SkDatagram answer = { .kind = SK_DATAGRAM_RECEIPT };

  sk_link_mark_heard (self->link);
  channel->newest_when_heard = channel->newest;
  channel->is_proved |= report->proof == channel->proof;
  take_acknowledgement (channel, report->view);
  take_inputs (self, report);

  answer.receipt = (SkDatagramReceipt){ channel->proof, report->echo, self->last_input };
  if (report->echo != 0)
    sk_datagram_socket_send (channel->socket, channel->dtls, &answer);
}

/* One at a time, so that a flood takes turns with the other clients. */
static void
on_readable (gpointer user_data, guint32 events)
{
  SkDatagramLink *self = user_data;
  guint8 buffer[SK_LONGEST_DATAGRAM];
  SkDatagram datagram;

  if (sk_datagram_socket_receive (self->channel->socket, self->channel->dtls, &datagram, buffer)
      && datagram.kind == SK_DATAGRAM_REPORT && !sk_link_is_closed (self->link))
    take_report (self, &datagram.report);
}

/* Opening and closing */

static void
open_socket (SkDatagramLink *self, guint16 port)
{
  Channel *channel = self->channel;
  g_autoptr (GSocket) socket = sk_datagram_socket_new (self->stream, SK_DATAGRAM_PORT, port);

  /* Play can go on without it, so it takes no descriptor that a match might need. */
  if (socket == NULL || !sk_descriptors_fit_newcomer (g_socket_get_fd (socket))
      || gnutls_rnd (GNUTLS_RND_RANDOM, &channel->proof, sizeof channel->proof) < 0)
    return;

  channel->proof |= 1;
  channel->socket = g_object_ref (socket);
  channel->watch =
      sk_watch_new (self->sockets->poller, g_socket_get_fd (socket), on_readable, self);
  sk_watch_set (&channel->watch, EPOLLIN);
}

/* A channel outlasts its match by the time that a rematch may take to begin. */
static void
check_idle (gpointer user_data)
{
  SkDatagramLink *self = user_data;
  Channel *channel = self->channel;
  const SkDatagramsMessage farewell = { .step = SK_DATAGRAMS_CLOSE };

  if (channel->newest != channel->newest_when_checked)
    {
      channel->newest_when_checked = channel->newest;
      sk_alarm_set (&channel->idle_check, self->sockets->limits->again_time);
      return;
    }
  g_clear_pointer (&self->channel, channel_free);
  sk_link_send (self->link, sk_datagrams_message_build (&farewell));
}

static void
open_channel (SkDatagramLink *self)
{
  g_auto (SkDatagramsMessage)
      offer = { .step = SK_DATAGRAMS_OPEN, .secret = sk_dtls_make_secret () };
  Channel *channel = g_new0 (Channel, 1);

  channel->dtls = sk_dtls_new (SK_DTLS_HOST, offer.secret);
  channel->repeat = sk_alarm_new (self->sockets->alarms, send_pieces, channel);
  channel->idle_check = sk_alarm_new (self->sockets->alarms, check_idle, self);
  sk_alarm_set (&channel->idle_check, self->sockets->limits->again_time);
  sk_link_send (self->link, sk_datagrams_message_build (&offer));
  self->channel = channel;
}

SkDatagramLink *
sk_datagram_link_new (SkLink *link, SkSockets *sockets, GSocket *stream)
{
  SkDatagramLink *self = g_new (SkDatagramLink, 1);

  *self = (SkDatagramLink){ .link = link, .sockets = sockets, .stream = stream };
  return self;
}

void
sk_datagram_link_free (SkDatagramLink *self)
{
  g_clear_pointer (&self->channel, channel_free);
  g_free (self);
}

GBytes *
sk_datagram_link_send (SkDatagramLink *self, GBytes *line, SkDelivery delivery)
{
  if (delivery == SK_DELIVERY_LATEST)
    {
      if (self->channel == NULL)
        open_channel (self);
      return send_view (self->channel, line);
    }

  if (self->channel != NULL
      && sk_event_is_barrier (g_bytes_get_data (line, NULL), g_bytes_get_size (line)))
    {
      self->channel->n_barriers++;
      forget_view (self->channel);
    }
  return g_bytes_ref (line);
}

gboolean
sk_datagram_link_filter (SkDatagramLink *self, JsonObject *message)
{
  g_auto (SkDatagramsMessage) request = sk_datagrams_message_read (message);
  int input = sk_request_read_buttons_number (message);

  if (request.step == SK_DATAGRAMS_ACCEPT)
    {
      if (self->channel != NULL && self->channel->dtls != NULL && self->channel->socket == NULL)
        open_socket (self, request.port);
      return TRUE;
    }
  if (input > 0 && input <= self->last_input)
    return TRUE;
  self->last_input = MAX (self->last_input, input);
  return FALSE;
}
