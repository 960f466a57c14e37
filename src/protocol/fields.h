/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/pairing.h"

/* The fields that several messages have. They are for this folder alone. */

/* Makes @text, which may be NULL, fit to show as a @name. */
void sk_event_copy_name (char name[SK_NAME_SIZE], const char *text);

/* The setup that @message names, whose game is NULL unless all of it is known. */
SkSetup sk_event_read_setup (JsonObject *message, const SkGame *const *games);

/* The "seconds" of @message, or -1 if there are none. */
int sk_event_read_seconds (JsonObject *message);

/* The member @name as a number that is not negative, and to which much can safely be added. */
int sk_event_read_count (JsonObject *message, const char *name);

/* The member @name as seconds since 1970 that a calendar can show, or 0. */
gint64 sk_event_read_time (JsonObject *message, const char *name);

/* The index of the member @name among the @n_words, or 0 if it is none of them. */
int sk_event_read_word (JsonObject *message, const char *name, const char *const *words,
                        int n_words);

/* Puts @seat of @setup in @team, or in one that the mode has. Seats must be set in their order. */
void sk_event_set_team (SkSetup *setup, int seat, int team);

/* Writes the setup, seed, save and speed of @request. */
void sk_request_write_match_plan (JsonObject *message, const SkQueueRequest *request);
