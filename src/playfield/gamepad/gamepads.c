/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/gamepad/gamepads.h"

#include "core/settings.h"
#include "playfield/gamepad/reader.h"

/* One that has not been touched for this long lies on a table, where it would rattle. */
#define PUT_DOWN_AFTER (20 * G_TIME_SPAN_SECOND)

struct _SkGamepads
{
  GObject parent_instance;

  SkGamepadReader *reader;
  SkGamepad gamepads[SK_N_GAMEPADS];
  gint64 held_until[SK_N_GAMEPADS];
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PRESS,
  SIGNAL_INPUT,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkGamepads, sk_gamepads, G_TYPE_OBJECT)

void
sk_gamepads_report (int number, SkGamepad now)
{
  SkGamepads *self = sk_gamepads_get ();
  SkGamepad before = self->gamepads[number];
  SkGamepadButtons pressed = now.held & ~before.held;

  self->gamepads[number] = now;
  for (SkGamepadButtons button = SK_GAMEPAD_UP; button <= SK_GAMEPAD_START; button <<= 1)
    {
      gboolean is_taken = FALSE;

      if (pressed & button)
        g_signal_emit (self, signals[SIGNAL_PRESS], 0, number, button, &is_taken);
      if (is_taken)
        pressed &= ~button;
    }

  if (now.held != before.held)
    {
      self->held_until[number] = g_get_monotonic_time () + PUT_DOWN_AFTER;
      g_signal_emit (self, signals[SIGNAL_INPUT], 0, number, pressed);
    }
  if (now.kind == SK_GAMEPAD_UNPLUGGED)
    self->held_until[number] = 0;
  if (now.kind != before.kind)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0, number);
}

static void
sk_gamepads_class_init (SkGamepadsClass *klass)
{
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SK_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_PRESS] = g_signal_new ("press", SK_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0,
                                        g_signal_accumulator_true_handled, NULL, NULL,
                                        G_TYPE_BOOLEAN, 2, G_TYPE_INT, G_TYPE_UINT);
  signals[SIGNAL_INPUT] = g_signal_new ("input", SK_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT);
}

static void
sk_gamepads_init (SkGamepads *self)
{
}

SkGamepads *
sk_gamepads_get (void)
{
  static SkGamepads *gamepads;

  if (gamepads == NULL)
    gamepads = g_object_new (SK_TYPE_GAMEPADS, NULL);
  return gamepads;
}

void
sk_gamepads_start (void)
{
  SkGamepads *self = sk_gamepads_get ();

  if (self->reader == NULL)
    self->reader = sk_gamepad_reader_new (sk_gamepads_report);
}

void
sk_gamepads_stop (void)
{
  g_clear_pointer (&sk_gamepads_get ()->reader, sk_gamepad_reader_free);
}

SkGamepad
sk_gamepads_read (int number)
{
  g_return_val_if_fail (number >= 0 && number < SK_N_GAMEPADS, (SkGamepad){ 0 });

  return sk_gamepads_get ()->gamepads[number];
}

SkGamepad
sk_gamepads_read_all (void)
{
  SkGamepad all = { 0 };

  for (int number = 0; number < SK_N_GAMEPADS; number++)
    {
      all.held |= sk_gamepads_read (number).held;
      if (all.kind == SK_GAMEPAD_UNPLUGGED)
        all.kind = sk_gamepads_read (number).kind;
    }
  return all;
}

void
sk_gamepads_rumble (int number, double strength)
{
  SkGamepads *self = sk_gamepads_get ();

  g_return_if_fail (number >= 0 && number < SK_N_GAMEPADS);

  if (self->reader != NULL && g_get_monotonic_time () < self->held_until[number]
      && !g_settings_get_boolean (sk_settings_get (), "muted"))
    sk_gamepad_reader_rumble (self->reader, number, CLAMP (strength, 0, 1));
}

const char *
sk_gamepads_get_label (SkGamepadButtons button)
{
  return sk_gamepad_get_label (sk_gamepads_read_all ().kind, button);
}
