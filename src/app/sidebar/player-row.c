/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/player-row.h"

#include "app/widgets/name-color.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"
#include "games/game-uis.h"
#include "games/games.h"

#include <glib/gi18n.h>

static void
append_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* Built when it opens, so that a long list of players costs no menus. */
static void
create_menu (GtkMenuButton *button, gpointer party)
{
  const char *name = gtk_widget_get_name (GTK_WIDGET (button));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) games = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();

  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if ((*ui)->game->modes[0].max_seats > 1 && sk_game_owns_id ((*ui)->game, sk_games))
      append_item (games, _ ((*ui)->game->title), "win.challenge",
                   g_variant_new ("(ss)", (*ui)->game->id, name));
  append_item (rest,
               sk_chat_model_is_muted (sk_session_get_chat (party), name) ? _ ("_Unmute")
                                                                          : _ ("_Mute"),
               "win.toggle-mute", g_variant_new_string (name));

  g_menu_append_section (menu, _ ("Challenge To"), G_MENU_MODEL (games));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
create_menu_button (SkSession *party, const char *name)
{
  g_autofree char *label = sk_text_format (_ ("Challenge %s"), name);
  GtkWidget *button =
      sk_menu_button_new ("skirmish-swords-symbolic", label, create_menu, party, NULL);

  gtk_widget_set_name (button, name);
  return button;
}

static GtkWidget *
create_texts (const SkPlayerEntry *player)
{
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *doing = sk_wording_describe_player (player);
  GtkWidget *labels[] = { sk_label_new (player->name, "heading"),
                          sk_label_new (doing, "small-print") };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      g_object_set (labels[i], "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_box_append (GTK_BOX (texts), labels[i]);
    }
  return texts;
}

GtkWidget *
sk_player_row_new (gpointer item, gpointer party)
{
  const SkPlayerEntry *player = &sk_roster_item_get_entry (item)->player;
  const char *name = player->name;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));

  gtk_box_append (box, sk_name_avatar_new (32, name));
  gtk_box_append (box, create_texts (player));
  if (sk_session_is_own_name (party, name))
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ ("You"), "css-classes",
                                       (const char *[]){ "dim-label", "you", NULL }, NULL));
  else
    gtk_box_append (box, create_menu_button (party, name));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}
