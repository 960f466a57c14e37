/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/alerts/cup-alerts.h"

#include "app/pages/cup/cup-page.h"
#include "app/pages/cup/wording.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* How the player is being told that their match is up. */
typedef enum
{
  CALL_NONE,
  /* They can see it for themselves. */
  CALL_QUIET,
  CALL_BANNER,
  CALL_BANNER_WITH_COUNTDOWN,
} Call;

struct _SkCupAlerts
{
  GObject parent_instance;

  SkNavigator *navigator;
  SkSession *party;
  Call call;
};

G_DEFINE_FINAL_TYPE (SkCupAlerts, sk_cup_alerts, G_TYPE_OBJECT)

static SkBanners *
get_banners (SkCupAlerts *self)
{
  return sk_alerts_get_banners (sk_navigator_get_alerts (self->navigator));
}

static gboolean
shows_cup (SkCupAlerts *self)
{
  return SK_IS_CUP_PAGE (sk_page_stack_get_visible_page (sk_navigator_get_stack (self->navigator)))
         && sk_navigator_get_cup_session (self->navigator) == self->party;
}

static gboolean
is_in_cup_match (SkCupAlerts *self)
{
  SkMatchClient *match = sk_session_get_match (self->party);

  return sk_match_client_get_state (match) >= SK_MATCH_RUNNING
         && sk_match_client_get_seating (match)->is_in_cup;
}

static void
show_banner (SkCupAlerts *self, const char *id, const char *text, int seconds)
{
  sk_banners_show (get_banners (self), id, text);
  if (seconds >= 0)
    sk_banners_add_countdown (get_banners (self), seconds);
  sk_banners_add_main_button (get_banners (self), _ ("_Go to the Cup"), "win.party-cup", NULL);
}

static Call
choose_call (SkCupAlerts *self, SkCupModel *cup)
{
  if (!sk_cup_model_awaits_player (cup) || sk_cup_model_get_cup (cup)->is_paused)
    return CALL_NONE;
  if (shows_cup (self))
    return CALL_QUIET;
  if (sk_cup_model_get_seconds_left (cup) >= 0)
    return CALL_BANNER_WITH_COUNTDOWN;
  return is_in_cup_match (self) ? CALL_QUIET : CALL_BANNER;
}

/* Whoever is elsewhere when their match is up must hear of it before they lose it. */
static void
update_call (SkCupAlerts *self)
{
  SkCupModel *cup = sk_session_get_cup (self->party);
  const char *text = _ ("Your match in the cup is up.");
  Call call = choose_call (self, cup);

  if (call == self->call)
    return;
  if (self->call == CALL_NONE)
    sk_alerts_notify (sk_navigator_get_alerts (self->navigator), text,
                      _ ("Say that you are ready in Skirmish."));

  self->call = call;
  sk_banners_hide (get_banners (self), "cup:call");
  if (call >= CALL_BANNER)
    show_banner (self, "cup:call", text, sk_cup_model_get_seconds_left (cup));
}

static void
on_page_changed (SkCupAlerts *self)
{
  if (shows_cup (self))
    sk_banners_hide (get_banners (self), "cup:news");
  update_call (self);
}

static void
announce (SkCupAlerts *self, const char *text)
{
  sk_chat_model_take_note (sk_session_get_chat (self->party), g_strdup (text));
  if (shows_cup (self) || is_in_cup_match (self))
    return;

  show_banner (self, "cup:news", text, -1);
  sk_banners_add_close_button (get_banners (self));
}

static void
on_stage_changed (SkCupAlerts *self, SkCupStage before, SkCupModel *cup)
{
  SkCupStage stage = sk_cup_model_get_cup (cup)->stage;
  g_autofree char *title = sk_cup_wording_get_title (cup);

  sk_banners_hide (get_banners (self), "cup:news");
  if (stage == SK_CUP_GATHERING && !(shows_cup (self) && sk_cup_model_is_organiser (cup)))
    {
      announce (self, _ ("A Party Cup is open to join."));
      sk_sound_play (SK_SOUND_CHALLENGE, 0);
    }
  else if (stage == SK_CUP_PLAYING && before == SK_CUP_NONE && sk_cup_model_admits_entrants (cup)
           && sk_cup_model_get_own (cup) == SK_NOBODY && !sk_cup_model_is_organiser (cup))
    announce (self, _ ("A Party Cup is under way, and you can still join."));
  else if (stage == SK_CUP_OVER && before == SK_CUP_PLAYING)
    announce (self, title);
  else if (stage == SK_CUP_NONE && before != SK_CUP_OVER && sk_session_is_connected (self->party))
    sk_chat_model_take_note (sk_session_get_chat (self->party),
                             g_strdup (_ ("The cup has been called off.")));
}

static void
sk_cup_alerts_finalize (GObject *object)
{
  g_object_unref (SK_CUP_ALERTS (object)->navigator);
  G_OBJECT_CLASS (sk_cup_alerts_parent_class)->finalize (object);
}

static void
sk_cup_alerts_class_init (SkCupAlertsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_cup_alerts_finalize;
}

static void
sk_cup_alerts_init (SkCupAlerts *self)
{
}

SkCupAlerts *
sk_cup_alerts_new (SkNavigator *navigator)
{
  SkCupAlerts *self = g_object_new (SK_TYPE_CUP_ALERTS, NULL);

  self->navigator = g_object_ref (navigator);
  self->party = sk_session_manager_get_party (sk_navigator_get_sessions (navigator));
  g_object_connect (sk_session_get_cup (self->party), "swapped-object-signal::changed", update_call,
                    self, "swapped-object-signal::stage-changed", on_stage_changed, self, NULL);
  g_signal_connect_object (sk_navigator_get_stack (navigator), "notify::visible-page",
                           G_CALLBACK (on_page_changed), self, G_CONNECT_SWAPPED);
  return self;
}
