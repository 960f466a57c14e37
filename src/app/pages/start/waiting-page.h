/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/party/party.h"

/* What is shown while the host finds a match: who sits at the table, or who was challenged. */
#define SK_TYPE_WAITING_PAGE (sk_waiting_page_get_type ())
G_DECLARE_FINAL_TYPE (SkWaitingPage, sk_waiting_page, SK, WAITING_PAGE, AdwBin)

/* A page for the host's "queued" message. @address is where this window hosts, or NULL. */
GtkWidget *sk_waiting_page_new (SkParty *party, JsonObject *queued, const char *address);
