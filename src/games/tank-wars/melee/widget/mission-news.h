/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/tank-wars/melee/widget/news.h"

/* sk_melee_news_tell() for a mission. */
void sk_mission_news_tell (const SkMeleeNews *self, const SkMelee *previous, const SkMelee *melee);

/* Why a mission that is over has earned its stars, or none. */
char *sk_mission_describe_result (const SkMelee *melee);
