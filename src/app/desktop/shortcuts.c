/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/shortcuts.h"

#include "app/desktop/caps.h"
#include "app/desktop/dialog.h"
#include "app/desktop/key-table.h"
#include "app/widgets/parts.h"
#include "playfield/gamepad/gamepads.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *title;
  /* NULL where a widget answers the key by itself. */
  const char *action;
  /* One, and the NULL that GTK wants. */
  const char *keys[2];
} Shortcut;

static const Shortcut window_shortcuts[] = {
  { N_ ("How to play"), "win.help", { "F1" } },
  { N_ ("Back"), "win.back", { "<Alt>Left" } },
  { N_ ("Write in the chat"), "win.chat", { "<Control>t" } },
  { N_ ("Leave the chat"), NULL, { "Escape" } },
  { N_ ("Show or hide the sidebar"), "win.toggle-sidebar", { "F9" } },
  { N_ ("Main menu"), NULL, { "F10" } },
  { N_ ("Full screen"), "win.fullscreen", { "F11" } },
  { N_ ("Mute"), "win.muted", { "<Control>m" } },
  { N_ ("Join by address"), "win.join", { "<Control>j" } },
  { N_ ("History"), "win.history", { "<Control>h" } },
  { N_ ("Preferences"), "win.preferences", { "<Control>comma" } },
  { N_ ("Shortcuts"), "win.shortcuts", { "<Control>question" } },
  { N_ ("Quit"), "app.quit", { "<Control>q" } },
};

static const struct
{
  const char *title;
  const char *labels[5];
} board_keys[] = {
  { N_ ("Choose a square"), { "←", "↑", "↓", "→" } },
  { N_ ("Fire, mark or pick up"), { N_ ("Enter") } },
  { N_ ("Rotate a ship"), { "R" } },
  { N_ ("Shuffle the fleet"), { "S" } },
  { N_ ("Hint"), { "H" } },
  { N_ ("Undo"), { "U" } },
};

static const struct
{
  const char *title;
  SkGamepadButtons buttons[3];
} gamepad_buttons[] = {
  { N_ ("Select"), { SK_GAMEPAD_A } },
  { N_ ("Back"), { SK_GAMEPAD_B } },
  { N_ ("Previous or next control"), { SK_GAMEPAD_LEFT_SHOULDER, SK_GAMEPAD_RIGHT_SHOULDER } },
  { N_ ("How to play"), { SK_GAMEPAD_Y } },
  { N_ ("Fire"), { SK_GAMEPAD_A, SK_GAMEPAD_RIGHT_TRIGGER } },
  { N_ ("Special"), { SK_GAMEPAD_B, SK_GAMEPAD_LEFT_TRIGGER } },
  { N_ ("Rotate a ship"), { SK_GAMEPAD_X } },
  { N_ ("Pause, or main menu"), { SK_GAMEPAD_START } },
  { N_ ("Leave the game"), { SK_GAMEPAD_BACK } },
};

void
sk_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (window_shortcuts); i++)
    if (window_shortcuts[i].action != NULL)
      gtk_application_set_accels_for_action (application, window_shortcuts[i].action,
                                             window_shortcuts[i].keys);
  gtk_application_set_accels_for_action (application, "window.close",
                                         (const char *[]){ "<Control>w", NULL });
}

gboolean
sk_shortcuts_is_reserved (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (window_shortcuts); i++)
    if (gdk_keyval_from_name (window_shortcuts[i].keys[0]) == keyval)
      return TRUE;

  /* Tab is the keyboard's only way out of a game, and the desktop takes Super. */
  return keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_Super_L
         || keyval == GDK_KEY_Super_R;
}

/* Returns the box for the row's caps. */
static GtkBox *
add_row (GtkWidget *list, const char *title)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = sk_label_new (title, NULL);
  GtkWidget *caps = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_direction (caps, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), caps);
  gtk_box_append (GTK_BOX (list), row);
  return GTK_BOX (caps);
}

static void
add_accelerator (GtkBox *caps, const char *accelerator)
{
  g_autofree char *label = NULL;
  GdkModifierType modifiers;
  guint keyval;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  label = keyval == GDK_KEY_Left ? g_strdup ("←") : gtk_accelerator_get_label (keyval, 0);
  if (modifiers != 0)
    gtk_box_append (caps, sk_key_cap_new (modifiers == GDK_ALT_MASK ? _ ("Alt") : _ ("Ctrl")));
  gtk_box_append (caps, sk_key_cap_new (label));
}

static GtkWidget *
list_window_shortcuts (void)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (guint i = 0; i < G_N_ELEMENTS (window_shortcuts); i++)
    add_accelerator (add_row (list, _ (window_shortcuts[i].title)), window_shortcuts[i].keys[0]);
  return list;
}

static GtkWidget *
list_board_keys (void)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (guint i = 0; i < G_N_ELEMENTS (board_keys); i++)
    {
      GtkBox *caps = add_row (list, _ (board_keys[i].title));

      for (const char *const *label = board_keys[i].labels; *label != NULL; label++)
        gtk_box_append (caps, sk_key_cap_new (_ (*label)));
    }
  return list;
}

static GtkWidget *
list_gamepad_buttons (void)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  SkGamepadKind kind = MAX (sk_gamepads_read_all ().kind, SK_GAMEPAD_XBOX);

  for (guint i = 0; i < G_N_ELEMENTS (gamepad_buttons); i++)
    {
      GtkBox *caps = add_row (list, _ (gamepad_buttons[i].title));

      for (const SkGamepadButtons *button = gamepad_buttons[i].buttons; *button != 0; button++)
        gtk_box_append (caps, sk_gamepad_cap_new (sk_gamepad_get_label (kind, *button)));
    }
  return list;
}

void
sk_shortcuts_show (GtkWindow *parent)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 20);

  sk_dialog_add_section (box, _ ("Action Games"), sk_key_table_new (FALSE));
  sk_dialog_add_section (box, _ ("Board Games"), list_board_keys ());
  sk_dialog_add_section (box, _ ("Window"), list_window_shortcuts ());
  sk_dialog_add_section (box, _ ("Gamepad"), list_gamepad_buttons ());
  sk_dialog_present (parent, _ ("Shortcuts"), box);
}
