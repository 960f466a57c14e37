/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/player-row.h"

#include "app/sidebar/host-actions.h"
#include "app/widgets/name-color.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"
#include "games/game-uis.h"
#include "games/games.h"

#include <glib/gi18n.h>

#define AVATAR_SIZE 32
#define COMPACT_AVATAR_SIZE 22

struct _SkPlayerRow
{
  GtkListBoxRow parent_instance;

  AdwBin *avatar;
  GtkWidget *texts;
  GtkLabel *name;
  GtkWidget *host_mark;
  GtkWidget *silenced_mark;
  GtkLabel *doing;
  GtkWidget *you;
  GtkMenuButton *button;

  SkSession *party;
  SkRosterItem *item;
  gboolean is_compact;
  gboolean is_in_charge;
};

G_DEFINE_FINAL_TYPE (SkPlayerRow, sk_player_row, GTK_TYPE_LIST_BOX_ROW)

static void
append_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* Built when it opens, so that a long list of players costs no menus. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  SkPlayerRow *self = user_data;
  const SkListEntry *entry = sk_roster_item_get_entry (self->item);
  const char *name = entry->player.name;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) games = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();

  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if ((*ui)->game->modes[0].max_seats > 1 && sk_game_owns_id ((*ui)->game, sk_games))
      append_item (games, _ ((*ui)->game->title), "win.challenge",
                   g_variant_new ("(ss)", (*ui)->game->id, name));
  g_menu_append_section (menu, _ ("Challenge To"), G_MENU_MODEL (games));
  append_item (rest,
               sk_chat_model_is_muted (sk_session_get_chat (self->party), name) ? _ ("_Unmute")
                                                                                : _ ("_Mute"),
               "win.toggle-mute", g_variant_new_string (name));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));

  if (self->is_in_charge)
    sk_host_actions_add_player_items (menu, self->party, entry);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
sk_player_row_finalize (GObject *object)
{
  g_clear_object (&SK_PLAYER_ROW (object)->item);
  g_object_unref (SK_PLAYER_ROW (object)->party);
  G_OBJECT_CLASS (sk_player_row_parent_class)->finalize (object);
}

static void
sk_player_row_class_init (SkPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_player_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/sidebar/player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, texts);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, host_mark);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, silenced_mark);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, doing);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, you);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerRow, button);
}

static void
sk_player_row_init (SkPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
}

SkPlayerRow *
sk_player_row_new (SkSession *party)
{
  SkPlayerRow *self = g_object_new (SK_TYPE_PLAYER_ROW, NULL);

  self->party = g_object_ref (party);
  return self;
}

static void
update_button (SkPlayerRow *self, const char *name)
{
  gboolean is_own = sk_session_is_own_name (self->party, name);
  g_autofree char *label =
      sk_text_format (self->is_in_charge ? _ ("Options for %s") : _ ("Challenge %s"), name);

  gtk_widget_set_visible (self->you, is_own);
  g_object_set (self->button, "visible", !is_own, "tooltip-text", label, "icon-name",
                self->is_in_charge ? "view-more-symbolic" : "skirmish-swords-symbolic", NULL);
  sk_widget_set_name (GTK_WIDGET (self->button), label);
}

void
sk_player_row_update (SkPlayerRow *self, SkRosterItem *item, gboolean is_compact)
{
  const SkPlayerEntry *player = &sk_roster_item_get_entry (item)->player;
  gboolean is_in_charge =
      sk_moderation_model_is_in_charge (sk_session_get_moderation (self->party));
  g_autofree char *doing = NULL;

  if (!g_set_object (&self->item, item) && self->is_compact == is_compact
      && self->is_in_charge == is_in_charge)
    return;
  self->is_compact = is_compact;
  self->is_in_charge = is_in_charge;
  doing = sk_wording_describe_player (player);

  adw_bin_set_child (
      self->avatar,
      sk_name_avatar_new (is_compact ? COMPACT_AVATAR_SIZE : AVATAR_SIZE, player->name));
  g_object_set (self->texts, "orientation",
                is_compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "spacing",
                is_compact ? 8 : 0, NULL);
  gtk_label_set_text (self->name, player->name);
  g_object_set (self->doing, "label", doing, "tooltip-text", is_compact ? doing : NULL, NULL);
  gtk_widget_set_visible (self->host_mark, player->is_host);
  gtk_widget_set_visible (self->silenced_mark, player->is_silenced);
  update_button (self, player->name);
}

gint64
sk_player_row_get_id (SkPlayerRow *self)
{
  return sk_roster_item_get_entry (self->item)->id;
}
