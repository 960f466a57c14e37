/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/table-model.h"

#include "core/object.h"
#include "games/games.h"

struct _SkTableModel
{
  GObject parent_instance;

  SkPeople *people;
  SkMatchClient *match;
  SkTableEvent table;
  gboolean is_seated;
  /* The host has yet to answer sk_table_model_open(). */
  gboolean is_opening;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkTableModel, sk_table_model, G_TYPE_OBJECT)

static void
ask (SkTableModel *self, JsonObject *request)
{
  sk_people_send (self->people, 0, request);
}

static void
emit_changed (SkTableModel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
stand_up (SkTableModel *self)
{
  self->is_seated = FALSE;
  emit_changed (self);
}

static void
on_table_gone (SkTableModel *self, gint64 id)
{
  if (!self->is_seated || id != self->table.id)
    return;

  stand_up (self);
  if (self->is_opening)
    return;

  /* On the way to another match or table, the first person goes alone. */
  if (sk_match_client_get_state (self->match) != SK_MATCH_WAITING)
    sk_people_keep (self->people, 1);
  else if (sk_match_client_get_wait (self->match)->table == id)
    sk_match_client_forget (self->match);
}

/* By name, because someone who is coming back after a restart has no id yet. */
static gboolean
has_seat (SkTableModel *self, int person)
{
  SkClient *client = sk_people_get (self->people, person)->client;

  for (int seat = 0; sk_client_get_token (client) != NULL && seat < self->table.setup.n_seats;
       seat++)
    if (self->table.seats[seat].player != 0
        && g_str_equal (self->table.seats[seat].name, sk_client_get_name (client)))
      return TRUE;
  return FALSE;
}

static void
on_table (SkTableModel *self, JsonObject *message)
{
  SkTableEvent table = sk_event_read_table (message, sk_games);
  gboolean is_new = !self->is_seated || table.id != self->table.id;

  if (table.is_gone)
    {
      on_table_gone (self, table.id);
      return;
    }

  self->table = table;
  self->is_seated = TRUE;
  self->is_opening = FALSE;
  for (int i = 1; is_new && table.is_held && i < sk_people_count (self->people); i++)
    if (!has_seat (self, i))
      sk_people_send (self->people, i, sk_request_table (table.id));
  if (sk_table_model_is_for_party (self)
      && sk_match_client_get_state (self->match) == SK_MATCH_WAITING)
    sk_match_client_wait_at_table (self->match, table.id, &table.setup);
  emit_changed (self);
}

/* Someone other than the first who has no seat, and will get none, has no reason to stay. */
static void
dismiss (SkTableModel *self, SkClient *client)
{
  int index = sk_people_find_client (self->people, client);

  if (index > 0)
    sk_people_remove (self->people, index);
}

static void
on_other_table (SkTableModel *self, JsonObject *message, SkClient *client)
{
  if (sk_event_read_table (message, sk_games).is_gone && sk_table_model_is_for_party (self))
    dismiss (self, client);
}

static void
on_other_error (SkTableModel *self, JsonObject *message, SkClient *client)
{
  if (sk_table_model_is_for_party (self)
      && sk_table_model_find_seat (self, sk_people_find_client (self->people, client))
             == SK_NO_SEAT)
    dismiss (self, client);
}

static void
on_first_error (SkTableModel *self)
{
  if (!self->is_opening)
    return;

  self->is_opening = FALSE;
  sk_match_client_leave (self->match);
}

static void
on_person_added (SkTableModel *self, SkClient *client)
{
  int index = sk_people_find_client (self->people, client);

  sk_signal_follow (client, "message::table",
                    index == 0 ? G_CALLBACK (on_table) : G_CALLBACK (on_other_table), self);
  sk_signal_follow (client, "message::error",
                    index == 0 ? G_CALLBACK (on_first_error) : G_CALLBACK (on_other_error), self);
  /* The table may name them before their own client knows its id. */
  sk_signal_follow (client, "message::welcome", emit_changed, self);
  if (index > 0 && sk_table_model_is_for_party (self))
    sk_people_send (self->people, index,
                    self->table.stage == SK_TABLE_PLAYING ? sk_request_join (self->table.match)
                                                          : sk_request_table (self->table.id));
}

static void
on_person_removed (SkTableModel *self, SkClient *client)
{
  g_signal_handlers_disconnect_by_data (client, self);
  if (sk_people_count (self->people) == 0)
    stand_up (self);
}

static void
on_match_changed (SkTableModel *self)
{
  if (sk_match_client_get_state (self->match) != SK_MATCH_NONE)
    return;

  self->is_opening = FALSE;
  stand_up (self);
}

static void
sk_table_model_finalize (GObject *object)
{
  SkTableModel *self = SK_TABLE_MODEL (object);

  g_object_unref (self->match);
  g_object_unref (self->people);
  G_OBJECT_CLASS (sk_table_model_parent_class)->finalize (object);
}

static void
sk_table_model_class_init (SkTableModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_table_model_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_TABLE_MODEL, 0);
}

static void
sk_table_model_init (SkTableModel *self)
{
}

SkTableModel *
sk_table_model_new (SkPeople *people, SkMatchClient *match)
{
  SkTableModel *self = g_object_new (SK_TYPE_TABLE_MODEL, NULL);

  self->people = g_object_ref (people);
  self->match = g_object_ref (match);
  sk_signal_follow (people, "added", on_person_added, self);
  sk_signal_follow (people, "removed", on_person_removed, self);
  sk_signal_follow (people, "changed", emit_changed, self);
  sk_signal_follow (match, "notify::state", on_match_changed, self);
  return self;
}

const SkTableEvent *
sk_table_model_get_table (SkTableModel *self)
{
  return self->is_seated ? &self->table : NULL;
}

gboolean
sk_table_model_is_for_party (SkTableModel *self)
{
  const SkMatchRequest *request = sk_match_client_get_request (self->match);

  if (request != NULL && request->day != 0)
    return FALSE;
  /* A duel that was begun on a start page has no table to go back to. */
  if (request != NULL && request->setup.mode->max_seats == 2 && !self->table.is_held)
    return FALSE;
  return self->is_seated && (self->table.is_held || self->table.setup.mode->is_new);
}

gboolean
sk_table_model_is_opener (SkTableModel *self)
{
  return self->is_seated && self->table.seat == self->table.opener;
}

gboolean
sk_table_model_is_all_here (SkTableModel *self)
{
  for (int seat = 0; self->is_seated && seat < self->table.setup.n_seats; seat++)
    if (self->table.setup.levels[seat] == SK_LEVEL_HUMAN
        && sk_table_model_find_person (self, seat) < 0)
      return FALSE;
  return self->is_seated;
}

int
sk_table_model_find_person (SkTableModel *self, int seat)
{
  for (int i = 0; i < sk_people_count (self->people); i++)
    if (sk_table_model_find_seat (self, i) == seat)
      return i;
  return -1;
}

int
sk_table_model_find_seat (SkTableModel *self, int person)
{
  int id = person >= 0 ? sk_client_get_id (sk_people_get (self->people, person)->client) : 0;

  for (int seat = 0; self->is_seated && id != 0 && seat < self->table.setup.n_seats; seat++)
    if (self->table.seats[seat].player == id)
      return seat;
  return SK_NO_SEAT;
}

void
sk_table_model_open (SkTableModel *self, const SkQueueRequest *request)
{
  const SkSetup *setup = &request->setup;

  self->is_seated = FALSE;
  self->is_opening = TRUE;
  ask (self, sk_request_table_open (request, FALSE));
  for (int seat = 0; seat < setup->n_seats; seat++)
    if (setup->levels[seat] != SK_LEVEL_HUMAN)
      ask (self, sk_request_table_add_computer (setup->levels[seat]));
  sk_match_client_wait_at_table (self->match, 0, setup);
}

gboolean
sk_table_model_return (SkTableModel *self)
{
  gboolean is_running = sk_match_client_get_state (self->match) == SK_MATCH_RUNNING;

  if (!sk_table_model_is_for_party (self) || (is_running && !sk_table_model_is_all_here (self)))
    return FALSE;

  if (is_running)
    ask (self, sk_request_table_stop ());
  sk_match_client_wait_at_table (self->match, self->table.id, &self->table.setup);
  return TRUE;
}

void
sk_table_model_change_team (SkTableModel *self, int seat, int direction)
{
  const SkSetup *setup = &self->table.setup;
  int person = sk_table_model_find_person (self, seat);
  int n_teams = sk_mode_get_max_teams (setup->mode);
  int team;

  if (!self->is_seated || seat == SK_NO_SEAT || !sk_setup_has_teams (setup))
    return;

  team = (sk_setup_get_team (setup, seat) + (direction < 0 ? n_teams - 1 : 1)) % n_teams;
  sk_people_send (self->people, MAX (person, 0), sk_request_table_team (seat, team));
}

void
sk_table_model_set_up (SkTableModel *self, const SkSetup *setup)
{
  ask (self, sk_request_table_set_up (setup));
}

void
sk_table_model_add_computer (SkTableModel *self)
{
  SkLevel level = SK_LEVEL_NORMAL;

  for (int seat = 0; seat < self->table.setup.n_seats; seat++)
    if (self->table.setup.levels[seat] != SK_LEVEL_HUMAN)
      level = self->table.setup.levels[seat];
  ask (self, sk_request_table_add_computer (level));
}

void
sk_table_model_remove_computer (SkTableModel *self, int seat)
{
  ask (self, sk_request_table_remove_computer (seat));
}

void
sk_table_model_change_level (SkTableModel *self, int seat)
{
  ask (self, sk_request_table_level (seat, self->table.setup.levels[seat] % SK_LEVEL_HARD + 1));
}

void
sk_table_model_balance (SkTableModel *self, int n_teams)
{
  ask (self, sk_request_table_balance (n_teams));
}

void
sk_table_model_invite (SkTableModel *self)
{
  ask (self, sk_request_table_invite ());
}

void
sk_table_model_start (SkTableModel *self)
{
  ask (self, sk_request_start ());
}

void
sk_table_model_restart (SkTableModel *self)
{
  if (sk_table_model_return (self))
    sk_table_model_start (self);
}
