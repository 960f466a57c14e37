/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "playfield/canvas/drawing.h"

/* The strip along the top of a party game: a clock, and around it a panel for each seat, or for
 * each team if there are teams. Panels keep their places, and the one that leads wears a crown. */
typedef struct SkScoreboard SkScoreboard;

/* An empty scoreboard. */
SkScoreboard *sk_scoreboard_new (void);

/* Frees @self. */
void sk_scoreboard_free (SkScoreboard *self);

/* Starts afresh. @seating is read at every use, so pass the playfield's own. */
void sk_scoreboard_begin (SkScoreboard *self, const SkSeating *seating);

/* Runs the panels from right to left in this match, if that is how the sides stand in the game. */
void sk_scoreboard_reverse (SkScoreboard *self);

/* A score that rises swells for a moment. A team's is not added up from its seats'. */
void sk_scoreboard_set_score (SkScoreboard *self, int seat, int score);
void sk_scoreboard_set_team_score (SkScoreboard *self, int team, int score);

/* Dims @seat while it has no craft. */
void sk_scoreboard_set_out (SkScoreboard *self, int seat, gboolean is_out);

/* A few letters beside the score of @seat, such as "×3", where there is room; or NULL. */
void sk_scoreboard_set_note (SkScoreboard *self, int seat, const char *note);

/* The clock's text, and a word or two under it, or NULL. */
void sk_scoreboard_set_clock (SkScoreboard *self, const char *text, gboolean is_urgent);
void sk_scoreboard_set_caption (SkScoreboard *self, const char *caption);

/* Lets @seconds pass. */
void sk_scoreboard_advance (SkScoreboard *self, double seconds);

/* How much the strip takes of the top of a canvas of this size. */
int sk_scoreboard_get_height (const SkScoreboard *self, int width, int height);

/* Draws the strip, in the widget's pixels. */
void sk_scoreboard_draw (const SkScoreboard *self, SkDrawing *drawing);

/* Who leads, in a few translated words for the status bar. */
char *sk_scoreboard_summarize (const SkScoreboard *self);

/* Every score, the highest first, for sk_action_field_set_description(). */
char *sk_scoreboard_describe (const SkScoreboard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkScoreboard, sk_scoreboard_free)
