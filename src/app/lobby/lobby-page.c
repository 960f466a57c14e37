/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/lobby/lobby-page.h"

#include "app/lobby/game-card.h"
#include "app/widgets/parts.h"
#include "app/widgets/wrap-layout.h"
#include "games/faces.h"

GtkWidget *
sk_lobby_page_new (SkStore *store, GtkWidget *cup_card, GtkWidget *network_panel)
{
  GtkWidget *cards = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 20);
  GtkWidget *page;

  gtk_widget_set_layout_manager (cards, sk_wrap_layout_new (220, 3, 16));
  for (const SkFace *const *face = sk_faces; *face != NULL; face++)
    gtk_box_append (GTK_BOX (cards), sk_game_card_new (*face, store));
  gtk_box_append (GTK_BOX (cards), cup_card);

  gtk_box_append (GTK_BOX (column), cards);
  gtk_box_append (GTK_BOX (column), network_panel);

  /* So that the keyboard starts on the first card. */
  page = sk_page_new (column, 1400);
  gtk_widget_set_focusable (page, FALSE);
  return page;
}
