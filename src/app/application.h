/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* One process is one player with one window, so starting Skirmish again gives a second player. */
#define SK_TYPE_APPLICATION (sk_application_get_type ())
G_DECLARE_FINAL_TYPE (SkApplication, sk_application, SK, APPLICATION, AdwApplication)

/* The application, ready to run. */
SkApplication *sk_application_new (void);
