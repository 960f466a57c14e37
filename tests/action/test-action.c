/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"
#include "action/standings.h"
#include "action/timing.h"
#include "games/anti-aircraft/widget/ui.h"
#include "playfield/action/controls.h"
#include "playfield/action/key-guide.h"
#include "playfield/action/touch-controls.h"
#include "playfield/keyboard.h"

enum
{
  CODE_Q = 24,
  CODE_R = 27,
  CODE_LEFT_CONTROL = 37,
  CODE_A = 38,
  CODE_J = 44,
  CODE_SPACE = 65,
  CODE_KEYPAD_ENTER = 104,
};

/* Anti-Aircraft stands in for all three games. On the LAN, only the first seat is here. */
static Stage *
start (int n_seats, gboolean is_local)
{
  SkSetup setup = sk_setup_new (sk_anti_aircraft_ui.game);
  Stage *stage;

  setup.n_seats = n_seats;
  stage = stage_new (&sk_anti_aircraft_ui, &setup, 320, 240);
  stage->seating.is_local = is_local;
  stage->seating.is_here[1] &= is_local;
  stage_begin (stage);
  return stage;
}

static SkActionField *
get_field (Stage *stage)
{
  return SK_ACTION_FIELD (stage->playfield);
}

static SkButtons
get_held (Stage *stage, int seat)
{
  return sk_action_field_get_frame (get_field (stage))->held[seat];
}

static gboolean
shows (Stage *stage, const char *text)
{
  return check_shows_text (GTK_WIDGET (stage->playfield), text);
}

static void
tap_pause (Stage *stage)
{
  check_key (stage, sk_key_get_pause (), TRUE);
  check_key (stage, sk_key_get_pause (), FALSE);
  stage_deliver (stage);
}

static void
test_player_alone_has_both_sets (void)
{
  g_autoptr (Stage) stage = start (1, TRUE);

  check_key (stage, sk_key_find (0, SK_BUTTON_UP), TRUE);
  check_key (stage, sk_key_find (0, SK_BUTTON_LEFT), TRUE);
  check_key (stage, sk_key_find (1, SK_BUTTON_LEFT), TRUE);
  g_assert_true (check_press (stage, CODE_SPACE, GDK_KEY_space, 0));
  g_assert_cmpint (get_held (stage, 0), ==, SK_BUTTON_UP | SK_BUTTON_LEFT | SK_BUTTON_FIRE);

  check_key (stage, sk_key_find (0, SK_BUTTON_LEFT), FALSE);
  g_assert_true (get_held (stage, 0) & SK_BUTTON_LEFT);
  check_key (stage, sk_key_find (1, SK_BUTTON_LEFT), FALSE);
  g_assert_false (get_held (stage, 0) & SK_BUTTON_LEFT);
}

static void
test_two_players_have_a_set_each (void)
{
  g_autoptr (Stage) stage = start (2, TRUE);

  check_press (stage, CODE_KEYPAD_ENTER, GDK_KEY_KP_Enter, 0);
  check_press (stage, CODE_A, GDK_KEY_Cyrillic_EF, GDK_LOCK_MASK | GDK_SHIFT_MASK);
  sk_action_field_hold_buttons (get_field (stage), 1, SK_BUTTON_SPECIAL);
  g_assert_cmpint (get_held (stage, 0), ==, SK_BUTTON_FIRE);
  g_assert_cmpint (get_held (stage, 1), ==, SK_BUTTON_LEFT | SK_BUTTON_SPECIAL);
}

static void
test_every_seat_here_is_predicted (void)
{
  for (gboolean is_local = FALSE; is_local <= TRUE; is_local++)
    {
      g_autoptr (Stage) stage = start (2, is_local);
      const SkActionFrame *frame;

      check_play (stage, SK_COUNTDOWN_TICKS + 2);
      frame = sk_action_field_get_frame (get_field (stage));
      g_assert_true (frame->is_predicted[0]);
      g_assert_cmpint (frame->is_predicted[1], ==, is_local);
      if (is_local)
        g_assert_cmpfloat (frame->poses[0].position.x, !=, frame->poses[1].position.x);
    }
}

static void
test_auto_repeat_does_nothing (void)
{
  g_autoptr (Stage) stage = start (1, TRUE);

  for (int i = 0; i < 4; i++)
    {
      check_key (stage, sk_key_find (0, SK_BUTTON_FIRE), TRUE);
      check_key (stage, sk_key_get_pause (), TRUE);
    }
  g_assert_cmpuint (stage->outbox.length, ==, 2);
}

static void
test_shortcuts_reach_the_window (void)
{
  g_autoptr (Stage) stage = start (1, TRUE);

  g_assert_false (check_press (stage, CODE_Q, GDK_KEY_q, GDK_CONTROL_MASK));
  g_assert_false (check_press (stage, CODE_J, GDK_KEY_j, 0));
  g_assert_cmpuint (stage->outbox.length, ==, 0);

  sk_key_bind (sk_key_find (0, SK_BUTTON_FIRE), CODE_LEFT_CONTROL);
  check_press (stage, CODE_LEFT_CONTROL, GDK_KEY_Control_L, 0);
  check_press (stage, CODE_A, GDK_KEY_a, GDK_CONTROL_MASK);
  g_assert_cmpint (get_held (stage, 0), ==, SK_BUTTON_FIRE | SK_BUTTON_LEFT);
  sk_keys_reset ();
}

static void
test_rebinding (void)
{
  const SkKey *fire = sk_key_find (0, SK_BUTTON_FIRE);
  const SkKey *left = sk_key_find (1, SK_BUTTON_LEFT);
  g_autoptr (GtkWidget) guide = g_object_ref_sink (sk_key_guide_new (&sk_anti_aircraft_ui, 2));

  for (int i = 0; i < SK_N_KEYS; i++)
    g_assert_null (sk_key_find_conflict (&sk_keys[i]));
  g_assert_true (check_shows_text (guide, "Enter") && check_shows_text (guide, "Player 2"));

  sk_key_bind (fire, CODE_J);
  sk_key_bind (left, CODE_J);
  g_assert_true (sk_key_find_conflict (fire) == left && sk_key_find_conflict (left) == fire);
  g_assert_true (sk_key_for_press (CODE_J, GDK_KEY_j) == fire);
  g_assert_null (sk_key_for_press (CODE_A, GDK_KEY_a));
  g_assert_true (check_shows_text (guide, "J") && !check_shows_text (guide, "Enter"));

  sk_key_bind (fire, G_MAXUINT32);
  g_assert_true (check_shows_text (guide, "Key 4294967295"));
  sk_keys_reset ();
  g_assert_true (sk_key_for_press (CODE_A, GDK_KEY_a) == left);
  /* Where Dvorak has its P. */
  g_assert_true (sk_key_for_press (CODE_R, GDK_KEY_P) == sk_key_get_pause ());
}

static void
test_touch_controls (void)
{
  SkTouchControls touch_controls = sk_touch_controls_lay_out (SK_BUTTON_ALL, 0, 1, 320, 400);
  SkTouchControls second =
      sk_touch_controls_lay_out (SK_BUTTON_ALL & ~SK_BUTTON_UP, 1, 2, 800, 400);
  SkVector stick = touch_controls.stick;

  g_assert_cmpfloat (2 * touch_controls.radius, >=, 44);
  g_assert_cmpint (sk_touch_controls_read (&touch_controls, stick, stick), ==, SK_BUTTON_NONE);
  g_assert_cmpint (
      sk_touch_controls_read (&touch_controls, stick, sk_vector (stick.x - 40, stick.y + 9)), ==,
      SK_BUTTON_LEFT);
  g_assert_cmpint (
      sk_touch_controls_read (&touch_controls, stick, sk_vector (stick.x + 200, stick.y - 200)), ==,
      SK_BUTTON_RIGHT | SK_BUTTON_UP);
  g_assert_cmpint (sk_touch_controls_read (&touch_controls, touch_controls.fire, stick), ==,
                   SK_BUTTON_FIRE);
  g_assert_cmpint (
      sk_touch_controls_read (&touch_controls, touch_controls.special, touch_controls.special), ==,
      SK_BUTTON_SPECIAL);

  g_assert_cmpint (sk_touch_controls_read (&second, second.stick, sk_vector (0, 0)), ==,
                   SK_BUTTON_LEFT);
  g_assert_cmpint (sk_touch_controls_read (&second, sk_vector (700, 380), second.fire), ==,
                   SK_BUTTON_NONE);
}

static void
note_buttons (SkButtons *held, int player, SkButtons buttons)
{
  *held = buttons;
}

static void
draw_controls (SkDrawing *drawing, gpointer controls)
{
  sk_controls_draw (controls, drawing);
}

static void
test_two_thumbs (void)
{
  g_autoptr (Stage) stage = start (1, TRUE);
  GtkWidget *area = GTK_WIDGET (stage->playfield);
  g_autoptr (SkControls) controls = sk_controls_new (get_field (stage), area);
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 400);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  SkTouchControls touch_controls =
      sk_touch_controls_lay_out (SK_ACTION_FIELD_GET_CLASS (area)->buttons, 0, 1,
                                 gtk_widget_get_width (area), gtk_widget_get_height (area));
  GdkEventSequence *left = GINT_TO_POINTER (1);
  GdkEventSequence *right = GINT_TO_POINTER (2);
  SkButtons held = SK_BUTTON_NONE;

  g_signal_connect_swapped (controls, "changed", G_CALLBACK (note_buttons), &held);
  sk_controls_set_seating (controls, &stage->seating);
  sk_paint_drawing (cr, 400, 400, draw_controls, controls);
  g_assert_cmphex (check_get_pixel (picture, touch_controls.fire.x, touch_controls.fire.y), ==, 0);

  sk_controls_touch (controls, GDK_TOUCH_BEGIN, left, sk_vector (10, 100));
  sk_controls_touch (controls, GDK_TOUCH_BEGIN, right, touch_controls.fire);
  g_assert_cmpint (held, ==, SK_BUTTON_LEFT | SK_BUTTON_FIRE);
  sk_paint_drawing (cr, 400, 400, draw_controls, controls);
  g_assert_cmphex (check_get_pixel (picture, touch_controls.fire.x, touch_controls.fire.y), !=, 0);

  sk_controls_touch (controls, GDK_TOUCH_UPDATE, left, touch_controls.fire);
  sk_controls_touch (controls, GDK_TOUCH_END, right, touch_controls.fire);
  g_assert_cmpint (held, ==, SK_BUTTON_RIGHT);
  sk_controls_touch (controls, GDK_TOUCH_CANCEL, left, touch_controls.fire);
  g_assert_cmpint (held, ==, SK_BUTTON_NONE);
}

static void
test_countdown_and_pause (void)
{
  g_autoptr (Stage) stage = start (2, TRUE);

  stage_tick (stage, SK_TICKS_PER_SECOND);
  g_assert_true (shows (stage, "2"));
  stage_tick (stage, 2 * SK_TICKS_PER_SECOND);
  g_assert_true (shows (stage, "Go!"));

  tap_pause (stage);
  g_assert_false (sk_referee_is_ticking (stage->referee));
  g_assert_true (shows (stage, "Press P or click to go on."));
  gtk_widget_activate_action (GTK_WIDGET (stage->playfield), "field.pause", NULL);
  stage_deliver (stage);
  g_assert_true (sk_referee_is_ticking (stage->referee));
  g_assert_false (shows (stage, "Paused"));
}

static void
test_interruption_pauses_only_a_local_match (void)
{
  for (gboolean is_local = FALSE; is_local <= TRUE; is_local++)
    {
      g_autoptr (Stage) stage = start (1, is_local);

      check_key (stage, sk_key_find (0, SK_BUTTON_LEFT), TRUE);
      sk_playfield_interrupt (stage->playfield);
      stage_deliver (stage);
      g_assert_cmpint (get_held (stage, 0), ==, SK_BUTTON_NONE);
      g_assert_cmpint (sk_referee_is_ticking (stage->referee), ==, !is_local);
    }
}

static void
test_pause_on_the_lan (void)
{
  g_autoptr (Stage) stage = start (2, FALSE);

  g_free (stage->seating.names[1]);
  stage->seating.names[1] = g_strdup ("Jo <3 & <b>%s%n");
  stage_begin (stage);
  sk_referee_ask_pause (stage->referee, 1, TRUE);
  stage_tick (stage, 1);
  g_assert_true (shows (stage, "Jo <3 & <b>%s%n asks for a pause. Press P to agree."));
  tap_pause (stage);
  g_assert_true (shows (stage, "Paused"));

  tap_pause (stage);
  tap_pause (stage);
  g_assert_true (shows (stage, "You have asked for a pause.") && !shows (stage, "Paused"));

  sk_referee_hold (stage->referee, TRUE);
  stage_show_views (stage);
  g_assert_true (shows (stage, "Waiting for a player"));
}

static void
test_countdown_after_pause (void)
{
  for (int n_seats = 1; n_seats <= 2; n_seats++)
    {
      g_autoptr (Stage) stage = start (n_seats, TRUE);
      const SkDecodedView *view;

      stage_tick (stage, SK_COUNTDOWN_TICKS + 5);
      tap_pause (stage);
      tap_pause (stage);
      stage_tick (stage, 1);
      view = sk_action_field_get_newest_view (get_field (stage));
      g_assert_cmpint (view->countdown, ==, n_seats == 1 ? 0 : SK_COUNTDOWN_TICKS - 1);
      g_assert_cmpint (view->tick, ==, n_seats == 1 ? 6 : 5);
    }
}

static gboolean
shows_warning (GtkWidget *widget)
{
  gboolean found = gtk_widget_has_css_class (widget, "warning");

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found |= shows_warning (child);
  return found;
}

static void
test_round_trip (void)
{
  g_autoptr (Stage) stage = start (2, FALSE);

  for (int milliseconds = 20; milliseconds <= 320; milliseconds += 300)
    {
      g_autofree char *text = g_strdup_printf ("%d ms", milliseconds);

      sk_playfield_set_link (stage->playfield, milliseconds * G_TIME_SPAN_MILLISECOND, FALSE);
      stage_await_frame (stage);
      g_assert_true (shows (stage, text));
      g_assert_cmpint (shows_warning (GTK_WIDGET (stage->playfield)), ==, milliseconds > 150);
    }

  /* A link that loses packets can be quick whenever one gets through. */
  for (gboolean is_poor = FALSE; is_poor <= TRUE; is_poor++)
    {
      sk_playfield_set_link (stage->playfield, G_TIME_SPAN_MILLISECOND, is_poor);
      stage_await_frame (stage);
      g_assert_cmpint (shows_warning (GTK_WIDGET (stage->playfield)), ==, is_poor);
    }
}

/* The time of a frame moves only while the field asks for frames. */
static gboolean
is_animated (Stage *stage)
{
  double time = sk_action_field_get_frame (get_field (stage))->time;

  stage_await_frame (stage);
  stage_await_frame (stage);
  return sk_action_field_get_frame (get_field (stage))->time > time;
}

static void
test_no_frames_when_idle (void)
{
  g_autoptr (Stage) stage = start (1, TRUE);

  g_assert_true (is_animated (stage));
  tap_pause (stage);
  g_assert_false (is_animated (stage));
  tap_pause (stage);
  gtk_widget_set_visible (GTK_WIDGET (stage->playfield), FALSE);
  g_assert_false (is_animated (stage));
  gtk_widget_set_visible (GTK_WIDGET (stage->playfield), TRUE);
  g_assert_true (is_animated (stage));

  sk_referee_leave (stage->referee, 0, "left");
  stage_show_views (stage);
  g_assert_false (stage->finished);
  stage_await_finish (stage);
  stage_await_frame (stage);
  g_assert_false (is_animated (stage));
  g_assert_false (check_press (stage, CODE_SPACE, GDK_KEY_space, 0));
}

static void
test_keys_by_place (void)
{
  static const struct
  {
    guint keyval;
    guint code;
    char expected;
  } presses[] = {
    { GDK_KEY_P, 33, 'p' },
    { GDK_KEY_j, CODE_J, '\0' },
    { GDK_KEY_Shift_L, 50, '\0' },
    /* Russian, which has its full stop beside the American one. */
    { GDK_KEY_Cyrillic_ze, 33, 'p' },
    { GDK_KEY_Cyrillic_yu, 60, '.' },
    { GDK_KEY_period, 61, '.' },
    /* French: the digits take Shift, and the full stop lies in the comma's place. */
    { GDK_KEY_ampersand, 10, '1' },
    { GDK_KEY_ccedilla, 18, '9' },
    { GDK_KEY_period, 59, '.' },
    { GDK_KEY_semicolon, 59, ',' },
  };

  for (guint i = 0; i < G_N_ELEMENTS (presses); i++)
    g_assert_cmpint (sk_keyboard_match (presses[i].keyval, presses[i].code, "p,.19"), ==,
                     presses[i].expected);
}

static double
locate_text (GtkWidget *guide, const char *text)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (check_find_text (guide, text), guide, &bounds));
  return bounds.origin.x;
}

/* The first player has the arrows, and the gun, ship or tank on the right. */
static void
test_guide_sides (void)
{
  for (GtkTextDirection direction = GTK_TEXT_DIR_RTL; direction >= GTK_TEXT_DIR_LTR; direction--)
    {
      g_autoptr (Stage) stage = NULL;
      GtkWidget *guide;

      gtk_widget_set_default_direction (direction);
      stage = start (2, TRUE);
      guide = sk_key_guide_new (&sk_anti_aircraft_ui, 2);
      sk_action_field_add_overlay (get_field (stage), guide);
      stage_await_frame (stage);
      g_assert_cmpfloat (locate_text (guide, "Player 1"), >, locate_text (guide, "Player 2"));
      g_assert_cmpfloat (locate_text (guide, "Enter"), >, locate_text (guide, "Space"));
    }
}

static void
test_escape_pauses (void)
{
  g_autoptr (Stage) stage = start (1, TRUE);

  check_tap_escape (stage);
  g_assert_true (shows (stage, "Paused"));
  check_tap_escape (stage);
  g_assert_false (shows (stage, "Paused"));
}

static void
click_button (Stage *stage, const char *label)
{
  GtkWidget *text = check_find_text (GTK_WIDGET (stage->playfield), label);
  GtkWidget *button = gtk_widget_get_ancestor (text, GTK_TYPE_BUTTON);

  g_assert_true (gtk_widget_grab_focus (button));
  g_signal_emit_by_name (button, "clicked");
  stage_deliver (stage);
}

static void
count_activation (GSimpleAction *action, GVariant *parameter, int *count)
{
  (*count)++;
}

static void
test_pause_card (void)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) restart = g_simple_action_new ("restart", NULL);
  g_autoptr (GSimpleAction) leave = g_simple_action_new ("leave", NULL);
  g_autoptr (Stage) stage = start (1, TRUE);
  GtkWidget *area;
  int n_restarts = 0;
  int n_leavings = 0;

  gtk_widget_grab_focus (GTK_WIDGET (stage->playfield));
  area = gtk_window_get_focus (stage->window);
  tap_pause (stage);
  g_assert_true (gtk_window_get_focus (stage->window) == area);
  g_assert_false (shows (stage, "Restart") || shows (stage, "Leave"));

  g_signal_connect (restart, "activate", G_CALLBACK (count_activation), &n_restarts);
  g_signal_connect (leave, "activate", G_CALLBACK (count_activation), &n_leavings);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (restart));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (leave));
  gtk_widget_insert_action_group (GTK_WIDGET (stage->window), "match", G_ACTION_GROUP (actions));
  click_button (stage, "Restart");
  g_assert_true (n_restarts == 1 && n_leavings == 0);
  click_button (stage, "Leave");
  g_assert_true (n_restarts == 1 && n_leavings == 1);

  g_simple_action_set_enabled (restart, FALSE);
  g_assert_true (!shows (stage, "Restart") && shows (stage, "Leave"));

  tap_pause (stage);
  g_assert_true (gtk_window_get_focus (stage->window) == area);
  tap_pause (stage);
  click_button (stage, "Resume");
  g_assert_false (shows (stage, "Paused"));
}

int
main (int argc, char **argv)
{
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/keys/player-alone", test_player_alone_has_both_sets);
  g_test_add_func ("/keys/two-players", test_two_players_have_a_set_each);
  g_test_add_func ("/keys/auto-repeat", test_auto_repeat_does_nothing);
  g_test_add_func ("/keys/shortcuts", test_shortcuts_reach_the_window);
  g_test_add_func ("/keys/rebinding", test_rebinding);
  g_test_add_func ("/touch-controls/read", test_touch_controls);
  g_test_add_func ("/touch-controls/two-thumbs", test_two_thumbs);
  g_test_add_func ("/field/countdown-and-pause", test_countdown_and_pause);
  g_test_add_func ("/field/interruption", test_interruption_pauses_only_a_local_match);
  g_test_add_func ("/field/pause-on-the-lan", test_pause_on_the_lan);
  g_test_add_func ("/field/countdown-after-pause", test_countdown_after_pause);
  g_test_add_func ("/field/every-seat-here-is-predicted", test_every_seat_here_is_predicted);
  g_test_add_func ("/field/round-trip", test_round_trip);
  g_test_add_func ("/field/no-frames-when-idle", test_no_frames_when_idle);
  standings_add_tests ();
  timing_add_tests ();
  g_test_add_func ("/keys/by-place", test_keys_by_place);
  g_test_add_func ("/keys/guide-sides", test_guide_sides);
  g_test_add_func ("/field/escape", test_escape_pauses);
  g_test_add_func ("/field/pause-card", test_pause_card);
  return g_test_run ();
}
