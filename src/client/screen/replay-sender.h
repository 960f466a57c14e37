/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/replay-player.h"
#include "client/session.h"

/* Shows a replay on the party's big screens, which follow as it is paused, sought or sped up.
 * Disposing it ends that.
 *
 * Properties:
 *   "showing"   may be set. It goes off by itself if the host refuses, or the last screen goes
 */
#define SK_TYPE_REPLAY_SENDER (sk_replay_sender_get_type ())
G_DECLARE_FINAL_TYPE (SkReplaySender, sk_replay_sender, SK, REPLAY_SENDER, GObject)

SkReplaySender *sk_replay_sender_new (SkReplayPlayer *player, SkSession *party);
