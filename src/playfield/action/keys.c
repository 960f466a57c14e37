/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/keys.h"

#include "core/settings.h"
#include "core/text.h"
#include "playfield/gamepad/gamepads.h"

#include <glib/gi18n.h>

#define BINDINGS "key-bindings"

/* X11 and Wayland both number a key as Linux does, plus 8. */
enum
{
  CODE_Q = 24,
  CODE_W = 25,
  CODE_P = 33,
  CODE_ENTER = 36,
  CODE_A = 38,
  CODE_S = 39,
  CODE_D = 40,
  CODE_RIGHT_SHIFT = 62,
  CODE_SPACE = 65,
  CODE_KEYPAD_ENTER = 104,
  CODE_UP = 111,
  CODE_LEFT = 113,
  CODE_RIGHT = 114,
  CODE_DOWN = 116,
};

const SkKey sk_keys[SK_N_KEYS] = {
  { "first-up", N_ ("Up"), 0, SK_BUTTON_UP, CODE_UP },
  { "first-down", N_ ("Down"), 0, SK_BUTTON_DOWN, CODE_DOWN },
  { "first-left", N_ ("Left"), 0, SK_BUTTON_LEFT, CODE_LEFT },
  { "first-right", N_ ("Right"), 0, SK_BUTTON_RIGHT, CODE_RIGHT },
  { "first-fire", N_ ("Fire"), 0, SK_BUTTON_FIRE, CODE_ENTER },
  { "first-special", N_ ("Special"), 0, SK_BUTTON_SPECIAL, CODE_RIGHT_SHIFT },
  { "second-up", N_ ("Up"), 1, SK_BUTTON_UP, CODE_W },
  { "second-down", N_ ("Down"), 1, SK_BUTTON_DOWN, CODE_S },
  { "second-left", N_ ("Left"), 1, SK_BUTTON_LEFT, CODE_A },
  { "second-right", N_ ("Right"), 1, SK_BUTTON_RIGHT, CODE_D },
  { "second-fire", N_ ("Fire"), 1, SK_BUTTON_FIRE, CODE_SPACE },
  { "second-special", N_ ("Special"), 1, SK_BUTTON_SPECIAL, CODE_Q },
  { "pause", N_ ("Pause"), SK_NO_KEY_SET, SK_BUTTON_NONE, CODE_P },
};

/* The keys that print nothing, and that GTK's own labels name poorly. */
static const struct
{
  guint keyval;
  const char *label;
} special_labels[] = {
  { GDK_KEY_Up, "↑" },
  { GDK_KEY_Down, "↓" },
  { GDK_KEY_Left, "←" },
  { GDK_KEY_Right, "→" },
  { GDK_KEY_Return, N_ ("Enter") },
  { GDK_KEY_space, N_ ("Space") },
  { GDK_KEY_Shift_L, N_ ("Left Shift") },
  { GDK_KEY_Shift_R, N_ ("Right Shift") },
  { GDK_KEY_Control_L, N_ ("Left Ctrl") },
  { GDK_KEY_Control_R, N_ ("Right Ctrl") },
};

static int active_layout;

const SkKey *
sk_key_find (int set, SkButtons button)
{
  for (const SkKey *key = sk_keys; key < sk_keys + SK_N_KEYS; key++)
    if (key->set == set && key->button == button)
      return key;
  g_assert_not_reached ();
}

const SkKey *
sk_key_get_pause (void)
{
  return sk_key_find (SK_NO_KEY_SET, SK_BUTTON_NONE);
}

static guint
look_up_code (GVariant *bindings, const SkKey *key)
{
  guint code = key->default_code;

  g_variant_lookup (bindings, key->id, "u", &code);
  return code;
}

guint
sk_key_get_code (const SkKey *self)
{
  g_autoptr (GVariant) bindings = g_settings_get_value (sk_settings_get (), BINDINGS);

  return look_up_code (bindings, self);
}

static const SkKey *
find_by_code (guint code, const SkKey *except)
{
  g_autoptr (GVariant) bindings = g_settings_get_value (sk_settings_get (), BINDINGS);

  for (const SkKey *key = sk_keys; key < sk_keys + SK_N_KEYS; key++)
    if (key != except && look_up_code (bindings, key) == code)
      return key;
  return NULL;
}

const SkKey *
sk_key_for_press (guint code, guint keyval)
{
  const SkKey *key = find_by_code (code, NULL);
  const SkKey *pause = sk_key_get_pause ();

  if (key != NULL)
    return key;
  if (code == CODE_KEYPAD_ENTER)
    return find_by_code (CODE_ENTER, NULL);

  /* On a layout that has its P elsewhere, people look for the letter. */
  if (gdk_keyval_to_lower (keyval) == GDK_KEY_p && sk_key_get_code (pause) == CODE_P)
    return pause;
  return keyval == GDK_KEY_Pause || keyval == GDK_KEY_Escape ? pause : NULL;
}

/* A key that is the same in every layout is listed under the first alone. */
static guint
find_keyval (guint code, int layout)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  if (!gdk_display_map_keycode (gdk_display_get_default (), code, &places, &keyvals, &count))
    return 0;

  for (int i = 0; i < count; i++)
    if (places[i].group == layout && places[i].level == 0)
      return keyvals[i];
  return keyvals[0];
}

void
sk_keys_note_layout (int layout)
{
  active_layout = layout;
}

char *
sk_key_get_label (const SkKey *self)
{
  guint code = sk_key_get_code (self);
  guint keyval = find_keyval (code, active_layout);

  if (keyval == 0 || keyval == GDK_KEY_VoidSymbol)
    /* Translators: a key that has no name, by its number. */
    return g_strdup_printf (_ ("Key %u"), code);

  for (guint i = 0; i < G_N_ELEMENTS (special_labels); i++)
    if (special_labels[i].keyval == keyval)
      return g_strdup (_ (special_labels[i].label));
  return gtk_accelerator_get_label (keyval, 0);
}

char *
sk_key_get_prompt (const SkKey *self)
{
  const char *button = sk_gamepads_get_label (sk_gamepad_from_game (self->button));

  return button != NULL ? g_strdup (button) : sk_key_get_label (self);
}

SkDevice
sk_seat_get_device (const SkSeating *seating, int seat)
{
  for (SkDevice device = { SK_DEVICE_GAMEPAD, 0 }; device.index < SK_N_GAMEPADS; device.index++)
    if (sk_seating_find_seat (seating, device) == seat
        && sk_gamepads_read (device.index).kind != SK_GAMEPAD_UNPLUGGED)
      return device;

  if (seating->devices[seat].kind == SK_DEVICE_KEYS)
    return seating->devices[seat];
  for (SkDevice device = { SK_DEVICE_KEYS, 0 }; device.index < SK_N_KEY_SETS; device.index++)
    if (sk_seating_find_seat (seating, device) == seat)
      return device;
  return seating->devices[seat];
}

static const SkKey *
find_key_or_pause (int set, SkButtons button)
{
  return button != SK_BUTTON_NONE ? sk_key_find (set, button) : sk_key_get_pause ();
}

char *
sk_device_get_prompt (SkDevice device, SkButtons button)
{
  SkGamepadKind kind;

  if (device.kind == SK_DEVICE_ANY)
    return sk_key_get_prompt (find_key_or_pause (0, button));
  if (device.kind == SK_DEVICE_KEYS)
    return sk_key_get_label (find_key_or_pause (device.index, button));

  kind = MAX (sk_gamepads_read (device.index).kind, SK_GAMEPAD_XBOX);
  return g_strdup (sk_gamepad_get_label (kind, sk_gamepad_from_game (button)));
}

char *
sk_seat_get_pause_prompt (const SkSeating *seating, int seat)
{
  return sk_device_get_prompt (sk_seat_get_device (seating, seat), SK_BUTTON_NONE);
}

static char *
describe_keys (int set)
{
  /* In the order that spells WASD. */
  static const SkButtons directions[] = { SK_BUTTON_UP, SK_BUTTON_LEFT, SK_BUTTON_DOWN,
                                          SK_BUTTON_RIGHT };
  static const guint arrows[] = { CODE_UP, CODE_LEFT, CODE_DOWN, CODE_RIGHT };
  g_autoptr (GString) labels = g_string_new (NULL);
  gboolean are_arrows = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    {
      const SkKey *key = sk_key_find (set, directions[i]);
      g_autofree char *label = sk_key_get_label (key);

      sk_text_append (labels, " ", label);
      are_arrows &= sk_key_get_code (key) == arrows[i];
    }
  return g_strdup (are_arrows ? _ ("Arrow Keys") : labels->str);
}

char *
sk_device_describe (SkDevice device)
{
  if (device.kind == SK_DEVICE_KEYS)
    return describe_keys (device.index);
  if (device.kind == SK_DEVICE_GAMEPAD)
    return g_strdup_printf (_ ("Gamepad %d"), device.index + 1);
  return g_strdup (_ ("Keyboard or Gamepad"));
}

void
sk_key_bind (const SkKey *self, guint code)
{
  g_autoptr (GVariant) bindings = g_settings_get_value (sk_settings_get (), BINDINGS);
  GVariantBuilder changed;
  GVariantIter each;
  const char *id;
  guint other_code;

  /* Names that this version does not know belong to a later one, and are kept. */
  g_variant_builder_init (&changed, G_VARIANT_TYPE ("a{su}"));
  g_variant_iter_init (&each, bindings);
  while (g_variant_iter_next (&each, "{&su}", &id, &other_code))
    if (!g_str_equal (id, self->id))
      g_variant_builder_add (&changed, "{su}", id, other_code);

  if (code != self->default_code)
    g_variant_builder_add (&changed, "{su}", self->id, code);
  g_settings_set_value (sk_settings_get (), BINDINGS, g_variant_builder_end (&changed));
}

const SkKey *
sk_key_find_conflict (const SkKey *self)
{
  return find_by_code (sk_key_get_code (self), self);
}

void
sk_keys_reset (void)
{
  g_settings_reset (sk_settings_get (), BINDINGS);
}
