/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/asteroids/classic.h"

/* Each adds its tests to test-asteroids. */
void add_sector_tests (void);
void add_classic_tests (void);
void add_view_tests (void);

/* How many of the events that @sector remembers are of @kind. */
int count_events (const SkSector *sector, SkSpaceEventKind kind);
