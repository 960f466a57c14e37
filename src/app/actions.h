/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/navigator.h"

/* Gives @window the "win." actions that open pages and ask things of the sessions. Those that leave
 * a game, a cup or guests behind ask first. Other programs can use them over D-Bus, so an action
 * that was released stays, with its name and its target: docs/architecture.md lists them. */
void sk_actions_install (GtkApplicationWindow *window, SkNavigator *navigator);
