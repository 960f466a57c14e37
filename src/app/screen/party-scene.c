/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/party-scene.h"

#include "app/pages/standings/standings-view.h"
#include "app/screen/join-card.h"
#include "app/screen/notice.h"
#include "app/widgets/cover.h"
#include "app/widgets/name-color.h"
#include "app/widgets/parts.h"
#include "app/widgets/zoom-bin.h"
#include "app/wording.h"
#include "core/object.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

/* More could not be read from across a room. */
#define MOST_PLAYERS 24
#define MOST_TABLES 2
#define MOST_PLACES 8
#define GAMES_ACROSS 3

struct _SkPartyScene
{
  AdwBin parent_instance;

  GtkLabel *title;
  AdwBin *notice;
  GtkLabel *count;
  GtkBox *start_column;
  GtkListBox *tables;
  GtkWidget *standings_pane;
  AdwBin *standings;
  GtkGrid *games;
  GtkFlowBox *players;

  SkSession *session;
};

G_DEFINE_FINAL_TYPE (SkPartyScene, sk_party_scene, ADW_TYPE_BIN)

static GtkWidget *
create_player (gpointer item, gpointer user_data)
{
  const SkPlayerEntry *player = &sk_roster_item_get_entry (item)->player;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), sk_name_avatar_new (28, player->name));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", player->name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 12, NULL));
  gtk_widget_add_css_class (box, "guest");
  if (player->activity == SK_ACTIVITY_AWAY)
    gtk_widget_add_css_class (box, "dim-label");
  return box;
}

static GtkWidget *
create_table (gpointer item, gpointer user_data)
{
  const SkMatchEntry *table = &sk_roster_item_get_entry (item)->match;
  g_autofree char *game = sk_wording_describe_setup (&table->setup);
  g_autofree char *seats = sk_wording_describe_table (table);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), sk_line_new (game, "kicker"));
  gtk_box_append (GTK_BOX (box), sk_line_new (seats, "advice"));
  gtk_widget_add_css_class (box, "pane");
  return box;
}

static GtkWidget *
create_game (const SkGameUi *ui)
{
  GtkWidget *cover = g_object_new (SK_TYPE_COVER, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                                   GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  sk_cover_set_ui (SK_COVER (cover), ui);
  gtk_widget_add_css_class (cover, "thumbnail");
  gtk_box_append (GTK_BOX (box), cover);
  gtk_box_append (GTK_BOX (box), sk_line_new (_ (ui->game->title), "heading"));
  return box;
}

static void
add_games (SkPartyScene *self)
{
  int count = 0;

  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if (!(*ui)->game->modes[0].is_new)
      {
        gtk_grid_attach (self->games, create_game (*ui), count % GAMES_ACROSS, count / GAMES_ACROSS,
                         1, 1);
        count++;
      }
}

/* Until there are standings, it shows what there is to play. */
static void
on_standings_changed (SkPartyScene *self, SkStandingsModel *standings)
{
  gboolean is_empty = sk_standings_model_get (standings)->players->len == 0;

  gtk_widget_set_visible (self->standings_pane, !is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->games), is_empty);
}

static void
update (SkPartyScene *self)
{
  SkClient *client = sk_session_get_client (self->session);
  guint n_players = sk_roster_count (sk_session_get_roster (self->session), SK_LIST_PLAYERS);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u player", "%u players", n_players), n_players);
  /* Translators: a host's name. */
  g_autofree char *title =
      client != NULL ? sk_text_format (_ ("%s’s Party"), sk_client_get_host_name (client)) : NULL;

  sk_label_show (self->title, title);
  sk_label_show (self->count, n_players > 0 ? count : _ ("Nobody is here yet"));
}

static void
sk_party_scene_class_init (SkPartySceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_ZOOM_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/screen/party-scene.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, notice);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, title);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, count);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, start_column);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, tables);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, standings_pane);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, standings);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, games);
  gtk_widget_class_bind_template_child (widget_class, SkPartyScene, players);
}

static void
sk_party_scene_init (SkPartyScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_games (self);
}

GtkWidget *
sk_party_scene_new (SkScreenLink *link)
{
  SkPartyScene *self = g_object_new (SK_TYPE_PARTY_SCENE, NULL);
  SkSession *session = sk_screen_link_get_session (link);
  SkRoster *roster = sk_session_get_roster (session);

  self->session = session;
  gtk_box_prepend (self->start_column, sk_join_card_new (link, FALSE));
  adw_bin_set_child (self->standings, sk_standings_view_new (sk_session_get_standings (session)));
  g_object_set (adw_bin_get_child (self->standings), "most-rows", MOST_PLACES, NULL);
  adw_bin_set_child (self->notice, sk_screen_notice_new (session));
  sk_list_bind (self->tables, sk_roster_get_list (roster, SK_LIST_TABLES), MOST_TABLES,
                create_table, NULL);
  sk_widget_hide_while_empty (GTK_WIDGET (self->tables),
                              sk_roster_get_list (roster, SK_LIST_TABLES));
  sk_flow_box_bind (self->players, sk_roster_get_list (roster, SK_LIST_PLAYERS), MOST_PLAYERS,
                    create_player);
  sk_signal_follow (sk_session_get_standings (session), "changed", on_standings_changed, self);
  sk_signal_follow (roster, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
