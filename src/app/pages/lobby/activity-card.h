/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/listing.h"

#include <gtk/gtk.h>

/* A small card for an open table, with a button that takes a seat there. */
GtkWidget *sk_table_card_new (const SkListEntry *table);

/* The same for a running match, with buttons to watch it, and to join in if it takes latecomers. */
GtkWidget *sk_match_card_new (const SkListEntry *match);
