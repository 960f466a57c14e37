/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/input/devices.h"

#include "playfield/gamepad/gamepads.h"
#include "playfield/input/page-input.h"

#define REPEAT_DELAY_MILLISECONDS 380
#define REPEAT_MILLISECONDS 110

/* The direction that one device holds. */
typedef struct
{
  SkDeviceWatcher *watcher;
  SkDevice device;
  SkButtons button;
  guint timer;
} Repeat;

struct _SkDeviceWatcher
{
  GObject parent_instance;

  /* Weak. */
  GtkWidget *page;
  Repeat repeats[SK_N_DEVICES];
  /* The keys that were taken and are still down. */
  SkButtons taken[SK_N_KEY_SETS];
};

static guint pressed_signal;

G_DEFINE_FINAL_TYPE (SkDeviceWatcher, sk_device_watcher, G_TYPE_OBJECT)

static gboolean
emit_pressed (SkDeviceWatcher *self, SkDevice device, SkButtons button)
{
  gboolean is_taken = FALSE;

  if (sk_page_has_input (self->page))
    g_signal_emit (self, pressed_signal, 0, &device, button, &is_taken);
  return is_taken;
}

static void
stop_repeating (Repeat *repeat)
{
  g_clear_handle_id (&repeat->timer, g_source_remove);
}

static void
on_repeat (gpointer user_data)
{
  Repeat *repeat = user_data;
  g_autoptr (SkDeviceWatcher) self = g_object_ref (repeat->watcher);

  repeat->timer = g_timeout_add_once (REPEAT_MILLISECONDS, on_repeat, repeat);
  if (!emit_pressed (self, repeat->device, repeat->button))
    stop_repeating (repeat);
}

static gboolean
press (SkDeviceWatcher *self, SkDevice device, SkButtons button)
{
  g_autoptr (SkDeviceWatcher) held = g_object_ref (self);
  Repeat *repeat = &self->repeats[sk_device_to_index (device)];

  if (!emit_pressed (held, device, button))
    return FALSE;

  stop_repeating (repeat);
  *repeat = (Repeat){ self, device, button, 0 };
  if (button & SK_BUTTON_DIRECTIONS)
    repeat->timer = g_timeout_add_once (REPEAT_DELAY_MILLISECONDS, on_repeat, repeat);
  return TRUE;
}

static void
note_held (SkDeviceWatcher *self, SkDevice device, SkButtons held)
{
  Repeat *repeat = &self->repeats[sk_device_to_index (device)];

  if (!(held & repeat->button))
    stop_repeating (repeat);
}

static gboolean
on_key_pressed (SkDeviceWatcher *self, guint keyval, guint code, GdkModifierType state)
{
  g_autoptr (SkDeviceWatcher) held = g_object_ref (self);
  const SkKey *key = sk_key_for_press (code, keyval);

  if (key == NULL || key->set == SK_NO_KEY_SET || (state & SK_SHORTCUT_MODIFIERS)
      || sk_page_is_typed_in (self->page))
    return GDK_EVENT_PROPAGATE;

  /* Only the last key to go down repeats by itself, which is no good to two people. */
  if (self->taken[key->set] & key->button)
    return GDK_EVENT_STOP;
  if (!press (held, (SkDevice){ SK_DEVICE_KEYS, key->set }, key->button))
    return GDK_EVENT_PROPAGATE;

  /* The handler may have led to another page, which is then the one to see the key go up. */
  if (sk_page_has_input (self->page))
    self->taken[key->set] |= key->button;
  return GDK_EVENT_STOP;
}

static void
on_key_released (SkDeviceWatcher *self, guint keyval, guint code, GdkModifierType state)
{
  const SkKey *key = sk_key_for_press (code, keyval);

  if (key == NULL || key->set == SK_NO_KEY_SET)
    return;

  self->taken[key->set] &= ~key->button;
  note_held (self, (SkDevice){ SK_DEVICE_KEYS, key->set }, self->taken[key->set]);
}

/* A key that goes up while the focus is elsewhere is never reported. */
static void
release_keys (SkDeviceWatcher *self)
{
  for (int set = 0; set < SK_N_KEY_SETS; set++)
    {
      self->taken[set] = SK_BUTTON_NONE;
      note_held (self, (SkDevice){ SK_DEVICE_KEYS, set }, SK_BUTTON_NONE);
    }
}

static gboolean
on_gamepad_press (SkDeviceWatcher *self, int number, SkGamepadButtons pressed)
{
  SkButtons button = sk_gamepad_to_game (pressed);

  return button != SK_BUTTON_NONE && press (self, (SkDevice){ SK_DEVICE_GAMEPAD, number }, button);
}

static void
on_gamepad_input (SkDeviceWatcher *self, int number)
{
  note_held (self, (SkDevice){ SK_DEVICE_GAMEPAD, number },
             sk_gamepad_to_game (sk_gamepads_read (number).held));
}

static void
sk_device_watcher_dispose (GObject *object)
{
  SkDeviceWatcher *self = SK_DEVICE_WATCHER (object);

  for (int i = 0; i < SK_N_DEVICES; i++)
    stop_repeating (&self->repeats[i]);
  g_clear_weak_pointer (&self->page);
  G_OBJECT_CLASS (sk_device_watcher_parent_class)->dispose (object);
}

static void
sk_device_watcher_class_init (SkDeviceWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_device_watcher_dispose;

  pressed_signal = g_signal_new ("pressed", SK_TYPE_DEVICE_WATCHER, G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                 G_TYPE_POINTER, G_TYPE_UINT);
}

static void
sk_device_watcher_init (SkDeviceWatcher *self)
{
  g_object_connect (sk_gamepads_get (), "swapped-object-signal::press", on_gamepad_press, self,
                    "swapped-object-signal::input", on_gamepad_input, self, NULL);
}

SkDeviceWatcher *
sk_device_watcher_new (GtkWidget *page)
{
  SkDeviceWatcher *self = g_object_new (SK_TYPE_DEVICE_WATCHER, NULL);

  g_set_weak_pointer (&self->page, page);
  sk_page_capture_keys (page, G_CALLBACK (on_key_pressed), G_CALLBACK (on_key_released),
                        G_CALLBACK (release_keys), self);
  return self;
}
