/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

#include <adwaita.h>

/* Lets more people at this window enter the cup of a session by pressing fire, for as long as it
 * exists. It says so, and shows those who are choosing a name. */
#define SK_TYPE_CUP_ARRIVALS (sk_cup_arrivals_get_type ())
G_DECLARE_FINAL_TYPE (SkCupArrivals, sk_cup_arrivals, SK, CUP_ARRIVALS, AdwBin)

/* It listens to the keys of the whole @page. */
GtkWidget *sk_cup_arrivals_new (SkSessionManager *sessions, SkSession *session, GtkWidget *page);
