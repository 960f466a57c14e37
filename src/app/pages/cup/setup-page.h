/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/json.h"

#include <adwaita.h>

/* The choices for a new cup. It emits "open" (JsonObject *request, gboolean is_on_network). */
#define SK_TYPE_CUP_SETUP_PAGE (sk_cup_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (SkCupSetupPage, sk_cup_setup_page, SK, CUP_SETUP_PAGE, AdwBin)

/* A page that suggests a cup on the network if the window @is_online. */
GtkWidget *sk_cup_setup_page_new (gboolean is_online);
