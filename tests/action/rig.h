/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "action/checks.h"
#include "action/relay.h"
#include "host/host.h"
#include "net/client/client.h"

/* When a frame was finished, in microseconds: by the clock, and of the main thread's own work. */
typedef struct
{
  gint64 time;
  gint64 work;
} RigFrame;

typedef enum
{
  /* Both players are at the window. */
  RIG_TOGETHER,
  /* The second player is elsewhere, and does nothing. */
  RIG_ALONE,
  /* Likewise, and the first reaches the host through a relay. */
  RIG_RELAYED,
} RigWay;

/* A game's widget in a window, playing a match for one or two on a real host, in real time. */
typedef struct
{
  /* Lends its window and playfield. Its referee is not used. */
  Stage *stage;
  SkActionField *field;
  const SkGame *games[2];
  SkHost *host;
  Relay *relay;
  SkClient *clients[2];
  int n_queued;
  /* Of RigFrame. */
  GArray *frames;
} Rig;

/* Starts a match of @game, which has the views that @ui draws for @setup, in a window of this size.
 * Waits until its countdown is over. */
Rig *rig_new (const SkGameUi *ui, const SkGame *game, const SkSetup *setup, RigWay way, int width,
              int height);

/* Ends the match, and closes the window. */
void rig_free (Rig *self);

/* Adds a RigFrame to @frames for each that @stage shows from now on. */
void rig_log_frames (Stage *stage, GArray *frames);

/* Runs the main loop for this long. */
void rig_run (guint milliseconds);

/* Runs the main loop until the playfield has drawn another frame by itself. */
void rig_await_frame (Rig *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rig, rig_free)
