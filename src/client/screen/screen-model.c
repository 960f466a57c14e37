/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/screen/screen-model.h"

#include "client/screen/interest.h"
#include "core/object.h"
#include "protocol/pairing.h"

/* The least that each is shown for, unless a match needs the screen. */
#define SECONDS_OF_MATCH 20
#define SECONDS_OF_RESULT 7
#define SECONDS_OF_PODIUM 20
/* The podium stays so long if there is nothing to watch. */
#define SECONDS_AFTER_CUP 120

struct _SkScreenModel
{
  GObject parent_instance;

  SkScreenLink *link;
  SkSession *session;
  SkReplayReceiver *replay;
  /* A client watches one match, so a duel's other side takes a client of its own. */
  SkPeople *second_client;
  SkMatchClient *sides[SK_SCREEN_SIDES];
  /* The matches that each has asked for, or 0. */
  gint64 watched[SK_SCREEN_SIDES];
  /* The two are the sides of one duel. */
  gboolean is_duel;
  gboolean shows_result;
  /* The cup has ended, and its podium has not been up yet. */
  gboolean is_podium_due;
  SkScene scene;

  guint second;
  guint hold_timer;
  guint podium_timer;
  guint review_idle;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkScreenModel, sk_screen_model, G_TYPE_OBJECT)

static void queue_review (SkScreenModel *self);

static const SkListEntry *
find_match (SkScreenModel *self, gint64 id)
{
  return sk_roster_find (sk_session_get_roster (self->session), SK_LIST_MATCHES, id);
}

static const SkCup *
get_cup (SkScreenModel *self)
{
  return sk_cup_model_get_cup (sk_session_get_cup (self->session));
}

/* Timers */

static void
on_hold_over (gpointer user_data)
{
  SkScreenModel *self = user_data;

  self->hold_timer = 0;
  queue_review (self);
}

static void
hold (SkScreenModel *self, guint seconds)
{
  g_clear_handle_id (&self->hold_timer, g_source_remove);
  if (seconds > 0)
    self->hold_timer = g_timeout_add_once (seconds * self->second, on_hold_over, self);
}

static void
on_podium_over (gpointer user_data)
{
  SkScreenModel *self = user_data;

  self->podium_timer = 0;
  queue_review (self);
}

/* Watching */

static void
drop_second_side (SkScreenModel *self)
{
  sk_people_keep (self->second_client, 0);
  sk_match_client_forget (self->sides[1]);
  self->watched[1] = 0;
  self->is_duel = FALSE;
}

static void
stop_watching (SkScreenModel *self)
{
  if (self->watched[0] != 0)
    hold (self, 0);
  drop_second_side (self);
  sk_match_client_leave (self->sides[0]);
  self->watched[0] = 0;
  self->shows_result = FALSE;
}

static void
watch (SkScreenModel *self, gint64 id)
{
  drop_second_side (self);
  self->watched[0] = id;
  self->shows_result = FALSE;
  sk_session_watch (self->session, id);
  hold (self, SECONDS_OF_MATCH);
}

/* The other side of the cup's duel that the match @id is one side of, or 0. */
static gint64
find_other_side (const SkCup *cup, gint64 id)
{
  const SkRound *round = &cup->rounds[cup->round];

  for (int i = 0; cup->stage == SK_CUP_PLAYING && i < round->n_fixtures; i++)
    for (int side = 0; side < SK_SCREEN_SIDES; side++)
      if (round->fixtures[i].matches[side] == id && round->fixtures[i].matches[1 - side] != id)
        return round->fixtures[i].matches[1 - side];
  return 0;
}

static gint64
choose_second_side (SkScreenModel *self)
{
  const SkListEntry *next =
      sk_interest_find_best (sk_session_get_roster (self->session), self->watched[0]);

  if (sk_interest_get (next) == SK_INTEREST_NEEDED)
    return next->id;
  return find_other_side (get_cup (self), self->watched[0]);
}

/* A side that has ended stays beside its rival, but not beside a match that is none of its own. */
static void
watch_second_side (SkScreenModel *self)
{
  gint64 id = self->watched[0] != 0 ? choose_second_side (self) : 0;
  const SkListEntry *current = find_match (self, self->watched[1]);
  g_autoptr (SkClient) client = NULL;

  if (self->watched[1] != 0 && current == NULL && !self->is_duel)
    drop_second_side (self);
  if (find_match (self, id) == NULL || id == self->watched[1]
      || sk_interest_get (current) == SK_INTEREST_NEEDED)
    return;
  client = sk_screen_link_add_client (self->link);
  if (client == NULL)
    return;
  drop_second_side (self);
  self->watched[1] = id;
  self->is_duel = id == find_other_side (get_cup (self), self->watched[0]);
  sk_people_add (self->second_client, client, (SkDevice){ SK_DEVICE_ANY, 0 });
  sk_people_send (self->second_client, 0, sk_request_watch (id));
}

/* Choosing */

/* The match that is watched, or a side of the duel, if that still runs. */
static const SkListEntry *
find_running (SkScreenModel *self)
{
  const SkListEntry *first = find_match (self, self->watched[0]);

  return first != NULL || !self->is_duel ? first : find_match (self, self->watched[1]);
}

static void
show_podium (SkScreenModel *self)
{
  stop_watching (self);
  self->is_podium_due = FALSE;
  self->podium_timer = g_timeout_add_once (SECONDS_AFTER_CUP * self->second, on_podium_over, self);
  hold (self, SECONDS_OF_PODIUM);
}

/* A cup's match cuts in on a casual one, but not on a result. */
static gboolean
is_held_against (SkScreenModel *self, const SkListEntry *match)
{
  return self->hold_timer != 0
         && (self->shows_result || sk_interest_get (match) < SK_INTEREST_CUP
             || sk_interest_get (find_running (self)) >= SK_INTEREST_CUP);
}

static void
move_on (SkScreenModel *self, const SkListEntry *best)
{
  if (self->is_podium_due)
    show_podium (self);
  else if (best == NULL)
    stop_watching (self);
  else if (sk_interest_exceeds (best, find_running (self)))
    watch (self, best->id);
}

static void
choose (SkScreenModel *self)
{
  const SkListEntry *best = sk_interest_find_best (sk_session_get_roster (self->session), 0);
  const SkListEntry *running = find_running (self);
  gboolean has_replay = sk_replay_receiver_get_seating (self->replay) != NULL;

  if (self->watched[0] != 0 && running == NULL && !self->shows_result)
    {
      self->shows_result = TRUE;
      hold (self, self->scene == SK_SCENE_MATCH ? SECONDS_OF_RESULT : 0);
    }

  if (sk_interest_get (best) == SK_INTEREST_NEEDED)
    {
      /* Those who steer by the picture must not lose it. */
      if (sk_interest_get (running) != SK_INTEREST_NEEDED)
        watch (self, best->id);
    }
  else if (has_replay && sk_interest_get (best) < SK_INTEREST_CUP)
    stop_watching (self);
  else if (!is_held_against (self, best))
    move_on (self, best);
}

static SkScene
get_scene (SkScreenModel *self)
{
  if (!sk_session_is_connected (self->session))
    return SK_SCENE_OFFLINE;
  if (self->watched[0] != 0 && sk_match_client_get_state (self->sides[0]) >= SK_MATCH_RUNNING)
    return SK_SCENE_MATCH;
  if (sk_replay_receiver_get_seating (self->replay) != NULL)
    return SK_SCENE_REPLAY;
  if (sk_cup_model_is_running (sk_session_get_cup (self->session)) || self->is_podium_due
      || self->podium_timer != 0)
    return SK_SCENE_CUP;
  return SK_SCENE_PARTY;
}

static void
update_scene (SkScreenModel *self)
{
  self->scene = get_scene (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
review (gpointer user_data)
{
  SkScreenModel *self = user_data;

  self->review_idle = 0;
  choose (self);
  watch_second_side (self);
  update_scene (self);
}

/* Not from inside the signals of what it changes. Views must not starve it, as they might an idle.
 */
static void
queue_review (SkScreenModel *self)
{
  if (self->review_idle == 0)
    self->review_idle = g_timeout_add_once (0, review, self);
}

static void
on_cup_stage_changed (SkScreenModel *self, SkCupStage before)
{
  self->is_podium_due = before == SK_CUP_PLAYING && get_cup (self)->stage == SK_CUP_OVER;
  g_clear_handle_id (&self->podium_timer, g_source_remove);
}

/* The host has forgotten what was watched, or it is another host. */
static void
on_link_changed (SkScreenModel *self)
{
  if (!sk_session_is_reconnecting (self->session))
    stop_watching (self);
  queue_review (self);
}

static void
sk_screen_model_dispose (GObject *object)
{
  SkScreenModel *self = SK_SCREEN_MODEL (object);

  /* First, so that nothing below is followed. */
  G_OBJECT_CLASS (sk_screen_model_parent_class)->dispose (object);
  g_clear_object (&self->sides[1]);
  g_clear_object (&self->second_client);
  g_clear_object (&self->replay);
  g_clear_object (&self->link);
  g_clear_handle_id (&self->hold_timer, g_source_remove);
  g_clear_handle_id (&self->podium_timer, g_source_remove);
  g_clear_handle_id (&self->review_idle, g_source_remove);
}

static void
sk_screen_model_class_init (SkScreenModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_screen_model_dispose;
  changed_signal = sk_signal_new ("changed", SK_TYPE_SCREEN_MODEL, 0);
}

static void
sk_screen_model_init (SkScreenModel *self)
{
  self->second = 1000;
  self->second_client = g_object_new (SK_TYPE_PEOPLE, NULL);
  self->sides[1] = sk_match_client_new (self->second_client, FALSE);
}

SkScreenModel *
sk_screen_model_new (SkScreenLink *link)
{
  SkScreenModel *self = g_object_new (SK_TYPE_SCREEN_MODEL, NULL);
  SkSession *session = sk_screen_link_get_session (link);

  self->link = g_object_ref (link);
  self->session = session;
  self->sides[0] = sk_session_get_match (session);
  self->replay = sk_replay_receiver_new (sk_session_get_people (session));
  sk_signal_follow (session, "notify::connected", on_link_changed, self);
  sk_signal_follow (session, "notify::reconnecting", on_link_changed, self);
  sk_signal_follow (sk_session_get_roster (session), "changed", queue_review, self);
  sk_signal_follow (sk_session_get_cup (session), "changed", queue_review, self);
  sk_signal_follow (sk_session_get_cup (session), "stage-changed", on_cup_stage_changed, self);
  sk_signal_follow (self->replay, "changed", queue_review, self);
  for (int side = 0; side < SK_SCREEN_SIDES; side++)
    sk_signal_follow (self->sides[side], "notify::state", queue_review, self);
  return self;
}

void
sk_screen_model_set_second (SkScreenModel *self, guint milliseconds)
{
  self->second = milliseconds;
  sk_screen_link_set_second (self->link, milliseconds);
}

SkScene
sk_screen_model_get_scene (SkScreenModel *self)
{
  return self->scene;
}

gboolean
sk_screen_model_shows_two_matches (SkScreenModel *self)
{
  return !self->is_duel && sk_match_client_get_state (self->sides[1]) >= SK_MATCH_RUNNING;
}

gboolean
sk_screen_model_is_drowned_out (SkScreenModel *self)
{
  SkSessionManager *sessions = sk_screen_link_get_sessions (self->link);
  SkSession *playing = sk_session_manager_get_playing (sessions);
  SkClient *player = sk_session_get_client (sk_session_manager_get_party (sessions));

  if (playing != NULL
      && sk_match_client_get_state (sk_session_get_match (playing)) >= SK_MATCH_RUNNING)
    return TRUE;
  return self->scene == SK_SCENE_REPLAY && player != NULL
         && g_str_equal (sk_replay_receiver_get_sender (self->replay), sk_client_get_name (player));
}

SkMatchClient *
sk_screen_model_get_side (SkScreenModel *self, int side)
{
  return self->sides[side];
}

SkReplayReceiver *
sk_screen_model_get_replay (SkScreenModel *self)
{
  return self->replay;
}
