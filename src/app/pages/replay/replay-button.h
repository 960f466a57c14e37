/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/replay-store.h"

#include <gtk/gtk.h>

/* A button that plays the replay of @result. It is blank while @replays has none. */
GtkWidget *sk_replay_button_new (SkReplayStore *replays, const SkResult *result);
