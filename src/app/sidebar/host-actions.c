/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/host-actions.h"

#include "app/sidebar/host-dialogs.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define PARTY_KEY "hosted-party"

static SkSession *
get_party (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), PARTY_KEY);
}

static SkModerationModel *
get_moderation (GtkWidget *widget)
{
  return sk_session_get_moderation (get_party (widget));
}

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
ask (GtkWidget *widget, SkModerateCommand command, int player)
{
  sk_moderation_model_ask (get_moderation (widget),
                           &(SkModerateRequest){ .command = command, .player = player });
}

/* Its target is a command that needs nothing more than the id of a player, or 0. */
static void
on_ask (GSimpleAction *action, GVariant *target, gpointer widget)
{
  int command;
  int player;

  g_variant_get (target, "(ii)", &command, &player);
  ask (widget, command, player);
}

/* The same for one that needs a dialog first. */
static void
on_prepare (GSimpleAction *action, GVariant *target, gpointer widget)
{
  SkSession *party = get_party (widget);
  const SkListEntry *player;
  int command;
  int id;

  g_variant_get (target, "(ii)", &command, &id);
  player = sk_roster_find (sk_session_get_roster (party), SK_LIST_PLAYERS, id);
  if (command == SK_MODERATE_PIN)
    sk_host_dialog_pin (get_window (widget), get_moderation (widget),
                        sk_chat_model_get_pinned (sk_session_get_chat (party)));
  else if (command == SK_MODERATE_PASSWORD)
    sk_host_dialog_set_password (get_window (widget), get_moderation (widget));
  else if (player != NULL && command == SK_MODERATE_RENAME)
    sk_host_dialog_rename (get_window (widget), get_moderation (widget), player);
  else if (player != NULL && command == SK_MODERATE_REMOVE)
    sk_host_dialog_remove (get_window (widget), get_moderation (widget), player);
  else if (player != NULL)
    sk_host_dialog_ban (get_window (widget), get_moderation (widget), player);
}

static void
on_pin_line (GSimpleAction *action, GVariant *number, gpointer widget)
{
  sk_moderation_model_ask (
      get_moderation (widget),
      &(SkModerateRequest){ .command = SK_MODERATE_PIN, .number = g_variant_get_int64 (number) });
}

static void
on_unpin (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ask (widget, SK_MODERATE_UNPIN, 0);
}

/* Its state changes once the host has answered. */
static void
on_change_closed (GSimpleAction *action, GVariant *is_closed, gpointer widget)
{
  ask (widget, g_variant_get_boolean (is_closed) ? SK_MODERATE_CLOSE : SK_MODERATE_OPEN, 0);
}

static void
update_closed (GSimpleAction *action, GParamSpec *property, SkModerationModel *moderation)
{
  g_simple_action_set_state (
      action, g_variant_new_boolean (sk_moderation_model_get_access (moderation).is_closed));
}

void
sk_host_actions_install (GtkWidget *widget, SkSession *party)
{
  static const GActionEntry entries[] = {
    { .name = "ask", .activate = on_ask, .parameter_type = "(ii)" },
    { .name = "prepare", .activate = on_prepare, .parameter_type = "(ii)" },
    { .name = "pin-line", .activate = on_pin_line, .parameter_type = "x" },
    { .name = "unpin", .activate = on_unpin },
    { .name = "closed", .state = "false", .change_state = on_change_closed },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_object_set_data_full (G_OBJECT (widget), PARTY_KEY, g_object_ref (party), g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), widget);
  sk_signal_follow (sk_session_get_moderation (party), "notify::closed", update_closed,
                    g_action_map_lookup_action (G_ACTION_MAP (group), "closed"));
  gtk_widget_insert_action_group (widget, "host", G_ACTION_GROUP (group));
}

/* Menus */

static void
add_item (GMenu *menu, const char *label, const char *action, SkModerateCommand command,
          gint64 player)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "(ii)", command, (int) player);
  g_menu_append_item (menu, item);
}

GMenuModel *
sk_host_actions_create_party_menu (SkSession *party)
{
  SkAccessEvent access = sk_moderation_model_get_access (sk_session_get_moderation (party));
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) chat = g_menu_new ();
  g_autoptr (GMenu) entry = g_menu_new ();

  add_item (chat, _ ("_Pin a Message…"), "host.prepare", SK_MODERATE_PIN, 0);
  g_menu_append (entry, _ ("_Closed to Newcomers"), "host.closed");
  add_item (entry, access.is_locked ? _ ("Change Pass_word…") : _ ("Set Pass_word…"),
            "host.prepare", SK_MODERATE_PASSWORD, 0);
  if (access.is_locked)
    add_item (entry, _ ("_Remove Password"), "host.ask", SK_MODERATE_PASSWORD, 0);
  if (access.n_bans > 0)
    add_item (entry, _ ("_Lift Bans"), "host.ask", SK_MODERATE_LIFT_BANS, 0);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (chat));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (entry));
  return G_MENU_MODEL (menu);
}

static void
add_chat_items (GMenu *menu, SkSession *party, const SkListEntry *player)
{
  const SkChatLine *last = sk_chat_model_find_last (sk_session_get_chat (party), (int) player->id);

  if (player->player.is_silenced)
    add_item (menu, _ ("Let _Speak"), "host.ask", SK_MODERATE_UNSILENCE, player->id);
  else
    add_item (menu, _ ("_Silence for Everyone"), "host.ask", SK_MODERATE_SILENCE, player->id);
  add_item (menu, _ ("_Delete Their Lines"), "host.ask", SK_MODERATE_DELETE_LINES, player->id);
  if (last != NULL)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ ("_Pin Their Last Line"), NULL);

      g_menu_item_set_action_and_target (item, "host.pin-line", "x", last->number);
      g_menu_append_item (menu, item);
    }
}

void
sk_host_actions_add_player_items (GMenu *menu, SkSession *party, const SkListEntry *player)
{
  g_autoptr (GMenu) chat = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();

  add_chat_items (chat, party, player);
  add_item (rest, _ ("Re_name…"), "host.prepare", SK_MODERATE_RENAME, player->id);
  add_item (rest, _ ("_Remove…"), "host.prepare", SK_MODERATE_REMOVE, player->id);
  add_item (rest, _ ("_Ban…"), "host.prepare", SK_MODERATE_BAN, player->id);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (chat));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));
}
