/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"

#include <gtk/gtk.h>

/* The host's pinned message, or that the link is down. It is hidden while there is neither. */
GtkWidget *sk_screen_notice_new (SkSession *session);
