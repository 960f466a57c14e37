/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/input-log.h"

#include "core/message.h"
#include "protocol/sign-on.h"

/* How many ticks a kill may lose, and after how many a line says what the view should be. */
#define TICKS_IN_A_LINE 30
#define TICKS_BETWEEN_CHECKS (5 * SK_TICKS_PER_SECOND)

/* A match with more inputs than this, which takes hours or padded moves, would start afresh. */
#define MOST_BYTES_IN_REAL_TIME (8 << 20)
#define MOST_BYTES_IN_TURNS (1 << 20)

#define LONGEST_WAIT (200 * G_TIME_SPAN_MILLISECOND)

/* A change of one seat's input is four characters, each of which counts from ZERO. */
#define ZERO '0'
#define MOST_NUMBERS 3

typedef enum
{
  CHANGE_TICK,
  CHANGE_SEAT,
  CHANGE_HELD,
  CHANGE_PRESSED,
  CHANGE_LENGTH,
} ChangeField;

/* The first character of a line, and what follows. */
typedef enum
{
  /* A seat, and a message. */
  LINE_MOVE = 'm',
  /* How many, and the changes of input within them. All begin with no button down. */
  LINE_TICKS = 't',
  /* A hash of the spectators' view. */
  LINE_CHECK = 'c',
  /* A bit for each seat, and the reason. */
  LINE_LEAVE = 'l',
  /* A seat, a team and a person. */
  LINE_JOIN = 'j',
  /* The last tick. */
  LINE_LIMIT = 'e',
  LINE_AFRESH = 'a',
} LineKind;

struct SkInputLog
{
  SkJournalWriter *writer;
  char *key;
  SkReferee *referee;
  gsize size;
  gboolean is_full;
  gboolean is_secure;

  /* The ticks that are yet to be written. */
  int n_ticks;
  GString *changes;
  SkInput inputs[SK_MAX_SEATS];
  int n_unchecked_ticks;
};

/* The game's own part alone, because pauses and countdowns are not recorded. */
static int
hash_view (SkReferee *referee)
{
  g_autoptr (JsonObject) view = json_object_new ();
  g_autofree char *text = NULL;

  sk_referee_get_setup (referee)->game->view (sk_referee_get_state (referee), SK_NO_SEAT, view);
  text = sk_json_to_string (view);
  return (int) (g_str_hash (text) & G_MAXINT);
}

static gboolean
is_play (const char *line)
{
  return *line == LINE_MOVE || *line == LINE_TICKS || *line == LINE_CHECK;
}

/* Recording */

static void put (SkInputLog *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
put (SkInputLog *self, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->is_full && is_play (line))
    return;
  self->size += strlen (line);
  self->is_secure = FALSE;
  sk_journal_writer_put (self->writer, SK_CHANGE_APPEND, self->key, line);
}

static void
check_size (SkInputLog *self)
{
  gboolean is_real_time = sk_game_is_real_time (sk_referee_get_setup (self->referee)->game);

  if (self->is_full || self->size < (is_real_time ? MOST_BYTES_IN_REAL_TIME : MOST_BYTES_IN_TURNS))
    return;
  sk_input_log_add_afresh (self);
  self->is_full = TRUE;
}

static void
put_ticks (SkInputLog *self)
{
  if (self->n_ticks == 0)
    return;
  put (self, "%c %d %s", LINE_TICKS, self->n_ticks, self->changes->str);
  self->n_unchecked_ticks += self->n_ticks;
  self->n_ticks = 0;
  g_string_truncate (self->changes, 0);
  memset (self->inputs, 0, sizeof self->inputs);
  check_size (self);
}

static void
put_check (SkInputLog *self)
{
  if (self->n_unchecked_ticks > 0)
    put (self, "%c %d", LINE_CHECK, hash_view (self->referee));
  self->n_unchecked_ticks = 0;
}

static void
on_step (gpointer user_data, const SkInput *inputs)
{
  SkInputLog *self = user_data;

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (memcmp (&inputs[seat], &self->inputs[seat], sizeof (SkInput)) != 0)
      g_string_append_printf (self->changes, "%c%c%c%c", ZERO + self->n_ticks, ZERO + seat,
                              ZERO + inputs[seat].held, ZERO + inputs[seat].pressed);
  memcpy (self->inputs, inputs, sizeof self->inputs);
  if (++self->n_ticks < TICKS_IN_A_LINE)
    return;
  put_ticks (self);
  if (self->n_unchecked_ticks >= TICKS_BETWEEN_CHECKS)
    put_check (self);
}

static void
on_move (gpointer user_data, int seat, JsonObject *move)
{
  SkInputLog *self = user_data;
  g_autoptr (GBytes) line = sk_message_to_bytes (move);

  put_ticks (self);
  put (self, "%c %d %.*s", LINE_MOVE, seat, (int) g_bytes_get_size (line) - 1,
       (const char *) g_bytes_get_data (line, NULL));
  check_size (self);
}

SkInputLog *
sk_input_log_new (SkJournalWriter *writer, const char *key, const char *const *lines)
{
  SkInputLog *self = g_new0 (SkInputLog, 1);

  self->writer = writer;
  self->key = g_strdup (key);
  self->changes = g_string_new (NULL);
  self->is_secure = TRUE;
  for (; lines != NULL && *lines != NULL; lines++)
    self->size = **lines == LINE_AFRESH ? 0 : self->size + strlen (*lines);
  return self;
}

void
sk_input_log_free (SkInputLog *self)
{
  if (self == NULL)
    return;
  g_string_free (self->changes, TRUE);
  g_free (self->key);
  g_free (self);
}

void
sk_input_log_follow (SkInputLog *self, SkReferee *referee)
{
  static const SkRefereeObserver observer = { on_move, on_step };

  if (self == NULL)
    return;
  self->referee = referee;
  sk_referee_observe (referee, &observer, self);
}

void
sk_input_log_add_afresh (SkInputLog *self)
{
  if (self == NULL)
    return;
  put (self, "%c", LINE_AFRESH);
  self->size = 0;
}

void
sk_input_log_add_leave (SkInputLog *self, guint seats, const char *reason)
{
  if (self == NULL)
    return;
  put_ticks (self);
  put (self, "%c %u %s", LINE_LEAVE, seats & ((1U << SK_MAX_SEATS) - 1), reason);
}

void
sk_input_log_add_join (SkInputLog *self, int seat, int team, int person)
{
  if (self == NULL)
    return;
  put_ticks (self);
  put (self, "%c %d %d %d", LINE_JOIN, seat, team, person);
}

void
sk_input_log_add_limit (SkInputLog *self, int ticks)
{
  if (self == NULL)
    return;
  put_ticks (self);
  put (self, "%c %d", LINE_LIMIT, ticks);
}

void
sk_input_log_secure (SkInputLog *self)
{
  if (self == NULL)
    return;
  put_ticks (self);
  put_check (self);
  if (!self->is_secure)
    sk_journal_writer_await (self->writer, LONGEST_WAIT);
  self->is_secure = TRUE;
}

/* Replaying */

static gboolean
is_seat (const SkReplayed *self, int seat)
{
  return seat >= 0 && seat < sk_referee_get_setup (self->referee)->n_seats;
}

static gboolean
replay_move (SkReplayed *self, int seat, const char *text)
{
  g_autoptr (JsonObject) move = sk_message_parse (text, strlen (text), NULL);

  if (move == NULL || !is_seat (self, seat) || !sk_referee_move (self->referee, seat, move, NULL))
    return FALSE;
  self->serials[seat] = MAX (self->serials[seat], sk_request_read_serial (move));
  return TRUE;
}

static gboolean
replay_ticks (SkReplayed *self, int n_ticks, const char *changes)
{
  SkInput inputs[SK_MAX_SEATS] = { 0 };

  if (n_ticks > TICKS_IN_A_LINE || strlen (changes) % CHANGE_LENGTH != 0)
    return FALSE;
  for (int tick = 0; tick < n_ticks; tick++)
    {
      for (; *changes == ZERO + tick && is_seat (self, changes[CHANGE_SEAT] - ZERO);
           changes += CHANGE_LENGTH)
        inputs[changes[CHANGE_SEAT] - ZERO] =
            (SkInput){ .held = (changes[CHANGE_HELD] - ZERO) & SK_BUTTON_ALL,
                       .pressed = (changes[CHANGE_PRESSED] - ZERO) & SK_BUTTON_ALL };
      if (!sk_referee_is_ticking (self->referee))
        return FALSE;
      sk_referee_step (self->referee, inputs);
    }
  return *changes == '\0';
}

static void
replay_leave (SkReplayed *self, guint seats, const char *text)
{
  static const char *const reasons[] = { "left", "dropped", "timeout" };

  self->reason = reasons[0];
  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (g_str_equal (text, reasons[i]))
      self->reason = reasons[i];
  for (int seat = 0; is_seat (self, seat); seat++)
    if ((seats & (1U << seat)) && self->people[seat] != 0 && self->reasons[seat] == NULL)
      self->reasons[seat] = self->reason;
  sk_referee_leave_together (self->referee, seats, self->reason);
}

static void
replay_join (SkReplayed *self, int seat, int team, int person)
{
  if (person <= 0 || !sk_referee_join (self->referee, seat, team, NULL))
    return;
  self->people[seat] = person;
  self->reasons[seat] = NULL;
  self->serials[seat] = 0;
}

/* Reads @count numbers after the kind of @line, and returns the rest. */
static const char *
read_numbers (const char *line, int *numbers, int count)
{
  char *rest = (char *) line + (*line != '\0');

  for (int i = 0; i < count; i++)
    {
      gint64 number = g_ascii_strtoll (rest, &rest, 10);

      numbers[i] = (int) CLAMP (number, -1, G_MAXINT);
    }
  return rest + (*rest == ' ');
}

static gboolean
replay_line (SkReplayed *self, const char *line)
{
  int numbers[MOST_NUMBERS] = { 0 };
  const char *rest = read_numbers (line, numbers, *line == LINE_JOIN ? MOST_NUMBERS : 1);

  switch (*line)
    {
    case LINE_MOVE:
      return replay_move (self, numbers[0], rest);
    case LINE_TICKS:
      return replay_ticks (self, numbers[0], rest);
    case LINE_CHECK:
      return hash_view (self->referee) == numbers[0];
    case LINE_LEAVE:
      replay_leave (self, numbers[0], rest);
      return TRUE;
    case LINE_JOIN:
      replay_join (self, numbers[0], numbers[1], numbers[2]);
      return TRUE;
    case LINE_LIMIT:
      sk_referee_limit_time (self->referee, numbers[0]);
      return TRUE;
    default:
      return TRUE;
    }
}

/* Moves and ticks before the line at @first_play are passed over. */
static gboolean
replay_lines (SkReplayed *self, const SkSetup *setup, const char *const *lines, guint first_play)
{
  self->referee = sk_referee_new (setup);
  for (guint i = 0; lines[i] != NULL; i++)
    if ((i >= first_play || !is_play (lines[i])) && !replay_line (self, lines[i]))
      return FALSE;
  return TRUE;
}

void
sk_input_log_replay (SkReplayed *self, const SkSetup *setup, const char *const *lines)
{
  const SkReplayed start = *self;
  guint first_play = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    if (*lines[i] == LINE_AFRESH)
      first_play = i;
  if (replay_lines (self, setup, lines, first_play))
    return;

  sk_referee_free (self->referee);
  *self = start;
  self->is_afresh = TRUE;
  replay_lines (self, setup, lines, G_MAXUINT);
}
