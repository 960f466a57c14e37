/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/referee.h"
#include "games/voyage/state.h"

/* A test pilot for the voyage, who sees only views and sends only buttons. */
typedef struct
{
  SkStarSystem system;
  /* The last view, decoded. */
  SkVoyage seen;
  SkButtons buttons;
  /* Whether to take an odd job after each chapter, from each place on the list in turn. */
  gboolean takes_odd_jobs;
  /* Whether to carry goods that the next port pays more for. */
  gboolean trades;
  int longest_cruise_ticks;
  int n_late;
  int n_tows;
  /* Sales less purchases. */
  int profit;
  int n_caves;
  int cave_ticks;
  /* When the laser first had a pirate to fire at. */
  int first_fight_ticks;
} Pilot;

/* The setup of a new voyage. */
SkSetup voyage_setup_new (guint64 seed);

/* Looks at the view of @referee and sends it buttons. Call it every PILOT_TICKS ticks. */
#define PILOT_TICKS 3
void pilot_act (Pilot *self, SkReferee *referee);

/* Plays until @chapter has been reached, or the voyage is over, or an hour of it has passed. */
void pilot_fly_to_chapter (Pilot *self, SkReferee *referee, int chapter);

/* The same, until what it sees @has_come. */
void pilot_fly_until (Pilot *self, SkReferee *referee, gboolean (*has_come) (const SkVoyage *seen));

/* Holds exactly @buttons from now on. */
void voyage_hold (SkReferee *referee, SkButtons buttons);

/* Whether a cave's gun has the ship in its sight. */
gboolean voyage_is_under_fire (const SkVoyage *voyage);

/* Whether the job is done, or none has been taken. */
gboolean voyage_has_no_job (const SkVoyage *voyage);
