/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/archive-entry.h"
#include "store/replay-store.h"

#include <gtk/gtk.h>

/* The history's row for a match, or for a cup of which there is only the @result. */
GtkWidget *sk_history_row_new (SkReplayStore *replays, const SkResult *result);

/* The same for a party or a cup in the archive. */
GtkWidget *sk_history_row_new_for_entry (const SkArchiveEntry *entry);
