/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/navigation/page.h"

/* Pages on top of each other, of which the topmost is shown. The first always stays.
 *
 * Its property "visible-page" is notified also when that page is asked for again. */
#define SK_TYPE_PAGE_STACK (sk_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (SkPageStack, sk_page_stack, SK, PAGE_STACK, AdwBin)

/* Shows the new @page on top. */
void sk_page_stack_push (SkPageStack *self, SkPage *page);

/* Leaves every page above @base, and then shows the new @page, or with NULL, @base itself. */
void sk_page_stack_replace_above (SkPageStack *self, SkPage *base, SkPage *page);

/* Leaves the page on top, unless it is the first. */
void sk_page_stack_pop (SkPageStack *self);

/* Takes out @page, wherever it is, because what it stood for is gone. NULL does nothing. */
void sk_page_stack_remove (SkPageStack *self, SkPage *page);

guint sk_page_stack_get_depth (SkPageStack *self);

/* The page at @index from the bottom. */
SkPage *sk_page_stack_get_page (SkPageStack *self, guint index);

SkPage *sk_page_stack_get_visible_page (SkPageStack *self);

/* The topmost page of this @type, or NULL. */
SkPage *sk_page_stack_find (SkPageStack *self, GType type);

/* Whether any page is busy. */
gboolean sk_page_stack_is_busy (SkPageStack *self);

/* Gives the visible page the keyboard. */
void sk_page_stack_focus (SkPageStack *self);
