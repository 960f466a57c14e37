/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/fuzz/targets.h"

#include "core/message.h"
#include "core/packing.h"
#include "core/referee.h"
#include "core/text.h"
#include "games/anti-aircraft/view.h"
#include "games/asteroids/view.h"
#include "games/battleship/armada/view.h"
#include "games/battleship/view.h"
#include "games/games.h"
#include "games/tank-wars/view.h"
#include "games/voyage/view.h"
#include "host/links/framing.h"
#include "host/lobby/names.h"
#include "naval-battle/xml.h"
#include "net/client/address.h"
#include "net/connection.h"
#include "net/discovery/packet.h"
#include "store/replay.h"

void
sk_fuzz_check_is_safe (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (next)));
}

/* Whatever could be read can be copied and written, and is then one line that can be read. */
static void
check_round_trip (JsonObject *message)
{
  g_autoptr (JsonObject) copy = sk_message_copy (message);
  g_autoptr (GBytes) bytes = sk_message_to_bytes (copy);
  gsize size;
  const char *line = g_bytes_get_data (bytes, &size);
  g_autoptr (JsonObject) again = sk_message_parse (line, size, NULL);

  g_assert_true (memchr (line, '\n', size) == line + size - 1);
  g_assert_nonnull (again);
  g_assert_cmpuint (json_object_get_size (again), ==, json_object_get_size (message));
}

static void
parse_line (gpointer user_data, const char *line, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) message = sk_message_parse (line, length, &error);

  g_assert_true ((message == NULL) != (error == NULL));
  if (message != NULL)
    check_round_trip (message);
  *(gsize *) user_data += length + 1;
}

/* However the bytes are cut up on the way, the same lines come out. */
static void
fuzz_stream (const guint8 *data, gsize size)
{
  SkFraming whole = { 0 };
  SkFraming pieces = { 0 };
  gsize piece = size > 0 ? 1 + data[size - 1] % 16 : 1;
  gsize from_whole = 0;
  gsize from_pieces = 0;

  sk_framing_classify (data, size);
  sk_framing_feed (&whole, (const char *) data, size, parse_line, &from_whole);
  for (gsize start = 0; start < size; start += piece)
    if (!sk_framing_feed (&pieces, (const char *) data + start, MIN (piece, size - start),
                          parse_line, &from_pieces))
      break;
  g_assert_cmpuint (from_whole, ==, from_pieces);
  sk_framing_clear (&whole);
  sk_framing_clear (&pieces);
}

static void
check_name (const char *wanted)
{
  g_autofree char *name = sk_name_clean (wanted, NULL);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  SkNames *names;

  if (name == NULL)
    return;
  names = sk_names_new ();
  first = sk_names_claim (names, name, (SkPlayer *) &first);
  second = sk_names_claim (names, name, (SkPlayer *) &second);
  sk_fuzz_check_is_safe (first);
  sk_fuzz_check_is_safe (second);
  g_assert_cmpint (g_utf8_strlen (second, -1), <=, SK_LONGEST_NAME);
  g_assert_true (sk_names_find (names, first) == (SkPlayer *) &first);
  g_assert_true (sk_names_find (names, second) == (SkPlayer *) &second);
  sk_names_free (names);
}

static void
fuzz_text (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autofree char *clean = sk_text_clean (text, SK_LONGEST_NAME);
  g_autoptr (GError) error = NULL;
  g_autoptr (GNetworkAddress) address = sk_address_parse (text, &error);

  sk_fuzz_check_is_safe (clean);
  sk_fuzz_check_is_safe (address != NULL ? g_network_address_get_hostname (address)
                                         : error->message);
  check_name (text);
}

static void
fuzz_packet (const guint8 *data, gsize size)
{
  g_auto (SkPacket) packet = { 0 };

  if (sk_packet_decode (&packet, data, size) && packet.kind == SK_PACKET_HERE)
    {
      sk_fuzz_check_is_safe (packet.identity);
      sk_fuzz_check_is_safe (packet.name);
      sk_fuzz_check_is_safe (packet.machine);
    }
}

static void
decode_for_computers (JsonObject *view)
{
  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    if ((*game)->decode != NULL)
      {
        g_autofree gpointer decoded = g_malloc0 ((*game)->decoded_size);

        (*game)->decode (decoded, view);
      }
}

/* The first line is JSON, and the rest is the packed part of a real-time view. */
static void
fuzz_view (const guint8 *data, gsize size)
{
  static const char *const members[] = { "air",    "arena", "battle", "defence",
                                         "flight", "melee", "sector" };
  const guint8 *end = size > 0 ? memchr (data, '\n', size) : NULL;
  g_autoptr (JsonObject) view =
      end != NULL ? sk_message_parse ((const char *) data, end - data, NULL) : NULL;
  g_autoptr (GByteArray) packed = g_byte_array_new ();
  g_autoptr (JsonObject) move = NULL;

  if (view == NULL)
    return;
  g_byte_array_append (packed, end + 1, data + size - end - 1);
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    sk_pack_into (packed, view, members[i]);

  sk_battleship_view_read (&(SkBattleshipView){ 0 }, size % 2 == 0 ? 0 : SK_NO_SEAT, view);
  move = sk_game_find (sk_games, "tic-tac-toe", NULL)
             ->think (&(SkComputer){ .level = SK_LEVEL_EASY }, view);
  g_assert_true (move == NULL || sk_json_is_type (move, "move"));
  sk_battle_read (&(SkBattle){ 0 }, view);
  sk_air_read_view (&(SkAir){ 0 }, view);
  sk_asteroids_view_read (&(SkAsteroidsView){ 0 }, view);
  sk_voyage_read_view (&(SkVoyage){ 0 }, &(SkStarSystem){ 0 }, view);
  sk_armada_view_read (&(SkArmada){ 0 }, size % 2 == 0 ? 0 : SK_NO_SEAT, view);
  decode_for_computers (view);
}

static void
change_seat (SkReferee *referee, int seat, JsonObject *move)
{
  SkSetup setup = *sk_referee_get_setup (referee);
  int late_seat = sk_setup_seat_latecomer (&setup);

  if (!setup.mode->is_new)
    return;
  if (sk_json_has (move, "join") && late_seat != SK_NO_SEAT)
    sk_referee_join (referee, late_seat, setup.teams[late_seat], NULL);
  if (sk_json_has (move, "leave"))
    sk_referee_leave (referee, seat, "left");
  if (sk_json_has (move, "away"))
    sk_referee_stand_in (referee, seat, sk_json_get_boolean (move, "away", TRUE));
  while (sk_referee_play_computer (referee))
    continue;
}

static void
try_move (gpointer user_data, const char *line, gsize length)
{
  SkReferee *referee = user_data;
  g_autoptr (JsonObject) move = sk_message_parse (line, length, NULL);
  int n_seats = sk_referee_get_setup (referee)->n_seats;
  int seat = MAX (sk_view_get_seat (move, "seat", n_seats), 0);
  int n_ticks = CLAMP (sk_json_get_int (move, "wait", 1), 1, SK_COUNTDOWN_TICKS);
  g_autoptr (JsonObject) before = NULL;
  g_autoptr (JsonObject) after = NULL;

  if (move == NULL)
    return;
  change_seat (referee, seat, move);
  before = sk_referee_view (referee, seat);
  if (sk_referee_move (referee, seat, move, NULL))
    {
      for (int i = 0; i < n_ticks; i++)
        sk_referee_tick (referee);
      return;
    }
  after = sk_referee_view (referee, seat);
  g_assert_true (json_object_equal (before, after));
}

/* The first line is a request for a game, and the rest are moves. Each has its "seat", and the
 * ticks to "wait" after it. In a new mode the request has a number of "seats", and before a move
 * someone may "join", "leave" or be "away". */
static void
fuzz_moves (const guint8 *data, gsize size)
{
  const guint8 *end = size > 0 ? memchr (data, '\n', size) : NULL;
  g_autoptr (JsonObject) request =
      end != NULL ? sk_message_parse ((const char *) data, end - data, NULL) : NULL;
  g_autoptr (SkReferee) referee = NULL;
  SkFraming framing = { 0 };
  SkSetup setup;

  if (request == NULL || !sk_setup_read (&setup, sk_games, request, NULL))
    return;
  setup.n_seats = setup.mode->is_new ? sk_json_get_int (request, "seats", SK_MAX_SEATS) : 2;
  if (setup.mode->is_new && !sk_setup_check (&setup, NULL))
    return;
  referee = sk_referee_new (&setup);
  sk_framing_feed (&framing, (const char *) end + 1, data + size - end - 1, try_move, referee);
  sk_framing_clear (&framing);
}

typedef struct
{
  SkBoard board;
  gsize n_bytes;
} NavalGame;

static gboolean
take_naval_message (const SkNavalMessage *message, gsize size, gpointer user_data)
{
  NavalGame *game = user_data;
  SkFleet fleet = sk_reporting_new_fleet (MAX (message->fleet, 0));
  int cell = CLAMP (message->shot.y * 10 + message->shot.x, 0, 99);

  sk_fuzz_check_is_safe (message->nickname);
  sk_fuzz_check_is_safe (message->chat);
  game->n_bytes += size;
  if (message->type == SK_NAVAL_OPTIONS || game->n_bytes == size)
    game->board = sk_board_new (&fleet);
  if (message->type == SK_NAVAL_RESULT && !sk_board_is_shot (&game->board, cell)
      && sk_board_take_report (&game->board, cell, &message->shot))
    g_assert_cmpint (sk_board_get_mark (&game->board, cell), ==, message->shot.mark);
  return TRUE;
}

static gsize
feed_naval (const guint8 *data, gsize size, gsize piece)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  NavalGame game = { 0 };

  for (gsize start = 0; start < size; start += piece)
    if (!sk_naval_xml_feed (pending, (const char *) data + start, MIN (piece, size - start),
                            take_naval_message, &game))
      break;
  return game.n_bytes;
}

/* KDE Naval Battle's XML, however it is cut up, and the reports in it. */
static void
fuzz_naval (const guint8 *data, gsize size)
{
  g_assert_cmpuint (feed_naval (data, size, size), ==, feed_naval (data, size, 1 + size % 16));
}

/* The input is what a replay holds before it is compressed. */
static void
fuzz_replay (const guint8 *data, gsize size)
{
  g_autoptr (GOutputStream) file = g_memory_output_stream_new_resizable ();
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 0);
  g_autoptr (GOutputStream) lines = g_converter_output_stream_new (file, G_CONVERTER (gzip));
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (SkReplay) replay = NULL;

  g_output_stream_printf (file, NULL, NULL, NULL, SK_REPLAY_MAGIC "%d\n", SK_REPLAY_VERSION);
  g_output_stream_write_all (lines, data, size, NULL, NULL, NULL);
  g_output_stream_close (lines, NULL, NULL);
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (file));
  stream = g_memory_input_stream_new_from_bytes (bytes);
  replay = sk_replay_read (stream, NULL, NULL);

  for (guint i = 0; replay != NULL && i < sk_replay_get_length (replay); i++)
    {
      JsonObject *view = sk_replay_dup_view (replay, i);

      g_assert_cmpuint (sk_replay_find (replay, sk_replay_get_time (replay, i)), >=, i);
      g_clear_pointer (&view, json_object_unref);
    }
}

/* Whatever save the voyage accepts, of either format, it can also go on from and read again. */
static void
fuzz_save (const guint8 *data, gsize size)
{
  g_autofree char *save = g_base64_encode (data, size);
  SkSetup setup = sk_setup_new (sk_game_find (sk_games, "asteroids", "voyage"));
  g_autoptr (SkReferee) referee = NULL;
  g_autoptr (JsonObject) view = NULL;

  if (g_strlcpy (setup.save, save, sizeof setup.save) >= sizeof setup.save
      || !setup.game->check_save (save))
    return;

  referee = sk_referee_new (&setup);
  for (int i = 0; i < SK_COUNTDOWN_TICKS + 10; i++)
    sk_referee_tick (referee);
  view = sk_referee_view (referee, 0);
  g_assert_true (setup.game->check_save (sk_json_get_string (view, "save")));
}

const SkFuzzTarget sk_fuzz_targets[] = {
  { "stream", fuzz_stream },
  { "text", fuzz_text },
  { "packet", fuzz_packet },
  { "datagram", sk_fuzz_datagram },
  { "view", fuzz_view },
  { "moves", fuzz_moves },
  { "naval", fuzz_naval },
  { "replay", fuzz_replay },
  { "save", fuzz_save },
  { "lobby", sk_fuzz_lobby },
  { "client", sk_fuzz_client },
  { "journal", sk_fuzz_journal },
  { "hand-over", sk_fuzz_hand_over },
  { NULL, NULL },
};
