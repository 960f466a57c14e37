/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/moving.h"

#include "protocol/fields.h"

#define COPY_VERSION 1
#define MOST_PARTS 32

static const char *const steps[] = {
  [SK_HAND_OVER_NONE] = "",         [SK_HAND_OVER_ASK] = "ask",
  [SK_HAND_OVER_CANCEL] = "cancel", [SK_HAND_OVER_FINISH] = "finish",
  [SK_HAND_OVER_ACCEPT] = "accept", [SK_HAND_OVER_DECLINE] = "decline",
  [SK_HAND_OVER_READY] = "ready",   [SK_HAND_OVER_FAIL] = "fail",
};

void
sk_party_copy_clear (SkPartyCopy *self)
{
  g_clear_pointer (&self->parts, json_object_unref);
}

JsonObject *
sk_request_copy (void)
{
  return sk_json_new_message ("copy");
}

/* A part that is as it was known is written as true. */
JsonObject *
sk_event_copy (const SkPartyCopy *copy, const SkPartyCopy *known)
{
  g_autoptr (GList) names = json_object_get_members (copy->parts);
  JsonObject *message;
  JsonObject *parts;

  if (known != NULL && known->is_locked == copy->is_locked
      && json_object_equal (known->parts, copy->parts))
    return NULL;

  parts = json_object_new ();
  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonObject *part = sk_json_get_object (copy->parts, name->data);
      JsonObject *before = known != NULL ? sk_json_get_object (known->parts, name->data) : NULL;

      if (before != NULL && json_object_equal (before, part))
        json_object_set_boolean_member (parts, name->data, TRUE);
      else
        json_object_set_object_member (parts, name->data, json_object_ref (part));
    }
  message = sk_json_new_message ("copy");
  json_object_set_int_member (message, "version", COPY_VERSION);
  json_object_set_boolean_member (message, "locked", copy->is_locked);
  json_object_set_object_member (message, "parts", parts);
  return message;
}

void
sk_event_read_copy (JsonObject *message, SkPartyCopy *copy)
{
  g_autoptr (JsonObject) known = g_steal_pointer (&copy->parts);
  JsonObject *parts = sk_json_get_object (message, "parts");
  g_autoptr (GList) names = NULL;

  if (parts == NULL || json_object_get_size (parts) > MOST_PARTS
      || sk_json_get_int (message, "version", 0) != COPY_VERSION)
    return;

  copy->is_locked = sk_json_get_boolean (message, "locked", FALSE);
  copy->parts = json_object_new ();
  names = json_object_get_members (parts);
  for (const GList *name = names; name != NULL; name = name->next)
    {
      gboolean is_known = sk_json_get_boolean (parts, name->data, FALSE);
      JsonObject *part = sk_json_get_object (is_known ? known : parts, name->data);

      if (part != NULL)
        json_object_set_object_member (copy->parts, name->data, json_object_ref (part));
    }
}

JsonObject *
sk_event_heirs (const SkHeirs *heirs)
{
  JsonObject *message = sk_json_new_message ("heirs");
  JsonArray *ids = sk_json_add_array (message, "players");

  for (int i = 0; i < heirs->count; i++)
    json_array_add_int_element (ids, heirs->ids[i]);
  return message;
}

SkHeirs
sk_event_read_heirs (JsonObject *message)
{
  SkHeirs heirs = { .count = (int) MIN (sk_json_get_length (message, "players"), SK_MOST_HEIRS) };

  for (int i = 0; i < heirs.count; i++)
    heirs.ids[i] = sk_json_get_int_at (message, "players", i, 0);
  return heirs;
}

static void
write_host (JsonObject *message, const SkNewHost *host)
{
  if (*host->name != '\0')
    json_object_set_string_member (message, "name", host->name);
  if (*host->address != '\0')
    json_object_set_string_member (message, "address", host->address);
  json_object_set_int_member (message, "port", host->port);
  json_object_set_string_member (message, "certificate", host->certificate);
}

static gboolean
is_digest (const char *text)
{
  const gsize length = SK_CERTIFICATE_DIGEST_SIZE - 1;

  return text != NULL && strspn (text, "0123456789abcdef") == length && text[length] == '\0';
}

static gboolean
is_ip_address (const char *text)
{
  return strlen (text) < SK_IP_ADDRESS_SIZE && g_hostname_is_ip_address (text);
}

SkNewHost
sk_event_read_moved (JsonObject *message)
{
  const char *address = sk_json_get_string (message, "address");
  const char *certificate = sk_json_get_string (message, "certificate");
  int port = sk_json_get_int (message, "port", 0);
  SkNewHost host = { 0 };

  if (port <= 0 || port > G_MAXUINT16 || !is_digest (certificate)
      || (address != NULL && !is_ip_address (address)))
    return host;

  sk_event_copy_name (host.name, sk_json_get_string (message, "name"));
  g_strlcpy (host.address, address != NULL ? address : "", sizeof host.address);
  g_strlcpy (host.certificate, certificate, sizeof host.certificate);
  host.port = port;
  return host;
}

JsonObject *
sk_event_moved (const SkNewHost *host)
{
  JsonObject *message = sk_json_new_message ("moved");

  write_host (message, host);
  return message;
}

JsonObject *
sk_hand_over_write (const SkHandOver *hand_over)
{
  JsonObject *message = sk_json_new_message ("hand-over");

  json_object_set_string_member (message, "do", steps[hand_over->step]);
  if (hand_over->player != 0)
    json_object_set_int_member (message, "player", hand_over->player);
  if (hand_over->host.port != 0)
    write_host (message, &hand_over->host);
  return message;
}

SkHandOver
sk_hand_over_read (JsonObject *message)
{
  return (SkHandOver){
    .step = sk_event_read_word (message, "do", steps, G_N_ELEMENTS (steps)),
    .player = sk_json_get_int (message, "player", 0),
    .host = sk_event_read_moved (message),
  };
}
