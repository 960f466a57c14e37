/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

#include <gtk/gtk.h>

/* The button that shows @offer in a port's menu. */
GtkWidget *sk_offer_row_new (const SkVoyage *voyage, SkOffer offer);

/* All that such a @row says, for a screen reader. */
const char *sk_offer_row_get_speech (GtkWidget *row);
