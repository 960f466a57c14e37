/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/naval/naval-notices.h"

#include "app/widgets/parts.h"
#include "games/battleship/shot-report.h"
#include "naval-battle/connection.h"
#include "net/discovery/discovery.h"

#include <glib/gi18n.h>

GListModel *
sk_naval_list_with_games (GListModel *found_hosts)
{
  GListStore *lists = g_list_store_new (G_TYPE_LIST_MODEL);
  SkNavalFinder *finder = SK_IS_BROWSER (found_hosts) ? sk_naval_finder_new () : NULL;

  g_list_store_append (lists, found_hosts);
  if (finder != NULL)
    {
      g_list_store_append (lists, sk_naval_finder_get_games (finder));
      g_object_set_data_full (G_OBJECT (lists), "finder", finder, g_object_unref);
    }
  return G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (lists)));
}

GtkWidget *
sk_naval_game_row_new (SkNavalGame *game)
{
  GtkWidget *row = sk_row_new ("skirmish-swords-symbolic", sk_naval_game_get_name (game),
                               _ ("KDE Naval Battle · Not encrypted"));

  sk_row_add_button (row, _ ("Join"), "win.join-address",
                     g_variant_new_string (sk_naval_game_get_address (game)));
  return row;
}

gboolean
sk_naval_is_host_of (SkClient *client)
{
  return client != NULL && SK_IS_NAVAL_CONNECTION (sk_client_get_connection (client));
}

GtkWidget *
sk_naval_connection_row_new (SkClient *client)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Connected to %s"), sk_client_get_host_name (client));
  GtkWidget *row =
      sk_row_new ("skirmish-network-symbolic", title, _ ("KDE Naval Battle · Not encrypted"));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             sk_button_new (_ ("Log _Off"), "win.log-off", NULL));
  return row;
}

/* The window hides the bars about seats when the match ends, or is left. */
static void
on_match (SkBanners *banners, JsonObject *match)
{
  if (g_strcmp0 (sk_json_get_string (match, "mode"), SK_REPORTING_MODE) != 0)
    return;

  sk_banners_show (banners, "seat:trust",
                   _ ("Not encrypted. KDE Naval Battle is trusted to report its own hits."));
  sk_banners_add_close_button (banners);
}

void
sk_naval_warn_in_matches (SkParty *party, SkBanners *banners)
{
  g_signal_connect_object (party, "message::match", G_CALLBACK (on_match), banners,
                           G_CONNECT_SWAPPED);
}
