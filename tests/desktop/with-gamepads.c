/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Skirmish with SDL's virtual gamepads, which exist only inside a process. It is the real app in
 * all else. The pipe named by SKIRMISH_GAMEPADS brings lines of a verb and three numbers:
 *
 *   plug GAMEPAD VENDOR PRODUCT   unplug GAMEPAD 0 0   button GAMEPAD BUTTON DOWN
 *   axis GAMEPAD AXIS VALUE
 *
 * Each line is printed once the app's own thread has read the change from SDL. */

#include "app/application.h"
#include "playfield/gamepad/gamepad.h"

#include <SDL.h>
#include <locale.h>

/* One too many. */
static SDL_Joystick *gamepads[SK_N_GAMEPADS + 1];

static SDL_Joystick *
plug (int vendor, int product)
{
  const SDL_VirtualJoystickDesc description = {
    .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
    .naxes = SDL_CONTROLLER_AXIS_MAX,
    .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
    .vendor_id = vendor,
    .product_id = product,
  };
  SDL_Joystick *gamepad;

  /* In one go, since a virtual trigger would begin half pulled. */
  SDL_LockJoysticks ();
  gamepad = SDL_JoystickOpen (SDL_JoystickAttachVirtualEx (&description));
  g_assert_nonnull (gamepad);
  SDL_JoystickSetVirtualAxis (gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
  SDL_JoystickSetVirtualAxis (gamepad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  SDL_UnlockJoysticks ();
  return gamepad;
}

static void
unplug (SDL_Joystick *gamepad)
{
  SDL_JoystickID id;

  SDL_LockJoysticks ();
  id = SDL_JoystickInstanceID (gamepad);
  SDL_JoystickClose (gamepad);
  for (int i = 0; i < SDL_NumJoysticks (); i++)
    if (SDL_JoystickGetDeviceInstanceID (i) == id)
      SDL_JoystickDetachVirtual (i);
  SDL_UnlockJoysticks ();
}

static void
obey (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 4);
  SDL_Joystick **gamepad = &gamepads[g_ascii_strtoll (words[1], NULL, 10)];
  int which = (int) g_ascii_strtoll (words[2], NULL, 10);
  int value = (int) g_ascii_strtoll (words[3], NULL, 10);

  if (g_str_equal (words[0], "plug"))
    *gamepad = plug (which, value);
  else if (g_str_equal (words[0], "unplug"))
    unplug (g_steal_pointer (gamepad));
  else if (g_str_equal (words[0], "button"))
    {
      SDL_JoystickSetVirtualButton (*gamepad, which, value);
      while (SDL_JoystickGetButton (*gamepad, which) != value)
        g_usleep (1000);
    }
  else
    {
      SDL_JoystickSetVirtualAxis (*gamepad, which, (Sint16) value);
      while (SDL_JoystickGetAxis (*gamepad, which) != value)
        g_usleep (1000);
    }
}

static gpointer
read_commands (gpointer data)
{
  FILE *commands = fopen (g_getenv ("SKIRMISH_GAMEPADS"), "re");
  char line[64];

  g_assert_nonnull (commands);
  while (!SDL_WasInit (SDL_INIT_GAMECONTROLLER))
    g_usleep (1000);
  while (fgets (line, sizeof line, commands) != NULL)
    {
      obey (line);
      g_print ("%s", line);
    }
  g_assert_no_errno (fclose (commands));
  return NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (SkApplication) application = NULL;

  setlocale (LC_ALL, "");
  application = sk_application_new ();
  g_thread_unref (g_thread_new ("commands", read_commands, NULL));
  return g_application_run (G_APPLICATION (application), argc, argv);
}
