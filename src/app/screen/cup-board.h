/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/screen-link.h"
#include "protocol/cup.h"

#include <gtk/gtk.h>

/* The body of the cup's scene, as @cup is at this moment. A crowd gets more columns and fewer
 * details, so that names stay large. */
GtkWidget *sk_screen_cup_board_new (const SkCup *cup, SkScreenLink *link);
