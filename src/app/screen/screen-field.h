/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/match-client.h"
#include "client/screen/replay-receiver.h"

#include <adwaita.h>

/* A game's playfield on a big screen, with the ranking over it when the match has ended. It takes
 * no input. */
#define SK_TYPE_SCREEN_FIELD (sk_screen_field_get_type ())
G_DECLARE_FINAL_TYPE (SkScreenField, sk_screen_field, SK, SCREEN_FIELD, AdwBin)

/* A field for whatever @match watches. It is hidden while that is nothing. */
GtkWidget *sk_screen_field_new (SkMatchClient *match);

/* A field for @replay, which it follows only while it is made visible. */
GtkWidget *sk_screen_field_new_for_replay (SkReplayReceiver *replay);
