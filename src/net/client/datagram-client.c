/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/datagram-client.h"

#include "core/message.h"
#include "net/datagrams/datagram-socket.h"
#include "net/datagrams/view-assembler.h"
#include "net/source.h"
#include "protocol/match.h"

/* In milliseconds. An input is repeated until its receipt comes, and sooner on a quick link, where
 * that is overdue sooner. */
#define SHORTEST_REPEAT 5
#define LONGEST_REPEAT 10
#define TIME_TO_REPEAT 1000

/* How often to measure the round trip, and to try the way while the views come over TCP. */
#define VIEWS_PER_ECHO 15
#define VIEWS_PER_PROBE 4

/* More than the kernel keeps, and few enough that a flood cannot hold up the main loop. */
#define MOST_READS 512

/* All that lasts from the host's "open" to its "close". */
typedef struct
{
  GSocket *socket;
  SkDtls *dtls;
  GSource *reader;
  GSource *repeater;
  int repeats_left;
  /* What the next report will say. */
  SkDatagramReport report;
  gint64 round_trip;
  guint32 highest_sequence_number;

  SkViewAssembler assembler;
  int n_barriers;
  /* The numbers of the view on TCP's next line, or 0; and of the newest that was emitted. */
  int announced_view;
  int newest_view;
} Channel;

struct SkDatagramClient
{
  SkConnection *connection;
  GSocket *stream;
  Channel *channel;
  int last_input;
  SkPacketCounts counts;
};

static void
channel_free (Channel *channel)
{
  g_clear_pointer (&channel->repeater, sk_source_detach);
  sk_source_detach (channel->reader);
  sk_dtls_free (channel->dtls);
  g_object_unref (channel->socket);
  g_free (channel);
}

/* In microseconds, which wrap after half an hour. Never 0. */
static int
get_echo_time (void)
{
  return (int) (g_get_monotonic_time () & G_MAXINT) | 1;
}

static void
send_report (Channel *channel, gboolean wants_receipt)
{
  SkDatagram datagram = { .kind = SK_DATAGRAM_REPORT, .report = channel->report };

  if (wants_receipt || channel->report.n_inputs > 0)
    datagram.report.echo = get_echo_time ();
  sk_datagram_socket_send (channel->socket, channel->dtls, &datagram);
}

/* Inputs */

static void
keep_newest_inputs (SkDatagramReport *report, int most)
{
  int n_kept = CLAMP (most, 0, report->n_inputs);

  memmove (report->inputs, report->inputs + report->n_inputs - n_kept,
           n_kept * sizeof *report->inputs);
  report->n_inputs = n_kept;
}

static gboolean
repeat_inputs (gpointer user_data)
{
  Channel *channel = ((SkDatagramClient *) user_data)->channel;

  if (channel->report.n_inputs > 0 && channel->round_trip != 0 && channel->repeats_left-- > 0)
    send_report (channel, TRUE);
  else
    g_clear_pointer (&channel->repeater, sk_source_detach);
  return G_SOURCE_CONTINUE;
}

/* An input that no longer fits is not lost, because each goes over TCP too. */
static JsonObject *
send_buttons (SkDatagramClient *self, SkButtonsRequest input)
{
  Channel *channel = self->channel;
  SkDatagramReport *report = &channel->report;
  int interval = (int) CLAMP (2 * channel->round_trip / G_TIME_SPAN_MILLISECOND, SHORTEST_REPEAT,
                              LONGEST_REPEAT);

  keep_newest_inputs (report, SK_MOST_INPUTS - 1);
  report->inputs[report->n_inputs++] = input;
  report->last_input = ++self->last_input;
  send_report (channel, TRUE);

  channel->repeats_left = TIME_TO_REPEAT / interval;
  if (channel->repeater == NULL)
    channel->repeater =
        sk_source_attach (g_timeout_source_new (interval), "datagrams", repeat_inputs, self);
  return sk_request_numbered_buttons (&input, self->last_input);
}

static void
take_receipt (Channel *channel, const SkDatagramReceipt *receipt)
{
  gboolean is_first = channel->report.proof == 0;

  channel->report.proof = receipt->proof;
  channel->round_trip = MAX (((gint64) get_echo_time () - receipt->echo) & G_MAXINT, 1);
  keep_newest_inputs (&channel->report, channel->report.last_input - receipt->last_input);
  if (is_first)
    send_report (channel, FALSE);
}

/* Views */

static gboolean
advance_to_view (Channel *channel, int number)
{
  if (number <= channel->newest_view)
    return FALSE;
  channel->newest_view = number;
  return TRUE;
}

static void
take_piece (SkDatagramClient *self, const SkDatagramPiece *piece)
{
  Channel *channel = self->channel;
  g_autoptr (JsonObject) view = NULL;

  if (piece->n_barriers != channel->n_barriers
      || !sk_view_assembler_add (&channel->assembler, piece))
    return;

  channel->report.view = piece->view;
  send_report (channel, channel->round_trip == 0 || piece->view % VIEWS_PER_ECHO == 0);
  view = sk_message_parse (channel->assembler.line, channel->assembler.length, NULL);
  if (sk_json_is_type (view, "view") && advance_to_view (channel, piece->view))
    g_signal_emit_by_name (self->connection, "message", view);
}

static void
count_losses (SkDatagramClient *self)
{
  Channel *channel = self->channel;
  guint32 number = sk_dtls_get_sequence_number (channel->dtls);

  if (number <= channel->highest_sequence_number)
    return;
  self->counts.n_packets += number - channel->highest_sequence_number;
  self->counts.n_delayed += number - channel->highest_sequence_number - 1;
  channel->highest_sequence_number = number;
}

static void
read_datagrams (SkDatagramClient *self)
{
  guint8 buffer[SK_LONGEST_DATAGRAM];
  SkDatagram datagram;

  /* Whoever is given a view may close the connection. */
  for (int i = 0; i < MOST_READS && self->channel != NULL; i++)
    {
      if (!sk_datagram_socket_receive (self->channel->socket, self->channel->dtls, &datagram,
                                       buffer))
        break;
      count_losses (self);
      if (datagram.kind == SK_DATAGRAM_RECEIPT)
        take_receipt (self->channel, &datagram.receipt);
      else if (datagram.kind == SK_DATAGRAM_PIECE)
        take_piece (self, &datagram.piece);
    }
}

static gboolean
on_readable (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  SkDatagramClient *self = user_data;
  SkConnection *connection = g_object_ref (self->connection);

  read_datagrams (self);
  g_object_unref (connection);
  return G_SOURCE_CONTINUE;
}

/* Returns whether the line is news: a view may have come as a datagram already. */
static gboolean
take_barrier_or_view (Channel *channel)
{
  int number = channel->announced_view;

  channel->announced_view = 0;
  if (number == 0)
    {
      channel->n_barriers++;
      return TRUE;
    }
  if (!advance_to_view (channel, number))
    return FALSE;

  /* The first may be the end of a black-out, with inputs waiting. */
  if (channel->round_trip != 0 || number % VIEWS_PER_PROBE == 0)
    send_report (channel, TRUE);
  channel->round_trip = 0;
  return TRUE;
}

/* Opening */

static void
open_channel (SkDatagramClient *self, GBytes *secret)
{
  g_autoptr (GSocket) socket = sk_datagram_socket_new (self->stream, 0, SK_DATAGRAM_PORT);
  g_autoptr (SkDtls) dtls = sk_dtls_new (SK_DTLS_CLIENT, secret);
  g_autoptr (JsonObject) answer = NULL;

  sk_datagram_client_stop (self);
  if (socket == NULL || dtls == NULL)
    return;

  self->channel = g_new0 (Channel, 1);
  self->channel->socket = g_object_ref (socket);
  self->channel->dtls = g_steal_pointer (&dtls);
  self->channel->reader = sk_source_attach (g_socket_create_source (socket, G_IO_IN, NULL),
                                            "datagrams", G_SOURCE_FUNC (on_readable), self);
  answer = sk_datagrams_message_build (&(SkDatagramsMessage){
      .step = SK_DATAGRAMS_ACCEPT, .port = sk_datagram_socket_get_port (socket) });
  sk_connection_send (self->connection, answer);
}

static void
take_step (SkDatagramClient *self, const SkDatagramsMessage *message)
{
  if (message->step == SK_DATAGRAMS_OPEN)
    open_channel (self, message->secret);
  else if (message->step == SK_DATAGRAMS_CLOSE)
    sk_datagram_client_stop (self);
  else if (self->channel != NULL)
    self->channel->announced_view = message->view;
}

SkDatagramClient *
sk_datagram_client_new (SkConnection *connection, GSocket *stream)
{
  SkDatagramClient *self = g_new0 (SkDatagramClient, 1);

  self->connection = connection;
  self->stream = stream;
  return self;
}

void
sk_datagram_client_stop (SkDatagramClient *self)
{
  g_clear_pointer (&self->channel, channel_free);
}

void
sk_datagram_client_free (SkDatagramClient *self)
{
  sk_datagram_client_stop (self);
  g_free (self);
}

JsonObject *
sk_datagram_client_send (SkDatagramClient *self, JsonObject *message)
{
  JsonObject *hello;

  if (self->channel != NULL && sk_request_has_buttons (message))
    return send_buttons (self, sk_request_read_buttons (message));
  if (!sk_json_is_type (message, "hello") || !sk_datagram_socket_is_useful (self->stream))
    return json_object_ref (message);

  hello = sk_message_copy (message);
  sk_request_set_takes_datagrams (hello);
  return hello;
}

gboolean
sk_datagram_client_filter (SkDatagramClient *self, const char *line, gsize length,
                           JsonObject *message)
{
  g_auto (SkDatagramsMessage) step = sk_datagrams_message_read (message);

  if (step.step != SK_DATAGRAMS_NONE)
    {
      take_step (self, &step);
      return TRUE;
    }
  if (self->channel == NULL || !sk_event_is_barrier (line, length))
    return FALSE;

  /* A window that was busy finds both sockets full, and this line would outdate those views. */
  read_datagrams (self);
  return self->channel == NULL || !take_barrier_or_view (self->channel);
}

gint64
sk_datagram_client_get_round_trip (const SkDatagramClient *self)
{
  return self->channel != NULL ? self->channel->round_trip : 0;
}

SkPacketCounts
sk_datagram_client_count_packets (const SkDatagramClient *self)
{
  return self->counts;
}
