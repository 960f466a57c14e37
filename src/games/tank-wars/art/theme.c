/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/theme.h"

static const SkTankTheme themes[SK_N_LANDSCAPES] = {
  [SK_LANDSCAPE_DESERT] = { .ground = 0xe6c88e,
                            .ground_patch = 0xcba064,
                            .dirt = 0x7d5a30,
                            .dust = 0xf0dcb0,
                            .shadow = 0x3d2210,
                            .brick = 0xb4683f,
                            .steel = 0x8a949b },
  [SK_LANDSCAPE_MEADOW] = { .ground = 0x86ad52,
                            .ground_patch = 0x55863e,
                            .dirt = 0x453820,
                            .dust = 0xb7a67a,
                            .shadow = 0x0e2412,
                            .brick = 0xab5340,
                            .steel = 0x8d979c,
                            .bank = 0xc2ad7a,
                            .shallows = 0x56b4c8,
                            .deeps = 0x1d6796 },
  [SK_LANDSCAPE_GLACIER] = { .ground = 0xf1f6fb,
                             .ground_patch = 0xbcd2e8,
                             .dirt = 0x56749a,
                             .dust = 0xffffff,
                             .shadow = 0x1b3563,
                             .brick = 0x96605c,
                             .steel = 0x66788e,
                             .bank = 0xa5d8ee,
                             .shallows = 0x3f93c4,
                             .deeps = 0x123f74 },
  [SK_LANDSCAPE_FOUNDRY] = { .ground = 0x4b4e5e,
                             .ground_patch = 0x33343f,
                             .dirt = 0x0c0c12,
                             .dust = 0x7c7c88,
                             .shadow = 0x020208,
                             .brick = 0x94603f,
                             .steel = 0x76839a,
                             .bank = 0x1d1416,
                             .shallows = 0xe8480c,
                             .deeps = 0xffd23f },
  [SK_LANDSCAPE_PALACE] = { .ground = 0xf0e0c4,
                            .ground_patch = 0xddc29a,
                            .dirt = 0x80553a,
                            .dust = 0xfff4e0,
                            .shadow = 0x45201a,
                            .brick = 0xc8643c,
                            .steel = 0x4f9490 },
  [SK_LANDSCAPE_ARCADE] = { .ground = 0x2a2260,
                            .ground_patch = 0x181440,
                            .dirt = 0x7f74f0,
                            .dust = 0x6a5cc0,
                            .shadow = 0x03020e,
                            .brick = 0x8a4fc0,
                            .steel = 0x4a4a9c },
  [SK_LANDSCAPE_TOWN] = { .ground = 0x8c93a8,
                          .ground_patch = 0x676d84,
                          .dirt = 0x22242f,
                          .dust = 0xc2c4cf,
                          .shadow = 0x0c0c20,
                          .brick = 0xb8523a,
                          .steel = 0x9aa6b4 },
  [SK_LANDSCAPE_BEACH] = { .ground = 0xfbedc0,
                           .ground_patch = 0xecd190,
                           .dirt = 0x96703a,
                           .dust = 0xfff8e0,
                           .shadow = 0x1c3050,
                           .brick = 0xc4704e,
                           .steel = 0x7d90a2,
                           .bank = 0xdcc084,
                           .shallows = 0x5ce4d4,
                           .deeps = 0x0a86c0 },
};

const SkTankTheme *
sk_tank_theme_get (SkLandscape landscape)
{
  return &themes[landscape];
}

SkColor
sk_tank_shade (SkColor color, double amount)
{
  return sk_color_mix (color, amount > 0 ? 0xffffff : 0x06060e, fabs (amount));
}

SkRandom
sk_tank_cell_random (int x, int y)
{
  return sk_random_new ((guint64) (y + 8) * 1000003 + (guint64) (x + 8) * 7919);
}
