/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "playfield/canvas/drawing.h"

/* The last few kills and other news of a party game, each on a line for some seconds. */
typedef struct SkKillFeed SkKillFeed;

/* An empty feed. */
SkKillFeed *sk_kill_feed_new (void);

/* Frees @self. */
void sk_kill_feed_free (SkKillFeed *self);

/* Empties @self. @seating is read at every use, so pass the playfield's own. */
void sk_kill_feed_begin (SkKillFeed *self, const SkSeating *seating);

/* @killer has destroyed @victim. For an accident, @killer is SK_NO_SEAT or the victim. @icon shows
 * how: a sprite that reaches 1 from its origin, which is copied; or NULL for an arrow. */
void sk_kill_feed_add (SkKillFeed *self, int killer, int victim, const SkSprite *icon);

/* A short, translated @text, after the name of @seat unless that is SK_NO_SEAT. */
void sk_kill_feed_add_news (SkKillFeed *self, int seat, const char *text);

/* Lets @seconds pass. */
void sk_kill_feed_advance (SkKillFeed *self, double seconds);

/* Draws as many lines as fit @area, from its top right corner down, the newest first. A line fades
 * as one of the @craft comes near, so that it hides none. All is in the widget's pixels. */
void sk_kill_feed_draw (const SkKillFeed *self, SkDrawing *drawing, SkRect area,
                        const SkVector *craft, int n_craft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkKillFeed, sk_kill_feed_free)
