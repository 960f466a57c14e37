/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/replay-store.h"

#include <adwaita.h>

/* A recorded match, with play, pause, speed, step and seek. */
#define SK_TYPE_REPLAY_PAGE (sk_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (SkReplayPage, sk_replay_page, SK, REPLAY_PAGE, AdwBin)

/* Starts playing @replay, which it takes. Fails if this Skirmish does not know the game. If
 * @file is on @shelf, the page also offers to keep and to export it. */
SkReplayPage *sk_replay_page_new (SkReplay *replay, GFile *file, SkReplayStore *shelf,
                                  GError **error);

/* The game and who played it. */
char *sk_replay_page_describe (SkReplayPage *self);
