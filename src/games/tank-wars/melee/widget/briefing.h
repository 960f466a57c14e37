/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"

#include <adwaita.h>

/* What a newcomer needs before a melee: the aim of the mode, the pickups or the enemies, and the
 * controls. */
#define SK_TYPE_MELEE_BRIEFING (sk_melee_briefing_get_type ())
G_DECLARE_FINAL_TYPE (SkMeleeBriefing, sk_melee_briefing, SK, MELEE_BRIEFING, AdwBin)

/* Shows those of a match with this @seating. */
void sk_melee_briefing_begin (SkMeleeBriefing *self, const SkSeating *seating);
