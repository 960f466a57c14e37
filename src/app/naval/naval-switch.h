/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/naval-hosting.h"

#include <adwaita.h>

/* The switch that lets KDE Naval Battle in, with what that means and the choice of fleet. */
#define SK_TYPE_NAVAL_SWITCH (sk_naval_switch_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalSwitch, sk_naval_switch, SK, NAVAL_SWITCH, GtkBox)

/* A switch for @hosting. On a form it is off while there is text in @password_entry; elsewhere
 * that is NULL. */
GtkWidget *sk_naval_switch_new (SkNavalHosting *hosting, GtkEditable *password_entry);
