/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/alerts/alerts.h"

/* Asks where to save a copy of the replay in @file, and says how that went. */
void sk_replay_export (GFile *file, SkAlerts *alerts);
