/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/cup-model.h"

#include <gtk/gtk.h>

/* Has @label count down the time to get ready in the cup of @model, and hides it while there is no
 * hurry. */
void sk_cup_countdown_attach (GtkLabel *label, SkCupModel *model);
