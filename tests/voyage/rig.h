/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "voyage/pilot.h"

/* What the tests of the voyage's rules share. */

#define SECONDS(n) ((int) ((n) *SK_TICKS_PER_SECOND))
#define HOME_PAD SK_PAD (SK_WORLD_HOME_MOON, 0)
#define NEXT_PAD SK_PAD (SK_WORLD_HOME_MOON, 1)

/* The rules' own state, for a test to look at or change. */
SkVoyage *get_voyage (SkReferee *referee);

/* Makes @n_ticks steps with @buttons down. */
void play (SkReferee *referee, SkButtons buttons, int n_ticks);

/* Presses and releases @button. */
void tap (SkReferee *referee, SkButtons button);

/* A voyage past its countdown: from @save, or a new one if that is empty. */
SkReferee *start_from (guint64 seed, const char *save);

/* One that has reached @chapter, with no job and no credits, in the menu of @port. */
SkReferee *start_in_port (guint64 seed, int chapter, int port);

/* Has the ship fly from there. */
void put_ship (SkVoyage *voyage, SkBody body, double angle);

/* The save in the present view. */
char *dup_save (SkReferee *referee);
