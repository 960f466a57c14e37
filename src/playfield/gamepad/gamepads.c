/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/gamepad/gamepads.h"

#include "playfield/gamepad/reader.h"

struct _SkGamepads
{
  GObject parent_instance;

  SkGamepadReader *reader;
  SkGamepad gamepads[SK_N_GAMEPADS];
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_INPUT,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkGamepads, sk_gamepads, G_TYPE_OBJECT)

static void
on_report (int player, SkGamepad now)
{
  SkGamepads *self = sk_gamepads_get ();
  SkGamepad before = self->gamepads[player];

  self->gamepads[player] = now;
  if (now.held != before.held)
    g_signal_emit (self, signals[SIGNAL_INPUT], 0, player, now.held & ~before.held);
  if (now.kind != before.kind)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0, player);
}

static void
sk_gamepads_class_init (SkGamepadsClass *klass)
{
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SK_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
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
    self->reader = sk_gamepad_reader_new (on_report);
}

void
sk_gamepads_stop (void)
{
  g_clear_pointer (&sk_gamepads_get ()->reader, sk_gamepad_reader_free);
}

SkGamepad
sk_gamepads_read (int player)
{
  g_return_val_if_fail (player >= 0 && player < SK_N_GAMEPADS, (SkGamepad){ 0 });

  return sk_gamepads_get ()->gamepads[player];
}

const char *
sk_gamepads_get_label (int player, SkGamepadButtons button)
{
  return sk_gamepad_get_label (sk_gamepads_read (player).kind, button);
}

const char *
sk_gamepads_get_game_label (int player, SkButtons button)
{
  if (button == SK_BUTTON_NONE)
    return sk_gamepads_get_label (player, SK_GAMEPAD_START);
  if (button & SK_BUTTON_DIRECTIONS)
    return sk_gamepads_get_label (player, (SkGamepadButtons) button);
  return sk_gamepads_get_label (player, button == SK_BUTTON_FIRE ? SK_GAMEPAD_A : SK_GAMEPAD_B);
}
