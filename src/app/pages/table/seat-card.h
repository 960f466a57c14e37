/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/newcomers.h"

#include <adwaita.h>

/* One seat of a table: who has it, with what, in which team, and their tally. A free seat shows a
 * newcomer who is choosing a name, or how to fill it. */
#define SK_TYPE_SEAT_CARD (sk_seat_card_get_type ())
G_DECLARE_FINAL_TYPE (SkSeatCard, sk_seat_card, SK, SEAT_CARD, AdwBin)

GtkWidget *sk_seat_card_new (SkSession *session, SkNewcomers *newcomers, int seat);
