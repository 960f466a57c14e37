/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Many people at one window. */

#include "action/checks.h"
#include "playfield/gamepad/gamepads.h"
#include "playfield/input/devices.h"
#include "playfield/input/quiet.h"
#include "seats/toys.h"

#define CODE_TAB 23

G_DECLARE_FINAL_TYPE (ToyField, toy_field, TOY, FIELD, SkActionField)

struct _ToyField
{
  SkActionField parent_instance;
};

G_DEFINE_FINAL_TYPE (ToyField, toy_field, SK_TYPE_ACTION_FIELD)

static gboolean
decode_view (SkActionField *self, JsonObject *json, SkDecodedView *view)
{
  return TRUE;
}

static void
enter_view (SkActionField *self, const SkDecodedView *previous, const SkDecodedView *view)
{
}

static void
draw (SkActionField *self, SkDrawing *drawing, const SkActionFrame *frame)
{
}

static gboolean
predict (SkActionField *self, const SkDecodedView *view, int seat, const SkInput *inputs,
         int n_inputs, SkPose *pose)
{
  *pose = (SkPose){ .position = sk_vector (seat, 0) };
  return TRUE;
}

static void
toy_field_class_init (ToyFieldClass *klass)
{
  SkActionFieldClass *field_class = SK_ACTION_FIELD_CLASS (klass);

  field_class->view_size = sizeof (SkDecodedView);
  field_class->buttons = SK_BUTTON_ALL;
  field_class->decode_view = decode_view;
  field_class->enter_view = enter_view;
  field_class->draw = draw;
  field_class->predict = predict;
}

static void
toy_field_init (ToyField *self)
{
}

static const SkGameUi ui = { .game = &toy_race, .get_playfield_type = toy_field_get_type };

static Stage *
start (int n_people, int n_computers, const SkDevice *devices)
{
  SkSetup setup = toy_set_up (&toy_race, "alone", n_people, n_computers);
  Stage *stage = stage_new (&ui, &setup, 320, 240);

  for (int seat = 0; seat < n_people; seat++)
    stage->seating.devices[seat] = devices[seat];
  stage_begin (stage);
  check_play (stage, SK_COUNTDOWN_TICKS + 2);
  return stage;
}

static SkActionField *
get_field (Stage *stage)
{
  return SK_ACTION_FIELD (stage->playfield);
}

static int *
get_points (Stage *stage)
{
  return ((Toy *) sk_referee_get_state (stage->referee))->points;
}

static void
hold_fire (Stage *stage, SkDevice device, gboolean is_down)
{
  if (device.kind == SK_DEVICE_KEYS)
    check_key (stage, sk_key_find (device.index, SK_BUTTON_FIRE), is_down);
  else
    sk_action_field_hold_buttons (get_field (stage), device.index,
                                  is_down ? SK_BUTTON_FIRE : SK_BUTTON_NONE);
}

static void
test_each_device_drives_its_seat (void)
{
  static const SkDevice devices[SK_MAX_SEATS] = {
    { SK_DEVICE_GAMEPAD, 7 }, { SK_DEVICE_KEYS, 1 },    { SK_DEVICE_GAMEPAD, 0 },
    { SK_DEVICE_GAMEPAD, 4 }, { SK_DEVICE_GAMEPAD, 2 }, { SK_DEVICE_KEYS, 0 },
    { SK_DEVICE_GAMEPAD, 5 }, { SK_DEVICE_GAMEPAD, 1 },
  };
  g_autoptr (Stage) stage = start (SK_MAX_SEATS, 0, devices);

  /* Nobody has this one. */
  hold_fire (stage, (SkDevice){ SK_DEVICE_GAMEPAD, 3 }, TRUE);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      hold_fire (stage, devices[seat], TRUE);
      check_play (stage, 1);
    }

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      const SkActionFrame *frame = sk_action_field_get_frame (get_field (stage));

      g_assert_cmpint (get_points (stage)[seat], ==, SK_MAX_SEATS - seat);
      g_assert_true (frame->is_predicted[seat]);
      g_assert_cmpfloat (frame->poses[seat].position.x, ==, seat);
    }
}

static void
test_latecomer_at_the_window (void)
{
  static const SkDevice devices[] = { { SK_DEVICE_GAMEPAD, 0 }, { SK_DEVICE_GAMEPAD, 3 } };
  g_autoptr (Stage) stage = start (1, 1, devices);

  hold_fire (stage, devices[1], TRUE);
  g_assert_true (sk_referee_join (stage->referee, 2, SK_NO_TEAM, NULL));
  stage->seating.setup = *sk_referee_get_setup (stage->referee);
  stage->seating.is_here[2] = TRUE;
  stage->seating.devices[2] = devices[1];
  sk_playfield_reseat (stage->playfield, &stage->seating);

  check_play (stage, 4);
  g_assert_cmpint (get_points (stage)[0], ==, 0);
  g_assert_cmpint (get_points (stage)[2], ==, 4);
  g_assert_true (sk_action_field_get_frame (get_field (stage))->is_predicted[2]);
}

static void
set_away (Stage *stage, gboolean is_away)
{
  sk_referee_stand_in (stage->referee, 0, is_away);
  stage->seating.is_away[0] = is_away;
  sk_playfield_reseat (stage->playfield, &stage->seating);
  check_play (stage, 3);
  g_assert_cmpint (sk_action_field_get_frame (get_field (stage))->is_predicted[0], ==, !is_away);
}

static void
test_held_buttons_outlast_a_stand_in (void)
{
  static const SkDevice keys = { SK_DEVICE_KEYS, 0 };
  g_autoptr (Stage) stage = start (1, 1, &keys);

  hold_fire (stage, keys, TRUE);
  set_away (stage, TRUE);
  get_points (stage)[0] = 0;
  set_away (stage, FALSE);
  g_assert_cmpint (get_points (stage)[0], ==, 3);
}

static void
assert_named (SkDevice device, const char *name, const char *fire)
{
  g_autofree char *description = sk_device_describe (device);
  g_autofree char *prompt = sk_device_get_prompt (device, SK_BUTTON_FIRE);

  g_assert_cmpstr (description, ==, name);
  g_assert_cmpstr (prompt, ==, fire);
}

static void
test_names (void)
{
  SkSeating seating = { .setup = toy_set_up (&toy_race, "alone", 2, 0),
                        .is_here = { FALSE, TRUE } };

  assert_named ((SkDevice){ SK_DEVICE_KEYS, 1 }, "W A S D", "Space");
  assert_named (sk_seat_get_device (&seating, 1), "Arrow Keys", "Enter");
  sk_gamepads_report (5, (SkGamepad){ SK_GAMEPAD_PLAYSTATION, SK_GAMEPAD_NONE });
  assert_named (sk_seat_get_device (&seating, 1), "Gamepad 6", "✕");
  sk_gamepads_report (5, (SkGamepad){ 0 });
}

/* A page in the active window, with a button and a text, and what has got through to it. */
typedef struct
{
  GtkWindow *window;
  GtkWidget *box;
  GtkWidget *button;
  GtkWidget *entry;
  GString *log;
  gboolean takes;
} Page;

static void
on_untaken_input (Page *self, int number, SkGamepadButtons pressed)
{
  if (pressed != SK_GAMEPAD_NONE)
    g_string_append_printf (self->log, "untaken %d;", number);
}

static Page *
page_new (void)
{
  Page *self = g_new0 (Page, 1);

  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->button = gtk_button_new ();
  self->entry = gtk_entry_new ();
  self->log = g_string_new (NULL);
  gtk_box_append (GTK_BOX (self->box), self->button);
  gtk_box_append (GTK_BOX (self->box), self->entry);
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", self->box, NULL);
  g_signal_connect_swapped (sk_gamepads_get (), "input", G_CALLBACK (on_untaken_input), self);
  gtk_window_present (self->window);
  while (!gtk_window_is_active (self->window))
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_grab_focus (self->button);
  return self;
}

static void
page_free (Page *self)
{
  g_signal_handlers_disconnect_by_data (sk_gamepads_get (), self);
  gtk_window_destroy (self->window);
  g_string_free (self->log, TRUE);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Page, page_free)

static void
assert_log (Page *page, const char *expected)
{
  g_assert_cmpstr (page->log->str, ==, expected);
  g_string_truncate (page->log, 0);
}

/* Returns whether the page swallowed it. */
static gboolean
press_key (Page *page, int set, SkButtons button)
{
  return check_send_key (page->box, sk_key_get_code (sk_key_find (set, button)), TRUE);
}

static gboolean
tap_key (Page *page, int set, SkButtons button)
{
  gboolean is_swallowed = press_key (page, set, button);

  check_send_key (page->box, sk_key_get_code (sk_key_find (set, button)), FALSE);
  return is_swallowed;
}

static void
hold_gamepad (int number, SkGamepadButtons held)
{
  sk_gamepads_report (number, (SkGamepad){ SK_GAMEPAD_XBOX, held });
}

static void
tap_gamepad (int number, SkGamepadButtons button)
{
  hold_gamepad (number, button);
  hold_gamepad (number, SK_GAMEPAD_NONE);
}

static gboolean
on_pressed (Page *page, const SkDevice *device, SkButtons button)
{
  g_autofree char *name = sk_device_describe (*device);

  g_string_append_printf (page->log, "%s %u;", name, button);
  return page->takes;
}

static SkDeviceWatcher *
watch (Page *page)
{
  SkDeviceWatcher *watcher = sk_device_watcher_new (page->box);

  page->takes = TRUE;
  g_signal_connect_swapped (watcher, "pressed", G_CALLBACK (on_pressed), page);
  return watcher;
}

static void
test_watcher_names_the_device (void)
{
  g_autoptr (Page) page = page_new ();
  g_autoptr (SkDeviceWatcher) watcher = watch (page);

  g_assert_true (press_key (page, 1, SK_BUTTON_FIRE));
  g_assert_true (tap_key (page, 1, SK_BUTTON_FIRE));
  tap_gamepad (7, SK_GAMEPAD_B);
  tap_gamepad (2, SK_GAMEPAD_START);
  assert_log (page, "W A S D 16;Gamepad 8 32;untaken 2;");

  page->takes = FALSE;
  g_assert_false (tap_key (page, 0, SK_BUTTON_LEFT));
  tap_gamepad (0, SK_GAMEPAD_A);
  assert_log (page, "Arrow Keys 4;Gamepad 1 16;untaken 0;");
}

static void
test_watcher_minds_its_own_page (void)
{
  g_autoptr (Page) page = page_new ();
  g_autoptr (SkDeviceWatcher) watcher = watch (page);

  gtk_widget_grab_focus (page->entry);
  g_assert_false (tap_key (page, 1, SK_BUTTON_LEFT));
  gtk_widget_set_visible (page->box, FALSE);
  tap_gamepad (0, SK_GAMEPAD_A);
  assert_log (page, "untaken 0;");
}

static void
test_watcher_repeats_directions (void)
{
  g_autoptr (Page) page = page_new ();
  g_autoptr (SkDeviceWatcher) watcher = watch (page);

  hold_gamepad (0, SK_GAMEPAD_A);
  tap_gamepad (1, SK_GAMEPAD_UP);
  tap_key (page, 0, SK_BUTTON_UP);
  hold_gamepad (2, SK_GAMEPAD_DOWN);
  g_string_truncate (page->log, 0);

  while (page->log->len < 2 * strlen ("Gamepad 3 2;"))
    g_main_context_iteration (NULL, TRUE);
  assert_log (page, "Gamepad 3 2;Gamepad 3 2;");
  hold_gamepad (0, SK_GAMEPAD_NONE);
  hold_gamepad (2, SK_GAMEPAD_NONE);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Timers fire in the order in which they are due, so this outlasts any that a guard has set. */
static void
outlast_guard (void)
{
  gboolean is_done = FALSE;

  g_timeout_add_once (SK_QUIET_MILLISECONDS + 1, set_flag, &is_done);
  while (!is_done)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_guard_waits_until_let_go (void)
{
  g_autoptr (Page) page = page_new ();
  g_autoptr (SkQuietGuard) guard = sk_quiet_guard_new (page->box);
  gboolean is_notified = FALSE;

  g_assert_false (press_key (page, 0, SK_BUTTON_FIRE));
  hold_gamepad (3, SK_GAMEPAD_A);
  hold_gamepad (4, SK_GAMEPAD_LEFT);
  assert_log (page, "untaken 3;untaken 4;");

  sk_quiet_guard_arm (guard);
  g_signal_connect_swapped (guard, "notify::quiet", G_CALLBACK (set_flag), &is_notified);
  g_assert_true (tap_key (page, 1, SK_BUTTON_FIRE));
  g_assert_false (check_send_key (page->box, CODE_TAB, TRUE));
  tap_gamepad (0, SK_GAMEPAD_A);
  assert_log (page, "");

  /* Those who have let go need not wait for those who have not. */
  outlast_guard ();
  g_assert_false (sk_quiet_guard_is_quiet (guard) || is_notified);
  g_assert_false (tap_key (page, 1, SK_BUTTON_FIRE));
  g_assert_true (tap_key (page, 0, SK_BUTTON_FIRE));
  tap_gamepad (0, SK_GAMEPAD_A);
  hold_gamepad (3, SK_GAMEPAD_NONE);
  tap_gamepad (3, SK_GAMEPAD_A);
  assert_log (page, "untaken 0;");

  outlast_guard ();
  g_assert_true (sk_quiet_guard_is_quiet (guard) && is_notified);
  g_assert_false (tap_key (page, 0, SK_BUTTON_FIRE));
  hold_gamepad (4, SK_GAMEPAD_NONE);
}

static void
test_guard_is_disarmed (void)
{
  g_autoptr (Page) page = page_new ();
  g_autoptr (SkQuietGuard) guard = sk_quiet_guard_new (page->box);

  sk_quiet_guard_arm (guard);
  sk_quiet_guard_disarm (guard);
  g_assert_true (sk_quiet_guard_is_quiet (guard));
  g_assert_false (tap_key (page, 0, SK_BUTTON_FIRE));
}

int
main (int argc, char **argv)
{
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/devices/each-device-drives-its-seat", test_each_device_drives_its_seat);
  g_test_add_func ("/devices/latecomer-at-the-window", test_latecomer_at_the_window);
  g_test_add_func ("/devices/held-buttons-outlast-a-stand-in",
                   test_held_buttons_outlast_a_stand_in);
  g_test_add_func ("/devices/names", test_names);
  g_test_add_func ("/devices/watcher-names-the-device", test_watcher_names_the_device);
  g_test_add_func ("/devices/watcher-minds-its-own-page", test_watcher_minds_its_own_page);
  g_test_add_func ("/devices/watcher-repeats-directions", test_watcher_repeats_directions);
  g_test_add_func ("/devices/guard-waits-until-let-go", test_guard_waits_until_let_go);
  g_test_add_func ("/devices/guard-is-disarmed", test_guard_is_disarmed);
  return g_test_run ();
}
