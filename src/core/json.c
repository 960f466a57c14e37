/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/json.h"

#include <math.h>

static JsonNode *
get_member (JsonObject *object, const char *name)
{
  return object != NULL ? json_object_get_member (object, name) : NULL;
}

static JsonNode *
get_element (JsonObject *object, const char *name, guint index)
{
  if (index >= sk_json_get_length (object, name))
    return NULL;
  return json_array_get_element (json_object_get_array_member (object, name), index);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static const char *
read_string (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

static JsonObject *
read_object (JsonNode *node)
{
  return holds (node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
}

static gint64
read_whole_number (JsonNode *node, gint64 fallback)
{
  if (holds (node, G_TYPE_INT64))
    return json_node_get_int (node);

  /* Some languages have only one kind of number, and write 3 as 3.0. */
  if (holds (node, G_TYPE_DOUBLE))
    {
      double number = json_node_get_double (node);

      if (fabs (number) <= 0x1p53 && number == floor (number))
        return (gint64) number;
    }
  return fallback;
}

static int
read_int (JsonNode *node, int fallback)
{
  gint64 number = read_whole_number (node, fallback);

  return (int) CLAMP (number, G_MININT, G_MAXINT);
}

JsonObject *
sk_json_new_message (const char *type)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", type);
  return message;
}

gboolean
sk_json_is_type (JsonObject *object, const char *type)
{
  return sk_json_has_string (object, "type", type);
}

gboolean
sk_json_has (JsonObject *object, const char *name)
{
  JsonNode *node = get_member (object, name);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node);
}

gboolean
sk_json_has_string (JsonObject *object, const char *name, const char *value)
{
  return g_strcmp0 (sk_json_get_string (object, name), value) == 0;
}

const char *
sk_json_get_string (JsonObject *object, const char *name)
{
  return read_string (get_member (object, name));
}

gint64
sk_json_get_int64 (JsonObject *object, const char *name, gint64 fallback)
{
  return read_whole_number (get_member (object, name), fallback);
}

int
sk_json_get_int (JsonObject *object, const char *name, int fallback)
{
  return read_int (get_member (object, name), fallback);
}

gboolean
sk_json_get_boolean (JsonObject *object, const char *name, gboolean fallback)
{
  JsonNode *node = get_member (object, name);

  return holds (node, G_TYPE_BOOLEAN) ? json_node_get_boolean (node) : fallback;
}

JsonObject *
sk_json_get_object (JsonObject *object, const char *name)
{
  return read_object (get_member (object, name));
}

guint
sk_json_get_length (JsonObject *object, const char *name)
{
  JsonNode *node = get_member (object, name);

  return holds (node, JSON_TYPE_ARRAY) ? json_array_get_length (json_node_get_array (node)) : 0;
}

JsonObject *
sk_json_get_object_at (JsonObject *object, const char *name, guint index)
{
  return read_object (get_element (object, name, index));
}

const char *
sk_json_get_string_at (JsonObject *object, const char *name, guint index)
{
  return read_string (get_element (object, name, index));
}

int
sk_json_get_int_at (JsonObject *object, const char *name, guint index, int fallback)
{
  return read_int (get_element (object, name, index), fallback);
}

void
sk_json_set_seat (JsonObject *object, const char *name, int seat)
{
  if (seat < 0)
    json_object_set_null_member (object, name);
  else
    json_object_set_int_member (object, name, seat);
}

JsonArray *
sk_json_add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);
  return array;
}

char *
sk_json_to_string (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}
