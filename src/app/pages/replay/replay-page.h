/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"
#include "client/replay-player.h"
#include "client/session.h"
#include "store/replay-store.h"

/* A recorded match, with play, pause, speed, step and seek. */
#define SK_TYPE_REPLAY_PAGE (sk_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (SkReplayPage, sk_replay_page, SK, REPLAY_PAGE, SkPage)

/* Starts @player. If its @file is among @replays, the page also offers to keep and to export it. */
SkPage *sk_replay_page_new (SkReplayPlayer *player, GFile *file, SkReplayStore *replays,
                            SkSession *party);
