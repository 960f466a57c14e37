/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/screen-model.h"

#include <gtk/gtk.h>

/* Keeps the games in a screen's @window quiet while its @model is drowned out, or every shot would
 * be heard twice. Call it before the scenes are made. */
void sk_screen_keep_quiet (GtkWidget *window, SkScreenModel *model);
