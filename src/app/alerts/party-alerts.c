/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/alerts/party-alerts.h"

#include "app/wording.h"
#include "core/text.h"
#include "playfield/sound/sound.h"
#include "store/archive.h"
#include "store/replay-store.h"

#include <glib/gi18n.h>

#define CHALLENGE_PREFIX "challenge:"

static void
show_challenge (SkAlerts *alerts, const SkChallengeEvent *challenge)
{
  SkBanners *banners = sk_alerts_get_banners (alerts);
  g_autofree char *id = g_strconcat (CHALLENGE_PREFIX, challenge->from, NULL);
  g_autofree char *game = sk_wording_describe_setup (&challenge->setup);
  /* Translators: a player's name, then a game with its options. */
  g_autofree char *text = sk_text_format (_ ("%s challenges you to %s"), challenge->from, game);

  sk_banners_show (banners, id, text);
  sk_banners_add_button (banners, _ ("_Decline"), "win.decline",
                         g_variant_new_string (challenge->from));
  sk_banners_add_main_button (
      banners, _ ("_Accept"), "win.accept",
      g_variant_new ("(sss)", challenge->from, challenge->game_id, challenge->mode_id));
  sk_alerts_notify (alerts, text, _ ("Accept or decline in Skirmish."));
  sk_sound_play (SK_SOUND_CHALLENGE, 0);
}

static void
show_invitation (SkAlerts *alerts, const SkChallenge *invitation)
{
  SkBanners *banners = sk_alerts_get_banners (alerts);
  g_autofree char *id = g_strconcat (CHALLENGE_PREFIX, invitation->event.from, NULL);
  g_autofree char *game = sk_wording_describe_setup (&invitation->event.setup);
  /* Translators: a player's name, then a game with its options. */
  g_autofree char *text = sk_text_format (_ ("%s invites you to %s"), invitation->event.from, game);

  sk_banners_show (banners, id, text);
  sk_banners_add_main_button (banners, _ ("_Join"), "win.join-table",
                              g_variant_new_int64 (invitation->table));
  sk_banners_add_close_button (banners);
  sk_alerts_notify (alerts, text, _ ("Join the table in Skirmish."));
  sk_sound_play (SK_SOUND_CHALLENGE, 0);
}

static gboolean
has_challenge_from (GListModel *challenges, const char *name)
{
  for (guint i = 0; i < g_list_model_get_n_items (challenges); i++)
    {
      g_autoptr (SkChallenge) challenge = g_list_model_get_item (challenges, i);

      if (g_str_equal (challenge->event.from, name))
        return TRUE;
    }
  return FALSE;
}

static void
on_challenges_changed (SkAlerts *alerts, guint position, guint n_removed, guint n_added,
                       GListModel *challenges)
{
  SkBanners *banners = sk_alerts_get_banners (alerts);
  g_auto (GStrv) ids = sk_banners_list (banners, CHALLENGE_PREFIX);

  for (GStrv id = ids; *id != NULL; id++)
    if (!has_challenge_from (challenges, *id + strlen (CHALLENGE_PREFIX)))
      sk_banners_hide (banners, *id);

  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (SkChallenge) challenge = g_list_model_get_item (challenges, i);

      if (challenge->table != 0)
        show_invitation (alerts, challenge);
      else
        show_challenge (alerts, &challenge->event);
    }
}

static void
on_server_running (SkAlerts *alerts, GParamSpec *property, SkEmbeddedServer *server)
{
  SkHost *host = sk_embedded_server_get_host (server);

  sk_banners_hide (sk_alerts_get_banners (alerts), "hosting");
  if (host != NULL && sk_host_get_identity_warning (host) != NULL)
    sk_alerts_report (alerts, "hosting", sk_host_get_identity_warning (host));
}

static void
on_server_failed (SkAlerts *alerts, const GError *error)
{
  SkBanners *banners = sk_alerts_get_banners (alerts);

  sk_banners_show (banners, "hosting", error->message);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    sk_banners_add_main_button (banners, _ ("Use a _Free Port"), "win.host-on-free-port", NULL);
  sk_banners_add_close_button (banners);
}

static void
on_store_problem (SkAlerts *alerts, const char *problem)
{
  sk_alerts_report (alerts, "store", problem);
}

static void
on_journal_problem (SkAlerts *alerts, const char *problem)
{
  if (problem != NULL)
    sk_alerts_report (alerts, "journal", problem);
  else if (sk_alerts_get_window (alerts) != NULL)
    sk_banners_hide (sk_alerts_get_banners (alerts), "journal");
}

static void
on_replay_problem (SkAlerts *alerts, const char *problem)
{
  sk_alerts_report (alerts, "replay", problem);
}

void
sk_party_alerts_connect (SkAlerts *alerts, SkSessionManager *sessions)
{
  SkSession *party = sk_session_manager_get_party (sessions);
  SkEmbeddedServer *server = sk_session_manager_get_server (sessions);
  SkStore *store = sk_session_manager_get_store (sessions);
  const struct
  {
    gpointer model;
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { party, "notice", G_CALLBACK (sk_alerts_toast) },
    { sk_session_manager_get_local (sessions), "notice", G_CALLBACK (sk_alerts_toast) },
    { sk_session_get_challenges (party), "items-changed", G_CALLBACK (on_challenges_changed) },
    { server, "notify::running", G_CALLBACK (on_server_running) },
    { server, "failed", G_CALLBACK (on_server_failed) },
    { server, "warning", G_CALLBACK (on_journal_problem) },
    { sk_session_manager_get_local_server (sessions), "warning", G_CALLBACK (on_journal_problem) },
    { sk_session_manager_get_saved (sessions), "problem", G_CALLBACK (on_journal_problem) },
    { store, "problem", G_CALLBACK (on_store_problem) },
    { sk_store_get_archive (store), "problem", G_CALLBACK (on_store_problem) },
    { sk_store_get_replays (store), "problem", G_CALLBACK (on_replay_problem) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (handlers[i].model, handlers[i].signal, handlers[i].handler, alerts,
                             G_CONNECT_SWAPPED);
}
