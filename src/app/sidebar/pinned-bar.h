/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"

#include <gtk/gtk.h>

/* The message that the host of @party has pinned. It is hidden while there is none. */
GtkWidget *sk_pinned_bar_new (SkSession *party);
