/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Whether it is worth asking SDL for gamepads: there is an input device that this user may read,
 * or SDL has been loaded anyway. It costs a few system calls, and loads nothing. */
gboolean sk_gamepad_devices_may_exist (void);
