/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/match/sitting.h"
#include "app/window.h"

/* For as long as @sitting lasts, stores the save of its match, if its mode has one: at each of its
 * checkpoints, and when it ends or is left. A failure is shown in @window. */
void sk_saver_attach (SkSitting *sitting, SkWindow *window);
