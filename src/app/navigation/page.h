/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/game-ui.h"

/* What the window shows beside its sidebar. A page binds to the models that it is given, and has
 * actions of its own. The session manager and its parts outlive every page. To go to another page
 * it fires one of the window's.
 *
 * Properties:
 *   "title", "subtitle"   for the header bar
 *   "details"             what the subtitle has no room for, or NULL
 *   "busy"                the player is in a match, or waits for one
 *   "can-leave"           leaving the page loses nothing
 */
#define SK_TYPE_PAGE (sk_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SkPage, sk_page, SK, PAGE, AdwBin)

/* All are optional. */
struct _SkPageClass
{
  AdwBinClass parent_class;

  /* A sentence on what leaving would lose, or NULL for nothing. */
  const char *(*get_leave_warning) (SkPage *self);
  /* The player leaves the page: give up what it stands for. */
  void (*leave) (SkPage *self);
  /* Something is about to cover the page: pause if that is possible. */
  void (*interrupt) (SkPage *self);
  /* By default, the help for the page's game, or else for the app. */
  void (*show_help) (SkPage *self);
};

/* Each calls the virtual function of the same name. */
const char *sk_page_get_leave_warning (SkPage *self);
void sk_page_leave (SkPage *self);
void sk_page_interrupt (SkPage *self);
void sk_page_show_help (SkPage *self);

gboolean sk_page_can_leave (SkPage *self);
gboolean sk_page_is_busy (SkPage *self);

/* The game that the page is about, or NULL. */
const SkGameUi *sk_page_get_game (SkPage *self);

/* For a page: sets that game, and takes its name as the title. */
void sk_page_set_game (SkPage *self, const SkGameUi *ui);

/* For a page: the window that it is in. */
GtkWindow *sk_page_get_window (SkPage *self);
