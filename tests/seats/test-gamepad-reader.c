/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The thread that reads gamepads, with SDL's virtual ones. */

#include "core/settings.h"
#include "playfield/gamepad/gamepads.h"

#include <SDL.h>

#define VENDOR 0x1234

/* By their product numbers. */
static SDL_Joystick *gamepads[SK_N_GAMEPADS + 2];
static int rumbles[G_N_ELEMENTS (gamepads)];

static int
on_rumble (void *user_data, Uint16 low, Uint16 high)
{
  if (low > 0)
    g_atomic_int_set ((int *) user_data, low);
  return 0;
}

static void
plug (int product)
{
  const SDL_VirtualJoystickDesc description = {
    .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
    .naxes = 2,
    .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
    .vendor_id = VENDOR,
    .product_id = product + 1,
    .userdata = &rumbles[product],
    .Rumble = on_rumble,
  };

  SDL_LockJoysticks ();
  gamepads[product] = SDL_JoystickOpen (SDL_JoystickAttachVirtualEx (&description));
  SDL_UnlockJoysticks ();
  g_assert_nonnull (gamepads[product]);
}

static void
unplug (int product)
{
  SDL_JoystickID id;

  SDL_LockJoysticks ();
  id = SDL_JoystickInstanceID (gamepads[product]);
  SDL_JoystickClose (g_steal_pointer (&gamepads[product]));
  for (int i = 0; i < SDL_NumJoysticks (); i++)
    if (SDL_JoystickGetDeviceInstanceID (i) == id)
      SDL_JoystickDetachVirtual (i);
  SDL_UnlockJoysticks ();
}

static void
await_plugged (int expected)
{
  for (;; g_main_context_iteration (NULL, TRUE))
    {
      int count = 0;

      for (int number = 0; number < SK_N_GAMEPADS; number++)
        count += sk_gamepads_read (number).kind != SK_GAMEPAD_UNPLUGGED;
      if (count == expected)
        return;
    }
}

static void
set_button (int product, gboolean is_down)
{
  SDL_JoystickSetVirtualButton (gamepads[product], SDL_CONTROLLER_BUTTON_A, is_down);
  while ((sk_gamepads_read_all ().held != SK_GAMEPAD_NONE) != is_down)
    g_main_context_iteration (NULL, TRUE);
}

/* The number under which a press on that gamepad arrives. */
static int
find_number (int product)
{
  int number = 0;

  set_button (product, TRUE);
  while (sk_gamepads_read (number).held != SK_GAMEPAD_A)
    number++;
  set_button (product, FALSE);
  return number;
}

static void
start (int n_gamepads)
{
  sk_gamepads_start ();
  while (!SDL_WasInit (SDL_INIT_GAMECONTROLLER))
    g_usleep (1000);
  for (int product = 0; product < n_gamepads; product++)
    plug (product);
  await_plugged (n_gamepads);
}

static void
stop (void)
{
  for (guint product = 0; product < G_N_ELEMENTS (gamepads); product++)
    if (gamepads[product] != NULL)
      unplug (product);
  await_plugged (0);
  sk_gamepads_stop ();
}

static void
test_a_gamepad_gets_its_number_back (void)
{
  start (SK_N_GAMEPADS);
  for (int product = 0; product < SK_N_GAMEPADS; product++)
    g_assert_cmpint (find_number (product), ==, product);

  unplug (2);
  unplug (5);
  await_plugged (SK_N_GAMEPADS - 2);
  plug (5);
  await_plugged (SK_N_GAMEPADS - 1);
  g_assert_cmpint (find_number (5), ==, 5);

  /* Another takes over from one whose battery is flat. */
  plug (SK_N_GAMEPADS);
  await_plugged (SK_N_GAMEPADS);
  g_assert_cmpint (find_number (SK_N_GAMEPADS), ==, 2);
  stop ();
}

static void
count_change (int *count)
{
  (*count)++;
}

static void
test_one_too_many_waits (void)
{
  int n_changes = 0;

  start (SK_N_GAMEPADS);
  g_signal_connect_swapped (sk_gamepads_get (), "changed", G_CALLBACK (count_change), &n_changes);
  plug (SK_N_GAMEPADS);
  g_assert_cmpint (find_number (3), ==, 3);
  g_assert_cmpint (n_changes, ==, 0);

  unplug (3);
  while (n_changes < 2)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (find_number (SK_N_GAMEPADS), ==, 3);
  g_signal_handlers_disconnect_by_data (sk_gamepads_get (), &n_changes);
  stop ();
}

static void
test_rumble (void)
{
  start (3);
  find_number (0);
  find_number (1);

  /* The third lies on the table. */
  sk_gamepads_rumble (2, 1);
  g_settings_set_boolean (sk_settings_get (), "muted", TRUE);
  sk_gamepads_rumble (0, 1);
  g_settings_reset (sk_settings_get (), "muted");
  sk_gamepads_rumble (1, 0.5);

  while (g_atomic_int_get (&rumbles[1]) == 0)
    g_usleep (1000);
  g_assert_cmpint (g_atomic_int_get (&rumbles[1]), ==, G_MAXUINT16 / 2);
  g_assert_cmpint (g_atomic_int_get (&rumbles[0]) + g_atomic_int_get (&rumbles[2]), ==, 0);
  stop ();
}

/* Under sdl2-compat, a reader that took no lock corrupted the heap. */
static void
test_plugging_while_they_are_read (void)
{
  start (SK_N_GAMEPADS);
  for (int i = 0; i < 3000; i++)
    {
      unplug (i % SK_N_GAMEPADS);
      plug (i % SK_N_GAMEPADS);
      g_usleep (50);
    }
  SDL_LockJoysticks ();
  g_assert_cmpint (SDL_NumJoysticks (), ==, SK_N_GAMEPADS);
  SDL_UnlockJoysticks ();
  stop ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gamepads/a-gamepad-gets-its-number-back", test_a_gamepad_gets_its_number_back);
  g_test_add_func ("/gamepads/one-too-many-waits", test_one_too_many_waits);
  g_test_add_func ("/gamepads/rumble", test_rumble);
  g_test_add_func ("/gamepads/plugging-while-read", test_plugging_while_they_are_read);
  return g_test_run ();
}
