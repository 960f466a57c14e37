/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/sidebar/sidebar.h"

/* Some content with the sidebar beside it, or in a narrow window, folded away until it is asked
 * for. It counts the chat lines that come while the sidebar is out of sight.
 *
 * It emits "changed" () when the sidebar folds, unfolds, comes or goes, and for each such line;
 * never while the window is laid out. */
#define SK_TYPE_SIDEBAR_VIEW (sk_sidebar_view_get_type ())
G_DECLARE_FINAL_TYPE (SkSidebarView, sk_sidebar_view, SK, SIDEBAR_VIEW, AdwBin)

SkSidebarView *sk_sidebar_view_new (GtkWidget *content, SkSessionManager *sessions);

SkSidebar *sk_sidebar_view_get_sidebar (SkSidebarView *self);

/* Without a use for the sidebar, the content gets the whole width. */
void sk_sidebar_view_set_available (SkSidebarView *self, gboolean is_available);

/* Shows or hides the sidebar at the player's wish, which a wide window remembers. */
void sk_sidebar_view_set_shown (SkSidebarView *self, gboolean is_shown);

/* Hides the sidebar if it lies over the content. */
void sk_sidebar_view_uncover (SkSidebarView *self);

gboolean sk_sidebar_view_is_shown (SkSidebarView *self);
gboolean sk_sidebar_view_is_folded (SkSidebarView *self);
guint sk_sidebar_view_count_unread (SkSidebarView *self);
