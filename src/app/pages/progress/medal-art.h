/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/progress/medals.h"

#include <gtk/gtk.h>

/* A picture of @medal, @size high. One that is not yet earned is a shadow in the text's colour. */
GtkWidget *sk_medal_picture_new (const SkMedal *medal, gboolean is_earned, int size);
