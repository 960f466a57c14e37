/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/journal/saved-match.h"

#include "host/lobby/guest-book.h"

#define SLOWEST_SPEED 10

static JsonObject *
write_seat (SkLobby *lobby, const SkMatch *match, int index)
{
  const SkSeat *seat = &match->seats[index];
  JsonObject *saved = json_object_new ();

  json_object_set_string_member (saved, "name", seat->name);
  json_object_set_int_member (saved, "team", match->setup.teams[index]);
  if (seat->first_level != SK_LEVEL_HUMAN)
    json_object_set_string_member (saved, "level", sk_level_to_string (seat->first_level));
  else if (seat->player != NULL)
    json_object_set_object_member (saved, "guest",
                                   sk_guest_book_save_player (lobby->guests, seat->player));
  return saved;
}

JsonObject *
sk_saved_match_write (SkLobby *lobby, const SkMatch *match)
{
  JsonObject *saved = json_object_new ();
  JsonArray *seats;

  sk_setup_write (&match->setup, saved);
  json_object_set_int_member (saved, "seed", (gint64) match->setup.seed);
  json_object_set_boolean_member (saved, "seeded", match->is_seeded);
  json_object_set_int_member (saved, "first", match->setup.first_seat);
  json_object_set_string_member (saved, "save", match->setup.save);
  json_object_set_int_member (saved, "turn_time", match->turn_time);
  json_object_set_int_member (saved, "speed", match->speed);
  json_object_set_int_member (saved, "cup", match->cup);
  seats = sk_json_add_array (saved, "seats");
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    json_array_add_object_element (seats, write_seat (lobby, match, seat));
  return saved;
}

JsonObject *
sk_saved_match_write_presence (const SkMatch *match)
{
  JsonObject *saved = json_object_new ();
  JsonArray *people = sk_json_add_array (saved, "people");
  JsonArray *names = match->cup != 0 ? sk_json_add_array (saved, "names") : NULL;

  json_object_set_int_member (saved, "id", match->id);
  if (match->has_ended)
    json_object_set_boolean_member (saved, "ended", TRUE);
  for (guint i = 0; i < match->participants->len; i++)
    json_array_add_int_element (people, SK_PLAYER (match->participants->pdata[i])->id);
  /* The cup names its computers once the match has started. */
  for (int seat = 0; names != NULL && seat < match->setup.n_seats; seat++)
    json_array_add_string_element (names, match->seats[seat].name);
  return saved;
}

/* Restoring */

static int
read_number (JsonObject *saved, const char *name, int lowest, int highest)
{
  int number = sk_json_get_int (saved, name, lowest);

  return CLAMP (number, lowest, highest);
}

static gboolean
read_setup (SkSetup *setup, JsonObject *saved, const SkGame *const *games)
{
  const char *save = sk_json_get_string (saved, "save");

  if (!sk_setup_read (setup, games, saved, NULL))
    return FALSE;
  setup->n_seats = (int) MIN (sk_json_get_length (saved, "seats"), SK_MAX_SEATS);
  setup->seed = (guint64) sk_json_get_int64 (saved, "seed", 0);
  setup->first_seat = read_number (saved, "first", SK_NO_SEAT, setup->n_seats - 1);
  setup->forbids_help = sk_json_get_int (saved, "cup", 0) != 0;
  g_strlcpy (setup->save, save != NULL ? save : "", sizeof setup->save);
  for (int index = 0; index < setup->n_seats; index++)
    {
      JsonObject *seat = sk_json_get_object_at (saved, "seats", index);

      setup->levels[index] = sk_level_from_string (sk_json_get_string (seat, "level"));
      setup->teams[index] = read_number (seat, "team", SK_NO_TEAM, SK_MAX_TEAMS - 1);
    }
  return sk_setup_check (setup, NULL)
         && (*setup->save == '\0'
             || (setup->game->check_save != NULL && setup->game->check_save (setup->save)));
}

static gboolean
read_plan (SkMatchPlan *plan, JsonObject *saved, SkLobby *lobby)
{
  *plan = (SkMatchPlan){
    .is_seeded = sk_json_get_boolean (saved, "seeded", FALSE),
    .turn_time = read_number (saved, "turn_time", 0, G_MAXINT),
    .speed = read_number (saved, "speed", SLOWEST_SPEED, SK_FULL_SPEED),
    .round_time = lobby->options.limits.round_time,
    .cup = read_number (saved, "cup", 0, G_MAXINT),
  };
  return read_setup (&plan->setup, saved, lobby->games);
}

/* Those of a match that is newer than the guest book may not be in it. */
static gboolean
read_people (const SkSavedMatch *self, SkLobby *lobby, const SkSetup *setup, int *people)
{
  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      JsonObject *guest =
          sk_json_get_object (sk_json_get_object_at (self->start, "seats", seat), "guest");

      if (setup->levels[seat] != SK_LEVEL_HUMAN)
        continue;
      people[seat] = read_number (guest, "id", 0, G_MAXINT);
      if (people[seat] == 0)
        return FALSE;
      if (self->presence == NULL)
        sk_guest_book_restore_player (lobby->guests, guest);
    }
  return TRUE;
}

static gboolean
has_ended (const SkSavedMatch *self)
{
  return sk_json_get_boolean (self->presence, "ended", FALSE);
}

static gboolean
was_present (const SkSavedMatch *self, int id)
{
  for (guint i = 0; i < sk_json_get_length (self->presence, "people"); i++)
    if (sk_json_get_int_at (self->presence, "people", i, 0) == id)
      return TRUE;
  return FALSE;
}

static SkPlayer *
find_sitter (const SkSavedMatch *self, SkLobby *lobby, const SkReplayed *replayed, int seat)
{
  SkPlayer *player = sk_lobby_find_player (lobby, replayed->people[seat]);
  const char *reason = replayed->reasons[seat];

  /* Someone who has lost to the clock may look on from their seat. */
  if (player == NULL || (reason != NULL && !g_str_equal (reason, "timeout")))
    return NULL;
  if (!has_ended (self) && reason == NULL)
    return player;
  /* The hosting window has started anew, and would store the result a second time. */
  return was_present (self, player->id) && player->match == NULL
                 && !(has_ended (self) && sk_player_is_local (player))
             ? player
             : NULL;
}

static char *
dup_seat_name (const SkSavedMatch *self, SkLobby *lobby, int seat, int person)
{
  const SkGuestEntry *guest = sk_guest_book_find_id (lobby->guests, person);
  const char *name = sk_json_get_string_at (self->presence, "names", seat);
  char *clean;

  if (name == NULL && guest != NULL)
    name = guest->name;
  if (name == NULL)
    name = sk_json_get_string (sk_json_get_object_at (self->start, "seats", seat), "name");
  clean = sk_name_clean (name, NULL);
  return clean != NULL ? clean : g_strdup (SK_COMPUTER_NAME);
}

/* Brings @plan from how the match began to how it stands. Returns whether anyone is left. */
static gboolean
fill_seats (const SkSavedMatch *self, SkLobby *lobby, SkMatchPlan *plan, SkMatchPast *past)
{
  const SkSetup first = plan->setup;
  const SkReplayed *replayed = &past->replayed;
  gboolean has_player = FALSE;

  plan->setup = *sk_referee_get_setup (replayed->referee);
  for (int seat = 0; seat < plan->setup.n_seats; seat++)
    {
      SkPlayer *player = find_sitter (self, lobby, replayed, seat);

      /* Someone who lost one seat may have come back to another. */
      for (int other = 0; other < seat; other++)
        if (plan->players[other] == player && replayed->reasons[seat] != NULL)
          player = NULL;
        else if (plan->players[other] == player)
          plan->players[other] = NULL;
      plan->players[seat] = player;
      past->first_levels[seat] = seat < first.n_seats ? first.levels[seat] : SK_LEVEL_HUMAN;
      past->names[seat] = dup_seat_name (self, lobby, seat, replayed->people[seat]);
      has_player |= player != NULL;
      if (player != NULL)
        player->serial = MAX (player->serial, replayed->serials[seat]);
    }
  return has_player;
}

static void
add_spectators (const SkSavedMatch *self, SkLobby *lobby, SkMatch *match)
{
  for (guint i = 0; i < sk_json_get_length (self->presence, "people") && !match->has_ended; i++)
    {
      SkPlayer *player =
          sk_lobby_find_player (lobby, sk_json_get_int_at (self->presence, "people", i, 0));

      if (player != NULL && player->match == NULL)
        sk_match_add_spectator (match, player);
    }
}

static void
past_clear (SkMatchPast *past)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_free (past->names[seat]);
  g_clear_pointer (&past->replayed.referee, sk_referee_free);
  sk_input_log_free (past->log);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkMatchPast, past_clear)

SkMatch *
sk_saved_match_restore (const SkSavedMatch *self, SkLobby *lobby, SkInputLog *log)
{
  g_auto (SkMatchPast) past = { .log = log, .has_ended = has_ended (self) };
  SkMatchPlan plan;
  SkMatch *match;

  if (!read_plan (&plan, self->start, lobby) || (plan.cup != 0 && self->presence == NULL)
      || !read_people (self, lobby, &plan.setup, past.replayed.people))
    return NULL;

  sk_input_log_replay (&past.replayed, &plan.setup, self->inputs);
  if (past.has_ended && sk_referee_get_state (past.replayed.referee)->phase != SK_PHASE_OVER)
    return NULL;
  if (past.replayed.is_afresh)
    sk_input_log_add_afresh (log);
  if (!fill_seats (self, lobby, &plan, &past))
    return NULL;

  match = sk_lobby_restore_match (lobby, self->id, &plan, &past);
  if (match != NULL)
    add_spectators (self, lobby, match);
  return match;
}
