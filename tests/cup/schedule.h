/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adds the tests of the cup as plain data. */
void sk_add_schedule_tests (void);
