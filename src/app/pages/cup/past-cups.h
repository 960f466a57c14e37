/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/cup-messages.h"

#include <gtk/gtk.h>

/* The finished cups of @news, the latest first. Each has a button that fires "cup.recall". */
GtkWidget *sk_cup_past_list_new (const SkCupEvent *news);
