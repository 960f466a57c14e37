/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <adwaita.h>

/* Adds to the @dialog that asks whether to stop hosting the choice of a guest to hand the party
 * over to, if there is one who could take it. If it @closes, the window does so afterwards. */
void sk_hand_over_offer_add (GtkWidget *dialog, SkSessionManager *sessions, gboolean closes);
