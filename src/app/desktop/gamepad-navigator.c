/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/gamepad-navigator.h"

#include "app/desktop/navigation.h"
#include "playfield/action/action-field.h"
#include "playfield/gamepad/gamepads.h"

#include <glib/gi18n.h>

#define REPEAT_DELAY_MILLISECONDS 380
#define REPEAT_MILLISECONDS 110
/* Desktops do not count a gamepad as activity. One that is put down must not keep them awake. */
#define AWAKE_SECONDS 120
/* GTK hides the focus after three. */
#define FOCUS_SECONDS 2

struct _SkGamepadNavigator
{
  GObject parent_instance;

  GtkWindow *window;
  /* Weak: the game that was last told what is held. */
  SkActionField *field;
  SkGamepadButtons repeated;
  guint repeater;
  guint inhibit_cookie;
  guint sleeper;
  guint focus_keeper;
};

G_DEFINE_FINAL_TYPE (SkGamepadNavigator, sk_gamepad_navigator, G_TYPE_OBJECT)

static GtkWindow *
find_active_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  /* The newest first, since for a moment both a dialog and its parent may be active. */
  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

      if (gtk_window_is_active (window))
        return window;
    }
  return NULL;
}

/* The screen */

static void
let_sleep (gpointer user_data)
{
  SkGamepadNavigator *self = user_data;

  self->sleeper = 0;
  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()),
                               self->inhibit_cookie);
  self->inhibit_cookie = 0;
}

static void
keep_awake (SkGamepadNavigator *self)
{
  if (self->sleeper == 0)
    self->inhibit_cookie =
        gtk_application_inhibit (gtk_window_get_application (self->window), self->window,
                                 GTK_APPLICATION_INHIBIT_IDLE, _ ("Playing with a gamepad"));
  g_clear_handle_id (&self->sleeper, g_source_remove);
  self->sleeper = g_timeout_add_once (AWAKE_SECONDS * 1000, let_sleep, self);
}

/* Real-time games */

static SkActionField *
find_field (GtkWindow *window)
{
  GtkWidget *area = window != NULL ? sk_navigation_get_board (window) : NULL;

  return area != NULL ? SK_ACTION_FIELD (gtk_widget_get_ancestor (area, SK_TYPE_ACTION_FIELD))
                      : NULL;
}

static int
count_players (SkActionField *field)
{
  return sk_seating_count_here (sk_playfield_get_seating (SK_PLAYFIELD (field)));
}

static gboolean
is_paused (SkActionField *field)
{
  const SkDecodedView *scene = sk_action_field_get_newest_view (field);

  return scene != NULL && scene->paused && scene->phase == SK_PHASE_PLAYING;
}

static void
hold_buttons (SkGamepadNavigator *self, SkActionField *field)
{
  for (int number = 0; number < SK_N_GAMEPADS; number++)
    {
      if (self->field != NULL && self->field != field)
        sk_action_field_hold_buttons (self->field, number, SK_BUTTON_NONE);
      if (field != NULL)
        sk_action_field_hold_buttons (field, number,
                                      sk_gamepad_to_game (sk_gamepads_read (number).held));
    }
  g_set_weak_pointer (&self->field, field);
}

static void
on_focus_moved (SkGamepadNavigator *self)
{
  if (self->field != NULL && self->field != find_field (find_active_window ()))
    hold_buttons (self, NULL);
}

/* Menus */

static void
move (GtkWindow *window, SkGamepadButtons directions)
{
  if (directions & SK_GAMEPAD_UP)
    sk_navigation_move (window, GTK_DIR_UP);
  else if (directions & SK_GAMEPAD_DOWN)
    sk_navigation_move (window, GTK_DIR_DOWN);
  else
    sk_navigation_move (window, directions & SK_GAMEPAD_LEFT ? GTK_DIR_LEFT : GTK_DIR_RIGHT);
}

static void
repeat (gpointer user_data)
{
  SkGamepadNavigator *self = user_data;
  GtkWindow *window = find_active_window ();

  self->repeater = 0;
  if (window == NULL || find_field (window) != NULL)
    return;

  move (window, self->repeated);
  self->repeater = g_timeout_add_once (REPEAT_MILLISECONDS, repeat, self);
}

/* The delay has two parts. After a slow frame a single one could be over at once, before the
 * release that came meanwhile was heard, and a tap would move twice. */
static void
prepare_to_repeat (gpointer user_data)
{
  SkGamepadNavigator *self = user_data;

  self->repeater = g_timeout_add_once (REPEAT_MILLISECONDS, repeat, self);
}

static void
begin_moving (SkGamepadNavigator *self, GtkWindow *window, SkGamepadButtons directions)
{
  g_clear_handle_id (&self->repeater, g_source_remove);
  self->repeated = directions;
  self->repeater =
      g_timeout_add_once (REPEAT_DELAY_MILLISECONDS - REPEAT_MILLISECONDS, prepare_to_repeat, self);
  move (window, directions);
}

static void
ask_window (SkGamepadNavigator *self, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (self->window), action, NULL);
}

/* Closes a menu or a dialog, and returns whether there was one. */
static gboolean
dismiss (SkGamepadNavigator *self, GtkWindow *window)
{
  if (sk_navigation_close_menu (window))
    return TRUE;
  if (window != self->window)
    gtk_window_close (window);
  return window != self->window;
}

static void
press_in_menus (SkGamepadNavigator *self, GtkWindow *window, SkGamepadButtons pressed)
{
  gtk_window_set_focus_visible (window, TRUE);

  if (pressed & SK_GAMEPAD_DIRECTIONS)
    begin_moving (self, window, pressed & SK_GAMEPAD_DIRECTIONS);
  else if (pressed & (SK_GAMEPAD_A | SK_GAMEPAD_RIGHT_TRIGGER))
    sk_navigation_activate (window);
  else if (pressed & SK_GAMEPAD_X)
    sk_navigation_type (window, GDK_KEY_r);
  else if (pressed & SK_GAMEPAD_LEFT_SHOULDER)
    sk_navigation_tab (window, GTK_DIR_TAB_BACKWARD);
  else if (pressed & SK_GAMEPAD_RIGHT_SHOULDER)
    sk_navigation_tab (window, GTK_DIR_TAB_FORWARD);
  else if ((pressed & ~SK_GAMEPAD_LEFT_TRIGGER) == 0 || dismiss (self, window))
    return;
  else if (pressed & SK_GAMEPAD_Y)
    ask_window (self, "win.help");
  else if (pressed & SK_GAMEPAD_START)
    ask_window (self, "win.main-menu");
  else if ((pressed & SK_GAMEPAD_BACK) || !sk_navigation_type (window, GDK_KEY_Escape))
    ask_window (self, "win.gamepad-back");
}

static void
press_in_game (SkGamepadNavigator *self, SkActionField *field, SkGamepadButtons pressed)
{
  SkGamepadButtons pausing = is_paused (field) ? SK_GAMEPAD_START | SK_GAMEPAD_A : SK_GAMEPAD_START;

  if (pressed & pausing)
    sk_action_field_toggle_pause (field);
  else if (is_paused (field) || (pressed & SK_GAMEPAD_BACK))
    press_in_menus (self, self->window, pressed & ~SK_GAMEPAD_DIRECTIONS);
}

static gboolean
keep_focus_visible (gpointer user_data)
{
  SkGamepadNavigator *self = user_data;
  GtkWindow *window = find_active_window ();

  if (window != NULL)
    gtk_window_set_focus_visible (window, TRUE);
  if (self->sleeper != 0)
    return G_SOURCE_CONTINUE;

  self->focus_keeper = 0;
  return G_SOURCE_REMOVE;
}

/* Someone with a gamepad cannot point, so they must always see where they are. */
static void
show_focus (SkGamepadNavigator *self)
{
  sk_navigation_settle (self->window);
  gtk_window_set_focus_visible (self->window, TRUE);
  if (self->focus_keeper == 0)
    self->focus_keeper = g_timeout_add (FOCUS_SECONDS * 1000, keep_focus_visible, self);
}

static void
on_input (SkGamepadNavigator *self, int player, SkGamepadButtons pressed)
{
  GtkWindow *window = find_active_window ();
  SkActionField *field = find_field (window);

  if ((sk_gamepads_read_all ().held & self->repeated) == 0)
    g_clear_handle_id (&self->repeater, g_source_remove);
  hold_buttons (self, field);
  if (window == NULL || pressed == SK_GAMEPAD_NONE)
    return;

  keep_awake (self);
  if (field != NULL && count_players (field) > 0)
    press_in_game (self, field, pressed);
  else if (!sk_navigation_settle (window) || !(pressed & (SK_GAMEPAD_DIRECTIONS | SK_GAMEPAD_A)))
    press_in_menus (self, window, pressed);
  show_focus (self);
}

static void
sk_gamepad_navigator_dispose (GObject *object)
{
  SkGamepadNavigator *self = SK_GAMEPAD_NAVIGATOR (object);

  g_clear_handle_id (&self->repeater, g_source_remove);
  g_clear_handle_id (&self->sleeper, g_source_remove);
  g_clear_handle_id (&self->focus_keeper, g_source_remove);
  g_clear_weak_pointer (&self->field);
  let_sleep (self);
  G_OBJECT_CLASS (sk_gamepad_navigator_parent_class)->dispose (object);
}

static void
sk_gamepad_navigator_class_init (SkGamepadNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_gamepad_navigator_dispose;
}

static void
sk_gamepad_navigator_init (SkGamepadNavigator *self)
{
  g_signal_connect_object (sk_gamepads_get (), "changed", G_CALLBACK (show_focus), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_gamepads_get (), "input", G_CALLBACK (on_input), self,
                           G_CONNECT_SWAPPED);
}

SkGamepadNavigator *
sk_gamepad_navigator_new (GtkWindow *window)
{
  SkGamepadNavigator *self = g_object_new (SK_TYPE_GAMEPAD_NAVIGATOR, NULL);

  self->window = window;
  g_object_connect (window, "swapped-object-signal::notify::focus-widget", on_focus_moved, self,
                    "swapped-object-signal::notify::is-active", on_focus_moved, self, NULL);
  return self;
}
