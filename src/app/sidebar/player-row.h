/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"

#include <gtk/gtk.h>

/* A row of the sidebar for the player of a roster's @item: who they are, what they are doing, and
 * how to play them. It has the form that GtkListBox asks for, with the SkSession as @party. */
GtkWidget *sk_player_row_new (gpointer item, gpointer party);
