/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/session-manager.h"

#include "client/hand-over-model.h"
#include "client/party-archive.h"
#include "client/party-finder.h"
#include "client/place-keeper.h"
#include "core/object.h"
#include "core/settings.h"
#include "core/text.h"
#include "games/games.h"
#include "net/discovery/discovery.h"

/* What to ask of the window's own server once it has joined it. */
typedef enum
{
  /* Not to join it at all. */
  PLAN_NONE,
  PLAN_JOIN,
  PLAN_MATCH,
  PLAN_CUP,
  PLAN_TABLE,
  PLAN_MOVE_TABLE,
} HostingPlan;

struct _SkSessionManager
{
  GObject parent_instance;

  SkStore *store;
  char *player_name;
  gboolean has_chosen_name;
  char *password;
  guint16 port;
  gboolean has_seed;
  guint64 seed;

  SkSavedSessions *saved;

  SkSession *party;
  SkEmbeddedServer *server;
  GListModel *found_hosts;
  SkPlaceKeeper *place_keeper;
  SkPartyFinder *party_finder;
  SkHandOverModel *hand_over;
  HostingPlan plan;
  SkMatchRequest planned_match;
  SkCupRequest planned_cup;

  SkSession *local;
  /* It never listens. */
  SkEmbeddedServer *local_server;
  const SkGame *solo_game;
};

enum
{
  PROP_PLAYER_NAME = 1,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (SkSessionManager, sk_session_manager, G_TYPE_OBJECT)

/* The player's name */

static char *
dup_account_name (void)
{
  const char *account = g_get_real_name ();
  char *first_name;

  /* "Unknown" is GLib's word for an account with no full name. */
  if (*account == '\0' || g_str_equal (account, "Unknown"))
    account = g_get_user_name ();

  first_name = sk_text_clean (account, SK_LONGEST_NAME);
  first_name[strcspn (first_name, " ")] = '\0';
  first_name[0] = g_ascii_toupper (first_name[0]);
  return first_name;
}

static void
take_name (SkSessionManager *self, const char *text)
{
  g_autofree char *clean = sk_text_clean (text, SK_LONGEST_NAME);

  g_free (self->player_name);
  self->player_name = *clean != '\0' ? g_steal_pointer (&clean) : dup_account_name ();
}

/* One match at a time */

static gboolean
has_match (SkSession *session)
{
  return sk_match_client_get_state (sk_session_get_match (session)) != SK_MATCH_NONE;
}

/* People wait for a match at the party, so it comes before one here. A mere table does not. */
static void
on_party_match_changed (SkSessionManager *self)
{
  SkMatchClient *match = sk_session_get_match (self->party);

  if (!has_match (self->local) || !has_match (self->party))
    return;
  if (sk_match_client_get_state (match) == SK_MATCH_WAITING)
    sk_match_client_leave (match);
  else
    sk_match_client_leave (sk_session_get_match (self->local));
}

static void
on_local_match_changed (SkSessionManager *self)
{
  const SkGame *game = sk_match_client_get_game (sk_session_get_match (self->local));

  if (game == self->solo_game)
    return;

  self->solo_game = game;
  if (game != NULL)
    sk_match_client_leave (sk_session_get_match (self->party));
  /* So that the others see why this player does not answer at once. */
  sk_session_set_solo_game (self->party, game);
}

/* The window's own servers */

static void
connect_to (SkSessionManager *self, SkSession *session, SkEmbeddedServer *server, const char *token)
{
  g_autoptr (SkConnection) connection = sk_embedded_server_connect (server);
  g_autoptr (SkClient) client =
      sk_client_new_with_token (connection, self->player_name, sk_games, token);

  sk_session_connect (session, client, SK_HOST_KIND_OWN);
}

/* As those who were at this window when @server's journal was last kept, if it has just gone on
 * from one. */
static gboolean
connect_as_before (SkSession *session, SkEmbeddedServer *server)
{
  const SkSavedSession *resumed = sk_embedded_server_get_resumed (server);
  const SkJournalSummary *summary = resumed != NULL ? resumed->summary : NULL;

  for (int i = 0; summary != NULL && summary->own_names[i] != NULL; i++)
    {
      g_autoptr (SkConnection) connection = sk_embedded_server_connect (server);
      g_autoptr (SkClient) client = sk_client_new_with_token (connection, summary->own_names[i],
                                                              sk_games, summary->own_tokens[i]);

      if (i == 0)
        sk_session_connect (session, client, SK_HOST_KIND_OWN);
      else
        sk_people_add (sk_session_get_people (session), client, (SkDevice){ SK_DEVICE_ANY, 0 });
    }
  if (summary == NULL || summary->own_names[0] == NULL)
    return FALSE;
  sk_embedded_server_set_resumed (server, NULL);
  return TRUE;
}

/* With a new host, because the player may have changed their name since the last. */
static void
renew_local_session (SkSessionManager *self, gboolean may_last)
{
  sk_session_log_off (self->local);
  sk_embedded_server_stop (self->local_server);
  if (may_last)
    sk_embedded_server_start_locally (self->local_server);
  connect_to (self, self->local, self->local_server, NULL);
}

static void
play_locally (SkSessionManager *self, const SkMatchRequest *request)
{
  SkMatchClient *match = sk_session_get_match (self->local);

  /* So that a page that shows the last match stays for this one. */
  g_object_freeze_notify (G_OBJECT (match));
  if (!sk_cup_model_is_running (sk_session_get_cup (self->local)))
    renew_local_session (self, !sk_game_is_real_time (request->setup.game));
  sk_match_client_leave (match);
  if (request->play_mode == SK_PLAY_TOGETHER)
    sk_session_manager_add_person (self, self->local, request->other_name,
                                   (SkDevice){ SK_DEVICE_ANY, 0 });
  sk_match_client_request (match, request);
  g_object_thaw_notify (G_OBJECT (match));
}

static void
move_table_to_party (SkSessionManager *self)
{
  const SkTableEvent *table = sk_table_model_get_table (sk_session_get_table (self->local));
  SkPeople *people = sk_session_get_people (self->local);
  int n_people = sk_people_count (people);
  g_auto (GStrv) names = g_new0 (char *, n_people + 1);
  SkDevice devices[SK_MAX_SEATS] = { 0 };
  SkQueueRequest request = { 0 };

  if (table == NULL)
    return;

  request.setup = table->setup;
  for (int i = 0; i < n_people; i++)
    {
      names[i] = g_strdup (sk_client_get_name (sk_people_get (people, i)->client));
      devices[i] = sk_people_get (people, i)->device;
    }
  sk_match_client_leave (sk_session_get_match (self->local));
  sk_people_set_device (sk_session_get_people (self->party), 0, devices[0]);
  sk_table_model_open (sk_session_get_table (self->party), &request);
  for (int i = 1; i < n_people; i++)
    sk_session_manager_add_person (self, self->party, names[i], devices[i]);
}

static void
follow_plan (SkSessionManager *self)
{
  HostingPlan plan = self->plan;

  if (plan == PLAN_NONE || !sk_embedded_server_is_running (self->server))
    return;

  self->plan = PLAN_NONE;
  /* A second client would find its name taken by the first. */
  if (sk_session_get_host_kind (self->party) != SK_HOST_KIND_OWN
      && !connect_as_before (self->party, self->server))
    connect_to (self, self->party, self->server,
                sk_place_keeper_claim_own_token (self->place_keeper, FALSE));

  if (plan == PLAN_MATCH)
    sk_match_client_request (sk_session_get_match (self->party), &self->planned_match);
  else if (plan == PLAN_CUP)
    sk_cup_model_open (sk_session_get_cup (self->party), &self->planned_cup);
  else if (plan == PLAN_TABLE)
    sk_session_manager_open_table (self, &self->planned_match.setup);
  else if (plan == PLAN_MOVE_TABLE)
    move_table_to_party (self);
}

static void
start_server (SkSessionManager *self, const char *password, HostingPlan plan)
{
  const SkHostOptions options = { .name = self->player_name,
                                  .password = password != NULL ? password : self->password };

  self->plan = plan;
  sk_embedded_server_start (self->server, self->port, &options);
  follow_plan (self);
}

static void
on_access_changed (SkSessionManager *self, GParamSpec *property, SkModerationModel *moderation)
{
  if (sk_moderation_model_is_in_charge (moderation))
    sk_embedded_server_note_access (self->server, sk_moderation_model_get_access (moderation));
}

static void
sk_session_manager_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_string (value, SK_SESSION_MANAGER (object)->player_name);
}

static void
sk_session_manager_set_property (GObject *object, guint id, const GValue *value,
                                 GParamSpec *property)
{
  SkSessionManager *self = SK_SESSION_MANAGER (object);

  take_name (self, g_value_get_string (value));
  self->has_chosen_name = TRUE;
  g_settings_set_string (sk_settings_get (), "name", self->player_name);
}

static void
sk_session_manager_finalize (GObject *object)
{
  SkSessionManager *self = SK_SESSION_MANAGER (object);

  g_object_unref (self->hand_over);
  g_object_unref (self->party_finder);
  g_object_unref (self->place_keeper);
  g_object_unref (self->local);
  g_object_unref (self->party);
  g_object_unref (self->local_server);
  g_object_unref (self->server);
  g_object_unref (self->saved);
  g_object_unref (self->found_hosts);
  g_object_unref (self->store);
  g_free (self->player_name);
  g_free (self->password);
  G_OBJECT_CLASS (sk_session_manager_parent_class)->finalize (object);
}

static void
sk_session_manager_class_init (SkSessionManagerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_session_manager_get_property;
  object_class->set_property = sk_session_manager_set_property;
  object_class->finalize = sk_session_manager_finalize;

  properties[PROP_PLAYER_NAME] =
      g_param_spec_string ("player-name", NULL, NULL, NULL, SK_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sk_session_manager_init (SkSessionManager *self)
{
}

SkSessionManager *
sk_session_manager_new (SkStore *store, const SkSessionOptions *options)
{
  SkSessionManager *self = g_object_new (SK_TYPE_SESSION_MANAGER, NULL);
  g_autofree char *last_name = g_settings_get_string (sk_settings_get (), "name");

  self->store = g_object_ref (store);
  take_name (self, options->name != NULL ? options->name : last_name);
  self->has_chosen_name = options->name != NULL;
  self->port = options->port;
  self->password = g_strdup (options->password);
  self->has_seed = options->has_seed;
  self->seed = options->seed;

  self->party = sk_session_new (store, FALSE);
  self->local = sk_session_new (store, TRUE);
  self->saved = sk_saved_sessions_new (options->journals);
  self->server =
      sk_embedded_server_new (options->listen_address, options->no_discovery, self->saved);
  self->local_server = sk_embedded_server_new (NULL, TRUE, self->saved);
  self->found_hosts = options->no_discovery ? G_LIST_MODEL (g_list_store_new (SK_TYPE_FOUND_HOST))
                                            : G_LIST_MODEL (sk_browser_new ());
  self->place_keeper = sk_place_keeper_new (self);
  self->party_finder = sk_party_finder_new (self);
  self->hand_over = sk_hand_over_model_new (self);

  g_signal_connect_object (sk_session_get_match (self->party), "notify::state",
                           G_CALLBACK (on_party_match_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_session_get_match (self->local), "notify::state",
                           G_CALLBACK (on_local_match_changed), self, G_CONNECT_SWAPPED);
  sk_signal_follow (sk_session_get_moderation (self->party), "notify", on_access_changed, self);
  sk_party_archive_follow_standings (sk_store_get_archive (store), self->party);
  sk_party_archive_follow_cups (sk_store_get_archive (store), sk_session_get_cup (self->party));
  sk_party_archive_follow_cups (sk_store_get_archive (store), sk_session_get_cup (self->local));
  g_signal_connect_object (self->server, "notify::running", G_CALLBACK (follow_plan), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static gboolean
has_lasting_game (SkSession *session)
{
  SkMatchClient *match = sk_session_get_match (session);

  return sk_cup_model_is_competing (sk_session_get_cup (session))
         || (sk_match_client_is_playing (match)
             && !sk_game_is_real_time (sk_match_client_get_game (match)));
}

gboolean
sk_session_manager_keeps_local (SkSessionManager *self)
{
  return sk_embedded_server_is_kept (self->local_server) && has_lasting_game (self->local);
}

/* The servers first, so that their journals hold nobody's leaving. */
static void
suspend_servers (SkSessionManager *self)
{
  gboolean goes_on =
      sk_session_get_host_kind (self->party) == SK_HOST_KIND_OWN
      && sk_embedded_server_is_kept (self->server)
      && (sk_session_manager_count_guests (self) > 0 || has_lasting_game (self->party));

  if (sk_session_manager_keeps_local (self))
    {
      sk_embedded_server_suspend (self->local_server);
      sk_session_abandon (self->local);
    }
  sk_embedded_server_suspend (self->server);
  if (goes_on)
    sk_session_abandon (self->party);
}

void
sk_session_manager_shut_down (SkSessionManager *self)
{
  sk_place_keeper_let_go (self->place_keeper, SK_PLACE_OPEN);
  suspend_servers (self);
  sk_session_log_off (self->local);
  sk_embedded_server_stop (self->local_server);
  sk_session_manager_stop_hosting (self);
  sk_session_log_off (self->party);
}

SkStore *
sk_session_manager_get_store (SkSessionManager *self)
{
  return self->store;
}

SkSession *
sk_session_manager_get_party (SkSessionManager *self)
{
  return self->party;
}

SkSession *
sk_session_manager_get_local (SkSessionManager *self)
{
  return self->local;
}

SkEmbeddedServer *
sk_session_manager_get_server (SkSessionManager *self)
{
  return self->server;
}

SkEmbeddedServer *
sk_session_manager_get_local_server (SkSessionManager *self)
{
  return self->local_server;
}

SkSavedSessions *
sk_session_manager_get_saved (SkSessionManager *self)
{
  return self->saved;
}

GListModel *
sk_session_manager_get_found_hosts (SkSessionManager *self)
{
  return self->found_hosts;
}

SkPlaceKeeper *
sk_session_manager_get_place_keeper (SkSessionManager *self)
{
  return self->place_keeper;
}

SkPartyFinder *
sk_session_manager_get_party_finder (SkSessionManager *self)
{
  return self->party_finder;
}

SkHandOverModel *
sk_session_manager_get_hand_over (SkSessionManager *self)
{
  return self->hand_over;
}

gboolean
sk_session_manager_has_chosen_name (SkSessionManager *self)
{
  return self->has_chosen_name;
}

const char *
sk_session_manager_get_player_name (SkSessionManager *self)
{
  return self->player_name;
}

SkSession *
sk_session_manager_get_playing (SkSessionManager *self)
{
  if (has_match (self->local))
    return self->local;
  return has_match (self->party) ? self->party : NULL;
}

gboolean
sk_session_manager_is_online (SkSessionManager *self)
{
  return sk_session_is_connected (self->party) || self->plan != PLAN_NONE;
}

void
sk_session_manager_play (SkSessionManager *self, const SkMatchRequest *request)
{
  SkMatchRequest seeded = *request;

  if (request->day == 0)
    {
      seeded.has_seed = self->has_seed;
      seeded.setup.seed = self->seed;
    }

  if (seeded.play_mode != SK_PLAY_NETWORK)
    play_locally (self, &seeded);
  else if (sk_session_is_connected (self->party))
    sk_match_client_request (sk_session_get_match (self->party), &seeded);
  else
    {
      self->planned_match = seeded;
      start_server (self, NULL, PLAN_MATCH);
    }
}

void
sk_session_manager_open_table (SkSessionManager *self, const SkSetup *setup)
{
  SkClient *client = sk_session_get_client (self->party);
  gboolean is_at_party =
      sk_session_get_host_kind (self->party) == SK_HOST_KIND_OWN
      || (client != NULL && sk_client_has_mode (client, setup->game, setup->mode));
  SkQueueRequest request = { .setup = *setup, .has_seed = self->has_seed && !is_at_party };

  if (self->plan != PLAN_NONE && sk_embedded_server_is_starting (self->server))
    {
      self->planned_match.setup = *setup;
      self->plan = PLAN_TABLE;
      return;
    }

  request.setup.seed = self->seed;
  sk_match_client_leave (sk_session_get_match (self->local));
  sk_match_client_leave (sk_session_get_match (self->party));
  if (!is_at_party && !sk_cup_model_is_running (sk_session_get_cup (self->local)))
    renew_local_session (self, TRUE);
  sk_table_model_open (sk_session_get_table (is_at_party ? self->party : self->local), &request);
}

void
sk_session_manager_host_table (SkSessionManager *self)
{
  start_server (self, NULL, PLAN_MOVE_TABLE);
}

void
sk_session_manager_add_person (SkSessionManager *self, SkSession *session, const char *name,
                               SkDevice device)
{
  SkEmbeddedServer *server = session == self->local ? self->local_server : self->server;
  g_autoptr (SkConnection) connection = sk_session_get_host_kind (session) == SK_HOST_KIND_OWN
                                            ? sk_embedded_server_connect (server)
                                            : NULL;
  const SkPlacePerson *known =
      session == self->party ? sk_place_keeper_find_absent (self->place_keeper, name) : NULL;
  g_autoptr (SkClient) client = sk_client_new_beside (sk_session_get_client (session), connection,
                                                      name, known != NULL ? known->token : NULL,
                                                      known != NULL ? known->pass : NULL);

  sk_people_add (sk_session_get_people (session), client, device);
}

void
sk_session_manager_open_cup (SkSessionManager *self, const SkCupRequest *request,
                             SkPlayMode play_mode)
{
  if (play_mode != SK_PLAY_NETWORK)
    {
      renew_local_session (self, TRUE);
      sk_cup_model_open (sk_session_get_cup (self->local), request);
      if (play_mode == SK_PLAY_SOLO)
        sk_cup_model_ask (sk_session_get_cup (self->local), "start");
    }
  else if (sk_session_is_connected (self->party))
    sk_cup_model_open (sk_session_get_cup (self->party), request);
  else
    {
      self->planned_cup = *request;
      start_server (self, NULL, PLAN_CUP);
    }
}

void
sk_session_manager_host (SkSessionManager *self)
{
  start_server (self, NULL, PLAN_JOIN);
}

void
sk_session_manager_resume_party (SkSessionManager *self, SkSavedSession *saved)
{
  if (sk_embedded_server_is_running (self->server) || sk_embedded_server_is_starting (self->server))
    return;
  sk_embedded_server_set_resumed (self->server, saved);
  sk_session_manager_host (self);
}

void
sk_session_manager_continue (SkSessionManager *self, SkSavedSession *saved,
                             gboolean is_free_to_leave)
{
  const SkJournalSummary *summary = saved->summary;
  gboolean is_together = g_strv_length (summary->own_names) > 1;
  SkMatchRequest request = { .setup = summary->setup,
                             .play_mode = is_together ? SK_PLAY_TOGETHER : SK_PLAY_SOLO,
                             .is_free_to_leave = is_free_to_leave && !is_together,
                             .level = summary->computer };

  sk_session_log_off (self->local);
  sk_embedded_server_stop (self->local_server);
  sk_embedded_server_set_resumed (self->local_server, saved);
  if (!connect_as_before (self->local, self->local_server) || summary->setup.game == NULL
      || summary->has_cup)
    return;
  if (is_together)
    g_strlcpy (request.other_name, summary->own_names[1], sizeof request.other_name);
  sk_match_client_expect (sk_session_get_match (self->local), &request);
}

void
sk_session_manager_serve (SkSessionManager *self, const char *password)
{
  start_server (self, password, PLAN_NONE);
}

void
sk_session_manager_serve_copy (SkSessionManager *self, JsonObject *parts, const char *password)
{
  const SkHostOptions options = { .name = self->player_name,
                                  .password = password,
                                  .carried = parts };

  self->plan = PLAN_NONE;
  sk_embedded_server_start (self->server, self->port, &options);
}

void
sk_session_manager_move_to_own_server (SkSessionManager *self)
{
  sk_session_manager_abandon_party (self);
  connect_to (self, self->party, self->server,
              sk_place_keeper_claim_own_token (self->place_keeper, TRUE));
}

void
sk_session_manager_abandon_party (SkSessionManager *self)
{
  gboolean is_own = sk_session_get_host_kind (self->party) == SK_HOST_KIND_OWN;

  sk_place_keeper_let_go (self->place_keeper, SK_PLACE_ENDED);
  sk_session_abandon (self->party);
  if (is_own)
    sk_session_manager_stop_hosting (self);
}

void
sk_session_manager_stop_hosting (SkSessionManager *self)
{
  self->plan = PLAN_NONE;
  /* Stopped first, so that an opponent hears that the host has stopped, and is given no win. */
  sk_embedded_server_stop (self->server);
  if (sk_session_get_host_kind (self->party) == SK_HOST_KIND_OWN)
    sk_session_log_off (self->party);
}

guint
sk_session_manager_count_guests (SkSessionManager *self)
{
  guint n_players = sk_roster_count (sk_embedded_server_get_roster (self->server), SK_LIST_PLAYERS);
  guint n_own = sk_session_get_host_kind (self->party) == SK_HOST_KIND_OWN
                    ? sk_people_count (sk_session_get_people (self->party))
                    : 0;

  return n_players - MIN (n_own, n_players);
}
