/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/standings-model.h"

#include <gtk/gtk.h>

/* A card for each award of @model, which it follows. It is hidden while there are none, and all its
 * sizes follow the font's. */
GtkWidget *sk_awards_view_new (SkStandingsModel *model);

/* What an award is called; who has it; and what they did, such as "14 kills". */
const char *sk_award_get_title (SkAwardKind kind);
char *sk_award_list_holders (const SkAward *award);
char *sk_award_describe_value (SkAwardKind kind, int value);
