/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/gamepad/reader.h"

#include "playfield/gamepad/sdl.h"

/* SDL has nothing to sleep on, so it is asked: often while a gamepad is in someone's hands, seldom
 * while it lies there, and rarely with none. The kernel keeps what happens in between. */
#define BUSY_INTERVAL (4 * G_TIME_SPAN_MILLISECOND)
#define RESTING_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)
#define EMPTY_INTERVAL (500 * G_TIME_SPAN_MILLISECOND)
#define RESTS_AFTER (10 * G_TIME_SPAN_SECOND)

/* For a gamepad whose model SDL does not tell. */
#define SONY_VENDOR 0x054c

#define LONGEST_RUMBLE_MILLISECONDS 300

#define TRIGGER_TAKES_HOLD 0.4
#define TRIGGER_LETS_GO 0.25

typedef struct
{
  SDL_GameController *controller;
  SDL_JoystickID id;
  /* Of the gamepad that is here, or was last. */
  char *identity;
  SkGamepadButtons buttons;
  SkGamepadButtons stick;
  double axes[SDL_CONTROLLER_AXIS_MAX];
  SkGamepad reported;
} Slot;

typedef struct
{
  int number;
  SkGamepad gamepad;
} Change;

/* To stop, or else to rumble. */
typedef struct
{
  gboolean stops;
  int number;
  double strength;
} Command;

/* The threads share only the two queues. */
struct SkGamepadReader
{
  GSource source;

  SkGamepadReport report;
  GThread *thread;
  GAsyncQueue *changes;
  GAsyncQueue *commands;

  Slot slots[SK_N_GAMEPADS];
  gint64 last_change;
};

static const SkGamepadButtons meanings[SDL_CONTROLLER_BUTTON_MAX] = {
  [SDL_CONTROLLER_BUTTON_A] = SK_GAMEPAD_A,
  [SDL_CONTROLLER_BUTTON_B] = SK_GAMEPAD_B,
  [SDL_CONTROLLER_BUTTON_X] = SK_GAMEPAD_X,
  [SDL_CONTROLLER_BUTTON_Y] = SK_GAMEPAD_Y,
  [SDL_CONTROLLER_BUTTON_BACK] = SK_GAMEPAD_BACK,
  [SDL_CONTROLLER_BUTTON_START] = SK_GAMEPAD_START,
  [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = SK_GAMEPAD_LEFT_SHOULDER,
  [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = SK_GAMEPAD_RIGHT_SHOULDER,
  [SDL_CONTROLLER_BUTTON_DPAD_UP] = SK_GAMEPAD_UP,
  [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = SK_GAMEPAD_DOWN,
  [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = SK_GAMEPAD_LEFT,
  [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = SK_GAMEPAD_RIGHT,
};

static SkGamepadKind
get_kind (SDL_GameController *controller)
{
  if (controller == NULL)
    return SK_GAMEPAD_UNPLUGGED;

  switch ((int) SDL_GameControllerGetType (controller))
    {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
      return SK_GAMEPAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
      return SK_GAMEPAD_NINTENDO;
    default:
      return SDL_GameControllerGetVendor (controller) == SONY_VENDOR ? SK_GAMEPAD_PLAYSTATION
                                                                     : SK_GAMEPAD_XBOX;
    }
}

static void
publish (SkGamepadReader *self, Slot *slot)
{
  Change change = {
    .number = (int) (slot - self->slots),
    .gamepad = { get_kind (slot->controller), slot->buttons | slot->stick },
  };

  if (change.gamepad.kind == slot->reported.kind && change.gamepad.held == slot->reported.held)
    return;

  slot->reported = change.gamepad;
  self->last_change = g_get_monotonic_time ();
  g_async_queue_push (self->changes, g_memdup2 (&change, sizeof change));
  g_source_set_ready_time (&self->source, 0);
}

static Slot *
find_slot (SkGamepadReader *self, SDL_JoystickID id)
{
  for (Slot *slot = self->slots; slot < self->slots + SK_N_GAMEPADS; slot++)
    if (slot->controller != NULL && slot->id == id)
      return slot;
  return NULL;
}

/* Gamepads of one model differ by their serial numbers, if they tell any. */
static char *
identify (SDL_GameController *controller)
{
  char model[33];

  SDL_JoystickGetGUIDString (SDL_JoystickGetGUID (SDL_GameControllerGetJoystick (controller)),
                             model, sizeof model);
  return g_strconcat (model, SDL_GameControllerGetSerial (controller), NULL);
}

/* The slot that the gamepad had before, or else the first that is empty. */
static Slot *
choose_slot (SkGamepadReader *self, const char *identity)
{
  Slot *first_empty = NULL;

  for (Slot *slot = self->slots; slot < self->slots + SK_N_GAMEPADS; slot++)
    {
      if (slot->controller == NULL && g_strcmp0 (slot->identity, identity) == 0)
        return slot;
      if (slot->controller == NULL && first_empty == NULL)
        first_empty = slot;
    }
  return first_empty;
}

static void
open_gamepad (SkGamepadReader *self, int index)
{
  SDL_GameController *controller = SDL_GameControllerOpen (index);
  g_autofree char *identity = controller != NULL ? identify (controller) : NULL;
  Slot *slot = controller != NULL ? choose_slot (self, identity) : NULL;

  if (slot == NULL)
    {
      g_clear_pointer (&controller, SDL_GameControllerClose);
      return;
    }

  slot->controller = controller;
  slot->id = SDL_JoystickInstanceID (SDL_GameControllerGetJoystick (controller));
  g_free (slot->identity);
  slot->identity = g_steal_pointer (&identity);
  publish (self, slot);
}

/* A gamepad too many waits, and takes the place of one that is unplugged. */
static void
fill_slots (SkGamepadReader *self)
{
  for (int i = 0; i < SDL_NumJoysticks (); i++)
    if (find_slot (self, SDL_JoystickGetDeviceInstanceID (i)) == NULL)
      open_gamepad (self, i);
}

static void
empty_slot (Slot *slot)
{
  if (slot->controller != NULL)
    SDL_GameControllerClose (slot->controller);
  *slot = (Slot){ .identity = slot->identity, .reported = slot->reported };
}

static void
set_button (Slot *slot, SkGamepadButtons button, gboolean is_down)
{
  slot->buttons = is_down ? slot->buttons | button : slot->buttons & ~button;
}

static void
read_trigger (Slot *slot, SDL_GameControllerAxis axis, SkGamepadButtons button)
{
  set_button (slot, button,
              slot->axes[axis] > (slot->buttons & button ? TRIGGER_LETS_GO : TRIGGER_TAKES_HOLD));
}

/* Only once both axes have been heard, or a diagonal would begin as a straight direction. */
static void
read_axes (Slot *slot)
{
  slot->stick = sk_gamepad_read_stick (slot->axes[SDL_CONTROLLER_AXIS_LEFTX],
                                       slot->axes[SDL_CONTROLLER_AXIS_LEFTY], slot->stick);
  read_trigger (slot, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SK_GAMEPAD_LEFT_TRIGGER);
  read_trigger (slot, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SK_GAMEPAD_RIGHT_TRIGGER);
}

static void
handle_event (SkGamepadReader *self, const SDL_Event *event)
{
  Slot *slot;

  switch (event->type)
    {
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
      slot = find_slot (self, event->cdevice.which);
      if (slot != NULL && event->type == SDL_CONTROLLERDEVICEREMOVED)
        {
          empty_slot (slot);
          publish (self, slot);
        }
      fill_slots (self);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      slot = find_slot (self, event->cbutton.which);
      if (slot != NULL && event->cbutton.button < G_N_ELEMENTS (meanings))
        {
          set_button (slot, meanings[event->cbutton.button], event->cbutton.state == SDL_PRESSED);
          publish (self, slot);
        }
      break;
    case SDL_CONTROLLERAXISMOTION:
      slot = find_slot (self, event->caxis.which);
      if (slot != NULL && event->caxis.axis < G_N_ELEMENTS (slot->axes))
        slot->axes[event->caxis.axis] = event->caxis.value / (double) SDL_JOYSTICK_AXIS_MAX;
      break;
    default:
      break;
    }
}

/* Returns how long to wait before the next time. */
static gint64
read_events (SkGamepadReader *self)
{
  gboolean has_any = FALSE;
  SDL_Event event;

  while (sk_sdl_poll_event (&event))
    {
      /* SDL's list of devices, and so each index, holds only while it is locked. */
      SDL_LockJoysticks ();
      handle_event (self, &event);
      SDL_UnlockJoysticks ();
    }

  for (Slot *slot = self->slots; slot < self->slots + SK_N_GAMEPADS; slot++)
    {
      read_axes (slot);
      publish (self, slot);
      has_any |= slot->controller != NULL;
    }

  if (g_get_monotonic_time () - self->last_change < RESTS_AFTER)
    return BUSY_INTERVAL;
  return has_any ? RESTING_INTERVAL : EMPTY_INTERVAL;
}

/* Waits for @interval, or until there is a command. Returns whether to go on. */
static gboolean
rest (SkGamepadReader *self, gint64 interval)
{
  g_autofree Command *command = g_async_queue_timeout_pop (self->commands, interval);

  if (command != NULL && !command->stops && self->slots[command->number].controller != NULL)
    SDL_GameControllerRumble (
        self->slots[command->number].controller, (Uint16) (command->strength * G_MAXUINT16),
        (Uint16) (command->strength * G_MAXUINT16),
        (Uint32) (LONGEST_RUMBLE_MILLISECONDS * (1 + 2 * command->strength) / 3));
  return command == NULL || !command->stops;
}

static gpointer
run (gpointer data)
{
  SkGamepadReader *self = data;

  if (!sk_sdl_start (SDL_INIT_GAMECONTROLLER))
    {
      g_debug ("No gamepads: %s", SDL_GetError ());
      SDL_TLSCleanup ();
      return NULL;
    }

  while (rest (self, read_events (self)))
    continue;

  for (Slot *slot = self->slots; slot < self->slots + SK_N_GAMEPADS; slot++)
    {
      empty_slot (slot);
      g_free (slot->identity);
    }
  sk_sdl_stop (SDL_INIT_GAMECONTROLLER);
  SDL_TLSCleanup ();
  return NULL;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  SkGamepadReader *self = (SkGamepadReader *) source;
  Change *change;

  g_source_set_ready_time (source, -1);
  while ((change = g_async_queue_try_pop (self->changes)) != NULL)
    {
      self->report (change->number, change->gamepad);
      g_free (change);
    }
  return G_SOURCE_CONTINUE;
}

SkGamepadReader *
sk_gamepad_reader_new (SkGamepadReport report)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  SkGamepadReader *self = (SkGamepadReader *) g_source_new (&functions, sizeof *self);

  self->report = report;
  self->changes = g_async_queue_new_full (g_free);
  self->commands = g_async_queue_new_full (g_free);
  self->last_change = -RESTS_AFTER;
  g_source_attach (&self->source, NULL);
  self->thread = g_thread_try_new ("gamepads", run, self, NULL);
  return self;
}

static void
send_command (SkGamepadReader *self, Command command)
{
  g_async_queue_push (self->commands, g_memdup2 (&command, sizeof command));
}

void
sk_gamepad_reader_rumble (SkGamepadReader *self, int number, double strength)
{
  send_command (self, (Command){ .number = number, .strength = strength });
}

void
sk_gamepad_reader_free (SkGamepadReader *self)
{
  send_command (self, (Command){ .stops = TRUE });
  if (self->thread != NULL)
    g_thread_join (self->thread);
  g_async_queue_unref (self->commands);
  g_async_queue_unref (self->changes);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}
