/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adds the tests of what each kind of enemy does, and of what beats it. */
void add_enemy_tests (void);
