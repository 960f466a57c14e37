/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/store.h"

#include <gtk/gtk.h>

/* The lobby's way to the medals, the statistics and the history. It follows @store. */
GtkWidget *sk_record_panel_new (SkStore *store);
