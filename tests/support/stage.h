/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "playfield/game-ui.h"

/* A game's widget in a window of its own, wired straight to a referee: no app, host or clock. The
 * test decides when time passes. Every seat that is not a computer's is played here, unless the
 * test changes @seating before stage_begin(). */
typedef struct
{
  GtkWindow *window;
  SkPlayfield *playfield;
  SkReferee *referee;
  SkSeating seating;
  /* What the playfield has sent and the referee has not yet seen. */
  GQueue outbox;
  int n_refusals;
  gboolean finished;
} Stage;

/* Starts GLib's test framework and libadwaita. The temporary home is with-display's. */
void stage_init_tests (int *argc, char ***argv);

/* Shows the playfield of @ui in a window of this size. */
Stage *stage_new (const SkGameUi *ui, const SkSetup *setup, int width, int height);

/* Closes the window, and checks that the playfield is finalised. */
void stage_free (Stage *self);

/* Begins a match, and shows its first views. */
void stage_begin (Stage *self);

/* Shows the current view of every seat here, or a spectator's if there is none. */
void stage_show_views (Stage *self);

/* Hands the referee what the playfield has sent, and shows the views that follow. */
void stage_deliver (Stage *self);

/* Delivers, then makes @n_ticks steps and shows the view after each. */
void stage_tick (Stage *self, int n_ticks);

/* Runs the main loop until the window has drawn another frame. */
void stage_await_frame (Stage *self);

/* Runs the main loop until the playfield has shown the end. */
void stage_await_finish (Stage *self);

/* What the window shows now. The caller destroys it. */
cairo_surface_t *stage_take_picture (Stage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stage, stage_free)
