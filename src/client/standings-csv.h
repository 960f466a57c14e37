/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/standings.h"

/* The table of @standings as RFC 4180 has it, in UTF-8 with a byte order mark. A name that a
 * spreadsheet would take for a formula or a number gets an apostrophe before it. */
GBytes *sk_standings_to_csv (const SkStandings *standings);
