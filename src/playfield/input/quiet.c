/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/input/quiet.h"

#include "playfield/gamepad/gamepads.h"
#include "playfield/input/page-input.h"

typedef struct
{
  SkQuietGuard *guard;
  /* The play keys or buttons that are down. */
  SkButtons held;
  gboolean is_held_back;
  guint timer;
} Device;

struct _SkQuietGuard
{
  GObject parent_instance;

  /* Weak. */
  GtkWidget *page;
  Device devices[SK_N_DEVICES];
};

static GParamSpec *quiet_property;

G_DEFINE_FINAL_TYPE (SkQuietGuard, sk_quiet_guard, G_TYPE_OBJECT)

gboolean
sk_quiet_guard_is_quiet (SkQuietGuard *self)
{
  for (int i = 0; i < SK_N_DEVICES; i++)
    if (self->devices[i].is_held_back)
      return FALSE;
  return TRUE;
}

static void
let_through (gpointer user_data)
{
  Device *device = user_data;

  device->timer = 0;
  device->is_held_back = FALSE;
  if (sk_quiet_guard_is_quiet (device->guard))
    g_object_notify_by_pspec (G_OBJECT (device->guard), quiet_property);
}

static void
set_held (Device *device, SkButtons held)
{
  device->held = held;
  g_clear_handle_id (&device->timer, g_source_remove);
  if (device->is_held_back && held == SK_BUTTON_NONE)
    device->timer = g_timeout_add_once (SK_QUIET_MILLISECONDS, let_through, device);
}

static void
hold_all_back (SkQuietGuard *self, gboolean is_held_back)
{
  gboolean was_quiet = sk_quiet_guard_is_quiet (self);

  for (Device *device = self->devices; device < self->devices + SK_N_DEVICES; device++)
    {
      device->is_held_back = is_held_back;
      set_held (device, device->held);
    }
  if (was_quiet == is_held_back)
    g_object_notify_by_pspec (G_OBJECT (self), quiet_property);
}

void
sk_quiet_guard_arm (SkQuietGuard *self)
{
  hold_all_back (self, TRUE);
}

void
sk_quiet_guard_disarm (SkQuietGuard *self)
{
  hold_all_back (self, FALSE);
}

/* Enter and Space press buttons, and they play the board games however the keys are bound. */
static const SkKey *
find_play_key (guint keyval, guint code)
{
  const SkKey *key = sk_key_for_press (code, keyval);

  if (key != NULL && key->set != SK_NO_KEY_SET)
    return key;
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space)
    return sk_key_find (0, SK_BUTTON_FIRE);
  return NULL;
}

static Device *
get_device (SkQuietGuard *self, SkDeviceKind kind, int index)
{
  return &self->devices[sk_device_to_index ((SkDevice){ kind, index })];
}

static gboolean
on_key_pressed (SkQuietGuard *self, guint keyval, guint code, GdkModifierType state)
{
  const SkKey *key = find_play_key (keyval, code);
  Device *device = key != NULL ? get_device (self, SK_DEVICE_KEYS, key->set) : NULL;

  if (device == NULL || (state & SK_SHORTCUT_MODIFIERS) || sk_page_is_typed_in (self->page))
    return GDK_EVENT_PROPAGATE;

  set_held (device, device->held | key->button);
  return device->is_held_back;
}

static void
on_key_released (SkQuietGuard *self, guint keyval, guint code, GdkModifierType state)
{
  const SkKey *key = find_play_key (keyval, code);
  Device *device = key != NULL ? get_device (self, SK_DEVICE_KEYS, key->set) : NULL;

  if (device != NULL)
    set_held (device, device->held & ~key->button);
}

static void
release_keys (SkQuietGuard *self)
{
  for (int set = 0; set < SK_N_KEY_SETS; set++)
    set_held (get_device (self, SK_DEVICE_KEYS, set), SK_BUTTON_NONE);
}

static gboolean
on_gamepad_press (SkQuietGuard *self, int number, SkGamepadButtons button)
{
  return get_device (self, SK_DEVICE_GAMEPAD, number)->is_held_back
         && sk_gamepad_to_game (button) != SK_BUTTON_NONE && sk_page_has_input (self->page);
}

/* A worn stick may lean for ever, so a direction counts only as it changes. */
static void
on_gamepad_input (SkQuietGuard *self, int number)
{
  set_held (get_device (self, SK_DEVICE_GAMEPAD, number),
            sk_gamepad_to_game (sk_gamepads_read (number).held) & ~SK_BUTTON_DIRECTIONS);
}

static void
sk_quiet_guard_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, sk_quiet_guard_is_quiet (SK_QUIET_GUARD (object)));
}

static void
sk_quiet_guard_dispose (GObject *object)
{
  SkQuietGuard *self = SK_QUIET_GUARD (object);

  for (int i = 0; i < SK_N_DEVICES; i++)
    g_clear_handle_id (&self->devices[i].timer, g_source_remove);
  g_clear_weak_pointer (&self->page);
  G_OBJECT_CLASS (sk_quiet_guard_parent_class)->dispose (object);
}

static void
sk_quiet_guard_class_init (SkQuietGuardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_quiet_guard_get_property;
  object_class->dispose = sk_quiet_guard_dispose;

  quiet_property =
      g_param_spec_boolean ("quiet", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, quiet_property);
}

static void
sk_quiet_guard_init (SkQuietGuard *self)
{
  for (int i = 0; i < SK_N_DEVICES; i++)
    self->devices[i].guard = self;
  g_object_connect (sk_gamepads_get (), "swapped-object-signal::press", on_gamepad_press, self,
                    "swapped-object-signal::input", on_gamepad_input, self, NULL);
}

SkQuietGuard *
sk_quiet_guard_new (GtkWidget *page)
{
  SkQuietGuard *self = g_object_new (SK_TYPE_QUIET_GUARD, NULL);

  g_set_weak_pointer (&self->page, page);
  sk_page_capture_keys (page, G_CALLBACK (on_key_pressed), G_CALLBACK (on_key_released),
                        G_CALLBACK (release_keys), self);
  return self;
}
