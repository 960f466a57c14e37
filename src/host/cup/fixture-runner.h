/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/cup/simulator.h"
#include "host/lobby/lobby.h"
#include "protocol/cup.h"

/* One fixture while it is played: one match, or in a duel one for each side. It keeps the
 * fixture's scores and matches up to date, and settles it in the end. */
typedef struct SkFixtureRunner SkFixtureRunner;

/* Says that the fixture has changed: in its scores alone, or more. It must not free the runner. */
typedef void (*SkFixtureRunnerFunc) (gpointer user_data, gboolean is_only_score);

/* What the fixture runners of one cup share. */
typedef struct
{
  SkLobby *lobby;
  SkCup *cup;
  SkSimulator *simulator;
  /* Whether anybody could be kept waiting: then turns are timed, and there is no pause. */
  gboolean is_strict;
  SkFixtureRunnerFunc changed;
  gpointer user_data;
} SkFixtureContext;

/* Starts @fixture, whose people are all here and not playing. If the host has no room, it is
 * settled as a draw, or a heat called off, and the result is NULL. @context must outlive the
 * runner. */
SkFixtureRunner *sk_fixture_runner_new (const SkFixtureContext *context, SkFixture *fixture);

/* Goes on with a @fixture that was being played when the host stopped. If its matches have not been
 * restored, it waits to be played afresh and the result is NULL. */
SkFixtureRunner *sk_fixture_runner_resume (const SkFixtureContext *context, SkFixture *fixture);

/* Frees @self. A match that is still running goes on, and counts for nothing. */
void sk_fixture_runner_free (SkFixtureRunner *self);
