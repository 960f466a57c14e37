/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A header bar above some content. For a game in full screen the bar can float: it then lies over
 * the content, out of sight until the pointer, a finger or the focus comes to it.
 *
 * In a .ui file its children have the types "header" and "content". */
#define SK_TYPE_HEADER_VIEW (sk_header_view_get_type ())
G_DECLARE_FINAL_TYPE (SkHeaderView, sk_header_view, SK, HEADER_VIEW, AdwBin)

void sk_header_view_set_floating (SkHeaderView *self, gboolean floats);
