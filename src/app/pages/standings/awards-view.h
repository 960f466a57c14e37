/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/standings-model.h"

#include <gtk/gtk.h>

/* A card for each award of @model, which it follows. It is hidden while there are none, and all its
 * sizes follow the font's. */
GtkWidget *sk_awards_view_new (SkStandingsModel *model);
