/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"
#include "playfield/action/decoded-view.h"

#include <gtk/gtk.h>

/* What stands over a paused game. Its buttons fire the actions "field.pause", "match.restart" and
 * "match.leave". The last two are for the page around the game to provide, and each of their
 * buttons is shown only while its action is enabled.
 *
 * Signals:
 *   "clicked" ()   it was clicked, but not on a button
 */
#define SK_TYPE_PAUSE_CARD (sk_pause_card_get_type ())
G_DECLARE_FINAL_TYPE (SkPauseCard, sk_pause_card, SK, PAUSE_CARD, GtkBox)

/* Sets the game's @area: a screen reader hears the card through it, and it gets the focus back. */
void sk_pause_card_set_area (SkPauseCard *self, GtkWidget *area);

/* Shows @self if @view is paused, and otherwise hides it. It never takes the focus, since a key
 * that was meant to fire must not press a button. */
void sk_pause_card_show_view (SkPauseCard *self, const SkDecodedView *view,
                              const SkSeating *seating);

/* Hides @self. */
void sk_pause_card_hide (SkPauseCard *self);
