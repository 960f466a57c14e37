/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/activity-card.h"

#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

#define CARD_WIDTH 270

static GtkWidget *
create_card (const SkSetup *setup, const char *game, const char *players)
{
  g_autofree char *tooltip = g_strjoin ("\n", game, players, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "spacing", 6, "width-request", CARD_WIDTH, NULL);
  GtkWidget *cover =
      g_object_new (SK_TYPE_COVER, "content-width", 56, "content-height", 44, "valign",
                    GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                    "valign", GTK_ALIGN_CENTER, "margin-start", 4, "tooltip-text", tooltip, NULL);

  sk_cover_set_mode (SK_COVER (cover), sk_game_ui_for_game (setup->game), setup->mode);
  gtk_widget_add_css_class (cover, "thumbnail");
  gtk_box_append (GTK_BOX (texts), sk_line_new (game, "heading"));
  gtk_box_append (GTK_BOX (texts), sk_line_new (players, "small-print"));
  gtk_box_append (GTK_BOX (card), cover);
  gtk_box_append (GTK_BOX (card), texts);
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "activity-card");
  return card;
}

/* A screen reader hears which game the button is for. */
static GtkWidget *
add_button (GtkWidget *card, const char *label, const char *game, const char *action, gint64 id)
{
  GtkWidget *button = sk_button_new (label, action, g_variant_new_int64 (id));
  g_autofree char *name = g_strjoin (" ", label, game, NULL);

  sk_widget_set_name (button, name);
  gtk_box_append (GTK_BOX (card), button);
  return button;
}

GtkWidget *
sk_table_card_new (const SkListEntry *table)
{
  g_autofree char *game = sk_wording_describe_setup (&table->match.setup);
  g_autofree char *seats = sk_wording_describe_table (&table->match);
  GtkWidget *card = create_card (&table->match.setup, game, seats);

  gtk_widget_add_css_class (add_button (card, _ ("Play"), game, "win.join-table", table->id),
                            "suggested-action");
  return card;
}

GtkWidget *
sk_match_card_new (const SkListEntry *match)
{
  g_autofree char *game = sk_wording_describe_setup (&match->match.setup);
  g_autofree char *players = sk_wording_list_players (&match->match);
  GtkWidget *card = create_card (&match->match.setup, game, players);

  if (match->match.is_joinable && match->match.setup.game != NULL)
    gtk_widget_add_css_class (add_button (card, _ ("Join In"), game, "win.join-match", match->id),
                              "suggested-action");
  add_button (card, _ ("Watch"), game, "win.watch", match->id);
  return card;
}
