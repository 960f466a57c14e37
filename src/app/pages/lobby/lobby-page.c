/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/lobby-page.h"

#include "app/pages/cup/entries.h"
#include "app/pages/lobby/game-card.h"
#include "app/pages/lobby/network-panel.h"
#include "app/pages/lobby/party-panel.h"
#include "app/pages/lobby/saved-sessions-view.h"
#include "app/pages/progress/daily-card.h"
#include "app/pages/progress/record-panel.h"
#include "app/widgets/columns.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/paint/paint.h"

#include <glib/gi18n.h>

#define CARD_WIDTH 252
#define CARD_SPACING 16
#define CARDS_ACROSS 3
#define FULL_ROW_WIDTH (CARDS_ACROSS * (CARD_WIDTH + CARD_SPACING) - CARD_SPACING)
#define EVENT_WIDTH 360
#define PANEL_SPACING 20

struct _SkLobbyPage
{
  SkPage parent_instance;

  GtkWidget *cup_card;
  SkSession *party;
};

G_DEFINE_FINAL_TYPE (SkLobbyPage, sk_lobby_page, SK_TYPE_PAGE)

static GtkSizeRequestMode
get_request_mode (GtkWidget *column)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *column, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = *natural = is_height ? -PANEL_SPACING : 0;
  for (GtkWidget *part = gtk_widget_get_first_child (column); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    {
      int least;
      int wanted;

      if (!gtk_widget_get_visible (part))
        continue;
      gtk_widget_measure (part, orientation, is_height ? for_size : -1, &least, &wanted, NULL,
                          NULL);
      *minimum = is_height ? *minimum + least + PANEL_SPACING : MAX (*minimum, least);
      *natural = is_height ? *natural + wanted + PANEL_SPACING : MAX (*natural, wanted);
    }
}

/* Returns where the next part goes. */
static int
place (GtkWidget *part, int width, int y)
{
  int height;

  gtk_widget_measure (part, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_size_allocate (part, &(GtkAllocation){ 0, y, width, height }, -1);
  return y + height + PANEL_SPACING;
}

/* With fewer cards across, the hosts would be far out of sight below them. */
static void
allocate (GtkWidget *column, int width, int height, int baseline)
{
  GtkWidget *party_panel = gtk_widget_get_first_child (column);
  GtkWidget *cards = gtk_widget_get_next_sibling (party_panel);
  GtkWidget *network_panel = gtk_widget_get_last_child (column);
  int top = gtk_widget_get_visible (party_panel) ? place (party_panel, width, 0) : 0;

  if (top > 0 || width < sk_paint_enlarge (FULL_ROW_WIDTH, G_MAXSHORT))
    place (cards, width, place (network_panel, width, top));
  else
    place (network_panel, width, place (cards, width, 0));
}

static void
update_cup_card (SkLobbyPage *self)
{
  gtk_widget_set_visible (self->cup_card, !sk_party_panel_has_cup_card (self->party));
}

static GtkWidget *
create_cards (SkLobbyPage *self, SkSessionManager *sessions)
{
  GtkWidget *cards = gtk_box_new (GTK_ORIENTATION_VERTICAL, CARD_SPACING);
  GtkWidget *events = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  SkColumns *games = sk_columns_new (CARD_WIDTH, CARDS_ACROSS, CARD_SPACING);
  SkStore *store = sk_session_manager_get_store (sessions);
  SkCupModel *party_cup = sk_session_get_cup (sk_session_manager_get_party (sessions));

  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if (!(*ui)->game->modes[0].is_new)
      sk_columns_append (games, sk_game_card_new (*ui, store));
  gtk_box_append (GTK_BOX (cards), GTK_WIDGET (games));
  self->cup_card = sk_cup_card_new (
      party_cup, sk_session_get_cup (sk_session_manager_get_local (sessions)), store);
  gtk_box_append (GTK_BOX (events), self->cup_card);
  gtk_box_append (GTK_BOX (events), sk_daily_card_new (store));
  sk_box_make_pair (events, EVENT_WIDTH, CARD_SPACING);
  gtk_box_append (GTK_BOX (cards), events);
  self->party = sk_session_manager_get_party (sessions);
  sk_signal_follow (party_cup, "changed", update_cup_card, self);
  sk_signal_follow (sk_session_get_roster (self->party), "changed", update_cup_card, self);
  update_cup_card (self);
  return cards;
}

/* Or GTK would pass the focus to the last panel, and scroll down to that. */
static void
on_party_panel_hidden (GtkWidget *panel)
{
  GtkRoot *root = gtk_widget_get_root (panel);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || !gtk_widget_is_ancestor (focus, panel))
    return;
  gtk_root_set_focus (root, NULL);
  gtk_widget_child_focus (gtk_widget_get_next_sibling (panel), GTK_DIR_TAB_FORWARD);
}

static void
sk_lobby_page_class_init (SkLobbyPageClass *klass)
{
}

static void
sk_lobby_page_init (SkLobbyPage *self)
{
}

SkPage *
sk_lobby_page_new (SkSessionManager *sessions)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, PANEL_SPACING);
  GtkWidget *view = sk_scrolled_column_new (content, 1400);
  SkLobbyPage *self =
      g_object_new (SK_TYPE_LOBBY_PAGE, "title", _ ("Skirmish"), "child", view, NULL);

  gtk_box_append (GTK_BOX (content), sk_saved_sessions_view_new (sessions));
  gtk_box_append (GTK_BOX (content), column);
  gtk_box_append (GTK_BOX (content), sk_record_panel_new (sk_session_manager_get_store (sessions)));
  gtk_widget_set_layout_manager (column,
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  gtk_box_append (GTK_BOX (column), sk_party_panel_new (sessions));
  gtk_box_append (GTK_BOX (column), create_cards (self, sessions));
  gtk_box_append (GTK_BOX (column), sk_network_panel_new (sessions));
  g_signal_connect (gtk_widget_get_first_child (column), "hide", G_CALLBACK (on_party_panel_hidden),
                    NULL);

  /* So that the keyboard starts on the first card. */
  gtk_widget_set_focusable (view, FALSE);
  return SK_PAGE (self);
}
