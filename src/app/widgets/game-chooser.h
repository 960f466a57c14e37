/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/chooser.h"

/* A chooser of all games together, whose id is NULL; of each game; and of some @others. */
SkChooser *sk_game_chooser_new (const SkChoice *others, int n_others);
