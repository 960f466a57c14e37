/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/seating.h"

#include <adwaita.h>

/* The base of every game's widget. It is given views and gives back messages; it knows nothing of
 * hosts or sockets. One widget may see several matches in a row. The window calls
 * gtk_widget_grab_focus() on it at the start of a match, and on Escape in the chat.
 *
 * Signals, all for the window:
 *   "send" (int seat, JsonObject *message)   pass this to the host, as that seat
 *   "finished" ()                            the end has been shown: offer to play again
 *   "reviewed" ()                            the player has closed the review
 */
#define SK_TYPE_PLAYFIELD (sk_playfield_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkPlayfield, sk_playfield, SK, PLAYFIELD, AdwBin)

struct _SkPlayfieldClass
{
  AdwBinClass parent_class;

  /* A match begins, and the seating is set: forget the last one. */
  void (*begin) (SkPlayfield *self);
  /* The seating has changed in mid-match: a name, a level, who is away, or one more seat. Optional.
   */
  void (*reseat) (SkPlayfield *self);
  /* A view has come for @seat. It is not to be trusted. With two seats here, each gets its own;
   * after a dropped link, views may have been missed. */
  void (*show_view) (SkPlayfield *self, int seat, JsonObject *view);
  /* The host refused a move of @seat. The window says why. Optional. */
  void (*refused) (SkPlayfield *self, int seat);
  /* A translated line to go under the result, such as "17 hits in 42 shots". Optional. */
  char *(*describe_result) (SkPlayfield *self);
  /* The window is about to cover the game: pause if that is possible. Optional. */
  void (*interrupt) (SkPlayfield *self);
  /* Whether the match that is over can be gone through again, and showing that. Both or neither. */
  gboolean (*can_review) (SkPlayfield *self);
  void (*review) (SkPlayfield *self);
};

/* For the window: each calls the virtual function of the same name. */
void sk_playfield_begin (SkPlayfield *self, const SkSeating *seating);
void sk_playfield_reseat (SkPlayfield *self, const SkSeating *seating);
void sk_playfield_show_view (SkPlayfield *self, int seat, JsonObject *view);
void sk_playfield_refused (SkPlayfield *self, int seat);
char *sk_playfield_describe_result (SkPlayfield *self);
void sk_playfield_interrupt (SkPlayfield *self);
gboolean sk_playfield_can_review (SkPlayfield *self);
void sk_playfield_review (SkPlayfield *self);

/* Sets the latest round trip to the host, in microseconds, and whether the link has lately been
 * poor. In a local match they stay 0. */
void sk_playfield_set_link (SkPlayfield *self, gint64 round_trip, gboolean is_poor);

/* The latest round trip to the host, in microseconds. */
gint64 sk_playfield_get_round_trip (SkPlayfield *self);

gboolean sk_playfield_has_poor_link (SkPlayfield *self);

/* Who sits where. All zeroes before the first match. */
const SkSeating *sk_playfield_get_seating (SkPlayfield *self);

/* For a game: shakes the gamepad of @seat, if it is played here with one. A @strength of about 0.4
 * suits a hit, and 1 the loss of a craft. */
void sk_playfield_rumble (SkPlayfield *self, int seat, double strength);

/* For a game: whether the focus is its own to move, and not elsewhere, such as in the chat. */
gboolean sk_playfield_may_move_focus (SkPlayfield *self);

/* For a game: emits "send". */
void sk_playfield_send (SkPlayfield *self, int seat, JsonObject *message);

/* For a game: emits "finished", at most once a match, when its last animation is over. */
void sk_playfield_finish (SkPlayfield *self);

/* For a game: emits "reviewed". */
void sk_playfield_end_review (SkPlayfield *self);
