/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/phones/match-display.h"

#include "app/pages/cup/cup-page.h"
#include "app/pages/lobby/lobby-page.h"
#include "app/pages/match/match-page.h"
#include "app/pages/monitor/monitor-page.h"
#include "core/object.h"

#define SK_TYPE_MATCH_DISPLAY (sk_match_display_get_type ())
G_DECLARE_FINAL_TYPE (SkMatchDisplay, sk_match_display, SK, MATCH_DISPLAY, GObject)

struct _SkMatchDisplay
{
  GObject parent_instance;

  SkPageStack *stack;
  SkSessionManager *sessions;
  SkSession *party;
  /* The newest match that the window has been in, so that one which it left is not forced on it. */
  gint64 last_match;
  guint pending_update;
};

G_DEFINE_FINAL_TYPE (SkMatchDisplay, sk_match_display, G_TYPE_OBJECT)

static gboolean
is_idle (SkMatchDisplay *self)
{
  SkPage *page = sk_page_stack_get_visible_page (self->stack);
  SkMatchClient *match = sk_session_get_match (self->party);
  SkSession *playing = sk_session_manager_get_playing (self->sessions);

  if (playing == NULL)
    return SK_IS_LOBBY_PAGE (page) || SK_IS_CUP_PAGE (page) || SK_IS_MONITOR_PAGE (page);
  return playing == self->party && SK_IS_MATCH_PAGE (page)
         && sk_match_client_get_state (match) == SK_MATCH_OVER
         && sk_seating_get_own_seat (sk_match_client_get_seating (match)) == SK_NO_SEAT;
}

static gint64
find_match (SkMatchDisplay *self)
{
  GListModel *matches = sk_roster_get_list (sk_session_get_roster (self->party), SK_LIST_MATCHES);

  for (guint i = 0; i < g_list_model_get_n_items (matches); i++)
    {
      g_autoptr (SkRosterItem) item = g_list_model_get_item (matches, i);
      const SkListEntry *entry = sk_roster_item_get_entry (item);
      const SkGame *game = entry->match.setup.game;

      if (entry->id > self->last_match && entry->match.has_phones && game != NULL
          && sk_game_is_real_time (game))
        return entry->id;
    }
  return 0;
}

static void
update (gpointer user_data)
{
  SkMatchDisplay *self = user_data;
  gint64 match;

  self->pending_update = 0;
  if (sk_session_get_host_kind (self->party) != SK_HOST_KIND_OWN
      || sk_session_has_screen (self->party) || !is_idle (self))
    return;
  match = find_match (self);
  if (match == 0)
    return;
  self->last_match = match;
  sk_session_watch (self->party, match);
}

/* On its way from one page to another, the window may look idle for a moment. */
static void
schedule_update (SkMatchDisplay *self)
{
  if (self->pending_update == 0)
    self->pending_update = g_idle_add_once (update, self);
}

static void
on_connected (SkMatchDisplay *self)
{
  self->last_match = 0;
}

static void
on_match_began (SkMatchDisplay *self, SkMatchClient *match)
{
  const SkListEntry *entry = sk_roster_find (sk_session_get_roster (self->party), SK_LIST_MATCHES,
                                             sk_match_client_get_id (match));

  if (entry == NULL || entry->match.has_phones)
    self->last_match = MAX (self->last_match, sk_match_client_get_id (match));
}

static void
sk_match_display_finalize (GObject *object)
{
  g_clear_handle_id (&SK_MATCH_DISPLAY (object)->pending_update, g_source_remove);
  G_OBJECT_CLASS (sk_match_display_parent_class)->finalize (object);
}

static void
sk_match_display_class_init (SkMatchDisplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_match_display_finalize;
}

static void
sk_match_display_init (SkMatchDisplay *self)
{
}

void
sk_match_display_attach (SkNavigator *navigator)
{
  SkMatchDisplay *self = g_object_new (SK_TYPE_MATCH_DISPLAY, NULL);

  self->stack = sk_navigator_get_stack (navigator);
  self->sessions = sk_navigator_get_sessions (navigator);
  self->party = sk_session_manager_get_party (self->sessions);
  g_object_set_data_full (G_OBJECT (navigator), "match-display", self, g_object_unref);

  sk_signal_follow (sk_session_get_roster (self->party), "changed", schedule_update, self);
  sk_signal_follow (self->party, "notify::has-screen", schedule_update, self);
  sk_signal_follow (self->party, "notify::connected", on_connected, self);
  sk_signal_follow (self->stack, "notify::visible-page", schedule_update, self);
  sk_signal_follow (sk_session_get_match (self->party), "began", on_match_began, self);
}
