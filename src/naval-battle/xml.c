/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "naval-battle/xml.h"

#include "core/text.h"
#include "net/connection.h"

#define END "</kmessage>"
#define DEEPEST_NESTING 4
#define MOST_ELEMENTS 64
#define LONGEST_SHIP 4
#define STATE_HIT 1
#define STATE_MISS 99

/* A message is a flat list of elements. Only those called "ships" matter for their attributes. */
typedef struct
{
  /* From an element's name to its text. */
  GHashTable *fields;
  int depth;
  int n_elements;
  /* By length. The first is for ships that no fleet of ours has. */
  int n_ships[LONGEST_SHIP + 1];
} Document;

static int
read_number (const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text != NULL ? text : ""));
  guint64 number;

  return g_ascii_string_to_unsigned (bare, 10, 0, G_MAXINT16, &number, NULL) ? (int) number : -1;
}

static const char *
find_attribute (const char **names, const char **values, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];
  return NULL;
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer user_data, GError **error)
{
  Document *self = user_data;
  int length = read_number (find_attribute (names, values, "size"));

  if (++self->depth > DEEPEST_NESTING || ++self->n_elements > MOST_ELEMENTS
      || (self->depth == 1) != g_str_equal (element, "kmessage"))
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "Not a message");
  else if (g_str_equal (element, "ships"))
    self->n_ships[length > 0 && length <= LONGEST_SHIP ? length : 0] +=
        read_number (find_attribute (names, values, "number"));
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer user_data, GError **error)
{
  ((Document *) user_data)->depth--;
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
         GError **error)
{
  Document *self = user_data;

  if (self->depth == 2 && length > 0)
    g_hash_table_insert (self->fields, g_strdup (g_markup_parse_context_get_element (context)),
                         g_strndup (text, length));
}

static int
get_number (const Document *self, const char *name)
{
  return read_number (g_hash_table_lookup (self->fields, name));
}

static gboolean
is_true (const Document *self, const char *name)
{
  return g_strcmp0 (g_hash_table_lookup (self->fields, name), "true") == 0;
}

static int
count_ships (const SkFleet *fleet, int length)
{
  int count = 0;

  for (int i = 0; i < fleet->n_ships; i++)
    count += fleet->ships[i].length == length;
  return count;
}

static gboolean
describes (const Document *self, const SkFleet *fleet)
{
  for (int length = 0; length <= LONGEST_SHIP; length++)
    if (self->n_ships[length] != count_ships (fleet, length))
      return FALSE;
  return get_number (self, "boardWidth") == fleet->side
         && get_number (self, "boardHeight") == fleet->side
         && is_true (self, "enabledAdjacentShips") == !fleet->keeps_apart;
}

static int
read_fleet (const Document *self)
{
  for (int choice = 0; choice < SK_N_REPORTING_FLEETS; choice++)
    {
      SkFleet fleet = sk_reporting_new_fleet (choice);

      if (describes (self, &fleet))
        return choice;
    }
  return SK_NAVAL_UNKNOWN_FLEET;
}

/* One that lies at a slant has no length, and so matches no ship. */
static SkShip
read_wreck (const Document *self)
{
  int x[] = { get_number (self, "xstart"), get_number (self, "xstop") };
  int y[] = { get_number (self, "ystart"), get_number (self, "ystop") };

  return (SkShip){
    .x = MIN (x[0], x[1]),
    .y = MIN (y[0], y[1]),
    .vertical = y[0] != y[1],
    .length = x[0] == x[1] || y[0] == y[1] ? ABS (x[1] - x[0]) + ABS (y[1] - y[0]) + 1 : 0,
  };
}

static SkShotReport
read_shot (const Document *self)
{
  SkShotReport shot = { .x = get_number (self, "fieldx"), .y = get_number (self, "fieldy") };

  if (is_true (self, "death"))
    {
      shot.mark = SK_MARK_SUNK;
      shot.wreck = read_wreck (self);
    }
  else
    shot.mark = get_number (self, "fieldstate") == STATE_MISS ? SK_MARK_MISS : SK_MARK_HIT;
  return shot;
}

static gboolean
pass_on (const Document *self, gsize size, SkNavalMessageFunc take, gpointer user_data)
{
  int type = get_number (self, "msgtype");
  g_autofree char *nickname =
      sk_text_clean (g_hash_table_lookup (self->fields, "nickname"), SK_LONGEST_NAME);
  g_autofree char *chat =
      sk_text_clean (g_hash_table_lookup (self->fields, "chat"), SK_LONGEST_CHAT);
  const SkNavalMessage message = {
    .type = type >= 0 && type <= SK_NAVAL_OPTIONS ? type : SK_NAVAL_OTHER,
    .nickname = nickname,
    .chat = chat,
    .shot = read_shot (self),
    .fleet = read_fleet (self),
  };

  return type >= 0 && take (&message, size, user_data);
}

/* GMarkup skips a document type, and so knows no entity but XML's own five. */
static gboolean
parse (const char *xml, gsize size, SkNavalMessageFunc take, gpointer user_data)
{
  static const GMarkupParser parser = { on_start, on_end, on_text, NULL, NULL };
  g_autoptr (GHashTable) fields = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Document document = { .fields = fields };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &document, NULL);

  return size <= SK_NAVAL_LONGEST_MESSAGE && g_utf8_validate_len (xml, size, NULL)
         && g_markup_parse_context_parse (context, xml, (gssize) size, NULL)
         && g_markup_parse_context_end_parse (context, NULL)
         && pass_on (&document, size, take, user_data);
}

gboolean
sk_naval_xml_feed (GString *pending, const char *bytes, gsize size, SkNavalMessageFunc take,
                   gpointer user_data)
{
  /* What has been searched is not searched again, however slowly the rest trickles in. */
  gsize searched = pending->len - MIN (pending->len, strlen (END));
  gsize start = 0;

  g_string_append_len (pending, bytes, (gssize) size);
  for (gsize end = searched + strlen (END); end <= pending->len; end++)
    if (memcmp (pending->str + end - strlen (END), END, strlen (END)) == 0)
      {
        if (!parse (pending->str + start, end - start, take, user_data))
          return FALSE;
        start = end;
      }
  g_string_erase (pending, 0, (gssize) start);
  return pending->len <= SK_NAVAL_LONGEST_MESSAGE;
}

static void
add_text (GString *xml, const char *name, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (xml, "<%s>%s</%s>", name, escaped, name);
}

static void
add_number (GString *xml, const char *name, int number)
{
  g_string_append_printf (xml, "<%s>%d</%s>", name, number, name);
}

/* Under any other name, KDE Naval Battle falls back to the rules of its oldest version. */
static void
add_header (GString *xml)
{
  add_text (xml, "protocolVersion", "0.1.0");
  add_text (xml, "clientName", "KBattleship");
  add_text (xml, "clientVersion", "4.0");
  add_text (xml, "clientDescription", "Skirmish");
}

static void
add_options (GString *xml, SkFleet fleet)
{
  static const char *const names[LONGEST_SHIP] = { "patrol boat", "destroyer", "cruiser",
                                                   "battleship" };

  add_text (xml, "enabledAdjacentShips", fleet.keeps_apart ? "false" : "true");
  g_string_append_printf (xml, "<oneOrSeveralShips longestShip=\"%d\">%s</oneOrSeveralShips>",
                          LONGEST_SHIP, fleet.n_ships > LONGEST_SHIP ? "true" : "false");
  add_number (xml, "boardWidth", fleet.side);
  add_number (xml, "boardHeight", fleet.side);
  for (int length = 1; length <= LONGEST_SHIP; length++)
    g_string_append_printf (
        xml, "<ships size=\"%d\" number=\"%d\" name=\"%s\" pluralName=\"%ss\"/>", length,
        count_ships (&fleet, length), names[length - 1], names[length - 1]);
}

static void
add_result (GString *xml, const SkShotReport *shot)
{
  const SkShip *wreck = &shot->wreck;

  add_number (xml, "fieldstate", shot->mark == SK_MARK_MISS ? STATE_MISS : STATE_HIT);
  if (shot->mark != SK_MARK_SUNK)
    return;

  add_text (xml, "death", "true");
  add_number (xml, "xstart", wreck->x);
  add_number (xml, "xstop", wreck->x + (wreck->vertical ? 0 : wreck->length - 1));
  add_number (xml, "ystart", wreck->y);
  add_number (xml, "ystop", wreck->y + (wreck->vertical ? wreck->length - 1 : 0));
}

static void
add_survivors (GString *xml, const SkFleet *fleet)
{
  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    if (!ship->sunk)
      g_string_append_printf (xml, "<ship%d>%d %d %d</ship%d>", ship->length, ship->x, ship->y,
                              ship->vertical ? 0 : 1, ship->length);
}

char *
sk_naval_xml_write (const SkNavalMessage *message)
{
  GString *xml = g_string_new ("<kmessage>");

  add_number (xml, "msgtype", (int) message->type);
  if (message->chat != NULL)
    add_text (xml, "chat", message->chat);
  if (message->nickname != NULL)
    add_text (xml, "nickname", message->nickname);
  if (message->type == SK_NAVAL_SHOT || message->type == SK_NAVAL_RESULT)
    {
      add_number (xml, "fieldx", message->shot.x);
      add_number (xml, "fieldy", message->shot.y);
    }

  if (message->type == SK_NAVAL_HEADER)
    add_header (xml);
  else if (message->type == SK_NAVAL_OPTIONS)
    add_options (xml, sk_reporting_new_fleet (message->fleet));
  else if (message->type == SK_NAVAL_RESULT)
    add_result (xml, &message->shot);
  else if (message->type == SK_NAVAL_GAME_OVER)
    add_survivors (xml, message->ships);
  g_string_append (xml, END "\n");
  return g_string_free (xml, FALSE);
}
