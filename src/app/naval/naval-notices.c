/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/naval/naval-notices.h"

#include "app/widgets/parts.h"
#include "core/text.h"
#include "games/battleship/shot-report.h"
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

GtkWidget *
sk_naval_connection_row_new (SkClient *client)
{
  g_autofree char *title = sk_text_format (_ ("Connected to %s"), sk_client_get_host_name (client));
  GtkWidget *row =
      sk_row_new ("skirmish-network-symbolic", title, _ ("KDE Naval Battle · Not encrypted"));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             sk_button_new (_ ("Log _Off"), "win.log-off", NULL));
  return row;
}

const char *
sk_naval_get_match_warning (const SkSetup *setup)
{
  if (!g_str_equal (setup->mode->id, SK_REPORTING_MODE))
    return NULL;
  return _ ("Not encrypted. KDE Naval Battle is trusted to report its own hits.");
}
