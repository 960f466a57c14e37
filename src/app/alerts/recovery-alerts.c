/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/alerts/recovery-alerts.h"

#include "app/pages/join/join-page.h"
#include "client/hand-over-model.h"
#include "client/party-finder.h"
#include "client/place-keeper.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* A link that drops is mostly back by then, and nobody should split the party over that. */
#define SECONDS_OF_PATIENCE 5

#define BANNER "party"

/* What the one banner says. */
typedef enum
{
  OFFER_NONE,
  OFFER_FOLLOW,
  OFFER_ASKING,
  OFFER_ASKED,
  OFFER_MOVING,
  OFFER_WAIT,
  OFFER_LOST,
  OFFER_RETURN,
  OFFER_REJOIN,
} Offer;

struct _SkRecoveryAlerts
{
  GObject parent_instance;

  GtkWindow *window;
  SkNavigator *navigator;
  SkAlerts *alerts;
  SkSessionManager *sessions;
  SkSession *party;
  SkHandOverModel *hand_over;

  /* What was last put on the banner, so that one that the player has closed stays so. */
  Offer offer;
  char *text;
  gboolean offers_carry_on;

  /* Why the party was lost, until the window is at another; or NULL. */
  char *loss;
  gboolean offers_rejoin;
  gboolean has_waited;
  guint patience;
  gboolean closes_after_hand_over;
};

G_DEFINE_FINAL_TYPE (SkRecoveryAlerts, sk_recovery_alerts, G_TYPE_OBJECT)

static const SkPlace *
get_last_place (SkRecoveryAlerts *self)
{
  return sk_place_keeper_get_last (sk_session_manager_get_place_keeper (self->sessions));
}

static SkFoundHost *
dup_successor (SkRecoveryAlerts *self)
{
  return sk_party_finder_dup_successor (sk_session_manager_get_party_finder (self->sessions));
}

static SkFoundHost *
dup_returned_host (SkRecoveryAlerts *self)
{
  return sk_party_finder_dup_returned_host (sk_session_manager_get_party_finder (self->sessions));
}

static SkOutage
get_outage (SkRecoveryAlerts *self)
{
  return sk_client_get_outage (sk_session_get_client (self->party));
}

static gboolean
can_rejoin (SkRecoveryAlerts *self)
{
  const SkPlace *place = get_last_place (self);

  return place != NULL && place->state == SK_PLACE_OPEN && *place->address != '\0';
}

static gboolean
is_joining (SkRecoveryAlerts *self)
{
  SkPageStack *stack = sk_navigator_get_stack (self->navigator);

  return sk_page_stack_find (stack, SK_TYPE_JOIN_PAGE) != NULL;
}

/* The banner */

static Offer
choose_offer (SkRecoveryAlerts *self)
{
  SkHandOverStage stage = sk_hand_over_model_get_stage (self->hand_over);
  g_autoptr (SkFoundHost) successor = dup_successor (self);
  g_autoptr (SkFoundHost) returned = dup_returned_host (self);

  if (stage == SK_HAND_OVER_STAGE_ASKING)
    return OFFER_ASKING;
  /* The stage ends with the connection, but this may hear of that first. */
  if (stage == SK_HAND_OVER_STAGE_ASKED)
    return sk_session_is_connected (self->party) ? OFFER_ASKED : OFFER_NONE;
  if (stage != SK_HAND_OVER_STAGE_NONE)
    return OFFER_MOVING;
  if (successor != NULL && !is_joining (self))
    return OFFER_FOLLOW;
  if (sk_session_is_reconnecting (self->party))
    return get_outage (self) == SK_OUTAGE_MOVING ? OFFER_MOVING : OFFER_WAIT;
  if (self->loss != NULL)
    return returned != NULL ? OFFER_RETURN : OFFER_LOST;
  return self->offers_rejoin && can_rejoin (self) ? OFFER_REJOIN : OFFER_NONE;
}

static const char *
explain_outage (SkOutage outage)
{
  if (outage == SK_OUTAGE_STOPPED)
    return _ ("Skirmish has stopped on the host’s computer. Waiting for it to start again…");
  if (outage == SK_OUTAGE_NO_NETWORK)
    return _ ("This computer has lost its network. Reconnecting…");
  return _ ("The host does not answer. Reconnecting…");
}

static char *
describe_successor (SkRecoveryAlerts *self)
{
  g_autoptr (SkFoundHost) host = dup_successor (self);

  /* Translators: a player's name, then the name of their computer. */
  return sk_text_format (_ ("%s is carrying the party on, at the computer “%s”."),
                         sk_found_host_get_name (host), sk_found_host_get_machine (host));
}

static char *
describe_place (const SkPlace *place)
{
  const SkPlacePerson *own = g_ptr_array_index (place->people, 0);

  if (place->is_own)
    return sk_text_format (_ ("You have handed the party over to %s."), place->host_name);
  /* Translators: the host's name, then the player's. */
  return sk_text_format (_ ("You were at the party of %s, as %s."), place->host_name, own->name);
}

static char *
describe (SkRecoveryAlerts *self, Offer offer)
{
  switch (offer)
    {
    case OFFER_FOLLOW:
      return describe_successor (self);
    case OFFER_ASKING:
      return sk_text_format (_ ("Waiting for %s to take the party over…"),
                             sk_hand_over_model_get_heir (self->hand_over));
    case OFFER_ASKED:
      return sk_text_format (_ ("%s is leaving, and asks you to host the party."),
                             sk_client_get_host_name (sk_session_get_client (self->party)));
    case OFFER_MOVING:
      return g_strdup (_ ("The party is moving…"));
    case OFFER_WAIT:
      return g_strdup (explain_outage (get_outage (self)));
    case OFFER_LOST:
      return g_strdup (self->loss);
    case OFFER_RETURN:
      return sk_text_format (_ ("%s is hosting again."), get_last_place (self)->host_name);
    case OFFER_REJOIN:
      return describe_place (get_last_place (self));
    case OFFER_NONE:
      break;
    }
  return NULL;
}

static gboolean
should_offer_carry_on (SkRecoveryAlerts *self, Offer offer)
{
  return (offer == OFFER_LOST
          || (offer == OFFER_WAIT && self->has_waited && get_outage (self) != SK_OUTAGE_NO_NETWORK))
         && sk_hand_over_model_can_carry_on (self->hand_over);
}

static void
add_answers (SkRecoveryAlerts *self, SkBanners *banners)
{
  const SkPlace *place = get_last_place (self);

  if (self->offer == OFFER_WAIT && self->has_waited)
    sk_banners_add_button (banners, _ ("_Leave"), "win.log-off", NULL);
  if (self->offers_carry_on)
    sk_banners_add_button (banners, _ ("Carry On _Here…"), "recovery.carry-on", NULL);

  if (self->offer == OFFER_FOLLOW)
    sk_banners_add_main_button (banners, place->is_own ? _ ("_Join as a Guest") : _ ("_Follow"),
                                "recovery.follow", NULL);
  else if (self->offer == OFFER_ASKING)
    sk_banners_add_button (banners, _ ("_Cancel"), "recovery.cancel", NULL);
  else if (self->offer == OFFER_ASKED)
    {
      sk_banners_add_button (banners, _ ("_Decline"), "recovery.answer",
                             g_variant_new_boolean (FALSE));
      sk_banners_add_main_button (banners, _ ("_Take Over"), "recovery.answer",
                                  g_variant_new_boolean (TRUE));
    }
  else if (self->offer == OFFER_RETURN)
    sk_banners_add_main_button (banners, _ ("_Rejoin"), "recovery.return", NULL);
  else if (self->offer == OFFER_REJOIN)
    sk_banners_add_main_button (banners, place->is_own ? _ ("_Join as a Guest") : _ ("_Rejoin"),
                                "recovery.rejoin", NULL);

  if (self->offer == OFFER_FOLLOW || self->offer >= OFFER_LOST)
    sk_banners_add_close_button (banners);
}

static void
update (SkRecoveryAlerts *self)
{
  SkBanners *banners = sk_alerts_get_banners (self->alerts);
  Offer offer = choose_offer (self);
  g_autofree char *text = describe (self, offer);
  gboolean offers_carry_on = should_offer_carry_on (self, offer);

  if (sk_alerts_get_window (self->alerts) == NULL
      || (offer == self->offer && g_strcmp0 (text, self->text) == 0
          && offers_carry_on == self->offers_carry_on))
    return;

  self->offer = offer;
  self->offers_carry_on = offers_carry_on;
  g_free (self->text);
  self->text = g_steal_pointer (&text);
  sk_banners_hide (banners, BANNER);
  if (offer == OFFER_NONE)
    return;

  sk_banners_show (banners, BANNER, self->text);
  add_answers (self, banners);
  if (offer == OFFER_ASKED || offer == OFFER_FOLLOW || offer == OFFER_RETURN)
    {
      sk_alerts_notify (self->alerts, self->text, _ ("Answer in Skirmish."));
      sk_sound_play (SK_SOUND_CHALLENGE, 0);
    }
}

/* What happens */

static void
on_patience_over (gpointer user_data)
{
  SkRecoveryAlerts *self = user_data;

  self->patience = 0;
  self->has_waited = TRUE;
  if (self->offer == OFFER_WAIT)
    self->offer = OFFER_NONE;
  update (self);
}

static void
on_link_changed (SkRecoveryAlerts *self)
{
  if (!sk_session_is_reconnecting (self->party))
    {
      g_clear_handle_id (&self->patience, g_source_remove);
      self->has_waited = FALSE;
    }
  else if (self->patience == 0 && !self->has_waited)
    self->patience = g_timeout_add_once (SECONDS_OF_PATIENCE * 1000, on_patience_over, self);

  if (sk_session_is_connected (self->party))
    {
      self->offers_rejoin = FALSE;
      g_clear_pointer (&self->loss, g_free);
    }
  update (self);
}

static void
on_connected (SkRecoveryAlerts *self)
{
  if (sk_session_is_connected (self->party))
    sk_banners_hide (sk_alerts_get_banners (self->alerts), "lost");
  on_link_changed (self);
}

static void
on_lost (SkRecoveryAlerts *self, const char *explanation)
{
  if (sk_session_is_connected (self->party))
    {
      sk_alerts_report (self->alerts, "lost", explanation);
      return;
    }
  g_free (self->loss);
  self->loss = g_strdup (explanation);
  update (self);
}

/* Whoever turns to something else has answered the offer to rejoin. */
static void
on_page_changed (SkRecoveryAlerts *self)
{
  if (sk_page_stack_get_depth (sk_navigator_get_stack (self->navigator)) > 1)
    self->offers_rejoin = FALSE;
  update (self);
}

static void
on_hand_over_failed (SkRecoveryAlerts *self, const char *why)
{
  sk_alerts_report (self->alerts, "hand-over", why);
}

static void
on_handed_over (SkRecoveryAlerts *self)
{
  self->offers_rejoin = TRUE;
  update (self);
  if (self->closes_after_hand_over)
    gtk_window_close (self->window);
}

static void
on_carried_on (SkRecoveryAlerts *self, gboolean lacks_password)
{
  sk_alerts_toast (self->alerts, _ ("You host the party now."));
  if (lacks_password)
    sk_alerts_report (self->alerts, "hand-over",
                      _ ("This party is locked. Set a new password to let newcomers in."));
}

/* The actions */

static void
join (SkRecoveryAlerts *self, const char *address)
{
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.join-address", "s", address);
}

static void
on_rejoin (GSimpleAction *action, GVariant *target, gpointer self)
{
  if (can_rejoin (self))
    join (self, get_last_place (self)->address);
}

static void
on_return (GSimpleAction *action, GVariant *target, gpointer self)
{
  g_autoptr (SkFoundHost) host = dup_returned_host (self);
  g_auto (GStrv) addresses = host != NULL ? sk_found_host_dup_addresses (host) : NULL;

  if (host != NULL)
    join (self, addresses[0]);
}

static void
on_follow_anyway (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkRecoveryAlerts *self = user_data;
  g_autoptr (SkFoundHost) host = dup_successor (self);
  g_auto (GStrv) addresses = host != NULL ? sk_found_host_dup_addresses (host) : NULL;

  if (host == NULL)
    return;
  sk_session_manager_abandon_party (self->sessions);
  join (self, addresses[0]);
}

static gboolean
has_guests_here (SkRecoveryAlerts *self)
{
  GListModel *players = sk_roster_get_list (sk_session_get_roster (self->party), SK_LIST_PLAYERS);

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (SkRosterItem) item = g_list_model_get_item (players, i);
      const SkPlayerEntry *player = &sk_roster_item_get_entry (item)->player;

      if (player->activity != SK_ACTIVITY_AWAY
          && !sk_session_is_own_name (self->party, player->name))
        return sk_session_get_host_kind (self->party) == SK_HOST_KIND_OWN;
    }
  return FALSE;
}

static void
on_follow (GSimpleAction *action, GVariant *target, gpointer self)
{
  if (has_guests_here (self))
    sk_compat_confirm (GTK_WIDGET (SK_RECOVERY_ALERTS (self)->window), _ ("Stop Hosting?"),
                       _ ("Some guests are still here. They will be asked whether to follow."),
                       _ ("_Stop"), "recovery.follow-anyway");
  else
    on_follow_anyway (action, target, self);
}

static void
on_carry_on (GSimpleAction *action, GVariant *target, gpointer self)
{
  GtkWidget *dialog = sk_compat_confirm (
      GTK_WIDGET (SK_RECOVERY_ALERTS (self)->window), _ ("Carry the Party On?"),
      _ ("This computer becomes the host, and the others are asked to follow. The standings and "
         "the cup go on, but games that were running start afresh."),
      _ ("Carry _On"), "recovery.carry-on-anyway");

  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog),
                                              "recovery.carry-on-anyway", ADW_RESPONSE_SUGGESTED);
}

/* Someone else may have been quicker, or the host come back, while the question was showing. */
static void
on_carry_on_anyway (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkRecoveryAlerts *self = user_data;

  if (should_offer_carry_on (self, choose_offer (self)))
    sk_hand_over_model_carry_on (self->hand_over);
}

static void
on_hand_over (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkRecoveryAlerts *self = user_data;
  int id;

  g_variant_get (target, "(ib)", &id, &self->closes_after_hand_over);
  sk_banners_hide (sk_alerts_get_banners (self->alerts), "hand-over");
  sk_hand_over_model_ask (self->hand_over, id);
}

static void
on_cancel (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_hand_over_model_cancel (SK_RECOVERY_ALERTS (self)->hand_over);
}

static void
on_answer (GSimpleAction *action, GVariant *agrees, gpointer self)
{
  sk_hand_over_model_answer (SK_RECOVERY_ALERTS (self)->hand_over, g_variant_get_boolean (agrees));
}

static void
install_actions (SkRecoveryAlerts *self)
{
  static const GActionEntry actions[] = {
    { .name = "rejoin", .activate = on_rejoin },
    { .name = "return", .activate = on_return },
    { .name = "follow", .activate = on_follow },
    { .name = "follow-anyway", .activate = on_follow_anyway },
    { .name = "carry-on", .activate = on_carry_on },
    { .name = "carry-on-anyway", .activate = on_carry_on_anyway },
    { .name = "hand-over", .activate = on_hand_over, .parameter_type = "(ib)" },
    { .name = "cancel", .activate = on_cancel },
    { .name = "answer", .activate = on_answer, .parameter_type = "b" },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self->window), "recovery", G_ACTION_GROUP (group));
}

static void
sk_recovery_alerts_finalize (GObject *object)
{
  SkRecoveryAlerts *self = SK_RECOVERY_ALERTS (object);

  g_clear_handle_id (&self->patience, g_source_remove);
  g_free (self->text);
  g_free (self->loss);
  g_object_unref (self->navigator);
  G_OBJECT_CLASS (sk_recovery_alerts_parent_class)->finalize (object);
}

static void
sk_recovery_alerts_class_init (SkRecoveryAlertsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_recovery_alerts_finalize;
}

static void
sk_recovery_alerts_init (SkRecoveryAlerts *self)
{
  self->offers_rejoin = TRUE;
}

SkRecoveryAlerts *
sk_recovery_alerts_new (GtkWindow *window, SkNavigator *navigator)
{
  SkRecoveryAlerts *self = g_object_new (SK_TYPE_RECOVERY_ALERTS, NULL);

  self->window = window;
  self->navigator = g_object_ref (navigator);
  self->alerts = sk_navigator_get_alerts (navigator);
  self->sessions = sk_navigator_get_sessions (navigator);
  self->party = sk_session_manager_get_party (self->sessions);
  self->hand_over = sk_session_manager_get_hand_over (self->sessions);
  install_actions (self);

  sk_signal_follow (self->party, "notify::connected", on_connected, self);
  sk_signal_follow (self->party, "notify::reconnecting", on_link_changed, self);
  sk_signal_follow (self->party, "lost", on_lost, self);
  sk_signal_follow (sk_session_manager_get_party_finder (self->sessions), "changed", update, self);
  sk_signal_follow (sk_navigator_get_stack (navigator), "notify::visible-page", on_page_changed,
                    self);
  sk_signal_follow (self->hand_over, "changed", update, self);
  sk_signal_follow (self->hand_over, "failed", on_hand_over_failed, self);
  sk_signal_follow (self->hand_over, "handed-over", on_handed_over, self);
  sk_signal_follow (self->hand_over, "carried-on", on_carried_on, self);
  update (self);
  return self;
}
