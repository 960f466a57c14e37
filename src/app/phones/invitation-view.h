/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/phone-model.h"

#include <gtk/gtk.h>

/* The QR code of @model, and in this @orientation after it the address and code to type. It is
 * hidden while phones are not invited. All of it grows with the font. */
GtkWidget *sk_invitation_view_new (SkPhoneModel *model, GtkOrientation orientation);
