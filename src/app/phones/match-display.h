/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/navigator.h"

/* A phone in an action game is only a gamepad. At a party with no big screen, this has the hosting
 * window watch such a match whenever it has nothing else to show. It lasts as long as @navigator.
 */
void sk_match_display_attach (SkNavigator *navigator);
