/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/standings.h"

#include <gtk/gtk.h>

/* The row of a list for one match of a party: its game, who came where, and when. */
GtkWidget *sk_party_result_row_new (const SkPartyResult *result);
