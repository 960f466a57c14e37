/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/screen.h"

#include "protocol/fields.h"

#define HIGHEST_SPEED 400

JsonObject *
sk_event_screens (int count, const char *bound)
{
  JsonObject *message = sk_json_new_message ("screens");

  json_object_set_int_member (message, "count", count);
  if (bound != NULL)
    json_object_set_string_member (message, "bound", bound);
  return message;
}

int
sk_event_read_screens (JsonObject *message)
{
  return MAX (sk_json_get_int (message, "count", 0), 0);
}

const char *
sk_event_read_bound_address (JsonObject *message)
{
  return sk_json_get_string (message, "bound");
}

JsonObject *
sk_show_write (const SkShowMessage *show)
{
  JsonObject *message = sk_json_new_message ("show");

  if (*show->from != '\0')
    json_object_set_string_member (message, "from", show->from);
  if (show->is_over)
    json_object_set_boolean_member (message, "over", TRUE);
  else
    json_object_set_int_member (message, "speed", show->speed);
  if (show->message != NULL)
    json_object_set_object_member (message, "message", json_object_ref (show->message));
  return message;
}

SkShowMessage
sk_show_read (JsonObject *message)
{
  int speed = sk_json_get_int (message, "speed", 100);
  SkShowMessage show = {
    .message = sk_json_get_object (message, "message"),
    .speed = CLAMP (speed, 0, HIGHEST_SPEED),
    .is_over = sk_json_get_boolean (message, "over", FALSE),
  };

  sk_event_copy_name (show.from, sk_json_get_string (message, "from"));
  return show;
}
