/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/session.h"

#include "core/object.h"
#include "core/text.h"
#include "games/games.h"
#include "protocol/screen.h"

#include <glib/gi18n.h>

/* In a crowd, people coming and going would drown the chat. */
#define MOST_PLAYERS_TO_GREET 24

struct _SkSession
{
  GObject parent_instance;

  SkRoster *roster;
  SkChatModel *chat;
  SkModerationModel *moderation;
  SkStandingsModel *standings;
  GListStore *challenges;
  SkCupModel *cup;
  SkPeople *people;
  SkPhoneModel *phones;
  SkMatchClient *match;
  SkTableModel *table;
  SkMatchRecorder *recorder;

  /* The first person's. */
  SkClient *client;
  SkHostKind kind;
  /* The id of the party at the last welcome, which is empty for the first release; or NULL. */
  char *party;
  /* The same from before this connection. */
  char *earlier_party;
  int n_moves;
  gboolean is_chat_off;
  gboolean is_silenced;
  gboolean has_screen;
};

enum
{
  PROP_CONNECTED = 1,
  PROP_RECONNECTING,
  PROP_CAN_CHAT,
  PROP_HAS_SCREEN,
  N_PROPERTIES,
};

enum
{
  SIGNAL_LOST,
  SIGNAL_NOTICE,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkSession, sk_session, G_TYPE_OBJECT)

static void
note (SkSession *self, const char *text)
{
  sk_chat_model_take_note (self->chat, g_strdup (text));
}

/* The link */

static void
notify_all (SkSession *self)
{
  for (guint id = PROP_CONNECTED; id < N_PROPERTIES; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
drop_clients (SkSession *self)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  self->client = NULL;
  sk_people_keep (self->people, 0);
}

static void
disconnect (SkSession *self)
{
  drop_clients (self);
  self->kind = SK_HOST_KIND_NONE;
  if (self->party != NULL)
    {
      g_free (self->earlier_party);
      self->earlier_party = g_steal_pointer (&self->party);
    }
  self->is_chat_off = FALSE;
  self->is_silenced = FALSE;
  self->has_screen = FALSE;

  sk_chat_model_change_host (self->chat);
  sk_moderation_model_update (self->moderation, (SkAccessEvent){ 0 }, FALSE);
  sk_standings_model_update (self->standings, NULL, 0);
  sk_match_client_forget (self->match);
  sk_cup_model_set_client (self->cup, NULL, FALSE);
  sk_phone_model_set_client (self->phones, NULL);
  sk_roster_clear (self->roster);
  g_list_store_remove_all (self->challenges);
  notify_all (self);
}

static void
lose (SkSession *self, const char *explanation)
{
  note (self, explanation);
  g_signal_emit (self, signals[SIGNAL_LOST], 0, explanation);
}

static void
on_state_changed (SkSession *self)
{
  const GError *error = sk_client_get_error (self->client);
  g_autofree char *explanation = error != NULL ? g_strdup (error->message) : NULL;

  if (explanation != NULL)
    {
      disconnect (self);
      lose (self, explanation);
      return;
    }

  /* After a resume the host tells again of those that still stand. */
  if (sk_session_is_reconnecting (self))
    g_list_store_remove_all (self->challenges);
  /* Matches do not move with the party, and the new host tells of the table. */
  if (sk_session_is_reconnecting (self) && sk_client_get_outage (self->client) == SK_OUTAGE_MOVING)
    sk_match_client_move (self->match);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECONNECTING]);
}

static void
on_match_lost (SkSession *self)
{
  g_signal_emit (self, signals[SIGNAL_LOST], 0, _ ("The game ended while you were away."));
}

/* The last save is written as the window closes, when nobody is left to show its failure. */
static void
on_save_problem (SkSession *self, const char *message)
{
  if (g_signal_has_handler_pending (self, signals[SIGNAL_NOTICE], 0, FALSE))
    g_signal_emit (self, signals[SIGNAL_NOTICE], 0, message);
  else
    g_printerr ("skirmish: %s\n", message);
}

/* Who is here, and the chat */

static void
set_chat_allowed (SkSession *self, gboolean is_allowed)
{
  if (self->is_chat_off == !is_allowed)
    return;

  self->is_chat_off = !is_allowed;
  note (self,
        is_allowed ? _ ("The host has turned chat on.") : _ ("The host has turned chat off."));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_CHAT]);
}

/* The first release would refuse each of these. */
static void
follow_party (SkSession *self)
{
  sk_chat_model_set_pinned (self->chat, NULL);
  if (!sk_client_has_tables (self->client))
    return;
  sk_people_send (self->people, 0, sk_request_history ());
  sk_people_send (self->people, 0, sk_request_standings ());
  sk_people_send (self->people, 0, sk_request_access ());
}

static void
on_screens (SkSession *self, JsonObject *message)
{
  self->has_screen = sk_event_read_screens (message) > 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_SCREEN]);
}

/* Frees @text. */
static void
announce (SkSession *self, char *text)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, text);
  sk_chat_model_take_note (self->chat, text);
}

/* Says what has changed while the link was down. */
static void
explain_return (SkSession *self, const SkWelcomeEvent *event)
{
  gboolean had_seat = sk_match_client_get_state (self->match) != SK_MATCH_NONE;

  if (!event->is_resumed)
    sk_match_client_forget (self->match);

  if (event->party != NULL && !g_str_equal (event->party, self->party))
    {
      sk_chat_model_change_host (self->chat);
      lose (self, _ ("The host has started a new party, without the old games and standings."));
    }
  else if (event->n_moves > self->n_moves)
    announce (self, sk_text_format (_ ("%s hosts the party now."), event->host_name));
  else if (!event->is_resumed && (had_seat || !event->has_returned))
    lose (self, _ ("You were away too long, and the host has given up your seat."));
}

/* Someone who has carried their party on, or followed it, knows who they are. */
static char *
describe_arrival (SkSession *self, const SkWelcomeEvent *event)
{
  if (g_strcmp0 (event->party, self->earlier_party) != 0 || event->n_moves <= self->n_moves)
    return sk_text_format (_ ("You are here as %s."), sk_client_get_name (self->client));
  if (self->kind == SK_HOST_KIND_OWN)
    return g_strdup (_ ("You host the party now."));
  return sk_text_format (_ ("%s hosts the party now."), event->host_name);
}

static void
on_welcome (SkSession *self, JsonObject *message)
{
  SkWelcomeEvent event = sk_event_read_welcome (message);

  set_chat_allowed (self, event.allows_chat);
  /* The host tells again if there is one. */
  on_screens (self, NULL);
  if (self->party == NULL)
    sk_chat_model_take_note (self->chat, describe_arrival (self, &event));
  else
    explain_return (self, &event);

  g_free (self->party);
  self->party = g_strdup (event.party != NULL ? event.party : "");
  self->n_moves = event.n_moves;
  sk_people_send (self->people, 0, sk_request_list ());
  follow_party (self);
}

static void
greet (SkSession *self, const SkListEntry *entry)
{
  const SkListEntry *known = sk_roster_find (self->roster, SK_LIST_PLAYERS, entry->id);

  if (known == NULL && !entry->is_gone && !sk_session_is_own_name (self, entry->player.name))
    sk_chat_model_take_note (self->chat, sk_text_format (_ ("%s has joined."), entry->player.name));
  else if (known != NULL && entry->is_gone)
    sk_chat_model_take_note (self->chat, sk_text_format (_ ("%s has left."), known->player.name));
}

static void
update_silenced (SkSession *self)
{
  const SkListEntry *own =
      sk_roster_find (self->roster, SK_LIST_PLAYERS, sk_client_get_id (self->client));

  if (own == NULL || own->player.is_silenced == self->is_silenced)
    return;

  self->is_silenced = own->player.is_silenced;
  note (self, self->is_silenced ? _ ("The host has silenced you.") : _ ("You may chat again."));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_CHAT]);
}

static void
on_listing (SkSession *self, JsonObject *message)
{
  guint n_changes = sk_event_count_entries (message, SK_LIST_PLAYERS);

  if (!sk_event_is_whole_listing (message)
      && sk_roster_count (self->roster, SK_LIST_PLAYERS) + n_changes <= MOST_PLAYERS_TO_GREET)
    for (guint i = 0; i < n_changes; i++)
      {
        SkListEntry entry = sk_event_read_entry (message, SK_LIST_PLAYERS, i, sk_games);

        greet (self, &entry);
      }
  sk_roster_update (self->roster, message);
  update_silenced (self);
}

static void
on_chat (SkSession *self, JsonObject *message)
{
  SkChatEvent event = sk_event_read_chat (message);

  sk_chat_model_add (self->chat, &event, sk_session_is_own_name (self, event.from));
}

static void
on_history (SkSession *self, JsonObject *message)
{
  g_autoptr (GArray) history = sk_event_read_history (message);

  sk_chat_model_merge_history (self->chat, history, sk_client_get_id (self->client));
}

static void
on_pinned (SkSession *self, JsonObject *message)
{
  SkChatEvent line = sk_event_read_pinned (message);

  sk_chat_model_set_pinned (self->chat, &line);
}

static void
on_deleted (SkSession *self, JsonObject *message)
{
  SkDeletedEvent event = sk_event_read_deleted (message);

  sk_chat_model_delete (self->chat, &event);
}

static void
on_access (SkSession *self, JsonObject *message)
{
  sk_moderation_model_update (self->moderation, sk_event_read_access (message),
                              self->kind == SK_HOST_KIND_OWN);
}

static void
on_standings (SkSession *self, JsonObject *message)
{
  sk_standings_model_update (self->standings, message, sk_client_get_id (self->client));
}

static void
on_chatting (SkSession *self, JsonObject *message)
{
  set_chat_allowed (self, sk_event_read_chatting (message));
}

static void
on_renamed (SkSession *self, JsonObject *message)
{
  SkRenamedEvent event = sk_event_read_renamed (message);

  sk_chat_model_rename (self->chat, &event);
}

/* Challenges */

static void
add_challenge (SkSession *self, SkChallenge *challenge)
{
  if (!sk_chat_model_is_muted (self->chat, challenge->event.from))
    sk_challenges_add (self->challenges, challenge);
}

static void
on_challenge (SkSession *self, JsonObject *message)
{
  SkChallengeEvent event = sk_event_read_challenge (message, sk_games);
  g_autoptr (SkChallenge) challenge = sk_challenge_new (&event);

  if (*event.game_id != '\0' && *event.mode_id != '\0')
    add_challenge (self, challenge);
}

static void
on_invitation (SkSession *self, JsonObject *message)
{
  SkInvitationEvent event = sk_event_read_invitation (message, sk_games);
  g_autoptr (SkChallenge) challenge =
      sk_challenge_new (&(SkChallengeEvent){ .setup = event.setup });

  sk_challenges_remove_table (self->challenges, event.table);
  if (event.is_withdrawn || event.table <= 0)
    return;

  g_strlcpy (challenge->event.from, event.from, sizeof challenge->event.from);
  challenge->table = event.table;
  add_challenge (self, challenge);
}

static void
on_withdrawn (SkSession *self, JsonObject *message)
{
  SkChallengeEvent event = sk_event_read_challenge (message, sk_games);

  sk_challenges_remove_from (self->challenges, event.from);
}

static void
on_declined (SkSession *self, JsonObject *message)
{
  SkDeclinedEvent event = sk_event_read_declined (message);
  g_autofree char *text = sk_text_format (
      event.is_unavailable ? _ ("%s is no longer free.") : _ ("%s has declined your challenge."),
      event.by);

  note (self, text);
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, text);
}

/* Getting a seat ends every challenge. */
static void
on_match_began (SkSession *self)
{
  if (sk_match_client_is_playing (self->match))
    g_list_store_remove_all (self->challenges);
}

static void
sk_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  SkSession *self = SK_SESSION (object);

  if (id == PROP_CONNECTED)
    g_value_set_boolean (value, sk_session_is_connected (self));
  else if (id == PROP_RECONNECTING)
    g_value_set_boolean (value, sk_session_is_reconnecting (self));
  else if (id == PROP_HAS_SCREEN)
    g_value_set_boolean (value, self->has_screen);
  else
    g_value_set_boolean (value, sk_session_can_chat (self));
}

static void
sk_session_finalize (GObject *object)
{
  SkSession *self = SK_SESSION (object);

  drop_clients (self);
  g_clear_object (&self->recorder);
  g_free (self->party);
  g_free (self->earlier_party);
  g_object_unref (self->table);
  g_object_unref (self->match);
  g_object_unref (self->people);
  g_object_unref (self->phones);
  g_object_unref (self->cup);
  g_object_unref (self->challenges);
  g_object_unref (self->standings);
  g_object_unref (self->moderation);
  g_object_unref (self->chat);
  g_object_unref (self->roster);
  G_OBJECT_CLASS (sk_session_parent_class)->finalize (object);
}

static void
sk_session_class_init (SkSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_session_get_property;
  object_class->finalize = sk_session_finalize;

  properties[PROP_CONNECTED] =
      g_param_spec_boolean ("connected", NULL, NULL, FALSE, SK_PARAM_READABLE);
  properties[PROP_RECONNECTING] =
      g_param_spec_boolean ("reconnecting", NULL, NULL, FALSE, SK_PARAM_READABLE);
  properties[PROP_CAN_CHAT] =
      g_param_spec_boolean ("can-chat", NULL, NULL, FALSE, SK_PARAM_READABLE);
  properties[PROP_HAS_SCREEN] =
      g_param_spec_boolean ("has-screen", NULL, NULL, FALSE, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[SIGNAL_LOST] = sk_signal_new ("lost", SK_TYPE_SESSION, 1, G_TYPE_STRING);
  signals[SIGNAL_NOTICE] = sk_signal_new ("notice", SK_TYPE_SESSION, 1, G_TYPE_STRING);
}

static void
sk_session_init (SkSession *self)
{
  self->people = g_object_new (SK_TYPE_PEOPLE, NULL);
  self->phones = sk_phone_model_new ();
  self->roster = sk_roster_new ();
  self->chat = g_object_new (SK_TYPE_CHAT_MODEL, NULL);
  self->moderation = sk_moderation_model_new (self->people);
  self->standings = sk_standings_model_new ();
  self->challenges = g_list_store_new (SK_TYPE_CHALLENGE);
}

SkSession *
sk_session_new (SkStore *store, gboolean is_local)
{
  SkSession *self = g_object_new (SK_TYPE_SESSION, NULL);

  self->match = sk_match_client_new (self->people, is_local);
  self->cup = sk_cup_model_new (store, self->people, self->match);
  self->table = sk_table_model_new (self->people, self->match);
  self->recorder = sk_match_recorder_new (self->match, store);
  g_object_connect (self->match, "swapped-object-signal::began", on_match_began, self,
                    "swapped-object-signal::lost", on_match_lost, self, NULL);
  g_signal_connect_object (self->recorder, "problem", G_CALLBACK (on_save_problem), self,
                           G_CONNECT_SWAPPED);
  return self;
}

SkSession *
sk_session_new_screen (SkStore *store)
{
  SkSession *self = sk_session_new (store, FALSE);

  g_clear_object (&self->recorder);
  return self;
}

void
sk_session_connect (SkSession *self, SkClient *client, SkHostKind kind)
{
  static const struct
  {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "state-changed", G_CALLBACK (on_state_changed) },
    { "message::welcome", G_CALLBACK (on_welcome) },
    { "message::listing", G_CALLBACK (on_listing) },
    { "message::chat", G_CALLBACK (on_chat) },
    { "message::chatting", G_CALLBACK (on_chatting) },
    { "message::history", G_CALLBACK (on_history) },
    { "message::pinned", G_CALLBACK (on_pinned) },
    { "message::deleted", G_CALLBACK (on_deleted) },
    { "message::access", G_CALLBACK (on_access) },
    { "message::standings", G_CALLBACK (on_standings) },
    { "message::screens", G_CALLBACK (on_screens) },
    { "message::renamed", G_CALLBACK (on_renamed) },
    { "message::challenge", G_CALLBACK (on_challenge) },
    { "message::invitation", G_CALLBACK (on_invitation) },
    { "message::withdrawn", G_CALLBACK (on_withdrawn) },
    { "message::declined", G_CALLBACK (on_declined) },
  };

  sk_session_log_off (self);
  self->client = client;
  self->kind = kind;
  sk_chat_model_change_host (self->chat);

  sk_people_add (self->people, client, (SkDevice){ SK_DEVICE_ANY, 0 });
  sk_phone_model_set_client (self->phones, client);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_swapped (client, handlers[i].signal, handlers[i].handler, self);
  sk_cup_model_set_client (self->cup, client, kind == SK_HOST_KIND_OWN);
  notify_all (self);
}

void
sk_session_log_off (SkSession *self)
{
  if (self->client == NULL)
    return;

  sk_match_client_leave (self->match);
  note (self, _ ("You have logged off."));
  disconnect (self);
}

void
sk_session_abandon (SkSession *self)
{
  if (self->client != NULL)
    disconnect (self);
}

gboolean
sk_session_is_connected (SkSession *self)
{
  return self->client != NULL;
}

gboolean
sk_session_is_reconnecting (SkSession *self)
{
  return self->client != NULL && sk_client_get_state (self->client) == SK_CLIENT_RECONNECTING;
}

gboolean
sk_session_can_chat (SkSession *self)
{
  return self->client != NULL && !self->is_chat_off && !self->is_silenced;
}

gboolean
sk_session_is_silenced (SkSession *self)
{
  return self->is_silenced;
}

gboolean
sk_session_has_screen (SkSession *self)
{
  return self->has_screen;
}

gboolean
sk_session_is_screen (SkSession *self)
{
  return self->recorder == NULL;
}

SkHostKind
sk_session_get_host_kind (SkSession *self)
{
  return self->kind;
}

SkClient *
sk_session_get_client (SkSession *self)
{
  return self->client;
}

gboolean
sk_session_is_own_name (SkSession *self, const char *name)
{
  return sk_people_find_name (self->people, name) >= 0;
}

SkRoster *
sk_session_get_roster (SkSession *self)
{
  return self->roster;
}

SkChatModel *
sk_session_get_chat (SkSession *self)
{
  return self->chat;
}

SkModerationModel *
sk_session_get_moderation (SkSession *self)
{
  return self->moderation;
}

SkStandingsModel *
sk_session_get_standings (SkSession *self)
{
  return self->standings;
}

SkCupModel *
sk_session_get_cup (SkSession *self)
{
  return self->cup;
}

SkMatchClient *
sk_session_get_match (SkSession *self)
{
  return self->match;
}

SkTableModel *
sk_session_get_table (SkSession *self)
{
  return self->table;
}

SkPhoneModel *
sk_session_get_phones (SkSession *self)
{
  return self->phones;
}

SkPeople *
sk_session_get_people (SkSession *self)
{
  return self->people;
}

SkMatchRecorder *
sk_session_get_recorder (SkSession *self)
{
  return self->recorder;
}

GListModel *
sk_session_get_challenges (SkSession *self)
{
  return G_LIST_MODEL (self->challenges);
}

void
sk_session_say (SkSession *self, const char *text, gboolean is_for_match)
{
  g_autofree char *clean = sk_text_clean (text, G_MAXLONG);
  glong length = g_utf8_strlen (clean, -1);

  for (glong start = 0; start < length; start += SK_LONGEST_CHAT)
    {
      g_autofree char *part =
          g_utf8_substring (clean, start, MIN (start + SK_LONGEST_CHAT, length));

      sk_people_send (self->people, 0, sk_request_chat (part, is_for_match));
    }
}

void
sk_session_set_solo_game (SkSession *self, const SkGame *game)
{
  sk_people_send (self->people, 0, sk_request_solo (game));
}

void
sk_session_join_table (SkSession *self, gint64 table)
{
  sk_people_send (self->people, 0, sk_request_table (table));
  sk_challenges_remove_table (self->challenges, table);
}

void
sk_session_start_table (SkSession *self)
{
  sk_people_send (self->people, 0, sk_request_start ());
}

void
sk_session_join_match (SkSession *self, gint64 match)
{
  sk_people_send (self->people, 0, sk_request_join (match));
}

void
sk_session_watch (SkSession *self, gint64 match)
{
  sk_people_send (self->people, 0, sk_request_watch (match));
}

void
sk_session_accept (SkSession *self, const char *name, const char *game, const char *mode)
{
  sk_people_send (self->people, 0, sk_request_accept (name, game, mode));
  sk_challenges_remove_from (self->challenges, name);
}

void
sk_session_decline (SkSession *self, const char *name)
{
  sk_people_send (self->people, 0, sk_request_decline (name));
  sk_challenges_remove_from (self->challenges, name);
}

void
sk_session_set_muted (SkSession *self, const char *name, gboolean is_muted)
{
  sk_chat_model_set_muted (self->chat, name, is_muted);
  sk_challenges_remove_from (self->challenges, name);
}
