/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"

#include <gtk/gtk.h>

/* The keys of the real-time games. They go by their place on the keyboard, not by their letter,
 * so they work under every layout. The settings key "key-bindings" holds those that were changed.
 */

/* Set 0 is around the arrows, and set 1 around W A S D. */
#define SK_N_KEY_SETS 2
#define SK_NO_KEY_SET (-1)

/* With one of these down, a key is a shortcut of the window. */
#define SK_SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

typedef struct
{
  /* The name in the settings. */
  const char *id;
  /* Marked with N_(). */
  const char *title;
  /* SK_NO_KEY_SET and SK_BUTTON_NONE for the pause key. */
  int set;
  SkButtons button;
  guint default_code;
} SkKey;

#define SK_N_KEYS 13

/* Every key: set 0, set 1, then pause. */
extern const SkKey sk_keys[SK_N_KEYS];

/* The key for one @button in @set. */
const SkKey *sk_key_find (int set, SkButtons button);

/* The pause key. */
const SkKey *sk_key_get_pause (void);

/* The key that a press with this hardware @code and @keyval stands for, or NULL. */
const SkKey *sk_key_for_press (guint code, guint keyval);

/* The hardware code that @self is bound to. */
guint sk_key_get_code (const SkKey *self);

/* What is printed on that key under the current layout, such as "Z" or "Right Shift". */
char *sk_key_get_label (const SkKey *self);

/* What to tell one who plays alone to press: the button that does the same, if any gamepad is
 * plugged in, or else the key. */
char *sk_key_get_prompt (const SkKey *self);

/* The device to name in the prompts for @seat: a gamepad of its that is plugged in, or else its
 * keys, or else a gamepad that it has lost. Of the kind SK_DEVICE_ANY if it has none. */
SkDevice sk_seat_get_device (const SkSeating *seating, int seat);

/* What to press on @device for one @button, such as "Space" or "A". SK_BUTTON_NONE stands for
 * pause. */
char *sk_device_get_prompt (SkDevice device, SkButtons button);

/* What the player in @seat presses to pause or to go on. */
char *sk_seat_get_pause_prompt (const SkSeating *seating, int seat);

/* The translated name of @device, such as "Arrow Keys", "W A S D" or "Gamepad 3". */
char *sk_device_describe (SkDevice device);

/* Binds @self to the hardware @code, even if that makes a conflict. */
void sk_key_bind (const SkKey *self, guint code);

/* Another key that is bound to the same code as @self, or NULL. The earlier of the two wins. */
const SkKey *sk_key_find_conflict (const SkKey *self);

/* Puts every key back to its default. */
void sk_keys_reset (void);

/* Says which of several layouts the last key event had, since GDK tells that in no other way. */
void sk_keys_note_layout (int layout);
