/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "store/replay.h"

/* Plays a replay as an SkMatchClient plays a match: by signals, for a playfield.
 *
 * Properties:
 *   "playing"
 *   "speed"   as a factor
 *   "time"    that of the view that is shown, in milliseconds
 *
 * Signals:
 *   "began" ()                           the next view does not follow from the last
 *   "reseated" ()                        a seat has changed hands
 *   "view" (int seat, JsonObject *view)
 */
#define SK_TYPE_REPLAY_PLAYER (sk_replay_player_get_type ())
G_DECLARE_FINAL_TYPE (SkReplayPlayer, sk_replay_player, SK, REPLAY_PLAYER, GObject)

/* A player for @replay, which it takes. It fails if this Skirmish does not know the game. It emits
 * nothing until the first seek. */
SkReplayPlayer *sk_replay_player_new (SkReplay *replay, GError **error);

/* Who sat where at the view that is shown. */
const SkSeating *sk_replay_player_get_seating (SkReplayPlayer *self);

/* The same as a "match" message, and the view itself, which may be NULL. */
JsonObject *sk_replay_player_dup_match (SkReplayPlayer *self);
JsonObject *sk_replay_player_dup_view (SkReplayPlayer *self);

/* The players' own names, with commas between them. */
char *sk_replay_player_list_names (SkReplayPlayer *self);

/* Both in milliseconds. */
int sk_replay_player_get_time (SkReplayPlayer *self);
int sk_replay_player_get_duration (SkReplayPlayer *self);

double sk_replay_player_get_speed (SkReplayPlayer *self);
gboolean sk_replay_player_is_playing (SkReplayPlayer *self);

/* Whether the file ended before the recording did. */
gboolean sk_replay_player_is_cut_off (SkReplayPlayer *self);

/* Whether the view that is shown is that of a match that is over. */
gboolean sk_replay_player_is_over (SkReplayPlayer *self);

/* Plays, from the start if it is at the end; or pauses. */
void sk_replay_player_set_playing (SkReplayPlayer *self, gboolean is_playing);

/* Goes to @time, and plays on from there if it was playing. */
void sk_replay_player_seek (SkReplayPlayer *self, int time);

/* Pauses, one view on, or with a @direction below 0, one back. */
void sk_replay_player_step (SkReplayPlayer *self, int direction);

/* Goes on to the next of its speeds. */
void sk_replay_player_change_speed (SkReplayPlayer *self);
