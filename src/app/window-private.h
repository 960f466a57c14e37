/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/desktop/gamepad-navigator.h"
#include "app/pages/cup/duel-bar.h"
#include "app/pages/cup/visit.h"
#include "app/pages/match/match-page.h"
#include "app/pages/monitor/hosting.h"
#include "app/party/party.h"
#include "app/sidebar/sidebar.h"
#include "app/widgets/banners.h"
#include "app/window.h"

/* The window's parts, each in a file of its own:
 *   window.c           the frame and its pages
 *   window-sidebar.c   the sidebar, and what its folding does to the header bar
 *   window-play.c      from a game's card to the end of its match
 *   window-party.c     joining, and what a host says
 *   window-cup.c       the Party Cup
 *   window-watchers.c  who watches the match
 *   window-replay.c    opening and exporting replays
 *   window-hosting.c   the server inside the app
 *   window-desktop.c   full screen, gamepads and preferences
 */

/* How the player is being told that their match in the cup is up. */
typedef enum
{
  SK_SUMMONS_NONE,
  SK_SUMMONS_QUIET,
  SK_SUMMONS_SHOWN,
  SK_SUMMONS_URGENT,
} SkSummons;

struct _SkWindow
{
  AdwApplicationWindow parent_instance;

  GtkOverlay *overlay;
  GtkWidget *header_bar;
  GMenuModel *menu;
  GtkWidget *prompt_bar;
  AdwWindowTitle *window_title;
  GtkWidget *back_button;
  GtkWidget *help_button;
  GtkWidget *menu_button;
  GtkWidget *sidebar_button;
  GtkLabel *unread_label;
  SkBanners *banners;
  AdwBin *body;

  GtkWidget *split_view;
  AdwToastOverlay *toasts;
  AdwToast *toast;
  GtkStack *stack;
  SkSidebar *sidebar;
  GtkWidget *lobby;
  /* What is shown: the lobby, or the one other page, which goes when it is left. */
  GtkWidget *page;
  /* The game that the page is about, or NULL. */
  const SkGameUi *ui;
  /* Cancelled when the page is left. */
  GCancellable *page_work;
  guint split_view_idle;
  gboolean was_folded;
  gboolean hides_sidebar;
  guint n_unread;

  const SkLaunch *launch;
  SkStore *store;
  GListModel *found_hosts;
  SkParty *party;
  GSignalGroup *party_sitting_signals;
  SkSitting *local_sitting;
  gboolean was_own_turn;
  gboolean awaits_resume;
  gboolean has_followed_play_option;

  SkCupVisit *party_cup;
  SkCupVisit *private_cup;
  /* The one of those two whose page was shown last. */
  SkCupVisit *shown_cup;
  SkDuelBar *duel_bar;
  SkSummons summons;

  SkHosting *hosting;
  /* Once the server runs: whether to join it, and what to ask it for then. */
  gboolean joins_own_host;
  JsonObject *first_request;
  guint inhibit_cookie;

  SkGamepadNavigator *pilot;
  gboolean points_at_header;
};

/* Shows @page in the place of the current one. @subtitle and @ui may be NULL. */
void sk_window_show_page (SkWindow *self, GtkWidget *page, const char *title, const char *subtitle,
                          const SkGameUi *ui);

/* Shows the lobby. It leaves no match: see sk_window_leave_play(). */
void sk_window_show_lobby (SkWindow *self);

/* Shows plain @text for a moment. */
void sk_window_toast (SkWindow *self, const char *text);

/* Takes that text away early. */
void sk_window_dismiss_toast (SkWindow *self);

/* Enables or disables the action called @name, without its "win.". */
void sk_window_enable (SkWindow *self, const char *name, gboolean enabled);

/* Brings the header bar, the sidebar and the actions in line with the page and the party. */
void sk_window_update (SkWindow *self);

/* The parts of that which are about the cup, and about spectators. */
void sk_window_update_cup (SkWindow *self);
void sk_window_update_watchers (SkWindow *self);

/* The part of that which concerns the sidebar and the header bar. */
void sk_window_update_sidebar (SkWindow *self);

/* Gives the page the keyboard. */
void sk_window_focus_page (SkWindow *self);

/* Each adds its part's actions and handlers. */
void sk_window_set_up_sidebar (SkWindow *self);
void sk_window_set_up_play (SkWindow *self);
void sk_window_set_up_party (SkWindow *self);
void sk_window_set_up_hosting (SkWindow *self);
void sk_window_set_up_cup (SkWindow *self);
void sk_window_set_up_desktop (SkWindow *self);
void sk_window_set_up_replays (SkWindow *self);

/* Shows the replay in @file, or says why it cannot. */
void sk_window_open_replay (SkWindow *self, GFile *file);

/* Opens the start page of the game that the command line names. */
void sk_window_follow_play_option (SkWindow *self);

/* The sitting whose match is on the page, or NULL. */
SkSitting *sk_window_get_sitting (SkWindow *self);

/* Takes over @sitting, whose host is this window's alone, and shows its matches. */
void sk_window_sit_down (SkWindow *self, SkSitting *sitting);

/* Leaves whatever is being played or waited for. */
void sk_window_leave_play (SkWindow *self);

/* Opens the join page, and connects at once if there is an @address. */
void sk_window_join (SkWindow *self, const char *address);

/* Starts the server, joins it, and then sends @request unless that is NULL. */
void sk_window_host (SkWindow *self, JsonObject *request);

/* How many players other than this window's are on its server. */
guint sk_window_count_guests (SkWindow *self);

/* What stopping the server does to @n_guests. */
char *sk_window_describe_stopping (guint n_guests);
