/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/protocol.h"

#include "core/text.h"

const char *
sk_protocol_read_type (JsonObject *message)
{
  return sk_json_get_string (message, "type");
}

char *
sk_password_clean (const char *typed)
{
  g_autofree char *password = sk_text_trim (typed);

  return *password != '\0' ? g_steal_pointer (&password) : NULL;
}
