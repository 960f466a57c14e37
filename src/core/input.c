/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/input.h"

#include <string.h>

void
sk_input_queue_push (SkInputQueue *self, int tick, SkButtons buttons)
{
  if (self->n_changes < SK_INPUT_QUEUE_LENGTH)
    self->n_changes++;
  self->changes[self->n_changes - 1] = (SkInputChange){ tick, buttons };
}

SkInput
sk_input_queue_take (SkInputQueue *self, int tick)
{
  SkButtons pressed = SK_BUTTON_NONE;
  int taken = 0;

  for (; taken < self->n_changes && self->changes[taken].tick <= tick; taken++)
    {
      SkButtons newly = self->changes[taken].buttons & ~self->held;

      if (newly & pressed)
        break;
      pressed |= newly;
      self->held = self->changes[taken].buttons;
    }

  self->n_changes -= taken;
  memmove (self->changes, self->changes + taken, self->n_changes * sizeof (SkInputChange));
  return (SkInput){ .held = self->held | pressed, .pressed = pressed };
}

void
sk_input_queue_settle (SkInputQueue *self)
{
  if (self->n_changes > 0)
    self->held = self->changes[self->n_changes - 1].buttons;
  self->n_changes = 0;
}
