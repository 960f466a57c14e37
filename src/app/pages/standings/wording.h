/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/standings.h"

/* The words for a party's standings. All results are translated, plain text. */

/* The sentences that say how points are earned. */
const char *sk_standings_describe_rule (void);

/* Who is first, as in "Ada Leads"; or if the party @is_over, "Ada Won the Night". */
char *sk_standings_describe_leaders (const SkStandings *standings, gboolean is_over);

/* The party of the host called @host_name, such as "Ada’s Party". */
char *sk_standings_name_party (const char *host_name);

/* That, its date, and how many matches it has had. */
char *sk_standings_describe_party (const SkStandings *standings, const char *host_name);

/* What an award is called; who has it; and what they did, such as "14 kills". */
const char *sk_award_get_title (SkAwardKind kind);
char *sk_award_list_holders (const SkAward *award);
char *sk_award_describe_value (SkAwardKind kind, int value);
