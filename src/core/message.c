/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/message.h"

#include "core/refusal.h"

#include <glib/gi18n.h>
#include <math.h>

/* json-glib has no limit on nesting, and takes much that is not JSON: comments, single quotes,
 * assignments, several values in a row. Counting brackets would be fooled by those, so the whole
 * grammar is checked here, and json-glib only builds the tree. */
typedef struct
{
  const char *next;
  const char *end;
  gboolean too_deep;
} Scanner;

static gboolean scan_value (Scanner *self, int depth);
static JsonNode *copy_node (JsonNode *node);

static char
peek (const Scanner *self)
{
  return self->next < self->end ? *self->next : '\0';
}

static gboolean
take_one_of (Scanner *self, const char *characters)
{
  if (peek (self) == '\0' || strchr (characters, peek (self)) == NULL)
    return FALSE;
  self->next++;
  return TRUE;
}

static void
skip_space (Scanner *self)
{
  while (take_one_of (self, " \t\r\n"))
    continue;
}

static gboolean
take_punctuation (Scanner *self, const char *character)
{
  skip_space (self);
  return take_one_of (self, character);
}

static gboolean
take_word (Scanner *self, const char *word)
{
  gsize length = strlen (word);

  if ((gsize) (self->end - self->next) < length || memcmp (self->next, word, length) != 0)
    return FALSE;
  self->next += length;
  return TRUE;
}

static gboolean
scan_digits (Scanner *self)
{
  const char *start = self->next;

  while (g_ascii_isdigit (peek (self)))
    self->next++;
  return self->next > start;
}

/* json-glib would read it as infinity, and write that back as something other than JSON. */
static gboolean
is_too_large (const char *start, const char *end)
{
  g_autofree char *number = NULL;

  /* Nearly every number is too short to be, and need not be converted. */
  if (end - start < (int) strlen ("1e309"))
    return FALSE;
  number = g_strndup (start, end - start);
  return isinf (g_ascii_strtod (number, NULL));
}

static gboolean
scan_number (Scanner *self)
{
  const char *start = self->next;

  take_one_of (self, "-");
  if (!take_one_of (self, "0") && !scan_digits (self))
    return FALSE;
  if (take_one_of (self, ".") && !scan_digits (self))
    return FALSE;
  if (take_one_of (self, "eE"))
    {
      take_one_of (self, "+-");
      if (!scan_digits (self))
        return FALSE;
    }
  return !is_too_large (start, self->next);
}

/* The value of four hexadecimal digits, or -1. */
static int
scan_code_unit (Scanner *self)
{
  int unit = 0;

  for (int i = 0; i < 4; i++)
    {
      if (!g_ascii_isxdigit (peek (self)))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (*self->next++);
    }
  return unit;
}

/* A NUL or half a surrogate pair cannot be part of a C string in UTF-8. */
static gboolean
scan_escape (Scanner *self)
{
  int unit;

  if (!take_one_of (self, "u"))
    return take_one_of (self, "\"\\/bfnrt");
  unit = scan_code_unit (self);
  if (unit < 0xd800 || unit > 0xdfff)
    return unit > 0;
  if (unit > 0xdbff || !take_word (self, "\\u"))
    return FALSE;
  unit = scan_code_unit (self);
  return unit >= 0xdc00 && unit <= 0xdfff;
}

static gboolean
scan_string (Scanner *self)
{
  if (!take_punctuation (self, "\""))
    return FALSE;
  while ((guchar) peek (self) >= ' ')
    {
      char character = *self->next++;

      if (character == '"')
        return TRUE;
      if (character == '\\' && !scan_escape (self))
        return FALSE;
    }
  return FALSE;
}

/* The rest of an object or an array, after its opening bracket. */
static gboolean
scan_container (Scanner *self, gboolean has_names, int depth)
{
  const char *closer = has_names ? "}" : "]";

  self->too_deep = depth > SK_DEEPEST_NESTING;
  if (self->too_deep)
    return FALSE;
  if (take_punctuation (self, closer))
    return TRUE;
  do
    {
      if (has_names && !(scan_string (self) && take_punctuation (self, ":")))
        return FALSE;
      if (!scan_value (self, depth))
        return FALSE;
    }
  while (take_punctuation (self, ","));
  return take_punctuation (self, closer);
}

static gboolean
scan_value (Scanner *self, int depth)
{
  if (take_punctuation (self, "{"))
    return scan_container (self, TRUE, depth + 1);
  if (take_one_of (self, "["))
    return scan_container (self, FALSE, depth + 1);
  if (peek (self) == '"')
    return scan_string (self);
  return take_word (self, "true") || take_word (self, "false") || take_word (self, "null")
         || scan_number (self);
}

static gboolean
check_line (const char *line, gsize length, GError **error)
{
  Scanner scanner = { .next = line, .end = line + length };

  if (!g_utf8_validate_len (line, length, NULL))
    return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("The message is not valid UTF-8."));
  if (take_punctuation (&scanner, "{") && scan_container (&scanner, TRUE, 1))
    {
      skip_space (&scanner);
      if (scanner.next == scanner.end)
        return TRUE;
    }
  if (scanner.too_deep)
    return sk_refuse (error, SK_REFUSAL_TOO_LONG, N_ ("The message is nested too deeply."));
  return sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("The line is not one JSON object."));
}

JsonObject *
sk_message_parse (const char *line, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = NULL;

  if (!check_line (line, length, error))
    return NULL;

  parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, line, (gssize) length, NULL))
    {
      sk_refuse (error, SK_REFUSAL_BAD_MESSAGE, N_ ("The line is not one JSON object."));
      return NULL;
    }
  return json_node_dup_object (json_parser_get_root (parser));
}

GBytes *
sk_message_to_bytes (JsonObject *message)
{
  g_autofree char *json = sk_json_to_string (message);
  GString *line = g_string_new (json);

  /* json-glib escapes every control character but this one. */
  g_string_replace (line, "\x1f", "\\u001f", 0);
  return g_string_free_to_bytes (g_string_append_c (line, '\n'));
}

static JsonNode *
copy_array (JsonArray *array)
{
  g_autoptr (JsonArray) copy = json_array_new ();

  for (guint i = 0; i < json_array_get_length (array); i++)
    json_array_add_element (copy, copy_node (json_array_get_element (array, i)));
  return json_node_init_array (json_node_alloc (), copy);
}

static JsonNode *
copy_node (JsonNode *node)
{
  JsonNode *copy;
  g_auto (GValue) value = G_VALUE_INIT;

  if (JSON_NODE_HOLDS_ARRAY (node))
    return copy_array (json_node_get_array (node));
  copy = json_node_new (json_node_get_node_type (node));
  if (JSON_NODE_HOLDS_OBJECT (node))
    json_node_take_object (copy, sk_message_copy (json_node_get_object (node)));
  else if (JSON_NODE_HOLDS_VALUE (node))
    {
      json_node_get_value (node, &value);
      json_node_set_value (copy, &value);
    }
  return copy;
}

static void
copy_member (JsonObject *object, const char *name, JsonNode *node, gpointer copy)
{
  json_object_set_member (copy, name, copy_node (node));
}

JsonObject *
sk_message_copy (JsonObject *message)
{
  JsonObject *copy = json_object_new ();

  json_object_foreach_member (message, copy_member, copy);
  return copy;
}
