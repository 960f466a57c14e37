/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/datagrams.h"

#include "protocol/fields.h"
#include "protocol/match.h"

static const char *const steps[] = {
  [SK_DATAGRAMS_NONE] = "",     [SK_DATAGRAMS_OPEN] = "open",   [SK_DATAGRAMS_ACCEPT] = "accept",
  [SK_DATAGRAMS_VIEW] = "view", [SK_DATAGRAMS_CLOSE] = "close",
};

JsonObject *
sk_datagrams_message_build (const SkDatagramsMessage *self)
{
  JsonObject *message = sk_json_new_message ("datagrams");

  json_object_set_string_member (message, "do", steps[self->step]);
  if (self->secret != NULL)
    {
      g_autofree char *text =
          g_base64_encode (g_bytes_get_data (self->secret, NULL), g_bytes_get_size (self->secret));

      json_object_set_string_member (message, "secret", text);
    }
  if (self->port != 0)
    json_object_set_int_member (message, "port", self->port);
  if (self->view != 0)
    json_object_set_int_member (message, "view", self->view);
  return message;
}

static GBytes *
read_secret (JsonObject *message)
{
  const char *text = sk_json_get_string (message, "secret");
  gsize size = 0;
  guchar *data = text != NULL ? g_base64_decode (text, &size) : NULL;

  return g_bytes_new_take (data, size);
}

SkDatagramsMessage
sk_datagrams_message_read (JsonObject *message)
{
  int port;

  if (!sk_json_is_type (message, "datagrams"))
    return (SkDatagramsMessage){ 0 };

  port = sk_json_get_int (message, "port", 0);
  return (SkDatagramsMessage){
    .step = sk_event_read_word (message, "do", steps, G_N_ELEMENTS (steps)),
    .secret = read_secret (message),
    .port = port > 0 && port <= G_MAXUINT16 ? port : 0,
    .view = sk_json_get_int (message, "view", 0),
  };
}

void
sk_datagrams_message_clear (SkDatagramsMessage *self)
{
  g_clear_pointer (&self->secret, g_bytes_unref);
}

void
sk_request_set_takes_datagrams (JsonObject *hello)
{
  json_object_set_int_member (hello, "datagrams", SK_DATAGRAMS_VERSION);
}

gboolean
sk_request_takes_datagrams (JsonObject *message)
{
  return sk_json_get_int (message, "datagrams", 0) == SK_DATAGRAMS_VERSION
         && sk_json_is_type (message, "hello");
}

JsonObject *
sk_request_numbered_buttons (const SkButtonsRequest *request, int number)
{
  JsonObject *message = sk_request_buttons (request->buttons, request->tick);

  if (request->match != 0)
    sk_request_set_match (message, request->match);
  json_object_set_int_member (message, "input", number);
  return message;
}

SkButtonsRequest
sk_request_read_buttons (JsonObject *message)
{
  return (SkButtonsRequest){
    .match = sk_json_get_int (message, "match", 0),
    .tick = sk_json_get_int (message, "tick", 0),
    .buttons = sk_json_get_int (message, "buttons", 0) & SK_BUTTON_ALL,
  };
}

int
sk_request_read_buttons_number (JsonObject *message)
{
  return sk_request_has_buttons (message) ? sk_json_get_int (message, "input", 0) : 0;
}

/* By its first bytes, because the host builds a line once for many links, which never parse it. */
gboolean
sk_event_is_barrier (const char *line, gsize length)
{
  static const char *const openings[] = {
    "{\"type\":\"match\"",
    "{\"type\":\"view\"",
    "{\"type\":\"seat\"",
    "{\"type\":\"left\"",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++)
    if (length >= strlen (openings[i]) && memcmp (line, openings[i], strlen (openings[i])) == 0)
      return TRUE;
  return FALSE;
}
