/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/screen-model.h"

#include <gtk/gtk.h>

/* Says whose game one side of a big screen shows, and which; and at its end, who has won. */
#define SK_TYPE_SCREEN_CAPTION (sk_screen_caption_get_type ())
G_DECLARE_FINAL_TYPE (SkScreenCaption, sk_screen_caption, SK, SCREEN_CAPTION, GtkBox)

GtkWidget *sk_screen_caption_new (SkScreenModel *model, int side);
