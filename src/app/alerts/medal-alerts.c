/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/alerts/medal-alerts.h"

#include "app/pages/progress/rewards.h"
#include "core/object.h"

#define STORE_KEY "medal-store"

static void
on_state_changed (SkAlerts *alerts, GParamSpec *property, SkMatchClient *match)
{
  const SkMatchRequest *request = sk_match_client_get_request (match);
  g_autofree char *text = NULL;

  if (sk_match_client_get_state (match) != SK_MATCH_OVER || request == NULL
      || !request->is_free_to_leave)
    return;

  text = sk_rewards_describe (g_object_get_data (G_OBJECT (alerts), STORE_KEY),
                              sk_match_client_get_result (match));
  if (text != NULL)
    sk_alerts_toast (alerts, text);
}

void
sk_medal_alerts_connect (SkAlerts *alerts, SkSessionManager *sessions)
{
  g_object_set_data_full (G_OBJECT (alerts), STORE_KEY,
                          g_object_ref (sk_session_manager_get_store (sessions)), g_object_unref);
  sk_signal_follow (sk_session_get_match (sk_session_manager_get_local (sessions)), "notify::state",
                    on_state_changed, alerts);
}
