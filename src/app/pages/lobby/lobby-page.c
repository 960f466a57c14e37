/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/lobby-page.h"

#include "app/pages/cup/entries.h"
#include "app/pages/lobby/game-card.h"
#include "app/pages/lobby/network-panel.h"
#include "app/widgets/columns.h"
#include "app/widgets/parts.h"
#include "games/game-uis.h"
#include "playfield/paint/paint.h"

#include <glib/gi18n.h>

#define CARD_WIDTH 252
#define CARD_SPACING 16
#define CARDS_ACROSS 3
#define FULL_ROW_WIDTH (CARDS_ACROSS * (CARD_WIDTH + CARD_SPACING) - CARD_SPACING)
#define PANEL_SPACING 20

struct _SkLobbyPage
{
  SkPage parent_instance;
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

  *minimum = *natural = is_height ? PANEL_SPACING : 0;
  for (GtkWidget *part = gtk_widget_get_first_child (column); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    {
      int least;
      int wanted;

      gtk_widget_measure (part, orientation, is_height ? for_size : -1, &least, &wanted, NULL,
                          NULL);
      *minimum = is_height ? *minimum + least : MAX (*minimum, least);
      *natural = is_height ? *natural + wanted : MAX (*natural, wanted);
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

/* With fewer cards across, the hosts and open tables would be far out of sight below them. */
static void
allocate (GtkWidget *column, int width, int height, int baseline)
{
  GtkWidget *cards = gtk_widget_get_first_child (column);
  GtkWidget *network_panel = gtk_widget_get_last_child (column);

  if (width < sk_paint_enlarge (FULL_ROW_WIDTH, G_MAXSHORT))
    place (cards, width, place (network_panel, width, 0));
  else
    place (network_panel, width, place (cards, width, 0));
}

static GtkWidget *
create_cards (SkSessionManager *sessions)
{
  GtkWidget *cards = gtk_box_new (GTK_ORIENTATION_VERTICAL, CARD_SPACING);
  SkColumns *games = sk_columns_new (CARD_WIDTH, CARDS_ACROSS, CARD_SPACING);
  SkStore *store = sk_session_manager_get_store (sessions);

  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if (!(*ui)->game->modes[0].is_new)
      sk_columns_append (games, sk_game_card_new (*ui, store));
  gtk_box_append (GTK_BOX (cards), GTK_WIDGET (games));
  gtk_box_append (GTK_BOX (cards),
                  sk_cup_card_new (sk_session_get_cup (sk_session_manager_get_party (sessions)),
                                   sk_session_get_cup (sk_session_manager_get_local (sessions)),
                                   store));
  return cards;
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
  GtkWidget *view = sk_scrolled_column_new (column, 1400);

  gtk_widget_set_layout_manager (column,
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  gtk_box_append (GTK_BOX (column), create_cards (sessions));
  gtk_box_append (GTK_BOX (column), sk_network_panel_new (sessions));

  /* So that the keyboard starts on the first card. */
  gtk_widget_set_focusable (view, FALSE);
  return g_object_new (SK_TYPE_LOBBY_PAGE, "title", _ ("Skirmish"), "child", view, NULL);
}
