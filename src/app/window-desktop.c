/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window-private.h"

#include "app/desktop/preferences.h"
#include "app/desktop/prompts.h"
#include "app/desktop/shortcuts.h"
#include "core/settings.h"
#include "playfield/compat.h"
#include "playfield/gamepad/gamepads.h"

#include <glib/gi18n.h>

/* How near the top of the screen the pointer, and a finger, bring the header bar back. */
#define POINTER_EDGE 2
#define TOUCH_EDGE 24

static gboolean
has_focus_within (GtkWidget *widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* Full screen */

static gboolean
header_floats (SkWindow *self)
{
  return gtk_widget_get_parent (self->header_bar) == GTK_WIDGET (self->overlay);
}

/* It is only made invisible, so that Tab, F10 and a gamepad still find it, and so bring it back. */
static void
update_header_visibility (SkWindow *self)
{
  gboolean is_away =
      header_floats (self) && !self->points_at_header && !has_focus_within (self->header_bar);

  gtk_widget_set_can_target (self->header_bar, !is_away);
  (is_away ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->header_bar, "away");
}

static void
place_header (SkWindow *self)
{
  gboolean floats = gtk_window_is_fullscreen (GTK_WINDOW (self)) && SK_IS_MATCH_PAGE (self->page);
  g_autoptr (GtkWidget) header_bar = g_object_ref (self->header_bar);
  GtkBox *column = GTK_BOX (gtk_overlay_get_child (self->overlay));

  if (floats == header_floats (self))
    return;

  if (floats)
    {
      gtk_box_remove (column, header_bar);
      gtk_overlay_add_overlay (self->overlay, header_bar);
    }
  else
    {
      gtk_overlay_remove_overlay (self->overlay, header_bar);
      gtk_box_prepend (column, header_bar);
    }
  self->points_at_header = FALSE;
  update_header_visibility (self);
}

static gboolean
on_pointer_event (SkWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  double edge = type == GDK_TOUCH_BEGIN ? TOUCH_EDGE : POINTER_EDGE;
  double x;
  double y;

  if (header_floats (self) && (type == GDK_MOTION_NOTIFY || type == GDK_TOUCH_BEGIN)
      && gdk_event_get_surface (event) == gtk_native_get_surface (GTK_NATIVE (self))
      && gdk_event_get_position (event, &x, &y))
    {
      self->points_at_header =
          y <= (self->points_at_header ? gtk_widget_get_height (self->header_bar) : edge);
      update_header_visibility (self);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
set_up_full_screen (SkWindow *self)
{
  GtkEventController *pointer = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (pointer, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (pointer, "event", G_CALLBACK (on_pointer_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self->overlay), pointer);

  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (place_header), NULL);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (place_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->header_bar, "state-flags-changed",
                           G_CALLBACK (update_header_visibility), self, G_CONNECT_SWAPPED);
}

/* Gamepads */

static SkPrompts
choose_prompts (SkWindow *self)
{
  SkPrompts prompts = self->page != self->lobby ? SK_PROMPT_BACK : 0;

  if (SK_IS_MATCH_PAGE (self->page))
    prompts |= SK_PROMPT_NEXT;
  if (sk_compat_split_view_is_folded (self->split_view) && prompts != 0)
    return prompts;
  return prompts | SK_PROMPT_MENU | (self->ui != NULL ? SK_PROMPT_HELP : 0);
}

/* A real-time game has other uses for the buttons, and shows those itself. */
static void
update_prompts (SkWindow *self)
{
  SkGamepadKind kind = sk_gamepads_read (sk_gamepads_read (0).kind != 0 ? 0 : 1).kind;
  gboolean has_gamepad = kind != SK_GAMEPAD_UNPLUGGED;
  gboolean is_real_time = SK_IS_MATCH_PAGE (self->page) && sk_game_is_real_time (self->ui->game);

  (has_gamepad ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                          "has-gamepad");
  gtk_widget_set_visible (self->prompt_bar, has_gamepad && !is_real_time);
  if (has_gamepad)
    sk_prompts_fill (gtk_widget_get_first_child (self->prompt_bar), kind, choose_prompts (self));
}

static void
on_gamepad_changed (SkWindow *self, int player)
{
  gboolean is_plugged = sk_gamepads_read (player).kind != SK_GAMEPAD_UNPLUGGED;
  g_autofree char *text = is_plugged ? g_strdup_printf (_ ("Gamepad %d connected"), player + 1)
                                     : g_strdup_printf (_ ("Gamepad %d disconnected"), player + 1);

  if (!is_plugged && SK_IS_MATCH_PAGE (self->page))
    sk_match_page_interrupt (SK_MATCH_PAGE (self->page));
  sk_window_toast (self, text);
  update_prompts (self);
}

static void
on_gamepad_back (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;
  gboolean is_on_page = has_focus_within (self->page) || gtk_root_get_focus (user_data) == NULL;

  if (!is_on_page)
    g_action_group_activate_action (user_data, "leave-chat", NULL);
  else if (self->page != self->lobby)
    g_action_group_activate_action (user_data, "back", NULL);
}

/* A narrow header bar may have no room for the menu. */
static void
on_main_menu (GSimpleAction *action, GVariant *target, gpointer user_data)
{
  SkWindow *self = user_data;

  if (gtk_widget_get_mapped (self->menu_button))
    gtk_menu_button_popup (GTK_MENU_BUTTON (self->menu_button));
  else
    sk_preferences_show (user_data);
}

static void
on_preferences (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_preferences_show (self);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *target, gpointer self)
{
  sk_shortcuts_show (self);
}

static const GActionEntry actions[] = {
  { .name = "gamepad-back", .activate = on_gamepad_back },
  { .name = "main-menu", .activate = on_main_menu },
  { .name = "preferences", .activate = on_preferences },
  { .name = "shortcuts", .activate = on_shortcuts },
};

static void
on_menu_toggled (SkWindow *self)
{
  GtkPopover *menu = gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->menu_button));

  if (gtk_widget_get_visible (GTK_WIDGET (menu)) && SK_IS_MATCH_PAGE (self->page))
    sk_match_page_interrupt (SK_MATCH_PAGE (self->page));
}

/* The menu has some fifty widgets, so it is made only once it is asked for. */
static void
create_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, SK_WINDOW (self)->menu);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "notify::visible",
                           G_CALLBACK (on_menu_toggled), self, G_CONNECT_SWAPPED);
}

void
sk_window_set_up_desktop (SkWindow *self)
{
  g_autoptr (GAction) mute = g_settings_create_action (sk_settings_get (), "muted");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), mute);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->menu_button), create_menu, self,
                                         NULL);
  set_up_full_screen (self);

  self->pilot = sk_gamepad_navigator_new (GTK_WINDOW (self));
  g_signal_connect_object (sk_gamepads_get (), "changed", G_CALLBACK (on_gamepad_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (update_prompts), self,
                           G_CONNECT_SWAPPED);
}
